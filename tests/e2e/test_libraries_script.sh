#!/usr/bin/env bash
# scripts/libraries.sh, with stand-ins for apt, dpkg-source and CMake, so that nothing is downloaded.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"
export XDG_CACHE_HOME=$scratch/cache PATH=$scratch/bin:$PATH
sources=$XDG_CACHE_HOME/shortarc/sources

# stand_in PROGRAM: its script comes on standard input. FAILS names the step that is to fail.
stand_in() {
    mkdir -p bin
    { echo '#!/usr/bin/env bash' && cat; } >"bin/$1"
    chmod +x "bin/$1"
}
stand_in apt-cache <<<'printf "Version: 1\nVersion: 2\n"'
stand_in apt-get <<'SCRIPT'
wanted=${*: -1}
[ "$wanted" != update ] || exit 0
[[ $wanted = *=1 && "download ${wanted%=*}" != "$FAILS" ]] && touch "${wanted/=/_}.dsc" && echo "${wanted%=*}" >>"$HOME/fetched"
SCRIPT
stand_in dpkg-source <<'SCRIPT'
[ -e "${*: -2:1}" ] && mkdir "${*: -1}" && [ "unpack $(basename "${*: -1}")" != "$FAILS" ]
SCRIPT
stand_in cmake <<'SCRIPT'
[ "$FAILS" != build ] && { [ "$1" != -S ] || mkdir -p "$4"; }
SCRIPT

# libraries FAILS: calls the function as scripts/web does, and lists its downloads in `fetched`.
libraries() {
    : >fetched
    FAILS=$1 root=$source bash -euo pipefail -c '. "$root/scripts/libraries.sh"; folder=$(libraries web); echo "$folder"' >out 2>err
}

# An older cache has one mark for all its packages, and lacks those that were added later.
mkdir -p "$sources/libsdl2" && touch "$sources/complete"
libraries 'download freetype' && fail "a failed download was ignored"
has err 'Could not download the source package freetype'
has fetched '^libsdl2-mixer$'
libraries 'unpack zlib' && fail "a failure to unpack was ignored"
[ "$(xargs <fetched)" = "freetype libpng1.6 zlib" ] || fail "it did not go on from the package that failed"
libraries build && fail "a failed build was ignored"
[ "$(xargs <fetched)" = "zlib cmocka" ] || fail "the half-unpacked package was not fetched again"
libraries nothing || fail "it did not recover"
[[ ! -s fetched && -e $(cat out)/complete ]] || fail "it should only have built"
