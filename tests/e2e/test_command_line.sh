#!/usr/bin/env bash
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

exits 0 --list
has out '^duel +[A-Z]'
exits 0 --help
has out '--screenshot FILE'

# A script plays, and the trace and the summary say what happened.
printf '1..30 right\r\n31..40 thrust fire\r\n' >turn.txt
exits 0 classic --headless --ticks 40 --seed 7 --input turn.txt --trace trace.csv --screenshot shot.png --size 320x200
has out '^ticks=40 seed=7 score=[0-9]+ wave=0 lives=3 kills=[0-9]+ shots=1 chasers=[0-9]+ peak_chasers=20 hash=[0-9a-f]{16}'
has trace.csv '^tick,kind,id,name,x,y,heading,speed'
has trace.csv '^40,player,1,player,360\.0,220\.0,90\.0,4\.0$'
[ "$(od -An -tu1 -j16 -N8 shot.png | xargs)" = "0 0 1 64 0 0 0 200" ] || fail "the PNG is not 320 by 200"
exits 0 duel --headless --ticks 1 --trace -
has err '^ticks=1 '
[ "$(wc -l <out)" = 5 ] || fail "two bodies at two ticks are five lines"

# The seed that was drawn gives the same game again.
exits 0 classic --headless --ticks 50
hash=$(summary hash)
seed=$(summary seed)
exits 0 classic --headless --ticks 50 --seed "$seed"
has out "hash=$hash"

# A recording plays back, whatever is in the arguments; the inspector changes nothing.
for arena in arcade squad charge "sortie --hull moth --round 2"; do
    # shellcheck disable=SC2086 # one of them is several words
    exits 0 $arena --headless --ticks 900 --autopilot --record "it's a run.txt" --set "arena.title=a 'b' #c \$HOME"
    replays "it's a run.txt"
done
exits 0 classic --headless --ticks 50 --seed "$seed" --inspect --screenshot shot.png
has out "hash=$hash"
echo '1 speed bleu 3' >tune.txt
exits 2 duel --check --input tune.txt
has err '^tune.txt:1: .*did you mean "blue"'
exits 2 duel --headless --ticks 1 --input turn.txt --record turn.txt
# Wrong calls and wrong files.
printf '[chaser a]\nsped = 3\nhp = 2\n' >wrong.ini
exits 2 wrong.ini --check
has err '^wrong.ini:2: .*"speed"'
has err '^wrong.ini:3: .*health'
echo '1..20 thrust' >forward.txt
exits 0 arcade --headless --ticks 20 --seed 1 --input forward.txt
thrust_hash=$(summary hash)
echo '1..20 up' >forward.txt
exits 0 arcade --headless --ticks 20 --seed 1 --input forward.txt
has out "hash=$thrust_hash"
odd=$(printf 'a\033[2J\302\233.ini')
echo '[player]' >"$odd"
exits 0 "$odd" --check
has out '^a\?\[2J\?\.ini: ok$'
exits 2 "$odd" --check --set "$odd"
has err '^--set a\?\[2J\?\.ini: '
exits 2 clasic
has err 'did you mean "classic"'
exits 2 duel --headles
has err 'did you mean --headless'
exits 2 --check
exits 2 --headless --ticks 1
exits 2 duel --headless
exits 2 duel --ticks
exits 2 duel --seed -1
exits 2 duel --size 0x9
exits 2 duel classic
exits 2 duel --input turn.txt --autopilot
exits 2 duel --check --set blue.speed=fast
exits 2 . --check
exits 2 /dev/zero --check
has err 'limit of 1 MB'
ln -s turn.txt same.txt
exits 2 duel --headless --ticks 1 --input turn.txt --trace same.txt
has turn.txt right
exits 2 duel --headless --ticks 1 --trace new --screenshot ./new

[ "$(dirname "$shortarc")/assets/arenas/duel.ini" -ef "$source/assets/arenas/duel.ini" ] ||
    fail "the build reads a copy of the checkout's arenas"

# A copy under another name plays the same, and finds the game's sprites.
exits 0 zombies --headless --ticks 200 --seed 1 --autopilot
hash=$(summary hash)
cp "$(dirname "$shortarc")/assets/arenas/zombies.ini" mine.ini
exits 0 mine.ini --headless --ticks 200 --seed 1 --autopilot
has out "hash=$hash"

# A sheet of the user's own is drawn; a wrong one is named, with the line and the cause.
exits 0 duel --headless --ticks 0 --seed 1 --screenshot plain.png
exits 0 duel --headless --ticks 0 --seed 1 --screenshot drawn.png --set blue.sprite=idea.svg
cmp -s plain.png drawn.png && fail "the sprite changed nothing"
exits 0 mine.ini --headless --ticks 99 --seed 1 --screenshot plain.png
exits 0 mine.ini --headless --ticks 99 --seed 1 --screenshot drawn.png --set zombie.sprite=shot.png
cmp -s plain.png drawn.png && fail "the sheet beside the arena changed nothing"
printf '[chaser a]\nsprite = sheet.png\nframes = 7\n' >sheet.ini
exits 2 sheet.ini --check
has err '^sheet.ini:2: sprite sheet sheet.png: it is missing; looked for'
cp shot.png sheet.png
exits 2 sheet.ini --check
has err 'do not divide'
head -c 99 shot.png >sheet.png
exits 2 sheet.ini --check
has err 'damaged'
exits 0 duel --headless --ticks 0 --size 5000x16 --screenshot sheet.png
exits 2 sheet.ini --check
has err '5000 by 16 pixels; the limit is 4096'

# The machine fails us.
exits 1 duel
has err 'no display.*--headless'
for output in --trace --record --screenshot; do
    exits 1 duel --headless --ticks 1 $output /dev/full
    has err 'cannot write /dev/full'
    exits 1 duel --headless --ticks 1 $output missing/file
done
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=nonsense exits 0 classic --autopilot --ticks 40
[ "$(grep -c 'no sound' err)" = 1 ] || fail "one line of warning was expected"

# The assets are found through a symlink; where they are gone, the places tried are listed.
ln -s "$shortarc" link
shortarc=./link exits 0 duel --check
mkdir alone && cp "$shortarc" alone/
shortarc=alone/shortarc exits 1 duel --check
has err 'looked for .*alone/assets'
