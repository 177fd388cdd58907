#!/usr/bin/env bash
# under_wine.sh NATIVE BUILD TICKS: the zip, and the tests of the rules, under Wine. .ci/windows runs it.
built=$(realpath "$2")
ticks=$3
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/../e2e/support.sh"

native=$shortarc
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8 USER=Zoë
unset SDL_AUDIODRIVER
trap 'wineserver -k || true; kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch" 2>/dev/null || true' EXIT
Xvfb -displayfd 3 -screen 0 1280x720x24 3>display 2>/dev/null &
started+=($!)
eventually() {
    for _ in $(seq 900); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "never true: $*"
}
eventually test -s display
DISPLAY=:$(cat display)
export DISPLAY
mkdir "$WINEPREFIX" && wineserver -p
wineboot --init >/dev/null 2>&1

mkdir 'José 日本' && cd 'José 日本'
unzip -q "$built/shortarc-windows.zip"
game=$PWD/shortarc/shortarc
shortarc=$scratch/run
printf '#!/bin/sh\nexec wine "%s.com" "$@"\n' "$game" >"$shortarc" && chmod +x "$shortarc"
x86_64-w64-mingw32-objdump -p "$game.exe" >out
has out 'Subsystem.*Windows GUI'
[ "$(wrestool -l --type=14 "$game.exe" | wc -l)" = 1 ] || fail "it has no icon"

for arena in $("$native" --list | cut -d' ' -f1); do
    exits 0 "$arena" --headless --autopilot --seed 1 --ticks "$ticks"
    "$native" "$arena" --headless --autopilot --seed 1 --ticks "$ticks" | cmp - out || fail "$arena differs"
done
for test in "$built"/test_*.exe; do
    wine "$test" >out 2>err || fail "$test"
done
(cd shortarc && wine "$built/windows_only.exe") >out 2>err || fail windows_only

# Paths as Windows writes them, text as Notepad saves it, and outputs that are not text.
mkdir Ünter && cp shortarc/assets/sprites/idea.svg Ünter/mein.svg
{ printf '\xff\xfe' && printf '[chaser c]\r\nsprite = mein.svg\r\n' | iconv -t UTF-16LE; } >Ünter/ü.ini
exits 0 'Ünter\ü.ini' --headless --ticks 5 --seed 1 --trace ü.csv --record ü.txt --name Zoë --screenshot -
[ "$(head -c 8 out | od -An -tx1 | xargs)" = '89 50 4e 47 0d 0a 1a 0a' ] || fail "the screenshot is corrupt"
has ü.csv '^5,chaser'
"$native" --verify ü.txt >out
has out '^ü.txt,Zoë,.*,ok,'
exits 2 'Ünter\ü.ini' --headless --ticks 5 --trace 'ünter/Ü.ini'
wine "$game.exe" --version >out
has out '^shortarc [0-9]'

cp "$built/brain.exe" .
exits 0 classic --headless --autopilot --ticks 200 --brain 'blue=brain.exe right'
has out ' brain_wrong=0( |$)'
exits 0 duel --headless --ticks 2 --bot 'echo thrust& echo left' --record bot.txt
has bot.txt '^2 left'
exits 2 duel --headless --ticks 9 --brain 'blue=echo hello'
has err 'the brain said "hello"'
exits 2 duel --headless --ticks 9 --bot no-such-program
has err 'the bot could not be started'
# Wine's cmd exits with 9009 for an unknown command, but that of Windows exits with 1.
exits 2 duel --headless --ticks 9 --bot 'no-such-program & exit 1'
has err 'the bot could not be started'
exits 2 duel --headless --ticks 9 --bot 'brain & exit 1'
has err 'the bot ended without an answer'

# The window: two wins by real keys are two saves in a row.
printf '[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=100\nspeed=0\n' >sitter.ini
scores() { [ "$(grep -cE '^(score|time) = ' "$WINEPREFIX/drive_c/users/Zoë/AppData/Roaming/shortarc/scores.ini")" -ge "$1" ]; }
tap_until() { xdotool key --delay 80 space && scores "$1"; }
wine "$game.exe" sitter.ini --size 640x360 --mute >out 2>err &
started+=($!)
eventually xdotool search --onlyvisible --name 'Shortest Arc' windowfocus mousemove --window %1 9 9 click 1
eventually tap_until 2
