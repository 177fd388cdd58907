#include <stdlib.h>

#include "fuzz/support.h"
#include "replay/playback.h"
#include "replay/record.h"
#include "text/textfile.h"

enum {
    TICKS = 20,
    MAX_BODIES_PLAYED = 5000
};

static bool is_small(const Arena *arena)
{
    int bodies = 0;
    FOR_EACH_KIND (kind, arena)
        bodies += kind->pool;
    return bodies <= MAX_BODIES_PLAYED;
}

/* Whatever is accepted plays, and its recording is accepted too. */
static void play(const Replay *replay, Run *run)
{
    Problem problem;
    Buffer text = {0};
    REQUIRE(run_start(run, &problem));
    for (int tick = 1; tick <= TICKS && !playback_is_at_end(replay, run); tick++)
        run_tick(run, (Actions){0});
    playback_agrees(replay, run, &problem);
    recording_compose(&text, run, "again.txt");
    Replay *again = replay_parse(buffer_text(&text), "again.txt", &problem);
    REQUIRE(again && playback_agrees(again, run, &problem));
    replay_free(again);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problem problem;
    char *text = textfile_decode(data, size, "fuzz.txt", &problem);
    Replay *replay = text ? replay_parse(text, "fuzz.txt", &problem) : NULL;
    Run *run = replay
                   ? playback_open(replay, (RunSetup){.rewindable = true, .suspects_pilot = true},
                                   true, &problem)
                   : NULL;
    if (!run)
        fuzz_refused(&problem);
    else if (is_small(run->arena))
        play(replay, run);
    run_close(run);
    replay_free(replay);
    free(text);
    return 0;
}
