/* The lessons, or the user's own arenas, with a line on each. */

#include "base/strings.h"
#include "platform/files.h"
#include "platform/host.h"
#include "run/catalog.h"
#include "screens/menu.h"
#include "screens/screens.h"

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

static void list_event(Screen *screen, Game *game, const SDL_Event *event)
{
    ArenaList *list = (ArenaList *)screen;
    Nav nav = menu_event(&list->menu, game, event);
    if (nav == NAV_CHOOSE && list->menu.selected < list->catalog.count)
        play_arena(game, list->catalog.entries[list->menu.selected].path);
    else if (nav == NAV_CHOOSE || nav == NAV_BACK)
        screen->closed = true;
}

static void list_draw(Screen *screen, Game *game, const Ui *ui)
{
    ArenaList *list = (ArenaList *)screen;
    Box box = menu_page(ui, game, WIDTH, list->heading);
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

static ArenaList *list_open(Game *game, const char *heading, Catalog catalog)
{
    ArenaList list = {
        {list_event, NULL, list_draw, list_free}, {.count = catalog.count + 1}, heading, catalog};
    ArenaList *opened = game_push(game, &list, sizeof list);
    if (!opened)
        catalog_free(&catalog);
    return opened;
}

void lessons_open(Game *game)
{
    Catalog catalog;
    Problem problem;
    if (!catalog_built_in(&catalog, &problem))
        notices_add(&game->notices, problem.message);
    int kept = 0;
    for (int i = 0; i < catalog.count; i++)
        if (catalog.entries[i].lesson)
            catalog.entries[kept++] = catalog.entries[i];
    catalog.count = kept;
    list_open(game, "Lessons", catalog);
}

void own_arenas_open(Game *game)
{
    char folder[PATH_SIZE] = "";
    if (game->folder[0] && str_append(folder, sizeof folder, "%sarenas", game->folder))
        folder_make(folder);
    ArenaList *list = list_open(game, "Your arenas", catalog_of_folder(folder));
    if (list && host_is_page())
        str_copy(list->footer, sizeof list->footer,
                 "Drop an arena file on this window, or start any game and choose Edit.");
    else if (list)
        str_append(list->footer, sizeof list->footer, "Drop an arena file on this window%s%s",
                   *folder ? ", or put it in\n" : ".", folder);
}
