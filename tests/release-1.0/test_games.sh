#!/usr/bin/env bash
# Each recording of release 1.0 plays as it did, by the command that is written in it.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/../e2e/support.sh"

cp -r "$source"/tests/release-1.0/{arenas,games,traces.txt} .
[ "$(wc -l <traces.txt)" = "$(find games -type f | wc -l)" ] || fail "a game has no digest"

while read -r digest recording; do
    read -ra command < <(sed -n 's/^# shortarc //p' "$recording")
    read -ra claims < <(sed -n 's/^# ticks=/ticks=/p' "$recording")
    exits 0 "${command[@]}" --headless --trace trace.csv
    for claim in "${claims[@]}"; do
        [[ $claim == hash=* ]] || has out "(^| )$claim( |$)"
    done
    [ "$(sha256sum <trace.csv)" = "$digest  -" ] || fail "the trace of $recording has changed"
done <traces.txt
