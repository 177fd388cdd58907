/* The screens that list the lessons or the user's own arenas, with a line of description for
 * each. */

#include <errno.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "platform/host.h"
#include "run/catalog.h"
#include "screens/menu.h"

static const float WIDTH = 780; /* the page's width, in UI units */
static const double SECONDS_BETWEEN_LOOKS = 0.5;

typedef struct {
    Screen screen;
    Menu menu; /* The rows are the arenas, the examples, a command if there is one, and Back. */
    const char *heading;
    Catalog catalog;
    char footer[PATH_SIZE + TEXT_SIZE];

    /* These are only for the user's own arenas. */
    Catalog examples;
    /* One more row opens a page's Files dialog or, on a desktop, copies the examples. */
    bool has_command;
    char folder[PATH_SIZE];
    uint64_t stamp; /* the folder's catalog_stamp when it was listed */
    double seconds; /* the time since the folder's stamp was last checked */
} ArenaList;

/* Returns the arena in a row, or NULL if the row is a command. */
static const CatalogEntry *entry_at(const ArenaList *list, int row)
{
    if (row < list->catalog.count)
        return &list->catalog.entries[row];
    row -= list->catalog.count;
    return row < list->examples.count ? &list->examples.entries[row] : NULL;
}

static MenuItem list_item(const void *screen, int index)
{
    const ArenaList *list = screen;
    const CatalogEntry *entry = entry_at(list, index);
    if (index == list->menu.count - 1)
        return (MenuItem){.label = "Back"};
    if (!entry)
        return (MenuItem){.label = host_is_page() ? "Rename, delete or export"
                                                  : "Copy the examples, to edit them",
                          .starts_group = index > 0};
    MenuItem item = {.label = entry->title,
                     .warns = entry->broken,
                     .starts_group = index > 0 && index == list->catalog.count};
    str_copy(item.value, sizeof item.value, entry->about);
    return item;
}

/* Returns a row without its description, for a narrow page. There, only the selected arena is
 * described, under the list. */
static MenuItem brief_item(const void *screen, int index)
{
    MenuItem item = list_item(screen, index);
    str_copy(item.value, sizeof item.value, item.warns ? "has a mistake" : "");
    return item;
}

/* Returns a row for a compact screen, where the description is the row's help. */
static MenuItem tile_item(const void *screen, int index)
{
    const CatalogEntry *entry = entry_at(screen, index);
    MenuItem item = brief_item(screen, index);
    item.help = entry ? entry->about : NULL;
    return item;
}

/* The copying of the examples into the user's own folder. */
typedef struct {
    char from[PATH_SIZE], to[PATH_SIZE];
    int error; /* the errno of a failure, or 0 */
} Copying;

/* A file that is already there is left alone, because the user may have changed it. */
static bool copy_example(void *context, const char *name)
{
    Copying *copying = context;
    char from[PATH_SIZE] = "", to[PATH_SIZE] = "";
    Buffer contents = {0};
    errno = ENAMETOOLONG;
    bool is_done = str_append(from, sizeof from, "%s/%s", copying->from, name) &&
                   str_append(to, sizeof to, "%s/%s", copying->to, name) &&
                   (path_exists(to) || (file_read(from, MAX_ARENA_MEGABYTES << 20, &contents) &&
                                        file_replace(to, contents.bytes, contents.size)));
    copying->error = is_done ? 0 : errno;
    buffer_free(&contents);
    return is_done;
}

static void copy_examples(const ArenaList *list, Context *context)
{
    Copying copying = {0};
    char notice[PATH_SIZE + TEXT_SIZE] = "";
    examples_folder(copying.from);
    str_append(copying.to, sizeof copying.to, "%s/examples", list->folder);
    folder_make(copying.to);
    folder_list(copying.from, copy_example, &copying);
    if (copying.error)
        str_append(notice, sizeof notice, "The examples cannot be copied to %s: %s", copying.to,
                   strerror(copying.error));
    else
        str_append(notice, sizeof notice, "Your copies of the examples are in %s", copying.to);
    notices_add(context->notices, notice);
}

static Request list_event(Screen *screen, Context *context, const SDL_Event *event)
{
    ArenaList *list = (ArenaList *)screen;
    Nav nav = menu_event(&list->menu, context, event);
    const CatalogEntry *entry = entry_at(list, list->menu.selected);
    if (menu_is_left(&list->menu, nav))
        return request_close();
    if (nav != NAV_CHOOSE)
        return request_none();
    if (!entry && host_is_page())
        host_show_files();
    else if (!entry)
        copy_examples(list, context);
    else if (entry->broken && host_is_page())
        host_edit_arena(entry->path);
    else
        return request_play(entry->path);
    return request_none();
}

static bool has_broken_arena(const Catalog *catalog)
{
    for (int i = 0; i < catalog->count; i++)
        if (catalog->entries[i].broken)
            return true;
    return false;
}

static void list_draw(Screen *screen, Context *context, const Ui *ui)
{
    ArenaList *list = (ArenaList *)screen;
    Box box = menu_page(ui, context->devices, WIDTH, list->heading);
    if (ui->compact) {
        menu_note(ui, &box, 0, ui->theme->dim,
                  ui->touch && list->footer[0] ? "To make one, start any game and choose Edit."
                                               : list->footer);
        menu_draw(&list->menu, ui, box, tile_item, screen);
        return;
    }
    Box footer = box;
    footer.height =
        fminf(ui_paragraph_height(ui, box.width, TEXT_SMALL, list->footer), box.height / 2);
    box.height -= footer.height;
    footer.y += box.height;
    ui_paragraph(ui, &footer, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), list->footer);
    bool narrow = ui_room(ui).x < WIDTH;
    if (narrow || has_broken_arena(&list->catalog)) { /* A row may cut a mistake short. */
        MenuItem selected = list_item(screen, list->menu.selected);
        menu_note(ui, &box, has_broken_arena(&list->catalog) ? 3 : 2,
                  selected.warns ? ui->theme->warning : ui->theme->text, selected.value);
    }
    menu_draw(&list->menu, ui, box, narrow ? brief_item : list_item, screen);
}

static void list_free(Screen *screen)
{
    catalog_free(&((ArenaList *)screen)->catalog);
    catalog_free(&((ArenaList *)screen)->examples);
}

static void set_list(ArenaList *list, const char *heading, Catalog catalog)
{
    list->heading = heading;
    list->catalog = catalog;
    list->menu.count = catalog.count + list->examples.count + list->has_command + 1;
}

static Request lessons_open(Screen *screen, Context *context)
{
    Catalog catalog;
    Problem problem;
    if (!catalog_of_series(&catalog, SERIES_LESSONS, &problem))
        notices_add(context->notices, problem.message);
    set_list((ArenaList *)screen, "Lessons", catalog);
    return request_none();
}

/* Marks an arena as broken if one of its sprites or sounds is missing or cannot be read. */
static void check_files(CatalogEntry *entry)
{
    Problem problem;
    Run *run = run_open(entry->path, (RunSetup){0}, &problem);
    if (!run)
        catalog_mark_broken(entry, &problem);
    run_close(run);
}

/* Adds its folder or its file's name to each title that an earlier arena has too. */
static void tell_titles_apart(Catalog *catalog, const char *folder)
{
    for (int i = catalog->count - 1; i > 0; i--) {
        CatalogEntry *entry = &catalog->entries[i];
        const char *place = entry->path + strlen(folder) + 1;
        int earlier = 0;
        while (strcmp(catalog->entries[earlier].title, entry->title) != 0)
            earlier++;
        if (earlier < i)
            str_append(entry->title, sizeof entry->title, " (%.*s)", (int)strcspn(place, "/"),
                       place);
        str_make_printable(entry->title);
    }
}

static void list_own_arenas(ArenaList *list)
{
    list->stamp = catalog_stamp(list->folder);
    catalog_free(&list->catalog);
    set_list(list, "Your arenas", catalog_of_folder(list->folder));
    for (int i = 0; i < list->catalog.count; i++) {
        CatalogEntry *entry = &list->catalog.entries[i];
        if (entry->names_files)
            check_files(entry);
        if (entry->broken)
            host_reword(entry->about, sizeof entry->about);
    }
    tell_titles_apart(&list->catalog, list->folder);
    if (list->menu.selected >= list->menu.count)
        list->menu.selected = list->menu.count - 1;
}

static Catalog list_examples(void)
{
    char folder[PATH_SIZE];
    Catalog examples = examples_folder(folder) ? catalog_of_folder(folder) : (Catalog){0};
    for (int i = 0; i < examples.count; i++) {
        char title[TEXT_SIZE] = "";
        str_append(title, sizeof title, "Example: %s", examples.entries[i].title);
        str_copy(examples.entries[i].title, TEXT_SIZE, title);
    }
    return examples;
}

static Request own_arenas_open(Screen *screen, Context *context)
{
    ArenaList *list = (ArenaList *)screen;
    char *folder = list->folder;
    if (context->profile->folder[0] &&
        str_append(folder, sizeof list->folder, "%sarenas", context->profile->folder))
        folder_make(folder);
    list->examples = list_examples();
    list->has_command = host_is_page() || (*folder && list->examples.count > 0);
    list_own_arenas(list);
    if (host_is_page())
        str_copy(list->footer, sizeof list->footer,
                 "Drop an arena file on this window, or start any game and choose Edit.");
    else
        str_append(list->footer, sizeof list->footer, "Drop an arena file on this window%s%s",
                   *folder ? ", or put it in\n" : ".", folder);
    return request_none();
}

/* Lists the folder again if it has changed, as it may through an editor or another window. */
static Request own_arenas_idle(Screen *screen, Context *context, double seconds, bool *changed)
{
    (void)context;
    ArenaList *list = (ArenaList *)screen;
    list->seconds += seconds;
    if (list->seconds < SECONDS_BETWEEN_LOOKS)
        return request_none();
    list->seconds = 0;
    if (catalog_stamp(list->folder) != list->stamp) {
        list_own_arenas(list);
        *changed = true;
    }
    return request_none();
}

const ScreenType LESSONS_SCREEN = {
    .size = sizeof(ArenaList),
    .open = lessons_open,
    .event = list_event,
    .draw = list_draw,
    .free = list_free,
};

const ScreenType OWN_ARENAS_SCREEN = {
    .size = sizeof(ArenaList),
    .open = own_arenas_open,
    .idle = own_arenas_idle,
    .event = list_event,
    .draw = list_draw,
    .free = list_free,
};
