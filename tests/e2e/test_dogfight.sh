#!/usr/bin/env bash
# Versus from the command line: the summary, replays, what bots are told, and the round robin.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

exits 2 dogfight --players 1 --check
for players in 2 3 4; do
    exits 0 dogfight --players $players --check
    [ ! -s err ] || fail "dogfight has warnings with $players ships"
done

game=(dogfight --headless --seed 1)
short=(--set arena.first-to=2 --set player.lives=1)
exits 0 "${game[@]}" --ticks 10
has out ' players=2 .* winner=0 rounds=1 '
exits 0 "${game[@]}" "${short[@]}" --autopilot --skill good --skill novice --style full --style circler \
    --ticks 20000 --record match.txt
has out ' outcome=won '
[ "$(summary "score_$(summary winner)")" = 2 ] || fail "the winner has not won two rounds"
replays match.txt

# Each bot sees the other ship as a rival, and is told whose each shot is.
cat >bot.sh <<'END'
while read -r line; do
    echo "$line" >>"$1"
    [ "$line" != go ] || echo fire
done
END
exits 0 "${game[@]}" --set arena.countdown=2 --set arena.close-after=2 --bot 'sh bot.sh first' --ticks 6
for line in 'round 1 countdown 5' 'round 1 fighting 5' 'standing 2 0 2' 'rival 2 player .* shielded' \
    'shot [0-9]+ cannon [-0-9. ]+ owner-1' 'chaser .* prey' 'border 640 360 73[0-9.]+'; do
    has first "^$line\$"
done
exits 0 "${game[@]}" --set arena.countdown=0 --bot 'sh bot.sh first' --bot 'sh bot.sh second' --ticks 3
has second '^shot .* hurts owner-1$'
exits 0 "$source/examples/arenas/trails.ini" --headless --bot 'sh bot.sh trails' --ticks 1
has trails '^deadly-wake 2$' && has trails '^wall 0 0 1120 0 4 deadly$'
exits 0 "$source/examples/arenas/gravity.ini" --headless --bot 'sh bot.sh gravity' --ticks 1
has gravity '^pull 640 360 640 360 0.1'

command -v python3 >/dev/null || skip "python3 is not installed"
printf '[arena]\nbase = dogfight\nfirst-to = 1\ncountdown = 0\n[player]\nlives = 1\n' >short.ini
robin() { python3 "$source/examples/round_robin.py" --game "$shortarc" --arena short.ini --seeds 1 "$@" >out 2>err; }
gunner="python3 '$source/examples/bots/tailgunner.py'"
robin --bot "$gunner" --bot "sh bot.sh /dev/null" --bot 'exit 1'
has out '^ +8 +4 +0 +0 +0  python3' && has out '^ +4 +2 +0 +2 +0  sh' && has out '^ +0 +0 +0 +4 +4  exit 1'
robin --bot "sh bot.sh /dev/null" --bot 'sleep 600' --timeout 4
has out '^ +0 +0 +0 +2 +2  sleep 600'
