#!/usr/bin/env bash
# The whole program with an arena's sound files: what is heard, and what is said of a wrong file.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/../e2e/support.sh"
command -v python3 >/dev/null || skip "python3 is not installed"
cp "$source"/tests/audio/sounds/* .

# The gun fires the WAV, the chaser dies with the MP3, and the Ogg is the music.
cat >loud.ini <<'ARENA'
[arena]
music = 1700.ogg
[player]
heading = 0
weapon = gun
[weapon gun]
sound = 500.wav
[chaser target]
x = 320
y = 150
speed = 0
sound = 2900.mp3
ARENA
echo '1..600 fire' >fire.txt

# heard FILE HERTZ: whether some tenth of a second of the recording is loud at that frequency.
heard() {
    python3 - "$@" <<'PYTHON'
import array, cmath, sys
raw = open(sys.argv[1], "rb").read()
left = array.array("f", raw[: len(raw) // 8 * 8])[::2]
wave = [cmath.exp(2j * cmath.pi * int(sys.argv[2]) * i / 44100) for i in range(4410)]
sums = (abs(sum(a * b for a, b in zip(left[at : at + 4410], wave))) for at in range(0, len(left), 4410))
sys.exit(not any(total / 2205 > 0.05 for total in sums))
PYTHON
}

record() {
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=out.raw exits 0 "$@" --windowed --size 320x240
}

record loud.ini --input fire.txt --ticks 75 --record loud.replay
for hertz in 500 1700 2900; do
    heard out.raw $hertz || fail "the file of $hertz Hz was not heard"
done

# A replay carries its arena's text, which may be a stranger's, so it opens no file that this names.
record --replay loud.replay --ticks 60
heard out.raw 1700 && fail "a replay opened a music file"

# From here on there is no sound card.
export SDL_AUDIODRIVER=none
SDL_VIDEODRIVER=dummy exits 0 loud.ini --ticks 5 --windowed --size 320x240
has err 'no sound, so playing silently'
exits 0 loud.ini --check
exits 2 loud.ini --headless --ticks 1 --trace 1700.ogg
has err 'would overwrite .*1700.ogg'

# refused FILE MESSAGE: the file is refused, with its line, both as a sound and as music.
refused() {
    printf '[chaser a]\nsound = %s\n' "$1" >wrong.ini
    exits 2 wrong.ini --check
    has err "^wrong.ini:2: sound .*$2"
    printf '\n[arena]\nmusic = %s\n' "$1" >wrong.ini
    exits 2 wrong.ini --check
    has err "^wrong.ini:3: music .*$2"
}

refused gone.wav 'it is missing; looked for'
refused ../500.wav "give only the file's name"
refused fire.txt 'not a WAV, Ogg Vorbis or MP3 file'
: >empty.wav
refused empty.wav 'not a WAV, Ogg Vorbis or MP3 file'
for file in 500.wav 1700.ogg 2900.mp3; do
    head -c 40 $file >"cut-$file"
    refused "cut-$file" 'it is damaged'
done
truncate -s 17M huge.mp3
refused huge.mp3 'larger than the limit of 16 MB'

python3 - <<'PYTHON'
import wave
for name, seconds in [("long", 11)] + [(f"nine-{n}", 9) for n in range(14)]:
    with wave.open(f"{name}.wav", "wb") as file:
        file.setparams((1, 1, 44100, 0, "NONE", ""))
        file.writeframes(bytes(44100 * seconds))
PYTHON
printf '[arena]\nmusic = long.wav\n[chaser a]\nsound = long.wav\n' >wrong.ini
exits 2 wrong.ini --check
has err '^wrong.ini:4: sound file long.wav: it lasts 11.0 seconds; the limit for a sound is 10'
for n in $(seq 0 13); do printf '[chaser c%d]\nsound = nine-%d.wav\n' "$n" "$n"; done >wrong.ini
exits 2 wrong.ini --check
has err '^wrong.ini:28: .*over 120 seconds'
sed -i 's/nine-[0-9]*/nine-0/' wrong.ini
exits 0 wrong.ini --check

printf '[arena]\nmusic = storm\n' >wrong.ini
exits 2 wrong.ini --check
has err '^wrong.ini:2: music is "storm"; it must be yes, no, a file'
