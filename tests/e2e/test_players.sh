#!/usr/bin/env bash
# Several ships from the command line: --players, and who flies each ship.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

for arena in classic sortie@2.0 tide@2.0; do
    exits 2 $arena --players 2 --check && has err 'is for 1 player, and not 2'
done
for arena in sortie tide; do
    exits 0 $arena --players 4 --check
    [ ! -s err ] || fail "$arena has warnings with four ships"
done
exits 2 sortie --players 5 && has err '1 to 4'
exits 2 --daily --players 2 && has err 'cannot be used together'
exits 2 sortie --bot true --bot true --check && has err 'for 2 ships, but the game has 1; give more with --players'
exits 2 sortie --players 2 --autopilot --skill good --skill good --skill good --check && has err 'for 3 ships'

# Each ship is a row of the trace, and the summary has each one's score.
printf '1..10 thrust\n1..10 p2 right\n' >two.txt
game=(sortie --headless --seed 1)
exits 0 "${game[@]}" --players 2 --input two.txt --ticks 10 --trace trace.csv
has out ' players=2 score_1=0 score_2=0 '
[ "$(grep '^0,player' trace.csv | cut -d, -f3,5 | xargs)" = "1,690.0 2,750.0" ] || fail "the ships start elsewhere"
exits 2 "${game[@]}" --input two.txt --ticks 10 && has err 'two.txt:2: the line is for p2'
exits 0 "${game[@]}" --ticks 10
! grep -q players= out || fail "one ship has the summary of several"

# The bots take the first ships, and the levels go to the others in order.
cat >bot.sh <<'END'
while read -r line; do
    echo "$line" >>"$1"
    [ "$line" != go ] || echo "$2"
done
END
exits 0 "${game[@]}" --players 4 --bot 'sh bot.sh first left' --bot 'sh bot.sh second right' \
    --autopilot --skill novice --skill good --ticks 60 --record four.txt
has four.txt '^# flown-by = bot, bot, pilot novice, pilot good$'
has four.txt '^2\.\.60 left$'
has four.txt '^2\.\.60 p2 right$'
[ "$(grep -c '^player 1 ' first) $(grep -c '^player' first) $(grep -c '^friend' first)" = "60 60 180" ] ||
    fail "the first bot was told of the wrong ships"
[ "$(grep -c '^player 2 ' second)" = 60 ] || fail "the second bot was told of the wrong ship"
replays four.txt
exits 0 --verify four.txt && has out ',yes,ok' && has err '4 ships'
exits 0 "${game[@]}" --players 3 --autopilot --skill good --ticks 60 --record three.txt
has three.txt '^# flown-by = pilot good, pilot good, pilot good$'
exits 2 "${game[@]}" --players 2 --bot 'sh bot.sh first left' --bot true --ticks 9 && has err 'second bot'

# Four ships are drawn, with the inspector too.
exits 0 --replay four.txt --headless --inspect --screenshot four.png
