/* Each line is one --set lab.KEY=VALUE, which is read as a typed value is. The same bytes are
 * also read as lab.ini and as quiz.ini. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support.h"
#include "screens/lab/lab_screen.h"

/* Whatever is read can be saved, and is then read again without complaint. */
static void read_as_stored(Game *game, const uint8_t *data, size_t size)
{
    Problem notice;
    const char *folder = fuzz_file("lab.ini", data, size);
    lab_record_update(&game->profile.lab_record, folder, &(LabRecord){.tried[TOPIC_STEP] = 1},
                      &notice);
    bool saved = !notice.message[0] || notice.status == STATUS_INPUT;
    lab_record_update(&game->profile.lab_record, folder, NULL, &notice);
    REQUIRE(!saved || !notice.message[0]);
    game->session.is_batch = true; /* so that the seed is not the clock's */
    lab_prepare(&game->context, &game->session.base_setup);
    game->session.is_batch = false;
}

/* The same holds for the quizzes, and whichever is unfinished can be continued. */
static void continue_as_stored(const uint8_t *data, size_t size)
{
    Game game;
    game_init(&game);
    Problem notice;
    const char *folder = fuzz_file("quiz.ini", data, size);
    quiz_log_update(&game.profile.quizzes, folder, &(KeptSet){.count = 1, .number = 1}, NULL,
                    &notice);
    bool saved = !notice.message[0] || notice.status == STATUS_INPUT;
    quiz_log_update(&game.profile.quizzes, folder, NULL, NULL, &notice);
    REQUIRE(!saved || !notice.message[0]);
    if (quiz_log_unfinished(&game.profile.quizzes)) {
        game_request(&game, request_open(SCREEN_CONTINUED_QUIZ));
        fuzz_draw(&game);
    }
    game_free(&game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    continue_as_stored(data, size);
    Game game;
    game_init(&game);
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
    game_request(&game, request_open(SCREEN_LAB));
    game_tick(&game);
    fuzz_draw(&game);
    game_free(&game);
    return 0;
}
