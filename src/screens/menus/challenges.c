/* The screen that lists the coding challenges in order, with a tick for each that is solved. */
#include <stdlib.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/menu.h"

static const float WIDTH = 640; /* the page's width, in UI units */

typedef struct {
    char label[TEXT_SIZE];
    bool is_solved;
} Row;

typedef struct {
    Screen screen;
    Menu menu; /* the challenges, and then Back */
    Catalog catalog;
    Row *rows; /* one for each entry of the catalog */
} Challenges;

static MenuItem challenges_item(const void *screen, int index)
{
    const Challenges *list = screen;
    if (index == list->catalog.count)
        return (MenuItem){.label = "Back"};
    MenuItem item = {.label = list->rows[index].label, .help = list->catalog.entries[index].about};
    str_copy(item.value, sizeof item.value, list->rows[index].is_solved ? "✓ solved" : "");
    return item;
}

static Request challenges_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Challenges *list = (Challenges *)screen;
    const Nav nav = menu_event(&list->menu, context, event);
    if (menu_is_left(&list->menu, nav))
        return request_close();
    return nav == NAV_CHOOSE ? request_play(list->catalog.entries[list->menu.selected].path)
                             : request_none();
}

static void challenges_draw(Screen *screen, Context *context, const Ui *frame)
{
    Challenges *list = (Challenges *)screen;
    const Ui ui = ui_capped(frame, WIDTH + 20, 360);
    menu_draw_with_help(&list->menu, &ui, menu_page(&ui, context->devices, WIDTH, "Challenges"), 1,
                        challenges_item, list);
}

/* The first challenge that is not solved is selected. */
static Request challenges_open(Screen *screen, Context *context)
{
    Challenges *list = (Challenges *)screen;
    Catalog *catalog = &list->catalog;
    Problem problem;
    if (!catalog_of_series(catalog, SERIES_CHALLENGES, &problem))
        notices_add(context->notices, problem.message);
    list->rows = calloc((size_t)catalog->count + 1, sizeof(Row));
    if (!list->rows)
        return request_close();
    for (int i = 0; i < catalog->count; i++) {
        Row *row = &list->rows[i];
        str_append(row->label, sizeof row->label, "%d. %s", i + 1, catalog->entries[i].title);
        row->is_solved = progress_of(&context->profile->progress, catalog->entries[i].path).won > 0;
        list->menu.selected += row->is_solved && list->menu.selected == i;
    }
    list->menu.count = catalog->count + 1;
    return request_none();
}

static void challenges_free(Screen *screen)
{
    catalog_free(&((Challenges *)screen)->catalog);
    free(((Challenges *)screen)->rows);
}

const ScreenType CHALLENGES_SCREEN = {
    .size = sizeof(Challenges),
    .open = challenges_open,
    .event = challenges_event,
    .draw = challenges_draw,
    .free = challenges_free,
};
