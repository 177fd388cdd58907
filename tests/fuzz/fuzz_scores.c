/* Whatever is read can be shown, and none of it is lost by a save. */
#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Score ADDED = {
        .rules = 1, .difficulty = "-", .date = "2030-01-01", .initials = "NEW", .title = "New"};
    Game game;
    game_init(&game);
    Problem notice;
    SDL_strlcpy(game.profile.folder, fuzz_file("scores.ini", data, size),
                sizeof game.profile.folder);
    scores_update(&game.profile.scores, game.profile.folder, &ADDED, &notice);
    bool saved = !notice.message[0] || notice.status == STATUS_INPUT;
    int count = game.profile.scores.count;
    scores_update(&game.profile.scores, game.profile.folder, NULL, &notice);
    REQUIRE(game.profile.scores.count == count);
    REQUIRE(!saved || !notice.message[0]);
    game_request(&game, request_open(SCREEN_SCORES));
    fuzz_draw(&game);
    game_free(&game);
    return 0;
}
