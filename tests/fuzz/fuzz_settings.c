/* Whatever is read is in range, and comes back the same after a save. */
#include <string.h>

#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *folder = fuzz_file("settings.ini", data, size);
    Settings first, second;
    Problem notice;
    settings_load(&first, folder, &notice);
    for (int i = 0; i < SETTING_COUNT; i++)
        REQUIRE(first.values[i] >= SETTINGS[i].low && first.values[i] <= SETTINGS[i].high);
    Settings saved = settings_default();
    settings_save(&first, &saved, folder, &notice);
    settings_load(&second, folder, &notice);
    REQUIRE(memcmp(&first, &second, sizeof first) == 0);
    return 0;
}
