#!/usr/bin/env bash
# --continue and --record with the real program, real keys and real kills.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

exits 2 --continue
has err 'no unfinished game'
exits 2 --continue classic
exits 2 --continue --autopilot
start_display

# The ship shoots targets until the time is up, after eight seconds.
cat >range.ini <<END
[arena]
goal = survive
ranking = score
time-limit = 480
[player]
weapon = gun
[weapon gun]
[chaser first]
x = 320
y = 100
speed = 0
[chaser others]
count = 30
speed = 0.1
END

saved_ticks() { sed -n 's/^# length = //p' data/shortarc/unfinished/*.txt; }
is_saved_after() { [ "$(saved_ticks)" -gt "$1" ]; }
kill_game() {
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
}

launch range.ini --size 320x180
xdotool keydown z keydown Right
eventually is_saved_after 0
exits 2 --continue
has err 'another window'
RANDOM=24
sleep "0.$((RANDOM % 5))"
kill_game
xdotool keyup z keyup Right

# The arena's file may go. A run without a window only looks, and leaves the save as it is.
rm range.ini
cp data/shortarc/unfinished/*.txt before.txt
exits 0 --continue --headless
grep -qxF "# $(cat out)" before.txt || fail "it did not go on from where it was saved"
exits 0 --continue --headless --ticks 999
has out '^ticks=480 '
cmp before.txt data/shortarc/unfinished/*.txt

# Closing the window saves the very tick. Each press may come before the game has caught up.
ticks=$(saved_ticks)
launch --continue --size 320x180
resumed() {
    xdotool key Return keydown Left sleep 0.2 keyup Left key Escape
    for _ in $(seq 20); do
        sleep 0.1
        ! is_saved_after "$ticks" || return 0
    done
    return 1
}
eventually resumed
wmctrl -c :ACTIVE:
finish

launch --continue --size 320x180 --ticks 999 --record whole.txt
ended() {
    xdotool key Return
    has_ended
}
eventually ended
finish
score=$(summary score)
has data/shortarc/scores.ini "^score = $score "
has err "^shortarc: recorded whole.txt: won after 0:08"
has whole.txt 'right fire'
exits 0 --verify whole.txt data/shortarc/replays/score-*.txt
[ "$(grep -c ",480,$score,won,no,ok" out)" = 2 ] || fail "the replays do not give the score"
exits 2 --continue

# A game with no ticks writes nothing.
cp whole.txt homework.txt
launch trial-slalom --size 320x180 --record homework.txt
xdotool key Escape q
finish
cmp whole.txt homework.txt

# A recording that is replaced is kept, and each try is named.
launch trial-slalom --size 320x180 --record homework.txt --trace trace.csv
xdotool keydown Up
eventually grep '^9,' trace.csv
xdotool key r
eventually test -e homework.txt.old-1
tried_twice() { [ "$(grep -c '^9,player' trace.csv)" = 2 ]; }
eventually tried_twice
xdotool keyup Up key Escape q
finish
cmp whole.txt homework.txt.old-1
has err 'recorded homework.txt: left unfinished .* is now homework.txt.old-1$'
has err 'recorded homework.txt.2: '
