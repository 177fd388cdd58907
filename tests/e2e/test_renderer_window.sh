#!/usr/bin/env bash
# Both renderers in a real window. Xvfb's OpenGL is Mesa's llvmpipe, which is software.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"
start_display
! is_sanitized || export ASAN_OPTIONS=detect_leaks=0 # Mesa leaks.

game_options=(classic --windowed --size 320x240 --ticks 5 --seed 3 --autopilot --bench --mute)
exits 0 classic --headless --ticks 5 --seed 3 --autopilot --renderer gpu --size 320x240 --screenshot headless.png
hash=$(summary hash)
! grep -q renderer= out || fail "a headless summary names a renderer"

exits 0 "${game_options[@]}" --screenshot auto.png
has out "hash=$hash.* renderer=cpu"
cmp -s headless.png auto.png || fail "the window's picture is not the headless one"

exits 0 "${game_options[@]}" --renderer gpu --screenshot gpu.png
has out "hash=$hash.* renderer=gpu"
! cmp -s headless.png gpu.png || fail "the screenshot is not the GPU renderer's"

# Mesa is told to have only OpenGL ES, and then no OpenGL that is new enough.
MESA_GL_VERSION_OVERRIDE=2.1 exits 0 "${game_options[@]}" --renderer gpu
has out 'renderer=gpu.* draw_calls=[1-9]'
MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLES_VERSION_OVERRIDE=2.0 exits 1 "${game_options[@]}" --renderer gpu
has err 'cannot draw with the GPU: there is no OpenGL'

exits 2 classic --renderer vulkan
has err 'auto, gpu, cpu'

# The setting chooses too, and the picture reaches the screen.
mkdir -p data/shortarc
echo 'renderer = gpu' >data/shortarc/settings.ini
launch classic --windowed --size 320x240 --ticks 1000000
xdotool key Escape q
finish
has out renderer=gpu
