# shellcheck shell=bash
# Used by scripts/web and scripts/windows. It builds SDL and the other libraries for another system,
# from the source packages of this one. That takes some minutes, so the results are kept in a cache
# outside the checkout.

# Bash normally turns -e off inside $(...), which is how these functions are called. A step that
# failed would then be ignored, and unfinished work would be marked as complete.
shopt -s inherit_errexit

cache=${XDG_CACHE_HOME:-$HOME/.cache}/shortarc
SOURCE_PACKAGES=(libsdl2 libsdl2-ttf libsdl2-mixer libsdl2-image freetype libpng1.6 zlib cmocka)

# The lists of source packages go in a folder of ours, so that the system's own stay as they are.
apt_folder=$cache/apt
APT_OPTIONS=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt_folder/parts"
    -o "Dir::State::Lists=$apt_folder/lists" -o "Dir::Cache=$apt_folder/cache" -o "APT::Sandbox::User=$(id -un)")

fetch_package_lists() {
    local list
    rm -rf "$apt_folder"
    mkdir -p "$apt_folder"/{parts,lists/partial,cache}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ ! -f "$list" ] || sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt_folder/parts/${list##*/}"
    done
    apt-get -qq "${APT_OPTIONS[@]}" update >&2 || echo "Going on with the lists that came." >&2
}

# download_package PACKAGE: a mirror may list a version that it no longer has, so the versions are
# tried from the newest down.
download_package() {
    local version
    for version in $(apt-cache "${APT_OPTIONS[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
        if (cd "$apt_folder/cache" && apt-get -qq "${APT_OPTIONS[@]}" source --download-only "$1=$version" >&2); then
            return
        fi
        rm -f "$apt_folder/cache/$1_"*
    done
    echo "Could not download the source package $1. Check the network, and run this again." >&2
    exit 1
}

# Each package has its own mark of completion. So a run fetches what an earlier run failed to get,
# and any package that has since been added to the list.
fetch_sources() {
    local sources=$cache/sources missing=() package
    for package in "${SOURCE_PACKAGES[@]}"; do
        [ -e "$sources/$package.complete" ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Fetching the sources of: ${missing[*]}" >&2
    fetch_package_lists
    mkdir -p "$sources"
    for package in "${missing[@]}"; do
        download_package "$package"
        rm -rf "${sources:?}/$package"
        dpkg-source --no-check --no-copy -q -x "$apt_folder/cache/${package}_"*.dsc "$sources/$package" >/dev/null
        touch "$sources/$package.complete"
    done
    rm -rf "$apt_folder"
}

# libraries SYSTEM CMAKE OPTION...: builds the libraries if the cache lacks them, and prints the
# folder that has them. That folder's name holds a checksum of the recipe, so a change rebuilds them.
libraries() {
    local recipe=${root:?}/cmake/libraries folder log
    folder=$cache/$1-$(cat "$recipe"/* | cksum | cut -d' ' -f1)
    if [ ! -e "$folder/complete" ]; then
        fetch_sources
        echo "Building the libraries for $1, once; this takes some minutes" >&2
        # Another checkout may be using the libraries of another recipe, so only old ones are removed.
        rm -rf "$folder"
        find "$cache" -maxdepth 1 -name "$1-*" -mtime +30 -exec rm -rf {} +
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
