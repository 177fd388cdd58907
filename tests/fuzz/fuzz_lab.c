/* Each line is one --set lab.KEY=VALUE, which is read as a typed value is. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Game game = {.settings = settings_default(), .lab = lab_default()};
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
