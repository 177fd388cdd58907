/* None of what is read is lost by a save. */
#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Medals first, second;
    char folder[PATH_SIZE];
    Problem notice;
    first.count = second.count = 0;
    SDL_strlcpy(folder, fuzz_file("medals.ini", data, size), sizeof folder);
    medals_update(&first, folder, &(TrialMedal){"trial-gates", MEDAL_SILVER}, &notice);
    bool saved = !notice.message[0];
    medals_update(&second, folder, NULL, &notice);
    for (int i = 0; saved && i < first.count; i++)
        REQUIRE(medals_best(&second, &first.list[i]) == first.list[i].medal);
    return 0;
}
