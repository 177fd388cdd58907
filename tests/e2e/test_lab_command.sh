#!/usr/bin/env bash
# The lab from the command line, and the C that it writes.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

exits 0 lab --headless --ticks 1 --set lab.page=points --set lab.from=100,100 --set lab.to=260,49 --screenshot slide.png
has out 'distance = .* = 167\.93$'
has slide.png IEND
exits 2 lab --headless --ticks 1 --set lab.angel=3
has err 'did you mean "lab.angle"'
exits 2 lab --check --set lab.angle=abc
has err 'write an angle as'
exits 2 lab --check --set lab.vector=0,0
exits 2 lab --headless --ticks 1 --autopilot
exits 2 duel --check --set lab.page=arc

# compiled PAGE OPTION...: builds and runs the page's C, leaving its output in the file ran.
compiled() {
    exits 0 lab --headless --ticks 1 --set lab.print=c --set "lab.page=$1" "${@:2}"
    "${CC:-cc}" -std=c99 -Wall -Wextra -Werror -ffp-contract=off -I "$source/include" -x c out -o program -lm || fail "the C of $1 does not compile"
    ./program >ran
}
compiled circle --set lab.angle=34.5
has ran '0\.6021 rad'
has ran '\(0\.5664, -0\.8241\)'
compiled circle --set lab.angle=45 --set lab.convention=maths --set lab.speed=5
has ran '\(3\.536, 3\.536\)'
compiled points
has ran 'compass 72\.32, maths 17\.68, screen 342\.32'
compiled arc
has ran '^tick 37: 25\.00'
compiled rotate --set lab.angle=90 --set lab.point=7,0
has ran '^A \(-?0\.00, 7\.00\)'
compiled path
exits 0 lab --headless --ticks 1 --set lab.page=path
diff ran <(grep -v '^ ' out) || fail "the C and the page differ"
