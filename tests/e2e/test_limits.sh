#!/usr/bin/env bash
# shellcheck source=tests/e2e/support.sh
. "$(dirname "$0")/support.sh"

if is_sanitized; then
    skip "a sanitized build cannot run under a memory limit"
fi
ulimit -v 500000

# refused MESSAGE: the arena on standard input is refused with that message.
refused() {
    cat >arena.ini
    exits 2 arena.ini --headless --ticks 1
    has err "^arena.ini:.*$1"
}

head -c 3000000 /dev/zero | tr '\0' ';' | refused 'limit of 1 MB'
seq 321 | sed 's/.*/[chaser c&]/' | refused 'limit is 320'
printf '[chaser a]\ncount = 2000001' | refused '2,?000,?000'
printf '[chaser a]\ncount = 2000000\n[chaser b]' | refused 'limit is 2,000,000'
printf '[chaser a]\ncount = 9000\nsplit = 9000 b\n[chaser b]' | refused 'limit is 2,000,000'
printf '[chaser a]\nsplit = 2 a' | refused 'comes from itself'
printf '[weapon a]\npool = 20000\n[weapon b]' | refused 'limit is 20,000'
printf '[ally a]\ncount = 501' | refused 'limit is 500'
printf '[chaser a]\nbehavior = follow\ncount = 1001' | refused 'limit is 1,000'
printf '[chaser a]\nwire = yes\ncount = 1001' | refused 'limit is 1,000'
seq 65 | sed 's/.*/[upgrade u&]/' | refused 'limit is 64'
seq 13 | sed 's/.*/[hull h&]/' | refused 'limit is 12'
printf '[arena]\nrounds = 21' | refused '20'
printf '[chaser a%063d]' 0 | refused '63'
printf '[arena]\ntitle = %0256d' 0 | refused '255'
printf '[upgrade u]\npicture = dot 0 0 1%s' "$(printf ', dot 0 0 %d' $(seq 16))" | refused '16'
printf '[player]\noutline = 0 1%s' "$(printf ', %d 1' $(seq 32))" | refused '32'
printf '[arena]\nwidth = 16385' | refused '16,?384'
printf '[arena]\nheight = 15' | refused 'from 16'
printf '[player]\nspeed = 1001' | refused '1,?000'
printf '[player]\nradius = 121' | refused 'a quarter'
printf '[player]\nspeed = nan' | refused 'nan'
printf '[player]\nheading = 1e999' | refused '1e999'
printf '[chaser a]\n[wave w]\nspawn = 1 a%s' "$(printf ', %d a' $(seq 16))" | refused '16'

exits 2 duel --check --input /dev/zero
has err 'limit of 16 MB'
seq 1000001 | sed 's/$/ fire/' >long.txt
exits 2 duel --check --input long.txt
has err '1,?000,?000'

# A thread's stack is as large as the main one's may be, so under this limit none can start.
printf '[chaser a]\ncount = 50000' >arena.ini
exits 0 arena.ini --headless --ticks 2 --seed 1 --threads 2
mv out with-threads
(
    ulimit -s 1000000 || exit 0
    exits 0 arena.ini --headless --ticks 2 --seed 1 --threads 2
    has err 'cannot start 2 threads; going on with 1'
    cmp out with-threads
)

# The largest arena fits under that limit. Under a smaller one, the game says that it does not.
printf '[chaser a]\ncount = 2000000' >arena.ini
exits 0 arena.ini --headless --ticks 2
ulimit -v 150000
exits 1 arena.ini --headless --ticks 2
has err 'not enough memory'
