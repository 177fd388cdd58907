#!/usr/bin/env bash
# Each whole run of Sortie that release 2.0 recorded plays as it did there.
# shellcheck source=tests/release-2.0/play.sh
. "$(dirname "$0")/play.sh"

for recording in "$fixtures"/games/sortie-*.txt; do
    plays_as_recorded "$recording"
done
