#!/usr/bin/env bash
# --skill, --style and --prefer, and how --verify recognises the pilot at each level.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

# The ace flies a game that it flew in release 2.0, move for move.
game=(sortie@2.0 --seed 1 --difficulty normal --headless --ticks 1500)
grep -v '^#' "$source"/tests/release-2.0/stored/replays/score-18f5efe0a5093389.txt >old.txt
exits 0 "${game[@]}" --input old.txt
mv out expected
exits 0 "${game[@]}" --autopilot --skill ace
cmp out expected || fail "the ace flies differently"

# record FILE ARGUMENT...: records the pilot, and deletes the line that says so.
record() {
    exits 0 "${@:2}" --autopilot --headless --seed 3 --ticks 400 --record "$1"
    has "$1" '^# flown-by = pilot$'
    sed -i '/^# flown-by/d' "$1"
}

for level in novice ordinary good; do
    for style in full gunner runner; do
        record "by-$level-$style.txt" sortie --skill $level --style $style
    done
    record "by-$level-in-arcade.txt" arcade --skill $level
done
record by-ace.txt sortie
record by-lover-of-blue.txt sortie --skill good --prefer blue
exits 0 --verify by-*.txt
[ "$(grep -c ',yes,ok,' out)" = 14 ] || fail "a level was not recognised"

exits 2 sortie --skill good && has err 'add --autopilot'
# With a second ship, the pilot flies the first, and the person's stands still.
exits 0 dogfight --skill good --headless --ticks 200 --record against.txt
grep -qx '# flown-by = pilot good, person' against.txt || fail "the pilot is not the person's rival"
exits 2 dogfight --skill good --skill good && has err 'add --autopilot'
exits 2 sortie --autopilot --style gunner && has err 'needs --skill'
exits 2 sortie --autopilot --skill novise && has err novice
exits 2 sortie --autopilot --skill good --prefer sparkly && has err sparkly
