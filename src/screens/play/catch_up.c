/* The screen that shows progress while a saved game's actions are played again. */
#include "screens/menu.h"
#include "screens/unfinished.h"

/* Between these stretches of work, events are handled and the bar is drawn. */
enum {
    MILLISECONDS_OF_WORK = 70
};

static Request catch_up_idle(Screen *screen, Context *context, double seconds, bool *changed)
{
    Problem problem;
    (void)screen;
    (void)seconds;
    *changed = true;
    CatchUp state = unfinished_catch_up(context->session, MILLISECONDS_OF_WORK, &problem);
    if (state == CATCH_UP_GOING)
        return request_none();
    if (state == CATCH_UP_DONE)
        return request_open(SCREEN_PLAY);
    notices_add(context->notices, problem.message);
    return request_open(SCREEN_TITLE);
}

static Request catch_up_event(Screen *screen, Context *context, const SDL_Event *event)
{
    (void)screen;
    return devices_nav(context->devices, event) == NAV_BACK ? request_open(SCREEN_TITLE)
                                                            : request_none();
}

static void catch_up_draw(Screen *screen, Context *context, const Ui *frame)
{
    const SavedGame *game = &context->session->autosave.game;
    float share =
        clamp((float)context->session->run->world->state.tick / fmaxf(1, (float)game->ticks), 0, 1);
    char description[TEXT_SIZE];
    Hints hints = {0};
    Ui ui = ui_capped(frame, 540, 260);
    (void)screen;
    unfinished_describe(game, description);
    hints_add(&hints, context->devices->last_used == DEVICE_PAD ? "B" : "Esc", NULL,
              "leaves it for later");

    hints_add_button(&hints, SDL_SCANCODE_ESCAPE, "Leave it for later");
    canvas_fill(ui.canvas, ui.screen, ui.theme->outside, 1);
    Box box = ui_card(&ui, 520, ui.compact ? 290 : 230);
    hints_draw(&ui, &box, &hints, ALIGN_CENTRE, 0);
    menu_heading(&ui, &box, ALIGN_CENTRE, "Catching up");
    ui_take_bottom(&ui, &box, 8);
    ui_print(&ui, box_centre(ui_take_bottom(&ui, &box, 28)),
             ui_style(TEXT_SMALL, ui.theme->dim, ALIGN_CENTRE), "%d%%", (int)(100 * share));
    Box bar = ui_take_bottom(&ui, &box, 8);
    canvas_fill(ui.canvas, bar, ui.theme->frame, 0.5f);
    bar.width *= share;
    canvas_fill(ui.canvas, bar, ui.theme->across, 1);
    ui_paragraph(&ui, &box, ui_style(TEXT_SMALL, ui.theme->text, ALIGN_CENTRE), description);
}

static Request catch_up_open(Screen *screen, Context *context)
{
    (void)context;
    screen->still = true;
    return request_none();
}

const ScreenType CATCH_UP_SCREEN = {
    .size = sizeof(Screen),
    .replaces_all = true,
    .open = catch_up_open,
    .event = catch_up_event,
    .idle = catch_up_idle,
    .draw = catch_up_draw,
};
