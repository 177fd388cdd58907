/* None of what is read is lost by a save. */
#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Cabinet first, second;
    char folder[PATH_SIZE];
    Problem notice;
    first.count = second.count = 0;
    SDL_strlcpy(folder, fuzz_file("medals.ini", data, size), sizeof folder);
    cabinet_update(&first, folder, &(Award){"trial-gates", MEDAL_SILVER}, &notice);
    bool saved = !notice.message[0];
    cabinet_update(&second, folder, NULL, &notice);
    for (int i = 0; saved && i < first.count; i++)
        REQUIRE(cabinet_medal(&second, &first.list[i]) == first.list[i].medal);
    return 0;
}
