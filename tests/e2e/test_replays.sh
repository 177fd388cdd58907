#!/usr/bin/env bash
# --replay, --verify, --ghost and --daily, on a class's worth of files.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

# row FILE PATTERN: what follows the file's name in its row, up to the verdict.
row() { has table "^$1,$2(,[^,]*){5}\$"; }

# This wins classic with no pilot: it turns on the spot, firing.
echo '1..9000 right fire' >spin.txt
pupils=()
for seed in $(seq 12); do
    exits 0 classic --headless --ticks 9000 --seed "$seed" --input spin.txt --record "pupil$seed.txt" --name "Pupil $seed"
    echo "pupil$seed.txt,Pupil $seed,classic,,$seed,$(summary ticks),$(summary score),$(summary outcome),no,ok" >>expected
    pupils+=("pupil$seed.txt")
done
exits 0 --verify "${pupils[@]}"
[ "$(head -n 1 out)" = file,name,arena,difficulty,seed,ticks,score,outcome,assisted,verdict,hull,round,medal,out_of,same_as ] ||
    fail "the header"
sed 's/$/,,,,,/' expected | cmp - <(tail -n +2 out)

record() { exits 0 "${@:2}" --headless --seed 1 --ticks 2000 --record "$1"; }
sed 's/ score=[0-9]*/ score=999/' pupil1.txt >boast.txt
record easy.txt classic --set blue.count=1 --input spin.txt
sed 's/ --set blue.count=1//' easy.txt >hidden.txt
record pilot.txt classic --autopilot --name Ada
sed -e '/^# name/s/Ada/Bo/' -e 1d -e '/^# flown-by = pilot$/d' pilot.txt >stolen.txt
sed '$a 1..999 down' stolen.txt >padded.txt
record disguised.txt classic --input padded.txt
head -n 12 pilot.txt >cut.txt
head -c 100 pilot.txt >stump.txt
printf '1..900 right fire\n5 ai-off\n6 ai-on\n' >blink.txt && record frozen.txt classic --input blink.txt
printf '1..900 right fire\n5 speed blue 0.5\n' >slow.txt && record tuned.txt classic --input slow.txt
cp "$source"/tests/release-1.0/games/{bounce,wind}.txt .
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' pupil2.txt; } >notepad.txt
{ printf '\xff\xfe' && sed 's/$/\r/' pupil2.txt | iconv -t UTF-16LE; } >unicode.txt
record formula.txt duel --name '=1+1'
record quotes.txt duel --name 'Zoë "Z", b;=c'
sed 's/^# format = 3/# format = 4/' pupil3.txt >future.txt
sed -e 's/^# version = .*/# version = 99.0.0/' -e 's/hash=[0-9a-f]*/hash=0/' pupil3.txt >newer.txt
sed 's/--ticks [0-9]*/--ticks 2000000000/' pupil4.txt >endless.txt
sed 's/--ticks [0-9]*/--ticks 800000 --set blue.count=1900000/' pupil4.txt >horde.txt
sed "s/--ticks/--bot 'touch ran' --ticks/" pupil4.txt >command.txt
sed 's|^# shortarc classic|# shortarc ../arenas/classic|' pupil4.txt >path.txt
mkdir own && cp "$source"/assets/sprites/idea.svg own/mine.svg
printf '[arena]\ntitle = Classic\ngoal = clear\n\n[chaser c]\nsprite = mine.svg\n' >own/classic.ini
record own.txt own/classic.ini
rm -r own

exits 3 --verify {boast,easy,hidden,pilot,stolen,disguised,cut,stump,frozen,tuned,bounce,wind,notepad,unicode}.txt \
    {formula,quotes,future,newer,endless,horde,command,path,own,spin,missing}.txt
mv out table
row boast.txt "$(sed -n '1s/^[^,]*,\(.*\)ok/\1differs/p' expected)"
row easy.txt ',classic,,1,[0-9]+,1,won,yes,ok'
row hidden.txt '.*,differs'
row pilot.txt 'Ada,classic,.*,won,yes,ok'
row stolen.txt 'Bo,classic,.*,won,yes,ok'
row cut.txt '.*,playing,(yes|no),differs'
for file in disguised frozen tuned; do row $file.txt '.*,yes,ok'; done
row bounce.txt ',bounce,,4,900,0,playing,no,ok'
for file in notepad unicode; do row $file.txt "$(sed -n '2s/^[^,]*,//p' expected)"; done
row formula.txt "'=1\+1,duel,.*,ok"
row quotes.txt '"Zoë ""Z"", b;'"'"'=c",duel,.*,ok'
row newer.txt '.*,no,ok'
row own.txt ',classic.ini \(own [0-9a-f]{16}\),.*,no,ok'
for file in stump wind future endless horde command path spin missing; do row $file.txt '[^,]*,,,,,,,,unreadable'; done
has err '^wind.txt:2: .*shortarc arenas/wind.ini .*--input wind.txt'
has err '^future.txt:2: .*newer version'
has err '^newer.txt: .*newer version'
has err '^endless.txt:2: .*864,000'
has err '^horde.txt: .*10,000,000,000'
[ ! -e ran ] || fail "a replay ran a command"

for file in pupil5.txt own.txt easy.txt; do
    exits 0 --replay $file --headless --screenshot shot.png
    grep -qxF "# $(cat out)" $file || fail "$file does not replay"
done
exits 3 --replay boast.txt --headless
has err 'its score is [0-9]+, and not 999'
exits 0 --replay own.txt --headless --record again.txt
exits 0 --replay again.txt --headless
exits 2 --replay own.txt --headless --record own.txt
exits 2 --replay own.txt --seed 2
exits 2 --verify

# A bot cannot be recognised by its moves, so its replay says that it flew, and so does a copy.
record bot.txt classic --bot "sed -un 's/^go$/right fire/p'"
exits 0 --replay bot.txt --headless --record copy.txt
record rerun.txt classic --input bot.txt
exits 0 --verify bot.txt copy.txt rerun.txt
[ "$(grep -c ',yes,ok,' out)" = 3 ] || fail "a bot's flight passed as a person's"

# The command in the header works even when the arena's file is gone, and warns when it has changed.
replays own.txt
mkdir own && printf '[chaser c]\nspeed = 1\n' >own/classic.ini
exits 0 own/classic.ini --headless --ticks 9 --input own.txt
has err '^own.txt: warning: .*other rules'

# A replay survives an e-mail. This one has long lines of every kind, which break at a "#" or a number.
{
    printf '[player]\ncontrol = aim\n'
    printf '[chaser a-chaser-with-a-long-name]\n'
    for pad in $(seq 40 60); do printf '; %*s colour #1 and wave 2 fire\n' "$pad" ''; done
    printf 'count = 6 %70s; 12 fire\n' ''
} >wordy.ini
printf '1..300 left thrust fire click pointer 123.456789 321.987654 stick -0.123456789 0.987654321\n' >wordy.txt
echo "9$(printf ' steer %s -1.23456789' 2 3 4 5 6 7)" >>wordy.txt
record letter.txt wordy.ini --input wordy.txt --set a-chaser-with-a-long-name.speed=1.5 --name 'Ada King'
exits 0 --verify letter.txt
expected=$(tail -n 1 out | cut -d, -f2-14)
# mailed WIDTH QUOTE FILE
mailed() {
    printf 'Dear teacher,\n\n# 1 is below.\n'
    sed "s/^/$2/" "$3" | fold -s -w "$1" | sed -e 's/ *$//' -e "/^$2/!s/^/$2/"
    printf '\n-- \nAda\n12 Left Street\n'
}
for width in $(seq 72 78); do
    mailed "$width" '' letter.txt >"plain$width.txt"
    mailed "$width" '> ' letter.txt >"quoted$width.txt"
    mailed "$width" '> > ' letter.txt | sed 's/$/\r/' >"twice$width.txt"
done
exits 0 --verify {plain,quoted,twice}7?.txt
[ "$(tail -n +2 out | cut -d, -f2-14 | sort -u)" = "$expected" ] || fail "an e-mail changed a replay"
exits 0 wordy.ini --seed 1 --set a-chaser-with-a-long-name.speed=1.5 --headless --ticks 2000 --input quoted72.txt
grep -qxF "# $(cat out)" letter.txt || fail "a mailed replay is no input script"

# An older replay does not survive, and the message says why.
mailed 72 '' bounce.txt >old-mailed.txt
fold -s -w 78 "$source"/tests/run/sortie-by-2.0.txt >old-wrapped.txt
sed 's/^/> /' bounce.txt >old-quoted.txt
sed '$a Regards, Ada' bounce.txt >old-signed.txt
exits 3 --verify old-{mailed,wrapped,quoted,signed}.txt
[ "$(grep -c 'e-mail' err)" = 4 ] || fail "the cause is not named"

# A ghost gives its arena and its seed, and changes nothing.
exits 0 --ghost pilot.txt --headless --ticks 9000 --input spin.txt --screenshot shot.png
grep -qxF "# $(cat out)" pupil1.txt || fail "the ghost changed the game"

exits 0 --ghost boast.txt --headless --ticks 1
has err 'boast.txt: it does not play as it claims'

# A replay may be larger than a plain script, as one with a brain soon is. Where a recording passes a
# limit, the game says so as it writes it.
{ cat pupil1.txt && head -c 17000000 /dev/zero | tr '\0' '#'; } >large.txt
exits 0 --verify large.txt
exits 0 classic --seed 1 --headless --ticks 9 --input large.txt
printf '[player]\n' >calm.ini
exits 0 calm.ini --headless --ticks 864001 --record hours.txt
has err 'warning: hours.txt is written, but .* four hours'
printf '[chaser c]\npool = 1000000\n' >roomy.ini
exits 0 roomy.ini --headless --ticks 10001 --record roomy.txt
has err 'warning: roomy.txt is written, but .*10,000,000,000'

before=$(date -u +%Y%m%d)
TZ=Pacific/Kiritimati exits 0 --daily --headless --ticks 300 --autopilot
seed=$(summary seed)
[[ $seed == "$before" || $seed == "$(date -u +%Y%m%d)" ]] || fail "the daily seed is $seed"
mv out daily
exits 0 sortie --seed "$seed" --difficulty normal --headless --ticks 300 --autopilot
cmp out daily
exits 2 --daily --hull moth

# A game that is killed has left its replay.
SDL_VIDEODRIVER=dummy "$shortarc" duel --size 320x180 --mute &
started+=($!)
for _ in $(seq 600); do
    compgen -G 'data/shortarc/replays/recent-*.txt' >/dev/null && break
    sleep 0.1
done
kill -9 "${started[-1]}"
exits 0 --verify data/shortarc/replays/recent-*.txt
has out ',duel,.*,no,ok'

# Stopping the spin is assistance where a shield or a gun spins, and only there.
echo '5 spin' >stop.txt
exits 0 sortie --headless --seed 1 --ticks 30 --input stop.txt --record shields.txt
exits 0 asteroids --headless --seed 1 --ticks 30 --input stop.txt --record rocks.txt
exits 0 --verify shields.txt rocks.txt
has out '^shields.txt,.*,yes,ok'
has out '^rocks.txt,.*,no,ok'
has err 'shields.txt: assisted: the spinning was stopped'
