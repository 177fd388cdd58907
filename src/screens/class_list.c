#include "screens/class_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/strings.h"
#include "platform/files.h"
#include "platform/host.h"

enum {
    MAX_FOLDER_DEPTH = 8,
    MAX_ENTRIES_VISITED = 20000 /* so that dropping a whole disk by mistake does not take long */
};

/* A file of one drop. Its label, which is what the teacher sees, is the end of its path. */
typedef struct {
    char *path;
    const char *label;
} Found;

typedef struct {
    int count, room;
    Found *files;
    bool has_more; /* The drop has more files than these. */

    /* The folder that is being listed, and where the labels begin in its path. */
    const char *folder;
    size_t label_start;
    int depth, visited;
} Search;

static void keep(Search *search, const char *path)
{
    Found *files = search->count < MAX_CLASS_FILES
                       ? array_with_room(search->files, search->count, &search->room, sizeof *files)
                       : NULL;
    char *copy = files ? SDL_strdup(path) : NULL;
    search->files = files ? files : search->files;
    search->has_more |= !copy;
    if (copy)
        files[search->count++] = (Found){copy, copy + search->label_start};
}

static bool visit(void *context, const char *name);

static void search_folder(Search *search, const char *folder)
{
    const char *outer = search->folder;
    search->folder = folder;
    search->depth++;
    folder_list(folder, visit, search);
    search->depth--;
    search->folder = outer;
}

/* Windows leaves files of its own in folders, and they are nobody's work. */
static bool visit(void *context, const char *name)
{
    Search *search = context;
    char path[PATH_SIZE] = "";
    search->has_more |= ++search->visited > MAX_ENTRIES_VISITED;
    if (search->has_more || str_same(name, "desktop.ini") || str_same(name, "Thumbs.db") ||
        !str_append(path, sizeof path, "%s/%s", search->folder, name))
        return !search->has_more;
    if (file_stamp(path) != 0)
        keep(search, path);
    else if (search->depth < MAX_FOLDER_DEPTH)
        search_folder(search, path);
    return true;
}

static int compare_labels(const void *a, const void *b)
{
    const Found *first = a, *second = b;
    int order = strcmp(first->label, second->label);
    return order ? order : strcmp(first->path, second->path);
}

/* Lists a drop's files, in the order of their labels. A folder's name is part of those labels,
 * unless that folder is all that was dropped. */
static Search find_files(const Drop *drop)
{
    Search search = {0};
    for (int i = 0; i < drop->count; i++) {
        const char *path = drop->paths[i];
        bool is_folder = drop_is_folder(path);
        search.label_start = is_folder && drop->count == 1 ? strlen(path) + 1
                                                           : (size_t)(path_file_name(path) - path);
        if (is_folder)
            search_folder(&search, path);
        else
            keep(&search, path);
    }
    if (search.count > 0)
        qsort(search.files, (size_t)search.count, sizeof *search.files, compare_labels);
    return search;
}

static bool have_same_contents(const char *a, const char *b)
{
    const size_t most = (size_t)MAX_REPLAY_FILE_MEGABYTES << 20;
    Buffer first = {0}, second = {0};
    bool same = file_size(a) == file_size(b) && file_read(a, most, &first) &&
                file_read(b, most, &second) && first.size == second.size &&
                memcmp(buffer_text(&first), buffer_text(&second), first.size) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

/* Whether one of the list's first `count` files has this file's label and contents. The label in
 * the list may have had a number added. */
static bool is_listed(const ClassList *list, int count, const Found *found)
{
    for (int i = 0; i < count; i++) {
        const MarkedFile *file = &list->marking.files[i];
        if (str_starts_with(marked_cell(file, COLUMN_FILE), found->label) &&
            file_stamp(file->path) == list->stamps[i] &&
            have_same_contents(file->path, found->path))
            return true;
    }
    return false;
}

static bool has_label(const Marking *marking, const char *label)
{
    for (int i = 0; i < marking->count; i++)
        if (strcmp(marked_cell(&marking->files[i], COLUMN_FILE), label) == 0)
            return true;
    return false;
}

/* If another file has the same label, this one gets a number, so that `same_as` can name either. */
static bool add_file(ClassList *list, const Found *found)
{
    char label[PATH_SIZE];
    if (list->marking.count == MAX_CLASS_FILES)
        return false;
    str_copy(label, sizeof label, found->label);
    for (int number = 2; has_label(&list->marking, label); number++)
        snprintf(label, sizeof label, "%.4000s (%d)", found->label, number);
    list->stamps[list->marking.count] = file_stamp(found->path);
    return marking_add(&list->marking, found->path, label);
}

void class_list_add(ClassList *list, const Drop *drop)
{
    Search search = find_files(drop);
    const int earlier = list->marking.count;
    int repeated = 0;
    bool has_zip = false;
    for (const Found *found = search.files; search.count-- > 0; found++) {
        if (is_listed(list, earlier, found))
            repeated++;
        else if (!add_file(list, found))
            search.has_more = true;
        has_zip |= str_ends_with(found->path, ".zip");
        SDL_free(found->path);
    }
    free(search.files);
    list->view = CLASS_TABLE;

    char *message = list->message;
    message[0] = '\0';
    if (repeated > 0)
        str_append(message, PATH_SIZE, "%d %s already in the table. ", repeated,
                   repeated == 1 ? "file was" : "files were");
    if (search.has_more)
        str_append(message, PATH_SIZE, "A table holds up to %d files, so some were left out. ",
                   MAX_CLASS_FILES);
    if (has_zip && !host_is_page())
        str_append(message, PATH_SIZE, "To mark the files in a zip, unpack it first.");
}

void class_list_remove(ClassList *list, int index)
{
    snprintf(list->message, PATH_SIZE, "%.200s was taken out of the table. It was not deleted.",
             marked_cell(&list->marking.files[index], COLUMN_FILE));
    marking_remove(&list->marking, index);
    memmove(&list->stamps[index], &list->stamps[index + 1],
            (size_t)(list->marking.count - index) * sizeof *list->stamps);
    list->has_selection = false;
    list->view = CLASS_TABLE;
}

void class_list_clear(ClassList *list)
{
    marking_free(&list->marking);
    *list = (ClassList){0};
}
