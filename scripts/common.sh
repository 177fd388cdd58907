# shellcheck shell=bash
# Shared by the scripts here and by .ci/run. Everything is said on standard error, so that the
# game's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# A package may be listed once for each architecture, and only this machine's own will do.
is_installed() {
    dpkg-query -W -f='${Architecture} ${db:Status-Status}\n' "$1" 2>/dev/null |
        grep -xE "(all|$(dpkg --print-architecture)) installed" >/dev/null
}

# need PACKAGE...: installs those that are missing. The names are Debian's and Ubuntu's.
need() {
    local missing=() as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. If the build fails, install its equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" != 0 ]; then
        as_root=(sudo)
        command -v sudo >/dev/null || {
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        }
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_for_game() {
    need gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-ttf-dev \
        libsdl2-mixer-dev libsdl2-image-dev libpng-dev libfontconfig-dev fonts-jetbrains-mono "$@"
}

need_for_tests() {
    need_for_game libcmocka-dev libebur128-dev xvfb xdotool openbox wmctrl x11-xkb-utils locales \
        fonts-dejavu-core python3 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri libgles2 "$@"
}

# What .ci/lint and .ci/packages need, besides the game's own packages.
# shellcheck disable=SC2034 # the scripts that include this file use them
LINT_PACKAGES=(libcmocka-dev libebur128-dev git clang clang-format clang-tidy libclang-rt-dev shellcheck flake8 mypy) \
    DEB_PACKAGES=(git clang g++ dpkg-dev file desktop-file-utils man-db lintian)

# Installs the page's JavaScript packages, unless they are newer than the file that lists them.
need_node_modules() {
    command -v npm >/dev/null || need npm
    [ "$root/web/node_modules/.package-lock.json" -nt "$root/web/package-lock.json" ] ||
        (cd "$root/web" && npm ci --no-audit --no-fund --silent >&2)
}

# build FOLDER TARGET [CMAKE OPTION...]: shows the build's output only if it fails.
build() {
    local folder=$root/$1 target=$2 log
    shift 2
    # CMake refuses a folder that it made under another path.
    if [ -e "$folder/CMakeCache.txt" ] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    echo "Building $target in ${folder#"$root"/}/" >&2
    log=$({ cmake -S "$root" -B "$folder" "$@" &&
        cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"; } 2>&1) || {
        echo "$log" >&2
        exit 1
    }
}

# build_sanitized TARGET: one build serves the tests under the sanitizers, the soak and the fuzzers.
build_sanitized() {
    build build-sanitize "$1" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-O1 -gline-tables-only' \
        -DSHORTARC_FUZZ=ON -DSHORTARC_WERROR=ON
}
