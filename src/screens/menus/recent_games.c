/* The screen that lists the last few games. Choosing one opens its replay. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/calendar.h"
#include "platform/files.h"
#include "screens/menu.h"
#include "store/replay_folder.h"
#include "view/livery.h"
#include "view/notation.h"

typedef struct {
    uint64_t id;
    char label[TEXT_SIZE], result[NAME_SIZE];
} Recent;

typedef struct {
    Screen screen;
    Menu menu; /* the games, and then Back */
    int count;
    Recent list[RECENT_REPLAYS];
    char chosen_path[PATH_SIZE];
} Recents;

/* Writes the game's score or, for a match between rivals, its winner. */
static void describe_result(const Replay *replay, char text[NAME_SIZE])
{
    const Claim winner = claim_of(replay->claims, "winner");
    const long ship = strtol(winner.text, NULL, 10) - 1;
    text[0] = '\0';
    if (!winner.text[0])
        str_copy(text, NAME_SIZE,
                 number_grouped(strtoll(claim_of(replay->claims, "score").text, NULL, 10)).text);
    else
        str_append(text, NAME_SIZE, "%s won",
                   ship >= 0 && ship < MAX_PLAYERS ? livery_name((int)ship) : "nobody");
    str_append(text, NAME_SIZE, " in %s", notation_time(replay->command.ticks).text);
}

static Recent describe(const Profile *profile, uint64_t id)
{
    char path[PATH_SIZE];
    Problem ignored; /* The player is told of any problem on choosing the game. */
    Recent recent = {id, .result = "unreadable"};
    replays_path(profile->folder, REPLAY_RECENT, id, path);
    Replay *replay = replay_load(path, &ignored);
    str_append(recent.label, sizeof recent.label, "%s  %.40s", calendar_at(id).local_minute,
               replay ? path_file_name(replay->command.arena) : "");
    str_make_printable(recent.label);
    if (replay)
        describe_result(replay, recent.result);
    replay_free(replay);
    return recent;
}

static MenuItem recents_item(const void *screen, int index)
{
    const Recents *recents = screen;
    if (index == recents->count)
        return (MenuItem){.label = "Back"};
    MenuItem item = {.label = recents->list[index].label};
    str_copy(item.value, sizeof item.value, recents->list[index].result);
    return item;
}

static Request recents_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Recents *recents = (Recents *)screen;
    Nav nav = menu_event(&recents->menu, context, event);
    if (menu_is_left(&recents->menu, nav))
        return request_close();
    if (nav == NAV_CHOOSE &&
        replays_path(context->profile->folder, REPLAY_RECENT,
                     recents->list[recents->menu.selected].id, recents->chosen_path))
        return (Request){REQUEST_WATCH_FILE, SCREEN_RECENT_GAMES, recents->chosen_path};
    return request_none();
}

static void recents_draw(Screen *screen, Context *context, const Ui *frame)
{
    Recents *recents = (Recents *)screen;
    const char *note =
        frame->touch ? "Your last games are kept here, and each score's under Scores."
                     : "Your last games are kept here, and each score's under Scores. To watch a "
                       "friend's, drop its file on this window.";
    menu_draw_list_page(&recents->menu, frame, context->devices, "Replays", note, recents_item,
                        screen);
}

static Request recents_open(Screen *screen, Context *context)
{
    Recents *recents = (Recents *)screen;
    uint64_t ids[RECENT_REPLAYS];
    recents->count = replays_list_recent(context->profile->folder, ids);
    for (int i = 0; i < recents->count; i++)
        recents->list[i] = describe(context->profile, ids[i]);
    recents->menu.count = recents->count + 1;
    return request_none();
}

const ScreenType RECENT_GAMES_SCREEN = {
    .size = sizeof(Recents),
    .open = recents_open,
    .event = recents_event,
    .draw = recents_draw,
};
