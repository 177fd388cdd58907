#!/usr/bin/env bash
# Runs every answer that docs/tutorial.md prints. The answer's changes are made to its step's
# program, and answers.h then plays that program. It prints what it measures, one phrase a line, and
# the answer must contain each phrase.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/../e2e/support.sh"
read -ra sdl <<<"$(sdl2-config --cflags) $(sdl2-config --libs)"

# Makes the change of one diff block, which is read from standard input, to $code.
apply_diff() {
    local line old=$'\n' new=$'\n' mark text
    while IFS= read -r line && [ "$line" != '   ```' ]; do
        mark=${line:3:1}
        read -r text <<<"${line:4}"
        [ "$mark" = + ] || old+=$text$'\n'
        [ "$mark" = - ] || new+=$text$'\n'
    done
    [[ $code == *"$old"* ]] || fail "answer $answer changes lines that $file lacks: $old"
    code=${code/"$old"/"$new"}
}

run_answer() {
    [ -n "$answer" ] || return 0
    printf '#define main step_main\n%s\n#undef main\n#include "answers.h"\n' "$code" >answer.c
    cc -DANSWER="${answer/./}" -DSDL_DISABLE_IMMINTRIN_H -Wall -Werror \
        -I "$source/include" -I "$source/tests/tutorial" answer.c \
        "${sdl[@]}" -lm -o answer 2>err || fail "answer $answer does not compile"
    ./answer >out 2>err || fail "answer $answer does not do what it says"
    while read -r phrase; do
        [[ $words == *"$phrase"* ]] || fail "answer $answer does not say: $phrase"
    done <out
    answer=
    count=$((count + 1))
}

answer='' count=0 tasks=0 part=''
while IFS= read -r line; do
    case $part:$line in
    *:'cc '*) read -r _ file _ <<<"$line" ;;
    *:'### Try it') part=tasks ;;
    *:'<details>'*) part=answers ;;
    tasks:[1-9].*) tasks=$((tasks + 1)) ;;
    answers:[1-9].*)
        run_answer
        name=${file##*/}
        answer=${name:0:1}.${line:0:1}
        words=$line
        code=$(sed 's/^ *//' "$source/$file")
        ;;
    answers:'   ```diff') apply_diff ;;
    answers:'</details>')
        run_answer
        part=
        ;;
    answers:*) words+=" $line" ;;
    esac
done <"$source/docs/tutorial.md"
if [ "$count" = 0 ] || [ "$count" != "$tasks" ]; then
    fail "$count answers were run, for $tasks things to try"
fi
