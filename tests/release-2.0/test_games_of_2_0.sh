#!/usr/bin/env bash
# Each recording of release 2.0, other than those of Sortie, plays as it did there.
# shellcheck source=tests/release-2.0/play.sh
. "$(dirname "$0")/play.sh"

[ "$(wc -l <"$fixtures/traces.txt")" = "$(find "$fixtures/games" -type f | wc -l)" ] ||
    fail "the games are not those that traces.txt lists"

for recording in "$fixtures"/games/*.txt; do
    [[ $recording == */games/sortie-* ]] || plays_as_recorded "$recording"
done

exits 0 --verify "$fixtures"/stored/replays/*.txt
[ "$(grep -cE ',(yes|no),ok(,|$)' out)" = 18 ] || fail "a stored replay was not verified"
