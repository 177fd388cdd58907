/* Whatever is read can be shown, and none of it is lost by a save. */
#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Score ADDED = {
        .rules = 1, .difficulty = "-", .date = "2030-01-01", .initials = "NEW", .title = "New"};
    Game game = {.settings = settings_default()};
    Problem notice;
    SDL_strlcpy(game.folder, fuzz_file("scores.ini", data, size), sizeof game.folder);
    scores_update(&game.scores, game.folder, &ADDED, &notice);
    bool saved = !notice.message[0] || notice.status == STATUS_INPUT;
    int count = game.scores.count;
    scores_update(&game.scores, game.folder, NULL, &notice);
    REQUIRE(game.scores.count == count);
    REQUIRE(!saved || !notice.message[0]);
    score_tables_open(&game);
    fuzz_draw(&game);
    game_free(&game);
    return 0;
}
