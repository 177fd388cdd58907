#!/usr/bin/env bash
# docs/tutorial.md, as a reader follows it: its code is the programs' own, and its commands work.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/../e2e/support.sh"
page=$source/docs/tutorial.md
ln -s "$source/examples" "$source/include" .

# Each block of C is whole lines of the program that its section builds, but for the indentation.
quoted=0
while IFS= read -r line; do
    case $line in
    'cc '*)
        read -r _ file _ <<<"$line"
        code=$(sed 's/^ *//' "$file")
        ;;
    '```c')
        block=
        while read -r line && [ "$line" != '```' ]; do
            block+=$line$'\n'
        done
        [[ $code == *$'\n'"$block"* ]] || fail "$file lacks: $block"
        quoted=$((quoted + 1))
        ;;
    esac
done <"$page"
[ "$quoted" = "$(grep -c '```c$' "$page")" ] || fail "only $quoted blocks were compared"

grep '^cc ' "$page" | sh -e >out 2>err || fail "a command of the page failed"
[ ! -s err ] || fail "the compiler warned"
mapfile -t programs < <(grep '^\./' "$page")
[ ${#programs[@]} = 4 ] || fail "the page runs ${#programs[@]} programs"

# The top of each file gives the same command, from its own folder.
for file in examples/tutorial/*.c; do
    command=$(grep "^cc $file " "$page" | sed 's|examples/tutorial/||; s|-Iinclude|-I../../include|')
    grep -qxF " *     $command" "$file" || fail "$file does not give: $command"
done

SDL_VIDEODRIVER=none ./ship >out 2>err && fail "it ran without a display"
has err "^Can't open a window: ."

start_display
fills_the_screen() {
    xdotool getactivewindow getwindowgeometry | grep 'Geometry: 1280x720'
}
for program in "${programs[@]}"; do
    "$program" >out 2>err &
    game=$!
    started+=("$game")
    eventually has_focus
    eventually fills_the_screen
    sleep 0.5
    xdotool key Up Left 2 1 space r Escape
    finish
done
