#!/usr/bin/env bash
# Two people join and fly with real key presses in the real window.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"
start_display

# The first person joins with J and the second with an arrow. They choose the mode before Sortie's,
# and each then turns a different way. Tab and 2 are strays, and must not unrank the game.
mkdir -p data/shortarc/arenas
cat >data/shortarc/arenas/calm.ini <<END
[arena]
most-players = 2
goal = survive
time-limit = 100000
END
launch --size 320x180 --record both.txt
xdotool key Down Return sleep 0.3 key j Right Down Left Up Return sleep 0.3
xdotool keydown l keydown Left sleep 0.3 key Tab 2 r r
eventually grep -rq 'p2 left' data/shortarc/unfinished
xdotool keyup l keyup Left
wmctrl -c :ACTIVE:
finish
has data/shortarc/together.ini '^people = keys-3, keys-2$'
has both.txt '^[0-9.]+ right thrust$'
has both.txt '^[0-9.]+ p2 left thrust$'
! grep -E '^[0-9.]+ (left|p2 right)|ai-off' both.txt || fail "a key reached the wrong ship"
replays both.txt
