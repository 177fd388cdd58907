/* Each line is one --set lab.KEY=VALUE, which is read as a typed value is. The same bytes are
 * also read as lab.ini. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support.h"

/* Whatever is read can be saved, and is then read again without complaint. */
static void read_as_stored(Game *game, const uint8_t *data, size_t size)
{
    Problem notice;
    const char *folder = fuzz_file("lab.ini", data, size);
    lab_record_update(&game->lab_record, folder, &(LabRecord){.tried[TOPIC_STEP] = 1}, &notice);
    bool saved = !notice.message[0] || notice.status == STATUS_INPUT;
    lab_record_update(&game->lab_record, folder, NULL, &notice);
    REQUIRE(!saved || !notice.message[0]);
    game->hurried = true; /* so that the seed is not the clock's */
    game_prepare_lab(game);
    game->hurried = false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Game game = {.settings = settings_default(), .lab = lab_default()};
    read_as_stored(&game, data, size);
    Lines sets = fuzz_lines(data, size);
    Problem problem;
    if (!lab_apply_sets(&game.lab, sets.list, sets.count, &problem)) {
        fuzz_refused(&problem);
        return 0;
    }
    char *lines = NULL;
    FILE *file = open_memstream(&lines, &size);
    lab_print(&game.lab, file);
    fclose(file);
    REQUIRE(!strstr(lines, "nan") && !strstr(lines, "inf ") && !strstr(lines, "inf,"));
    free(lines);
    lab_open(&game, -1);
    game_tick(&game);
    fuzz_draw(&game);
    game_free(&game);
    return 0;
}
