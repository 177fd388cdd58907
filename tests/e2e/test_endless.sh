#!/usr/bin/env bash
# Training, goals and endless play, as replays, --verify and bots meet them.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

cat >endless.ini <<'END'
[arena]
repeat = finale
[player]
wake = 3s
[chaser mote]
count = 0
speed = 0
x = 50
y = 50
[chaser tank]
like = mote
weak-to = loop
[ally barge]
count = 0
route = 100 100, 200 100
speed = 10
[rule smite]
on = press
do = damage
only = mote
[rule give-up]
on = brake
do = lose
[wave lesson]
training = yes
spawn = 1 mote
[wave convoy]
goal = escort
escort = barge
[wave finale]
goal = kills
target = 2
spawn = 2 mote, 1 tank
victory = yes
END

# The skip is recorded, and is not assistance. The game goes on after its victory, and still counts as
# won when the player gives up.
printf '3 skip\n30 fire\n50 down\n' >keys.txt
exits 0 endless.ini --headless --seed 1 --ticks 60 --input keys.txt --record won.txt
[ "$(summary ticks) $(summary wave) $(summary outcome)" = "50 3 won" ] || fail "the endless game was not won"
has won.txt '^3 skip$'
replays won.txt
exits 0 --verify won.txt
has out ',won,no,ok,'
sed '/^3 skip$/d' won.txt >forged.txt
exits 3 --verify forged.txt

# A bot skips the training, and is told the goal, what to escort, and what has armour.
cat >bot.sh <<'END'
while read -r line; do
    echo "$line" >>heard
    [ "$line" != go ] || echo
done
END
exits 0 endless.ini --headless --ticks 30 --bot 'sh bot.sh'
has heard '^goal escort [1-9][0-9] 100$'
has heard '^ally [0-9]+ barge .* escorted$'
has heard '^goal kills 0 2$'
has heard '^chaser [0-9]+ tank .* weak-to-loop$'
