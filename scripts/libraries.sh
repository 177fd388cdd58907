# shellcheck shell=bash
# For scripts/web and scripts/windows: SDL and the rest, built for another system from the source
# packages of this one. They take some minutes, so they are kept outside the checkout.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/shortarc
SOURCE_PACKAGES=(libsdl2 libsdl2-ttf libsdl2-image freetype libpng1.6 zlib cmocka)

# The lists of source packages go in a folder of ours, so the system's own stay as they are.
fetch_sources() {
    local apt=$cache/apt sources=$cache/sources
    [ ! -e "$sources/complete" ] || return 0
    echo "Fetching the sources of: ${SOURCE_PACKAGES[*]}" >&2
    rm -rf "$apt" "$sources"
    mkdir -p "$apt"/{parts,lists/partial,cache} "$sources"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ ! -f "$list" ] || sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt/parts/${list##*/}"
    done
    local own=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${own[@]}" update >&2 || echo "Going on with the lists that came." >&2
    for package in "${SOURCE_PACKAGES[@]}"; do
        # A mirror may list a version that it no longer has, so they are tried from the newest down.
        for version in $(apt-cache "${own[@]:1}" showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -rV); do
            (cd "$apt/cache" && apt-get "${own[@]}" source --download-only "$package=$version" >&2) && break
            rm -f "$apt/cache/${package}_"*
        done
        dpkg-source --no-check --no-copy -q -x "$apt/cache/${package}_"*.dsc "$sources/$package" >/dev/null
    done
    rm -rf "$apt"
    touch "$sources/complete"
}

# libraries SYSTEM CMAKE OPTION...: builds them if need be, and prints the folder that has them.
libraries() {
    local recipe=${root:?}/cmake/libraries folder log
    folder=$cache/$1-$(cat "$recipe"/* | cksum | cut -d' ' -f1)
    if [ ! -e "$folder/complete" ]; then
        fetch_sources
        echo "Building the libraries for $1, once; this takes some minutes" >&2
        rm -rf "$cache/$1"-*
        log=$({ cmake -S "$recipe" -B "$folder/build" -G Ninja -DSOURCES="$cache/sources" \
            -DCMAKE_INSTALL_PREFIX="$folder" "${@:2}" && cmake --build "$folder/build" --target install; } 2>&1) || {
            tail -n 60 <<<"$log" >&2
            exit 1
        }
        rm -rf "$folder/build"
        touch "$folder/complete"
    fi
    echo "$folder"
}
