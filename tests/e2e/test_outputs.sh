#!/usr/bin/env bash
# An old output stays until its successor is whole, and no output takes the place of an input.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

make_old() { for file in "$@"; do echo old >"$file"; done; }
is_old() { [ "$(cat "$1")" = old ] || fail "$1 was changed"; }

# Another output cannot be written.
make_old keep.txt keep.png keep.csv
exits 1 duel --headless --ticks 5 --record keep.txt --trace keep.csv --screenshot missing/shot.png
exits 1 duel --headless --ticks 5 --screenshot keep.png --trace missing/trace.csv
for file in keep.txt keep.png keep.csv; do is_old $file; done
exits 1 duel --headless --ticks 5 --trace /dev/full --record keep.txt --screenshot keep.png
replays keep.txt
has keep.png PNG

# The disk fills up.
make_old keep.png
(ulimit -f 4 && exits 1 duel --headless --ticks 5 --screenshot keep.png)
is_old keep.png
[ -z "$(find . -name '.shortarc*')" ] || fail "a half-written file was left"

# An output is one of the inputs.
exits 0 duel --headless --ticks 0 --size 32x32 --screenshot ship.png
cp ship.png before.png
printf '[player]\nsprite = ship.png\n' >ship.ini
ln -s ship.png link.png
for output in --trace --record --screenshot; do
    exits 2 ship.ini --headless --ticks 1 $output link.png
    has err "$output would overwrite .*ship.png.* a sprite"
    SDL_VIDEODRIVER=dummy exits 2 duel --ticks 1 $output data/shortarc/scores.ini
    SDL_VIDEODRIVER=dummy exits 2 duel --ticks 1 $output data/shortarc/quiz.ini
done
printf '[difficulty hard]\nplayer.sprite = ship.png\n' >hard.ini
exits 2 hard.ini --headless --ticks 1 --screenshot ship.png
cmp ship.png before.png

# The output's name was forgotten, so it takes the next word.
for output in --trace --record --screenshot; do
    exits 2 duel --headless --ticks 1 $output hard.ini
    has err "$output would overwrite hard.ini, which is an arena"
    exits 2 duel --headless --ticks 1 $output --windowed
    has err "looks like an option"
done
for output in --trace --screenshot; do
    exits 2 duel --headless --ticks 1 $output keep.txt
    has err "which is a replay"
done
exits 0 duel --headless --ticks 1 --record keep.txt

# Standard output under another name is standard output.
exits 0 duel --headless --ticks 3 --seed 1 --trace plain.csv
for name in /dev/stdout out; do
    exits 0 duel --headless --ticks 3 --seed 1 --trace $name
    cmp out plain.csv || fail "--trace $name is not clean"
    has err '^ticks=3 '
done
exits 2 duel --headless --ticks 3 --trace - --record /dev/stdout
exits 0 duel --headless --ticks 3 --trace /dev/null --record /dev/null
has out '^ticks=3 '

# stopped_by SIGNAL ARGUMENT...: sends it once the game is under way, and leaves the exit status in $status.
stopped_by() {
    rm -f begun.csv
    "$shortarc" "${@:2}" --trace begun.csv >out 2>err &
    started+=($!)
    eventually test -s begun.csv
    kill "-$1" $!
    status=0
    wait $! || status=$?
}

for signal in HUP TERM; do
    make_old keep.txt keep.png
    SDL_VIDEODRIVER=dummy stopped_by $signal duel --record keep.txt --screenshot keep.png
    [ $status = 0 ] || fail "$signal gave exit $status"
    has keep.png PNG
    replays keep.txt
done
make_old keep.txt
stopped_by KILL duel --headless --ticks 2000000000 --record keep.txt
is_old keep.txt
stopped_by TERM duel --headless --ticks 2000000000 --record keep.txt
[ $status = 143 ] || fail "TERM gave exit $status"
replays keep.txt

# The reader of the trace goes away.
make_old keep.txt
{ "$shortarc" duel --headless --ticks 2000000000 --trace - --record keep.txt 2>err || true; } | head -n 1 >first
replays keep.txt

# No game is played.
make_old keep.txt keep.csv
rm -rf data
SDL_VIDEODRIVER=dummy "$shortarc" --record keep.txt --trace keep.csv &
started+=($!)
eventually test -e data/shortarc/scores.ini.lock
kill -TERM $!
wait $!
is_old keep.txt
is_old keep.csv
