#!/usr/bin/env bash
# --bot, with programs that behave and programs that don't.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

cat >bot.sh <<'END'
while read -r line; do
    echo "$line" >>heard
    [ "$line" != go ] || printf 'Thrust, right\r\n'
done
echo finished >&2
END
exits 0 duel --headless --ticks 30 --seed 1 --bot 'sh bot.sh' --record bot.txt
has err finished
[ "$(head -n 4 heard)" = "arena 640 480 stop
tick 0
player 1 player 320 220 0 0 3 3
chaser 2 blue 200 200 20 0 3 3" ] || fail "the bot heard: $(head -n 4 heard)"
[ "$(grep -c '^go$' heard)" = 30 ] || fail "there was not one turn a tick"
has bot.txt '^1..30 right thrust$'
replays bot.txt

# Of a crowd, the nearest are listed.
rm heard
printf '[chaser far]\ncount = 999\nx = 9\n[chaser near]\nx = 300\ny = 240\ntouch = hurt\nshield = 9\nboss = yes' >crowd.ini
exits 0 crowd.ini --headless --ticks 1 --bot 'sh bot.sh'
[ "$(grep -cE '^(player|chaser)' heard)" = 256 ] || fail "not 256 bodies"
has heard '^chaser [0-9]+ near .* hurts shielded boss$'

# One that never reads, or has closed its input, can still play.
exits 0 crowd.ini --headless --ticks 400 --set player.lives=999 --bot 'yes left'
exits 0 duel --headless --ticks 400 --bot 'yes left <&-'

# One that answers every line, and not only "go", is told so. The longest answer is still one line.
exits 0 duel --headless --ticks 9 --bot 'sed -u s/.*/left/'
[ "$(grep -c 'the bot answered more than it was asked' err)" = 1 ] || fail "it was not told once"
exits 0 duel --headless --ticks 3 --bot "sed -un 's/^go$/$(printf '%4095s' left)/p'"
[ ! -s err ] || fail "a long answer was taken for two"

exits 2 duel --headless --ticks 9 --bot ./missing
has err 'in tick 0 the bot could not be started'
exits 2 duel --headless --ticks 9 --bot 'echo; echo left'
has err 'in tick 2 the bot ended'
exits 2 duel --headless --ticks 9 --bot 'echo; echo trust; sleep 60'
has err 'in tick 1 the bot said "trust".*did you mean "thrust"'
exits 2 duel --headless --ticks 9 --bot 'cat /dev/zero'
exits 2 duel --bot true --autopilot

# A silent one is told of, and goes with the game.
"$shortarc" duel --headless --ticks 9 --bot 'sleep 600 & echo $! >pid; wait' 2>err &
started+=($!)
eventually grep 'waiting for the bot.*flush' err
kill -TERM $!
is_gone() { ! grep -v '^[0-9]* (sleep) Z' "/proc/$(cat pid)/stat"; }
eventually is_gone

# The example bots play, and the one that looks outlasts the one that doesn't. They are compared on rules that never change.
bots=$(dirname "$shortarc")/bots
exits 0 sortie --headless --seed 1 --ticks 1200 --bot "'$bots/casual'"
[ "$(summary score)" -gt 0 ] || fail "casual did not get past the training, and score"
ticks_lived() {
    lived=0
    for seed in 1 2 3; do
        exits 0 sortie@2.0 --headless --seed $seed --ticks 6600 --bot "'$bots/$1'"
        lived=$((lived + $(grep -oE '^ticks=[0-9]+' out | cut -d= -f2)))
    done
}
ticks_lived casual
has out 'spinouts=[1-9].* upgrades=[1-9]'
casual=$lived
for bot in "blind' '30' '8" turret lapper; do
    ticks_lived "$bot"
    [ "$lived" -lt "$casual" ] || fail "$bot lived $lived ticks, and casual $casual"
done
