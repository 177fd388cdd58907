#include "store/student.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "text/textfile.h"

static bool path_of(const char *folder, char path[PATH_SIZE])
{
    path[0] = '\0';
    return folder[0] && str_append(path, PATH_SIZE, "%sname.txt", folder);
}

void student_name_load(const char *folder, char *name, size_t size)
{
    char path[PATH_SIZE];
    Problem ignored;
    char *text = path_of(folder, path) ? textfile_read(path, 1, &ignored) : NULL;
    if (text)
        text[strcspn(text, "\n")] = '\0';
    if (!text || !str_copy(name, size, text))
        name[0] = '\0';
    free(text);
}

void student_name_save(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    Buffer line = {0};
    buffer_print(&line, "%s\n", name);
    if (line.bytes && path_of(folder, path))
        file_replace(path, line.bytes, line.size);
    buffer_free(&line);
}
