/* The screens that list the lessons or the user's own arenas, with a line of description for
 * each. */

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
    Menu menu; /* the arenas, then in a browser the row that opens Files, then Back */
    const char *heading;
    Catalog catalog;
    char footer[PATH_SIZE + TEXT_SIZE];

    /* These are only for the user's own arenas. */
    bool offers_files;
    char folder[PATH_SIZE];
    uint64_t stamp; /* the folder's catalog_stamp when it was listed */
    double seconds; /* the time since the folder's stamp was last checked */
} ArenaList;

static MenuItem list_item(const void *screen, int index)
{
    const ArenaList *list = screen;
    const Catalog *catalog = &list->catalog;
    if (index == list->menu.count - 1)
        return (MenuItem){.label = "Back"};
    if (index == catalog->count)
        return (MenuItem){.label = "Rename, delete or export", .starts_group = index > 0};
    MenuItem item = {.label = catalog->entries[index].title,
                     .warns = catalog->entries[index].broken};
    str_copy(item.value, sizeof item.value, catalog->entries[index].about);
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

static Request list_event(Screen *screen, Context *context, const SDL_Event *event)
{
    ArenaList *list = (ArenaList *)screen;
    Nav nav = menu_event(&list->menu, context, event);
    int row = list->menu.selected;
    if (nav != NAV_CHOOSE)
        return nav == NAV_BACK ? request_close() : request_none();
    if (row == list->menu.count - 1)
        return request_close();
    if (row == list->catalog.count)
        host_show_files();
    else if (list->catalog.entries[row].broken && host_is_page())
        host_edit_arena(list->catalog.entries[row].path);
    else
        return request_play(list->catalog.entries[row].path);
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
    Box footer = box;
    footer.height =
        fminf(ui_paragraph_height(ui, box.width, TEXT_SMALL, list->footer), box.height / 2);
    box.height -= footer.height;
    footer.y += box.height;
    ui_paragraph(ui, &footer, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), list->footer);
    bool narrow = ui_room(ui).x < WIDTH;
    if (narrow || has_broken_arena(&list->catalog)) { /* A row may cut a mistake short. */
        MenuItem selected = list_item(screen, list->menu.selected);
        Box about = menu_footer(ui, &box, has_broken_arena(&list->catalog) ? 3 : 2);
        ui_paragraph(
            ui, &about,
            ui_style(TEXT_SMALL, selected.warns ? ui->theme->warning : ui->theme->text, ALIGN_LEFT),
            selected.value);
    }
    menu_draw(&list->menu, ui, box, narrow ? brief_item : list_item, screen);
}

static void list_free(Screen *screen)
{
    catalog_free(&((ArenaList *)screen)->catalog);
}

static void set_list(ArenaList *list, const char *heading, Catalog catalog)
{
    list->heading = heading;
    list->catalog = catalog;
    list->menu.count = catalog.count + list->offers_files + 1;
}

static Request lessons_open(Screen *screen, Context *context)
{
    Catalog catalog;
    Problem problem;
    if (!catalog_built_in(&catalog, &problem))
        notices_add(context->notices, problem.message);
    int kept = 0;
    for (int i = 0; i < catalog.count; i++)
        if (catalog.entries[i].lesson)
            catalog.entries[kept++] = catalog.entries[i];
    catalog.count = kept;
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

static Request own_arenas_open(Screen *screen, Context *context)
{
    ArenaList *list = (ArenaList *)screen;
    char *folder = list->folder;
    if (context->profile->folder[0] &&
        str_append(folder, sizeof list->folder, "%sarenas", context->profile->folder))
        folder_make(folder);
    list->offers_files = host_is_page();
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
