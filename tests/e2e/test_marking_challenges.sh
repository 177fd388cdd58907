#!/usr/bin/env bash
# A challenge's hand-in holds the learner's code, which --verify compares and never runs.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

# hand_in NAME SEED COMMAND
hand_in() { exits 0 challenge-east --headless --ticks 10000 --seed "$2" --brain "blue=$3" --record "$1.txt" --name "$1"; }

cat >'my brain.py' <<'END'
import sys  # This comment is long enough that an e-mail will wrap it, # and it has a second mark.
open("ran", "w").close()
for line in sys.stdin:
	print(90 - float(line.split()[2]), flush=True)
END
sed -e 's/#.*/# My own work/' -e 's/ - /-/' -e 's/\t/  /' -e 's/$/\r/' 'my brain.py' >disguised.py
sed 's/line/told/' 'my brain.py' >honest.py
hand_in ada 1 'python3 "my brain.py"'
hand_in bo 1 'python3 disguised.py'
hand_in cy 1 'python3 honest.py'
hand_in di 2 'python3 disguised.py'
fold -s -w 70 ada.txt | sed 's/^/> /' >mailed.txt
grep -v '^#:' ada.txt | tee bare.txt >bare2.txt

# Marking runs no code, so these lines may take the place of what really played.
for file in solution starter; do
    sed 's/^/#: /' "$source/examples/challenges/east/$file.js" >code
    sed '/^# name/r code' bare.txt >$file.txt
done
rm ran
exits 0 --verify {ada,bo,cy,di,mailed,bare,bare2,solution,starter}.txt
[ ! -e ran ] || fail "marking ran the code"
has out '^ada.txt,ada,challenge-east,,1,[0-9]+,4,won,no,ok,,,,4,$'
[ "$(cut -d, -f15 out | paste -sd ' ')" = 'same_as  ada.txt   ada.txt    ' ] || fail "the copies are wrong"
has err '^di.txt: it has the same code as ada.txt'
has err '^bare.txt: it holds no code'
has err '^solution.txt: its code is the same as the published solution'
has err '^starter.txt: its code is the starter'

# A compiled program's code is the C file beside it, and a recording of a replay keeps the code.
cp "$source/examples/challenges/brain.c" .
cc brain.c -o brain -lm
hand_in ed 1 ./brain
exits 0 --replay ed.txt --headless --record again.txt
sed -n 's/^#: \?//p' again.txt | cmp - brain.c
