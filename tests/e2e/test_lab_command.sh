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
compiled path --set lab.textbook=on --set lab.arrival=45
exits 0 lab --headless --ticks 1 --set lab.page=path --set lab.textbook=on --set lab.arrival=45
diff ran <(grep -v '^ ' out) || fail "the C and the page differ in the textbook's convention"
compiled points --set lab.textbook=on --set lab.from=0,0 --set lab.to=3,4
has ran 'maths 53\.13'
compiled dot --set lab.textbook=on --set lab.from=0,0 --set lab.to=3,4 --set lab.angle=90
has ran '^cross -3\.00; above 0 is left'

# Each answer of a key is marked right. The seed's first question is
# pinned, because sheets that have been handed out must keep their keys.
sheet=(lab --seed 5 --set lab.topic=all --set lab.textbook=on --set lab.questions=13)
exits 0 "${sheet[@]}" --set lab.print=worksheet
has out '^  1\. A is at \(-6, 4\) and B is at \(-15, 8\)'
[[ $(grep -c 'Answer: _' out) == 13 ]] || fail "the worksheet has not 13 questions"
exits 0 "${sheet[@]}" --set lab.print=key
grep -E '^ +[0-9]+\. ' out >key
has key '^ 13\. '
while read -r number answer; do
    exits 0 "${sheet[@]}" --headless --ticks 1 --set "lab.question=${number%.}" --set "lab.answer=$answer"
    has out '^Hit!'
done <key
# A sheet has only the notes that its questions need.
exits 0 lab --set lab.topic=arc --set lab.print=key
has out 'only the shorter way is right'
! grep -E 'whole turns|y grows' out || fail "the key on turns has a note on something else"
exits 0 lab --set lab.topic=arc --set lab.print=worksheet
has out '^0° is up, and angles grow clockwise\.$'
! grep -E 'tick|y grows|calculator' out || fail "the worksheet on turns has a note that it does not need"
exits 0 lab --set lab.topic=lead --set lab.print=worksheet
has out '^y grows downward'
has out '^A tick is'
exits 2 lab --check --set lab.topic=baering
has err 'did you mean "bearing"'
exits 2 lab --check --set lab.questions=101
exits 2 lab --check --set lab.topic=step --set lab.answer=3
has err 'write x and y'

# --record writes the quiz for handing in. The first points are (9, 4) apart.
quiz=(lab --headless --ticks 1 --seed 5 --set lab.topic=distance)
exits 0 "${quiz[@]}" --set 'lab.answer=√97' --record right.txt --name 'Zoë, Z'
exits 0 "${quiz[@]}" --set lab.answer=97 --record -
mv out wrong.txt
exits 0 --verify right.txt wrong.txt
has out '^right.txt,"Zoë, Z",lab,topic distance,5,,1,,no,ok,,,,10,$'
has out '^wrong.txt,,lab,topic distance,5,,0,,no,ok,,,,10,$'
has err 'Question 1 \(distance\): 1 right, 1 wrong, 0 skipped. The root left out: 1'
exits 2 classic --headless --ticks 1 --trace right.txt
exits 0 lab --headless --ticks 1 --record nothing.txt
has err 'wrote nothing'
