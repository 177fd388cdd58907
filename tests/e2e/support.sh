# shellcheck shell=bash
# Shared by the end-to-end tests. Each is given the program, and runs in a scratch folder that is
# also its home.
set -euo pipefail
shortarc=$(realpath "$1")
source=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
started=()
trap 'kill -9 "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export source HOME=$scratch XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    tail -n 20 out err >&2 || true
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

# exits STATUS ARGUMENT...: runs the game, leaving what it printed in the files out and err.
exits() {
    local expected=$1 status=0
    shift
    timeout -k 2 300 "$shortarc" "$@" >out 2>err || status=$?
    [ "$status" = "$expected" ] || fail "shortarc $* exited $status, not $expected"
}

has() {
    grep -qE -- "$2" "$1" || fail "$1 lacks: $2"
}

summary() {
    grep -oE "(^| )$1=[^ ]+" out | cut -d= -f2
}

# replays FILE: the command in a recording's comment gives the summary that is written below it.
replays() {
    local command
    command=$(sed -n 's/^# shortarc //p' "$1")
    eval "exits 0 $command --headless"
    grep -qxF "# $(cat out)" "$1" || fail "$1 does not replay"
}

is_sanitized() {
    grep -q __asan_init "$shortarc"
}

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "this never came true: $*"
}

# An X server of our own, with a window manager, without which fullscreen does nothing.
start_display() {
    for tool in Xvfb xdotool openbox setxkbmap wmctrl; do
        command -v $tool >/dev/null || skip "$tool is not installed"
    done
    Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir "$scratch" -nolisten tcp -noreset 3>display 2>/dev/null &
    started+=($!)
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
    openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
    started+=($!)
    eventually test -e managed
    # Mesa and libdbus leak. A sanitized build keeps clear of the one, and excuses the other.
    if is_sanitized; then
        echo leak:libdbus >excused
        export SDL_RENDER_DRIVER=software LSAN_OPTIONS=suppressions=$scratch/excused:print_suppressions=0
    fi
}

has_focus() {
    [ "$(xdotool getwindowpid "$(xdotool getactivewindow)")" = "$game" ]
}

# Whether a pixel near the middle of the screen, but clear of the pointer, is no longer black. Xvfb
# keeps the screen in a file, which ends with the pixels, at four bytes each.
has_picture() {
    local screen=$scratch/Xvfb_screen0 from_end=$(((390 * 1280 - 610) * 4))
    od -An -tu1 -j $(($(stat -c %s "$screen") - from_end)) -N 3 "$screen" | grep '[1-9]'
}

# Starts the game, and waits for its first frame, because it takes no text before that.
launch() {
    "$shortarc" "$@" >out 2>err &
    game=$!
    started+=("$game")
    eventually has_focus
    eventually has_picture
    sleep 0.5
}

has_ended() {
    ! kill -0 "$game"
}

# Waits for the launched game to exit 0.
finish() {
    eventually has_ended
    wait "$game" || fail "the game exited $?"
}
