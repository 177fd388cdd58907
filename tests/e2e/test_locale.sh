#!/usr/bin/env bash
# Where a comma is the decimal sign, files are read and written just the same.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

export LOCPATH=$scratch
localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8" 2>/dev/null || skip "the package locales is not installed"
[ "$(env LC_ALL=de_DE.UTF-8 locale decimal_point)" = , ] || fail "the German locale is not in use"

for locale in C de_DE.UTF-8; do
    env LC_ALL=$locale "$shortarc" arcade --headless --ticks 300 --seed 1 --autopilot \
        --set drone.speed=1.5 --trace "$locale.csv" >"$locale.txt"
done
has C.csv ',drone,.*,1\.5$'
cmp C.csv de_DE.UTF-8.csv || fail "the trace depends on the locale"
cmp C.txt de_DE.UTF-8.txt || fail "the summary depends on the locale"
