#!/usr/bin/env bash
# The real window, with real key presses.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"
start_display

# Two presses of one key need a sleep between them: if a busy X server stamps them alike, SDL takes
# the second for a repeat, which Enter and Esc ignore.

is_sized() {
    xdotool getactivewindow getwindowgeometry | grep "Geometry: $1"
}

# The chasers keep well behind the ship: a shot that hit at once would never reach the trace.
launch classic --ticks 1000000 --trace trace.csv --set blue.y=460 --set blue.speed=0.01
eventually is_sized 1280x720
xdotool key Right
eventually grep -E '^[0-9]+,player,1,player,320\.0,220\.0,[1-9]' trace.csv
xdotool key z
eventually grep ',shot,' trace.csv
xdotool key 2
eventually grep -E '^[1-9][0-9]*,chaser,.*,0\.0$' trace.csv
xdotool key F11
eventually is_sized 1024x576
xdotool key alt+Return
eventually is_sized 1280x720
# The window manager switches, and F11 switches back.
wmctrl -r :ACTIVE: -b remove,fullscreen
eventually is_sized 1024x576
sleep 0.3
xdotool key F11
eventually is_sized 1280x720
xdotool key F11
eventually is_sized 1024x576
wmctrl -r :ACTIVE: -b add,fullscreen
eventually is_sized 1280x720
sleep 0.3
xdotool key F11
eventually is_sized 1024x576
xdotool key F11
eventually is_sized 1280x720
xdotool key Escape q
finish
has out ' frames=[1-9]'

# From the title through a game and the initials; the score and the fullscreen setting are stored.
mkdir -p data/shortarc/arenas
printf '[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=100\nspeed=0' >data/shortarc/arenas/one.ini
launch --trace trace.csv
xdotool key F11
eventually is_sized 1024x576
xdotool key Up Up Up Return Up Up Return sleep 0.5 key Return space
eventually grep '^time = [0-9]* --- ' data/shortarc/scores.ini
named() {
    xdotool key Left Left a b c
    grep ' ABC ' data/shortarc/scores.ini
}
eventually named
xdotool key Return q
finish
launch
is_sized 1024x576 >/dev/null || fail "the window was not remembered"
xdotool key Escape
finish

# Real keys, a rewind and some tuning are recorded, and play back headless. Saving the arena starts a
# second game, with a recording of its own.
printf '[player]\nweapon=w\n[weapon w]\n[chaser first]\ncount=9\n' >live.ini
launch live.ini --record keys.txt --trace trace.csv
printf '[player]\nweapon=w\n[weapon w]\n[chaser second]\ncount=9\n' >saved.ini
mv saved.ini live.ini
eventually grep ',second,' trace.csv
xdotool keydown Up keydown Right keydown space sleep 0.5 keyup Right key Tab comma comma equal m period p \
    sleep 0.5 keyup Up keyup space key Escape q
finish
has keys.txt.2 'thrust fire'
has keys.txt.2 'speed second 2.5 mistake second long-way'
replays keys.txt.2

# A newcomer skips the training, and the next game skips it by itself, in its first tick.
launch sortie --size 640x360 --record first.txt
xdotool key BackSpace
eventually grep '^sortie.learned = 2' data/shortarc/progress.ini
xdotool sleep 0.3 key Escape q
finish
launch sortie --size 640x360 --record second.txt
xdotool key Escape q
finish
has second.txt '^1 skip'
replays second.txt

# A value is typed into the lab.
launch lab --ticks 1000000
xdotool type -- -30
xdotool key Return Escape sleep 0.5 key Escape Escape
finish
has out 'wraps to 330'

# Keys go by position: on a French keyboard, the key that says Z is where W is, and it thrusts.
setxkbmap fr
launch duel --windowed --ticks 1000000 --trace trace.csv
xdotool key 25
eventually grep -E ',player,.*,4\.0$' trace.csv
kill -TERM "$game"
finish

# A fatal error is shown in a box as well.
SHORTARC_FONT=missing.ttf "$shortarc" --size 99x99 >out 2>err &
game=$!
started+=("$game")
eventually grep -q 'not a font that opens' err
dismissed() {
    wmctrl -c 'Shortest Arc' && touch seen
    has_ended
}
eventually dismissed
[ -e seen ] || fail "there was no box"

# A window changes no hash.
exits 0 classic --headless --ticks 90 --seed 3 --autopilot
hash=$(summary hash)
exits 0 classic --size 640x480 --ticks 90 --seed 3 --autopilot
has out "hash=$hash"
exits 0 classic --size 640x480 --ticks 90 --seed 3 --autopilot --bench
has out "hash=$hash.* tick_ms=.* frame_ms=.* frame_ms_p99="
