/* The screen that lists the coding challenges in order, with a tick for each that is solved. */
#include <stdlib.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/menu.h"

static const float WIDTH = 640; /* the page's width, in UI units */

typedef struct {
    char label[TEXT_SIZE];
    bool is_solved;
} Rung;

typedef struct {
    Screen screen;
    Menu menu; /* the challenges, and then Back */
    Catalog catalog;
    Rung *rungs; /* one for each entry of the catalog */
} Challenges;

static MenuItem challenges_item(const void *screen, int index)
{
    const Challenges *list = screen;
    if (index == list->catalog.count)
        return (MenuItem){.label = "Back"};
    MenuItem item = {.label = list->rungs[index].label, .help = list->catalog.entries[index].about};
    str_copy(item.value, sizeof item.value, list->rungs[index].is_solved ? "✓ solved" : "");
    return item;
}

static Request challenges_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Challenges *list = (Challenges *)screen;
    const Nav nav = menu_event(&list->menu, context, event);
    if (nav == NAV_BACK || (nav == NAV_CHOOSE && list->menu.selected == list->catalog.count))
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
    if (!catalog_built_in(catalog, &problem))
        notices_add(context->notices, problem.message);
    list->rungs = calloc((size_t)catalog->count + 1, sizeof(Rung));
    if (!list->rungs)
        return request_close();
    int kept = 0;
    for (int i = 0; i < catalog->count; i++) {
        if (!catalog->entries[i].challenge)
            continue;
        Rung *rung = &list->rungs[kept];
        str_append(rung->label, sizeof rung->label, "%d. %s", kept + 1, catalog->entries[i].title);
        rung->is_solved =
            progress_of(&context->profile->progress, catalog->entries[i].path).won > 0;
        list->menu.selected += rung->is_solved && list->menu.selected == kept;
        catalog->entries[kept++] = catalog->entries[i];
    }
    catalog->count = kept;
    list->menu.count = kept + 1;
    return request_none();
}

static void challenges_free(Screen *screen)
{
    catalog_free(&((Challenges *)screen)->catalog);
    free(((Challenges *)screen)->rungs);
}

const ScreenType CHALLENGES_SCREEN = {
    .size = sizeof(Challenges),
    .open = challenges_open,
    .event = challenges_event,
    .draw = challenges_draw,
    .free = challenges_free,
};
