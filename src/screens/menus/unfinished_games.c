/* The list of unfinished games. Choosing one asks whether to continue it or to give it up. */
#include "base/strings.h"
#include "platform/calendar.h"
#include "screens/menu.h"
#include "screens/unfinished.h"

static const char GIVING_UP[] = "It ends for good. A score in the top ten is entered.";

enum {
    CONTINUE,
    GIVE_UP,
    BACK,
    ANSWER_COUNT
};

typedef struct {
    Screen screen;
    SavedGames games;
    Menu menu; /* It has a row for each game, and then Back. */
    bool is_asking;
    Menu choices; /* What to do with the selected game, while `is_asking`. */
} Unfinished;

static void refresh(Unfinished *page, const Profile *profile)
{
    saved_games_update(&page->games, profile->folder);
    page->menu = (Menu){.count = page->games.count + 1};
    page->is_asking = false;
}

static MenuItem game_item(const void *list, int index)
{
    const SavedGames *games = list;
    if (index == games->count)
        return (MenuItem){.label = "Back"};
    const SavedGame *game = &games->list[index];
    MenuItem item = {.label = game->title, .warns = game->condition != SAVE_USABLE};
    if (item.warns)
        item.label = game->condition == SAVE_NEWER ? "From a newer version" : "Damaged";
    str_copy(item.value, sizeof item.value, calendar_at(game->time).local_minute);
    return item;
}

static MenuItem choice_item(const void *unused, int index)
{
    static const char *const LABELS[ANSWER_COUNT] = {"Continue", "Give it up", "Back"};
    (void)unused;
    return (MenuItem){LABELS[index], .help = index == GIVE_UP ? GIVING_UP : NULL};
}

static Request take_choice(Unfinished *page, Context *context, const SDL_Event *event)
{
    Nav nav = menu_event(&page->choices, context, event);
    int chosen = nav == NAV_CHOOSE ? page->choices.selected : -1;
    uint64_t id = page->games.list[page->menu.selected].id;
    if (chosen == GIVE_UP)
        unfinished_give_up(context->session, id);
    if (chosen == GIVE_UP || chosen == CONTINUE)
        refresh(page, context->profile);
    page->is_asking &= nav != NAV_BACK && chosen != BACK;
    return chosen == CONTINUE ? (Request){REQUEST_CONTINUE, .game = id} : request_none();
}

static Request unfinished_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Unfinished *page = (Unfinished *)screen;
    if (page->is_asking)
        return take_choice(page, context, event);
    Nav nav = menu_event(&page->menu, context, event);
    if (menu_is_left(&page->menu, nav))
        return request_close();
    page->is_asking = nav == NAV_CHOOSE;
    page->choices = (Menu){.count = ANSWER_COUNT};
    return request_none();
}

static void unfinished_draw(Screen *screen, Context *context, const Ui *frame)
{
    Unfinished *page = (Unfinished *)screen;
    Menu *menu = page->is_asking ? &page->choices : &page->menu;
    char help[2 * TEXT_SIZE] = "A game that you leave unfinished waits here.";
    if (page->menu.selected < page->games.count)
        unfinished_describe(&page->games.list[page->menu.selected], help);
    if (page->is_asking && menu->selected == GIVE_UP && !frame->compact)
        str_append(help, sizeof help, ".\n%s", GIVING_UP);

    menu_draw_list_page(menu, frame, context->devices, "Unfinished games", help,
                        page->is_asking ? choice_item : game_item, &page->games);
}

static Request unfinished_page_open(Screen *screen, Context *context)
{
    refresh((Unfinished *)screen, context->profile);
    return request_none();
}

static void unfinished_free(Screen *screen)
{
    saved_games_free(&((Unfinished *)screen)->games);
}

const ScreenType UNFINISHED_GAMES_SCREEN = {
    .size = sizeof(Unfinished),
    .open = unfinished_page_open,
    .event = unfinished_event,
    .draw = unfinished_draw,
    .free = unfinished_free,
};
