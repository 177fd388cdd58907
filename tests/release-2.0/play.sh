# shellcheck shell=bash
# Shared by the tests that play release 2.0's recordings. The games are divided between several
# tests so that ctest can run them at the same time.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "${BASH_SOURCE[0]}")/../e2e/support.sh"

fixtures=$source/tests/release-2.0

# plays_as_recorded FILE: the recording gives its pinned trace, and its own summary but for the hash.
plays_as_recorded() {
    local name=games/${1##*/} claims claim
    # The trace of a long game is too large to keep. With it on standard output, the summary goes to
    # standard error.
    "$shortarc" --replay "$1" --headless --trace - 2>err | sha256sum >out ||
        fail "$name does not play as it claims"
    grep -qxF "$(cut -d' ' -f1 out) $name" "$fixtures/traces.txt" || fail "the trace of $name has changed"
    read -ra claims < <(sed -n 's/^# ticks=/ticks=/p' "$1")
    for claim in "${claims[@]}"; do
        [[ $claim == hash=* ]] || has err "(^| )$claim( |$)"
    done
}
