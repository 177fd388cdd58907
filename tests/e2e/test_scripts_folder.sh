#!/usr/bin/env bash
# What scripts/play and scripts/test share.
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

mkdir -p first/scripts
cp "$source/scripts/common.sh" first/scripts
printf 'cmake_minimum_required(VERSION 3.16)\nproject(p NONE)\nadd_custom_target(t touch made)\n' >first/CMakeLists.txt
bash -ec '. first/scripts/common.sh; build build t' 2>err
rm first/build/made
mv first second
bash -ec '. second/scripts/common.sh; build build t' 2>err || fail "a moved checkout does not build"
[ -e second/build/made ] || fail "nothing was built"

# installed_as LINE...: whether a package counts as installed, where dpkg says this of it.
installed_as() {
    mkdir -p fakes
    printf '%s\n' "$@" >fakes/said
    printf '#!/bin/sh\ncat fakes/said\n' >fakes/dpkg-query
    printf '#!/bin/sh\necho amd64\n' >fakes/dpkg
    chmod +x fakes/dpkg*
    PATH=$scratch/fakes:$PATH bash -c '. second/scripts/common.sh; is_installed p'
}
installed_as 'amd64 installed' 'i386 installed' || fail "two architectures count as none"
installed_as 'all installed' || fail "a package for all counts as missing"
if installed_as 'amd64 config-files' 'i386 installed'; then
    fail "another architecture's package counts"
fi
