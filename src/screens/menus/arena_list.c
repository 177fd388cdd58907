/* The lessons, or the user's own arenas, with a line on each. */

#include "base/strings.h"
#include "platform/files.h"
#include "platform/host.h"
#include "run/catalog.h"
#include "screens/menu.h"

static const float WIDTH = 780; /* in units */

typedef struct {
    Screen screen;
    Menu menu; /* the arenas, and then Back */
    const char *heading;
    Catalog catalog;
    char footer[PATH_SIZE + TEXT_SIZE];
} ArenaList;

static MenuItem list_item(const void *screen, int index)
{
    const Catalog *catalog = &((const ArenaList *)screen)->catalog;
    if (index == catalog->count)
        return (MenuItem){.label = "Back"};
    MenuItem item = {.label = catalog->entries[index].title,
                     .warns = catalog->entries[index].broken};
    str_copy(item.value, sizeof item.value, catalog->entries[index].about);
    return item;
}

/* On a narrow page, only the selected arena is described, under the list. */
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
    if (nav == NAV_CHOOSE && list->menu.selected < list->catalog.count)
        return request_play(list->catalog.entries[list->menu.selected].path);
    if (nav == NAV_CHOOSE || nav == NAV_BACK)
        return request_close();
    return request_none();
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
    if (narrow) {
        MenuItem selected = list_item(screen, list->menu.selected);
        Box about = menu_footer(ui, &box, 2);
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
    list->menu.count = catalog.count + 1;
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

static Request own_arenas_open(Screen *screen, Context *context)
{
    ArenaList *list = (ArenaList *)screen;
    char folder[PATH_SIZE] = "";
    if (context->profile->folder[0] &&
        str_append(folder, sizeof folder, "%sarenas", context->profile->folder))
        folder_make(folder);
    set_list(list, "Your arenas", catalog_of_folder(folder));
    if (host_is_page())
        str_copy(list->footer, sizeof list->footer,
                 "Drop an arena file on this window, or start any game and choose Edit.");
    else
        str_append(list->footer, sizeof list->footer, "Drop an arena file on this window%s%s",
                   *folder ? ", or put it in\n" : ".", folder);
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
    .event = list_event,
    .draw = list_draw,
    .free = list_free,
};
