#!/usr/bin/env bash
# Changes Sortie in a copy of the game, as a rebalance would, and checks that the past survives.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/../e2e/support.sh"

mkdir game
cp -r "$source/assets" "$shortarc" "$(dirname "$shortarc")/test_releases" game
shortarc=$scratch/game/shortarc
sortie=game/assets/arenas/sortie.ini
# The copy starts as if 2.0 were the last release.
sed -i '/^[12]\.0 /!d' game/assets/releases/digests.txt
cp game/assets/releases/2.0/sortie.ini $sortie
cp "$source/tests/run/sortie-by-2.0.txt" old.txt

# While the rules are the same, an old replay is of the present arena.
exits 0 --verify old.txt
has out '^old.txt,,sortie,normal,.*,ok,'
exits 0 sortie --seed 7 --headless --ticks 600 --input old.txt --record before.txt

# A game is left unfinished.
SDL_VIDEODRIVER=dummy exits 0 sortie --size 64x64 --mute --ticks 61
mv out left

printf '[arena]\nbase = sortie\n[chaser mote]\nradius = 9\n' >mod.ini
exits 0 mod.ini --seed 7 --headless --ticks 600 --hull moth --input old.txt --record mod.txt
has mod.txt '^# base = sortie@[0-9]+\.[0-9]+$'

# The dart gets faster, and the Moth gets harder to earn.
sed -i -e '/^\[chaser dart\]/,/^$/s/^speed = 6$/speed = 6.5/' -e 's/^earned-at = 5$/earned-at = 8/' $sortie
exits 0 sortie --seed 7 --headless --ticks 600 --autopilot --record after.txt
exits 0 --verify old.txt before.txt after.txt
has out '^old.txt,,sortie@2.0,normal,.*,ok,'
has out '^before.txt,,sortie@2.0,.*,ok,'
has out '^after.txt,,sortie,.*,ok,'
exits 0 --continue --headless --record continued.txt
[ "$(cat out)" = "$(sed 's/ frames=.*//' left)" ] || fail "the game did not go on"
has continued.txt '^# shortarc sortie@2.0 '
game/test_releases >out 2>err || fail "scores and hulls did not survive"

# The command in a replay's header, --replay and a race all use the replay's rules.
result() { sed -n 's/^\(# \)\?\(ticks=.*\) hash=[0-9a-f]*/\2/p' "$1"; }
old=(--seed 7 --difficulty normal --hull moth --headless --ticks 600)
grep -v '^#' old.txt >keys.txt
exits 0 sortie "${old[@]}" --input keys.txt
[ "$(result out)" != "$(result old.txt)" ] || fail "the rebalance changed nothing"
for way in "sortie ${old[*]} --input old.txt" "sortie@2.0 ${old[*]} --input keys.txt" \
    '--replay old.txt --headless' '--ghost old.txt --headless --ticks 600 --input keys.txt'; do
    read -ra words <<<"$way"
    exits 0 "${words[@]}" --record again.txt
    [ "$(result out)" = "$(result old.txt)" ] || fail "$way does not use the rules of 2.0"
    has again.txt '^# shortarc sortie@2.0 '
done
replays again.txt
replays before.txt

# A file with a base follows the rebalance, but its replay stays on the base that it used.
exits 0 mod.ini "${old[@]}" --input keys.txt
[ "$(result out)" != "$(result mod.txt)" ] || fail "the file did not follow its base"
exits 0 --verify mod.txt
replays mod.txt
[ ! -s err ] || fail "the replay's command gave a warning"
exits 0 --replay mod.txt --headless --record again.txt
has again.txt '^# base = sortie@2.0$'
sed -i 's/^base = sortie$/base = sortie@2.0/' mod.ini
exits 0 mod.ini "${old[@]}" --input keys.txt
[ "$(result out)" = "$(result mod.txt)" ] || fail "a pinned base followed the rebalance"

# Rules that the game does not have are named as the cause, and are never taken for other rules.
sed -i 's/^speed = 6.5$/speed = 7/' $sortie
sed 's/^# version = .*/# version = 99.0.0/' after.txt >newer.txt
exits 3 --verify after.txt newer.txt
has out '^after.txt,.*,differs,'
has out '^newer.txt,.*,unreadable,'
has err '^after.txt: its rules are unknown'
has err '^newer.txt: its rules are unknown.* 99.0.0'
exits 2 sortie --seed 7 --headless --ticks 600 --input newer.txt

# Without the old file, a test fails and says what to do. A difficulty's rules count too.
cp game/assets/releases/2.0/sortie.ini $sortie
sed -i 's/^arena.enemy-count = 130%$/arena.enemy-count = 131%/' $sortie
rm game/assets/releases/*/sortie.ini
! game/test_releases >out 2>&1 || fail "released rules changed unnoticed"
has out 'keep the old file'
