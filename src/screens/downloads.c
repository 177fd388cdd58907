#include "screens/downloads.h"

#include <errno.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/downloads.h"
#include "platform/files.h"
#include "platform/host.h"

static bool is_safe(uint32_t code)
{
    enum {
        FIRST_LETTER = 0xc0,
        FIRST_PUNCTUATION = 0x2000, /* This block has the marks that reverse the text. */
        LAST_PUNCTUATION = 0x206f,
        FIRST_SPECIAL = 0xfff0
    };
    if (code < 0x80)
        return char_is_letter((char)code) || char_is_digit((char)code) || strchr("+-=", (int)code);
    return code >= FIRST_LETTER && (code < FIRST_PUNCTUATION || code > LAST_PUNCTUATION) &&
           (code < FIRST_SPECIAL || code > 0xffff);
}

void download_make_name_safe(char *text)
{
    char *to = text;
    for (const char *from = text; *from;) {
        const char *start = from;
        if (is_safe(utf8_next(&from))) {
            memmove(to, start, (size_t)(from - start));
            to += from - start;
        } else {
            *to++ = '_';
        }
    }
    *to = '\0';
}

static bool file_holds(const char *path, const Buffer *contents)
{
    Buffer held = {0};
    bool is_same = file_size(path) == contents->size && contents->size > 0 &&
                   file_read(path, contents->size, &held) && held.size == contents->size &&
                   memcmp(held.bytes, contents->bytes, held.size) == 0;
    buffer_free(&held);
    return is_same;
}

/* A file that already has these very contents is used again, so a second press makes no second
 * file. */
static bool save_in(const char *folder, const char *name, const Buffer *contents,
                    char path[PATH_SIZE])
{
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    for (int number = 1;; number++) {
        path[0] = '\0';
        str_append(path, PATH_SIZE, "%s%.*s", folder, (int)(strlen(name) - strlen(ending)), name);
        if (number > 1)
            str_append(path, PATH_SIZE, "-%d", number);
        errno = ENAMETOOLONG;
        if (!str_append(path, PATH_SIZE, "%s", ending))
            return false;
        if (!path_exists(path))
            return file_replace(path, buffer_text(contents), contents->size);
        if (file_holds(path, contents))
            return true;
    }
}

bool download_save(const Profile *profile, const char *name, const Buffer *contents,
                   char path[PATH_SIZE], Problem *problem)
{
    char folder[PATH_SIZE];
    if (contents->out_of_memory)
        return machine_failed(problem, "There is not enough memory to make the file.");
    errno = ENOENT;
    if (!(downloads_folder(folder) && save_in(folder, name, contents, path)) &&
        !(!host_is_page() && profile->folder[0] && save_in(profile->folder, name, contents, path)))
        return machine_failed(problem, "The file cannot be saved: %s.", strerror(errno));
    if (host_is_page()) {
        host_download(path);
        file_remove(path);
        str_copy(path, PATH_SIZE, name);
    }
    return true;
}
