#!/usr/bin/env bash
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

cp "$(dirname "$shortarc")/brain" "$source"/examples/brains/*.py .
printf '1..60 thrust right\n90..200 thrust\n230..300 thrust left\n' >fly.txt
play() { exits "$1" "${@:2}" --headless --seed 1 --ticks 600; }

for arena in duel classic; do
    for flying in --mute --autopilot --input=fly.txt; do
        play 0 $arena $flying --brain 'blue=./brain right'
        has out ' brain_wrong=0( |$)'
        [ ! -s err ] || fail "a right brain is told something"
    done
    while read -r how name; do
        play 0 $arena --input fly.txt --set blue.heading=340 --brain "blue=./brain $how"
        has out ' brain_wrong=[1-9]'
        has err '^shortarc: in tick [0-9]+ the brain said .* bearing of '
        [ "$(sed -n 's/.*classic mistake: \([^.]*\)\..*/\1/p' err)" = "$name" ] || fail "$how in $arena is not named \"$name\""
    done <<END
long-way the long way round
unwrapped the long way round
atan atan for atan2
slope atan for atan2
radian-bearing radians for degrees
radian-answer radians for degrees
y-up y the wrong way up
sign the sign reversed
bare-sign the sign reversed
circles
END
done

# The question is about where the ship stands after its move, the short way across a seam; and the
# answer is held within the turn.
printf '[arena]\nedges=wrap\n[player]\nx=630\ny=100\nheading=180\nspeed=4\n[chaser c]\nx=20\ny=50\nheading=90\nspeed=2\nturn=5' >seam.ini
echo '1 thrust' >go.txt
exits 0 seam.ini --headless --ticks 1 --input go.txt --trace trace.csv --brain 'c=head -n 1 >asked; echo 1e9'
has asked '^20 50 90.0 -10 104 5.0 2 2.0 -?0.0 4.0$'
has trace.csv '^1,chaser,2,c,[0-9.]+,[0-9.]+,95(\.0)?,2(\.0)?$'

# Its turns are recorded, so the replay needs no program.
play 0 classic --autopilot --brain 'blue=./brain y-up' --record run.txt
replays run.txt
exits 0 --verify run.txt
has out ',yes,ok,'

# A brain that also prints something else is told so, and its maths is not blamed. It is told even
# if the extra line comes after its last answer.
play 0 classic --brain 'blue=./brain right | sed -u "s/^/77\n/"'
has err 'the brain answered more than it was asked'
[ "$(wc -l <err)" = 1 ] || fail "a brain that is out of step is told more"
exits 0 duel --headless --ticks 2 --brain 'blue=read -r _; echo 1; read -r _; echo 2; echo 3; cat >/dev/null'
has err 'the brain answered more than it was asked'

play 2 duel --brain 'blue=echo hello'
has err 'tick 1 the brain said "hello"'
play 2 duel --brain 'blue=echo nan'
play 2 duel --brain 'blue=echo 1; echo 2'
has err 'tick 3 the brain ended'
play 2 duel --brain 'blue=./no-such-program'
has err 'could not be started'
play 2 duel --brain 'bleu=cat'
has err 'blue'
play 2 duel --brain cat
play 2 classic --set blue.count=33 --brain blue=cat
has err '32 chasers at most'

"$shortarc" duel --headless --ticks 9 --brain 'blue=echo $$ >pid; exec sleep 600' 2>err &
started+=($!)
for _ in $(seq 300); do
    grep -q 'waiting for the brain.*flush' err && break
    sleep 0.1
done
has err 'waiting for the brain.*flush'
kill "${started[-1]}"
wait "${started[-1]}" || true
if kill -0 "$(cat pid)" 2>/dev/null; then
    fail "the brain outlived the game"
fi

# The examples do what the manual says.
play 0 duel --brain 'blue=python3 starter.py'
has err 'the brain said -?0 '
sed 's/return 0 \* .*/return (bearing - heading + 180) % 360 - 180/' starter.py >mine.py
play 0 classic --input fly.txt --brain 'blue=python3 mine.py'
has out ' brain_wrong=0( |$)'
exits 0 duel --headless --ticks 100 --input fly.txt --set blue.speed=6 --brain 'blue=python3 lead.py' --trace led.csv
exits 0 duel --headless --ticks 100 --input fly.txt --set blue.speed=6 --set blue.behavior=intercept --trace built-in.csv
paste -d, led.csv built-in.csv | awk -F, 'NR > 1 && NR < 60 && (($5 - $13) ^ 2 + ($6 - $14) ^ 2 > 0.01) { exit 1 }' ||
    fail "lead.py does not fly as intercept does"
