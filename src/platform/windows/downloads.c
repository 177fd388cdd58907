#include "platform/downloads.h"

#include "base/strings.h"
#include "platform/windows/system.h"

#include <shlobj.h>

bool downloads_folder(char folder[PATH_SIZE])
{
    const KNOWNFOLDERID *const places[] = {&FOLDERID_Downloads, &FOLDERID_Profile};
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(places) && !is_found; i++) {
        PWSTR wide = NULL;
        is_found = SUCCEEDED(SHGetKnownFolderPath(places[i], 0, NULL, &wide)) &&
                   WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, PATH_SIZE, NULL, NULL) > 0;
        CoTaskMemFree(wide);
    }
    return is_found && str_append(folder, PATH_SIZE, "\\");
}
