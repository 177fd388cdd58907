/* The title screen and its menu, with the pilot playing behind it. */

#include "base/clamp.h"
#include "base/strings.h"
#include "platform/host.h"
#include "screens/menu.h"
#include "screens/menus/demo.h"
#include "screens/unfinished.h"
#include "ui/scroll.h"
#include "view/menu_art.h"

typedef struct {
    const char *label, *help;
    Request request;
    int page; /* The page of the menu that the item leads to, if it makes no request. */
} Item;

enum {
    MENU_NONE,
    MENU_FIRST,
    MENU_LEARN,
    MENU_MORE,
    MENU_COUNT,
    MAX_ITEMS = 12
};

/* Another window may change the unfinished games or the profile at any time, so the title looks at
 * them again at this interval. */
enum {
    TICKS_BETWEEN_LOOKS = TICKS_PER_SECOND / 2
};

typedef struct {
    Screen screen;
    int age; /* the ticks since the screen opened, which drive its animations */
    int page;
    Menu menu;
    Item items[MAX_ITEMS + 2]; /* The rows of the page, after any that continue a game or a quiz. */
    int added;                 /* How many rows at the top continue a game or a quiz. */
    bool is_untouched;         /* The player has not yet moved from the first row. */
    SavedGames games;
    char about_game[2 * TEXT_SIZE];
    /* A description of the unfinished quiz, or empty if there is none. */
    char about_quiz[TEXT_SIZE];
    Demo demo;
} Title;

/* The first page is kept short, so add new rows to the other pages. */
static const Item PAGES[MENU_COUNT][MAX_ITEMS] = {
    [MENU_FIRST] = {{"Play",
                     "Sortie: break, wreck and loop your way through three acts",
                     {REQUEST_PLAY_SORTIE}},
                    {"Together",
                     "Up to four ships on one screen, as partners or as rivals",
                     {REQUEST_OPEN, SCREEN_TOGETHER}},
                    {"Hangar",
                     "Hulls, difficulty, harder rounds, Daily and Training",
                     {REQUEST_OPEN, SCREEN_HANGAR}},
                    {"Tide", "Lasso them by the ten thousand", {REQUEST_OPEN, SCREEN_TIDE}},
                    {"Classic",
                     "Twenty chasers, one cannon and the clock",
                     {REQUEST_PLAY_ARENA, .path = "classic"}},
                    {"Learn", "The lessons and the lab, and coding challenges", .page = MENU_LEARN},
                    {"More", "Trials, other modes, scores, replays and your own arenas",
                     .page = MENU_MORE},
                    {"Settings",
                     "Controls, sound, difficulty and the picture",
                     {REQUEST_OPEN, SCREEN_SETTINGS}},
                    {"Quit", "", {REQUEST_QUIT}}},
    [MENU_LEARN] =
        {{"Lessons", "The maths of movement, in ten small games", {REQUEST_OPEN, SCREEN_LESSONS}},
         {"Lab", "Angles, vectors and turns that you can drag", {REQUEST_OPEN, SCREEN_LAB}},
         {"Questions", "Work it out, and watch your answer fly", {REQUEST_OPEN, SCREEN_QUESTIONS}},
         {"Your quizzes", "Finish a quiz, or hand one in", {REQUEST_OPEN, SCREEN_PAST_QUIZZES}},
         {"Challenges",
          "Write code that steers, from one line to a dogfight",
          {REQUEST_OPEN, SCREEN_CHALLENGES}},
         {"Mark a class",
          "For teachers: open the files that your students hand in",
          {REQUEST_OPEN, SCREEN_CLASS}},
         {"Back", "", .page = MENU_FIRST}},
    [MENU_MORE] = {{"Trials",
                    "One idea each, under a minute, for bronze, silver and gold",
                    {REQUEST_OPEN, SCREEN_TRIALS}},
                   {"Arcade",
                    "Endless waves, three lives and a score to beat",
                    {REQUEST_PLAY_ARENA, .path = "arcade"}},
                   {"Swarm",
                    "Outlast a tide of a hundred thousand",
                    {REQUEST_PLAY_ARENA, .path = "swarm"}},
                   {"Scores", "The top tens, and their replays", {REQUEST_OPEN, SCREEN_SCORES}},
                   {"Unfinished games",
                    "Continue any game that you left, or give it up",
                    {REQUEST_OPEN, SCREEN_UNFINISHED_GAMES}},
                   {"Replays", "Watch your last games", {REQUEST_OPEN, SCREEN_RECENT_GAMES}},
                   {"Your arenas",
                    "Your own arena files, and examples to start from",
                    {REQUEST_OPEN, SCREEN_OWN_ARENAS}},
                   {"Back", "", .page = MENU_FIRST}},
};

static MenuItem title_item(const void *screen, int index)
{
    const Title *title = screen;
    const Item *item = &title->items[index];
    return (MenuItem){item->label, .help = item->help};
}

/* The usual tiles begin a row of their own, so they keep their places when Continue appears. */
static MenuItem title_tile(const void *screen, int index)
{
    MenuItem item = title_item(screen, index);
    item.starts_group = index == ((const Title *)screen)->added;
    return item;
}

static Item continue_item(Title *title)
{
    const SavedGames *games = &title->games;
    unfinished_describe(games->list, title->about_game);
    if (games->count > 1)
        str_append(title->about_game, sizeof title->about_game, " (+%d under More)",
                   games->count - 1);
    /* A game that has ended is kept until its initials have been entered. */
    return (Item){games->list->outcome == OUTCOME_PLAYING ? "Continue" : "See result",
                  title->about_game,
                  {REQUEST_CONTINUE, .game = games->list->id}};
}

/* Lists the rows of the page. `row` is the one to select, counted in PAGES. */
static void list_items(Title *title, int row)
{
    int count = 0;
    if (title->page == MENU_FIRST && title->games.count > 0)
        title->items[count++] = continue_item(title);
    if (title->page == MENU_FIRST && title->about_quiz[0])
        title->items[count++] =
            (Item){"Continue quiz", title->about_quiz, request_open(SCREEN_CONTINUED_QUIZ)};
    title->added = count;
    for (const Item *item = PAGES[title->page]; item->label; item++)
        if (item->request.type != REQUEST_QUIT || !host_is_page())
            title->items[count++] = *item;
    title->menu.count = count;
    title->menu.selected = title->is_untouched ? 0 : SDL_max(0, row + title->added);
}

static void turn_to(Title *title, const Context *context, int page)
{
    title->page = page;
    title->screen.is_submenu = page != MENU_FIRST;
    title->menu = (Menu){0};
    title->screen.scroll = (Scroll){0};
    list_items(title, page == MENU_FIRST ? context->title_row : 0);
}

static Request title_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Title *title = (Title *)screen;
    Nav nav = menu_event(&title->menu, context, event);
    const Item *item = &title->items[title->menu.selected];
    title->is_untouched &= title->menu.selected == 0;
    if (nav == NAV_CHOOSE && title->page == MENU_FIRST)
        context->title_row = SDL_max(0, title->menu.selected - title->added);
    if (nav == NAV_BACK && title->page != MENU_FIRST)
        turn_to(title, context, MENU_FIRST);
    else if (key_pressed(event, SDL_SCANCODE_ESCAPE))
        return request_for(REQUEST_QUIT);
    else if (nav == NAV_CHOOSE && item->request.type != REQUEST_NONE)
        return item->request;
    else if (nav == NAV_CHOOSE)
        turn_to(title, context, item->page);
    return request_none();
}

/* Looks for games and a quiz to continue. Returns whether they have changed since the last look. */
static bool find_unfinished(Title *title, const Profile *profile)
{
    char before[TEXT_SIZE];
    str_copy(before, sizeof before, title->about_quiz);
    quiz_log_describe(&profile->quizzes, title->about_quiz, sizeof title->about_quiz);
    return saved_games_update(&title->games, profile->folder) ||
           !str_same(before, title->about_quiz);
}

static Request title_tick(Screen *screen, Context *context)
{
    Title *title = (Title *)screen;
    title->age = (title->age + 1) % (3600 * TICKS_PER_SECOND);
    if (title->age % TICKS_BETWEEN_LOOKS == 0 && find_unfinished(title, context->profile))
        list_items(title, title->menu.selected - title->added);
    audio_tick_title(context->audio);
    if (title->age % TICKS_BETWEEN_LOOKS == 1 && !screen->is_covered)
        profile_follow_files(context->profile, context->audio);
    demo_tick(&title->demo, profile_look(context->profile));
    return request_none();
}

/* The logo is at the top and the menu at the bottom, within a thumb's reach. The logo shrinks
 * before the menu has to scroll. */
static void draw_compact(Title *title, const Ui *ui, const Hints *hints)
{
    const float widest = 900;
    Box box = box_inset(ui->screen, 10 * ui->unit);
    box.x += fmaxf(0, box.width - widest * ui->unit) / 2;
    box.width = fminf(box.width, widest * ui->unit);
    const float logo_height = fminf(0.22f * fminf(box.width, box.height) / ui->unit, 128);
    ui_take(ui, &box, ui_room(ui).y > 700 ? 16 : 0);
    hints_draw(ui, &box, hints, ALIGN_LEFT, 0);
    const float gap = 8, spare = floorf((box.height - scroll_length(ui)) / ui->unit) - gap - 1;
    const Ui plain = ui_scaled(ui, 1);
    logo_draw(&plain, ui_take(ui, &box, clamp(spare, 0.6f * logo_height, logo_height)),
              (float)title->age + ui->blend);
    ui_take(ui, &box, gap);
    box = ui_take_bottom(ui, &box, fminf(box.height, scroll_length(ui)) / ui->unit);
    menu_draw(&title->menu, ui, scroll_begin(ui, box), title_tile, title);
}

static void title_draw(Screen *screen, Context *context, const Ui *ui)
{
    Title *title = (Title *)screen;
    const Theme *theme = ui->theme;
    demo_draw(&title->demo, ui);
    logo_draw_backdrop(ui, (float)title->age);
    if (screen->is_covered)
        return;

    const char *leave = context->devices->last_used == DEVICE_PAD || host_is_page() ? NULL : "quit";
    Hints hints = menu_hints(context->devices, title->page == MENU_FIRST ? leave : "back");
    if (ui->compact) {
        draw_compact(title, ui, &hints);
        return;
    }
    bool is_roomy = ui_room(ui).y > 480 && ui_room(ui).x > 640;
    float logo_height = is_roomy ? 128 : 96;
    sa_vec2 size =
        sa_scale(sa_vec(fminf(860, ui_room(ui).x - 40), fminf(508, ui_room(ui).y - 24)), ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};
    logo_draw(ui, ui_take(ui, &box, logo_height), (float)title->age + ui->blend);
    ui_take(ui, &box, is_roomy ? 12 : 6);

    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    Box help = ui_take_bottom(ui, &box, 24);
    ui_take_bottom(ui, &box, 8);
    ui_shade(ui,
             (Box){help.x, help.y,
                   ui_text_width(ui, TEXT_SMALL, title->items[title->menu.selected].help),
                   ui_line_height(ui, TEXT_SMALL)},
             0.8f);
    box.width = 240 * ui->unit;
    menu_draw(&title->menu, ui, box, title_item, title);
    ui_paragraph(ui, &help, ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT),
                 title->items[title->menu.selected].help);
}

static void title_free(Screen *screen)
{
    saved_games_free(&((Title *)screen)->games);
    demo_close(&((Title *)screen)->demo);
}

static Request title_open(Screen *screen, Context *context)
{
    Title *title = (Title *)screen;
    /* --inspect stays in force until the first game. After that, going to the title closes the
     * inspector. */
    const Run *run = context->session->run;
    context->session->inspecting &= !run;
    /* After a game that can be continued, the cursor is on Continue. */
    if (run && context->session->autosave.can_continue &&
        run->world->state.outcome == OUTCOME_PLAYING && !context->session->autosave.game.is_lesson)
        context->title_row = 0;
    title->is_untouched = context->title_row == 0;
    session_leave(context->session);
    find_unfinished(title, context->profile);
    turn_to(title, context, MENU_FIRST);
    title->demo = demo_open(MAIN_ARENA, profile_look(context->profile));
    return request_none();
}

static Request title_open_at_lab(Screen *screen, Context *context)
{
    Title *title = (Title *)screen;
    title_open(screen, context);
    title->is_untouched = false;
    turn_to(title, context, MENU_LEARN);
    while (title->items[title->menu.selected].request.screen != SCREEN_LAB)
        title->menu.selected++;
    return request_none();
}

const ScreenType TITLE_SCREEN = {
    .size = sizeof(Title),
    .replaces_all = true,
    .open = title_open,
    .event = title_event,
    .tick = title_tick,
    .draw = title_draw,
    .free = title_free,
};

const ScreenType TITLE_AT_LAB_SCREEN = {
    .size = sizeof(Title),
    .replaces_all = true,
    .open = title_open_at_lab,
    .event = title_event,
    .tick = title_tick,
    .draw = title_draw,
    .free = title_free,
};
