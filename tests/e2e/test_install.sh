#!/usr/bin/env bash
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

exits 0 zombies --headless --ticks 60 --seed 1 --screenshot built.png
cmake --install "$(dirname "$shortarc")" --prefix "$scratch/first" >out
cmake --install "$(dirname "$shortarc")" --prefix "$scratch/100% \$mine" >out
grep -qxF "Exec=\"$scratch/100%% \\\\\$mine/bin/shortarc\"" "100% \$mine/share/applications/shortarc.desktop" ||
    fail "the menu entry lacks the program's path"
prefix="$scratch/Zoë 日本 %s/$(printf '%0150d/%0150d' 0 0)"
mkdir -p "$(dirname "$prefix")" links
mv first "$prefix"
ln -s "$prefix/bin/shortarc" links/game

# Moved, it draws the same picture by its path, by a symlink and by PATH, and from the root.
for shortarc in "$prefix/bin/shortarc" links/game shortarc; do
    PATH="$prefix/bin:$PATH" exits 0 zombies --headless --ticks 60 --seed 1 --screenshot moved.png
    cmp built.png moved.png || fail "$shortarc drew another picture"
done
(cd / && "$scratch/links/game" --list) >out
has out '^arcade '

# It is the installed assets that it reads, and not those of the build.
rm "$prefix/share/shortarc/arenas/duel.ini"
shortarc=links/game
exits 2 duel --check

for example in rescue sortie-mod; do
    exits 0 "$prefix/share/shortarc/examples/arenas/$example.ini" --check
done

for file in applications/shortarc.desktop icons/hicolor/scalable/apps/shortarc.svg doc/shortarc/copyright; do
    [ -s "$prefix/share/$file" ] || fail "$file is not installed"
done

# Each link of the manual works, in the source and once it is installed.
manual=$prefix/share/doc/shortarc
has "$manual/docs/bots.md" '\]\(\.\./examples/bots\)'
for folder in "$source" "$manual"; do
    python3 "$source/tests/e2e/links.py" "$folder"
done

# Every option is in the man page and in the manual.
exits 0 --help
gzip -cd "$prefix/share/man/man6/shortarc.6.gz" | sed 's/\\-/-/g' >page
grep -oE '^  --[a-z-]+' out | while read -r option; do
    has page "^\.B.* $option( |$)"
    has "$manual/docs/command-line.md" "^\|.*\`$option( |\`)"
done
