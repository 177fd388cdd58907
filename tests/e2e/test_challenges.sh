#!/usr/bin/env bash
# The starters in C and Python, and what counts as solving a challenge.
# web/tests/challenges.test.js plays the whole ladder.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

cp "$source"/examples/challenges/*.{c,py} .
play() { exits "$1" "challenge-$2" "${@:3}" --headless --seed 1 --ticks 10000; }

# fill FILE CODE: makes my-FILE, in which CODE takes the place of the line that is left to the learner.
fill() { sed "s|^    return .*YOUR ANSWER.*|    $2|; s|^import sys|import math, sys|" "$1" >"my-$1"; }
build() { cc -std=c99 -Wall -Wextra -Werror "$1.c" -o "$1" -lm || fail "$1.c does not build"; }

# As it comes, each starter runs and loses.
build brain
build bot
for starter in ./brain 'python3 brain.py'; do
    play 0 east --brain "blue=$starter"
    has out ' outcome=lost .* cases=4 passed=0$'
    has err '^shortarc: case 4 of 4 failed .* After 150 ticks your heading was [0-9.]+°'
done
for starter in ./bot 'python3 bot.py'; do
    play 0 loop --bot "$starter"
    has out ' outcome=lost '
done

# With its one line filled in, each wins.
fill brain.c 'double t = distance / me.speed; return remainder(atan2(dx + target.vx * t, -dy - target.vy * t) * 180 / PI - me.heading, 360);'
fill brain.py 't = distance / me.speed; return math.remainder(math.degrees(math.atan2(dx + target.vx * t, -dy - target.vy * t)) - me.heading, 360)'
fill bot.c 'Line g = game->checkpoint; Body s = game->ship; return sin(atan2(g.x + g.x2 - 2 * s.x, 2 * s.y - g.y - g.y2) - s.heading * PI / 180) < 0 ? "thrust left" : "thrust right";'
fill bot.py 'b = (game.chasers + game.rivals)[0]; return "thrust fire " + ("left" if math.sin(math.atan2(b.x - ship.x, ship.y - b.y) - math.radians(ship.heading)) < 0 else "right")'
build my-brain
build my-bot
for brain in ./my-brain 'python3 my-brain.py'; do
    play 0 ahead --brain "blue=$brain" --record ahead.txt
    has out ' outcome=won '
done
play 0 course --bot ./my-bot --record course.txt
has out ' outcome=won '
play 0 fetch --bot 'python3 my-bot.py'
has out ' outcome=won '
exits 0 challenge-dogfight --bot 'python3 my-bot.py' --headless --seed 1 --ticks 300 --record dogfight.txt

# Their replays need no program, and are not assisted.
rm my-*
replays ahead.txt
replays course.txt
exits 0 --verify ahead.txt course.txt dogfight.txt
[ "$(grep -c ',no,ok' out)" = 3 ] || fail "the learner's own program counts as assistance"

# The same answers lose on another seed.
for name in ahead course; do
    grep -v '^#' $name.txt >memorised.txt
    exits 0 challenge-$name --input memorised.txt --headless --seed 2 --ticks 10000
    has out ' outcome=lost '
done

# The pilot does not play for the learner. A script, --set and an edited opponent are assistance.
play 0 fetch --autopilot
has out ' outcome=lost .* passed=0$'
has err 'no program played'
grep -v '^#' course.txt >by-hand.txt
play 0 course --input by-hand.txt --record scripted.txt
has err 'does not solve the challenge, because no program flew the ship'
play 0 east --brain blue=./brain --set blue.turn=9 --record set.txt
grep -v '^[0-9.]* p2 ' dogfight.txt >idle.txt
exits 0 challenge-dogfight --input idle.txt --headless --seed 1 --ticks 200 --record edited.txt
exits 0 --verify scripted.txt set.txt edited.txt
[ "$(grep -c ',yes,ok' out)" = 3 ] || fail "some help is not seen"
has err 'the opponent did not fly'

play 2 east --bot ./bot
has err "as in --brain 'blue=COMMAND'"
play 2 dogfight --bot ./bot --bot ./bot
has err "one program, as in --bot 'COMMAND'"
