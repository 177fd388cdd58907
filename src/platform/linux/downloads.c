#include "platform/downloads.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"

/* Reads the folder from the desktop's user-dirs.dirs, since its name depends on the language. */
static void read_user_dirs(const char *home, char folder[PATH_SIZE])
{
    static const char KEY[] = "\nXDG_DOWNLOAD_DIR=\"";
    const char *config = getenv("XDG_CONFIG_HOME");
    bool has_config = config && *config == '/';
    char path[PATH_SIZE] = "";
    Buffer text = {0};
    str_append(path, sizeof path, "%s%s/user-dirs.dirs", has_config ? config : home,
               has_config ? "" : "/.config");
    buffer_print(&text, "\n");
    char *value = file_read(path, 1 << 16, &text) ? strstr(text.bytes, KEY) : NULL;
    if (value) {
        value += strlen(KEY);
        const char *start = str_take(&value, "$HOME") ? home : "";
        str_append(folder, PATH_SIZE, "%s%.*s/", start, (int)strcspn(value, "\"\n"), value);
    }
    buffer_free(&text);
}

bool downloads_folder(char folder[PATH_SIZE])
{
    static const char *const PLACES[] = {"Downloads/", ""};
    const char *home = getenv("HOME");
    folder[0] = '\0';
    if (!home || *home != '/')
        return false;
    read_user_dirs(home, folder);
    for (int i = 0; i < COUNT_OF(PLACES) && (folder[0] != '/' || !path_exists(folder)); i++)
        snprintf(folder, PATH_SIZE, "%s/%s", home, PLACES[i]);
    return path_exists(folder);
}
