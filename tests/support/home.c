#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "store/storefile.h"
#include "support/stage.h"

static char root[] = "/tmp/shortarc-test-XXXXXX";
static int homes;

static void remove_tree(const char *path)
{
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char inner[PATH_SIZE] = "";
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            str_append(inner, sizeof inner, "%s/%s", path, entry->d_name))
            remove_tree(inner);
    }
    if (folder)
        closedir(folder);
    remove(path);
}

static void remove_homes(void)
{
    remove_tree(root);
}

/* Each is over 300 bytes long, and has all that trips careless code. */
const char *fresh_home(void)
{
    static char folder[PATH_SIZE];
    char home[PATH_SIZE] = "";
    Problem problem;
    if (homes++ == 0) {
        assert_non_null(mkdtemp(root));
        atexit(remove_homes);
    }
    str_append(home, sizeof home, "%s/Zoë 日本 %%s/%0150d/%0150d", root, homes, 0);
    setenv("XDG_DATA_HOME", home, 1);
    setenv("HOME", home, 1);
    unsetenv("XDG_CONFIG_HOME");
    assert_true(store_folder(folder, &problem));
    return folder;
}

const char *path_in(const char *folder, const char *name)
{
    static char paths[4][PATH_SIZE];
    static unsigned calls;
    char *path = paths[calls++ % 4];
    snprintf(path, PATH_SIZE, "%s%s", folder, name);
    return path;
}

void write_file(const char *folder, const char *name, const char *text, size_t size)
{
    FILE *file = must_exist(fopen(path_in(folder, name), "wb"), NULL);
    fwrite(text, 1, size ? size : strlen(text), file);
    fclose(file);
}

const char *file_text(const char *folder, const char *name)
{
    static char text[65536];
    FILE *file = fopen(path_in(folder, name), "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}
