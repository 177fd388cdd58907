#include "screens/lab/lab_screen.h"

#include "base/strings.h"
#include "lab/quiz.h"
#include "platform/host.h"
#include "run/catalog.h"
#include "screens/screen.h"

/* A key that acts as a shortcut also sends its letter as text, and again each time that it repeats.
 * This notes whether the text that follows an event is such a letter. */
static void note_shortcut_key(LabScreen *view, const SDL_Event *event, bool was_shortcut)
{
    if (event->type == SDL_KEYDOWN && !event->key.repeat)
        view->shortcut_key = was_shortcut ? stroke_of(event).code : UNBOUND;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP || event->type == SDL_TEXTINPUT)
        view->drops_text = event->type == SDL_KEYDOWN && view->shortcut_key != UNBOUND &&
                           stroke_of(event).code == view->shortcut_key;
}

/* A lesson that was left in the middle of a saved game goes on. Any other starts again. */
static Request back_to_lesson(const Autosave *autosave)
{
    bool is_waiting =
        autosave_has_unfinished_game(autosave) && autosave->game.outcome == OUTCOME_PLAYING;
    return is_waiting ? (Request){REQUEST_CONTINUE, .game = autosave->game.id}
                      : request_for(REQUEST_PLAY_AGAIN);
}

static Request leave(const LabScreen *view, Lab *lab, const Session *session)
{
    lab->quiz.on = !lab_may_move_on(view, lab); /* The lab reopens at an assigned quiz. */
    if (view->own_convention >= 0)
        lab_set_convention(lab, view->own_convention);
    return view->from_lesson ? back_to_lesson(&session->autosave)
                             : request_open(SCREEN_TITLE_AT_LAB);
}

/* When other topics take the place of a quiz that was begun, says where that quiz has gone. */
static void note_change_of_topics(LabScreen *view, const Lab *lab, const Lab *before)
{
    const Quiz *old = &before->quiz;
    if (str_same(quiz_topics(lab).text, quiz_topics(before).text))
        return;
    view->is_reviewing = false;
    view->screen.scroll.offset = 0;
    if (old->on && !quiz_is_over(old) && quiz_count_of(old, TRY_NONE) < old->count)
        lab_say(view, false, "The quiz that you left is kept, under Learn → Your quizzes.");
}

static Request lab_screen_event(Screen *screen, Context *context, const SDL_Event *event)
{
    LabScreen *view = (LabScreen *)screen;
    Lab *lab = context->lab;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
        lab_recall_quiz(context->profile, lab, false);
    Lab before = *lab;
    bool is_shortcut = lab_shortcut_of(event, screen->takes_all_keys) != SHORTCUT_NONE;
    if (lab->quiz.on)
        quiz_event(view, lab, event);
    else
        page_event(view, lab, event);
    note_shortcut_key(view, event, is_shortcut);
    lab_remember(context->profile, lab, &before);
    note_change_of_topics(view, lab, &before);
    if (lab_convention(lab) != lab_convention(&before))
        view->own_convention = -1;
    screen->takes_all_keys |= lab->quiz.on;
    screen->still = false; /* The next tick sets this again if nothing moves. */
    if (view->wants_hand_in) {
        view->wants_hand_in = false;
        return request_open(SCREEN_HAND_IN_QUIZ);
    }
    return view->wants_back ? leave(view, lab, context->session) : request_none();
}

static bool lab_screen_has_shortcut(const Screen *screen, const SDL_Event *press)
{
    Edit edit = stroke_of(press).shifted ? EDIT_NONE : text_box_edit_of(press);
    bool edits_box = edit == EDIT_CUT || edit == EDIT_SELECT_ALL || edit == EDIT_CLEAR;
    return edit == EDIT_COPY || (edits_box && screen->takes_all_keys) ||
           lab_shortcut_of(press, screen->takes_all_keys) != SHORTCUT_NONE;
}

/* In UI units: the width of the panel beside the diagram, and the margin inside each. */
static const float PANEL_WIDTH = 404, MARGIN = 12;
/* The panel's text is shrunk until the panel is this many UI units wide, so that a matrix does not
 * wrap. */
static const float LEAST_PANEL_WIDTH = 340;
/* The least size for the tabs, the diagram and the hints. */
static const float BOARD_WIDTH = 340, BOARD_HEIGHT = 430;
static const float TABS_WIDTH = 426;
static const float PORTRAIT = 1.3f; /* a screen this much higher than wide has the panel below */
/* The width that is kept for the diagram, however large the panel's text is. It is in UI units of
 * the normal text size. */
static const float LEFT_FOR_BOARD = 434;

static Request lab_screen_tick(Screen *screen, Context *context)
{
    LabScreen *view = (LabScreen *)screen;
    const Page *page = PAGES[context->lab->page];
    lab_tick(context->lab);
    view->ticks_left -= view->ticks_left > 0;

    bool moves = context->lab->quiz.on
                     ? context->lab->quiz.marked && context->lab->time <= FLIGHT_TICKS
                     : page->moves || (page->sweeps && context->lab->sweeping);
    screen->still = view->ticks_left < 0 && !moves;
    return request_for(view->ticks_left == 0 ? REQUEST_FINISH : REQUEST_NONE);
}

static Box panel_box(const Ui *ui)
{
    Box screen = ui->screen;
    if (screen.height > PORTRAIT * screen.width) {
        float height =
            fmaxf(UI_HEIGHT * ui->plain_unit, fminf(UI_HEIGHT * ui->unit, screen.height / 2));
        return (Box){0, screen.height - height, screen.width, height};
    }
    float width = fminf(PANEL_WIDTH * ui->unit, screen.width - LEFT_FOR_BOARD * ui->plain_unit);
    return (Box){screen.width - width, 0, width, screen.height};
}

static void draw_tabs(LabScreen *view, const Lab *lab, const Ui *wanted, Box *box)
{
    Ui ui = ui_capped_in(wanted, *box, TABS_WIDTH, 1);
    const Box row = *box;
    lab_draw_tabs(view, lab, &ui, box);
    if (!view->is_slide)
        view->back = ui_button(
            &ui, (Box){row.x + row.width - 48 * ui.unit, row.y, 48 * ui.unit, box->y - row.y},
            "Back", false);
    ui_take(&ui, box, 8);
}

static void lab_screen_draw(Screen *screen, Context *context, const Ui *plain)
{
    LabScreen *view = (LabScreen *)screen;
    const Lab *lab = context->lab;
    Ui ui = *plain;
    ui.theme = lab->light ? &THEME_LIGHT : ui.theme;
    view->board.sprite = &view->sprite;
    view->keypad.box = view->again = view->next = view->hand_in = view->working = view->theme =
        (Box){0};
    if (screen->is_covered) { /* Its text would show through the screen above. */
        canvas_fill(ui.canvas, ui.screen, plain->theme->ground, 1);
        return;
    }
    if (ui.compact) {
        lab_draw_compact(view, context, &ui);
        return;
    }

    Box panel = panel_box(&ui);
    Box box = panel.x > 0 ? (Box){0, 0, panel.x, ui.screen.height}
                          : (Box){0, 0, ui.screen.width, panel.y};
    canvas_fill(ui.canvas, box, ui.theme->ground, 1);
    Ui in_panel = ui_capped_in(&ui, panel, LEAST_PANEL_WIDTH, 1);
    canvas_fill(ui.canvas, panel, ui.theme->panel, 1);
    Box inside = box_inset(panel, MARGIN * ui.plain_unit);
    if (lab->quiz.on)
        quiz_draw_panel(view, context->devices, context->lab, &in_panel, inside);
    else
        page_draw_panel(view, context->devices, context->lab, &in_panel, inside);

    ui = ui_capped_in(&ui, box, BOARD_WIDTH, BOARD_HEIGHT);
    box = box_inset(box, MARGIN * ui.unit);
    draw_tabs(view, context->lab, &ui, &box);
    if (!view->is_slide) { /* a slide has no keys */
        Hints hints = lab->quiz.on ? quiz_hints(view, context->devices, context->lab)
                                   : page_hints(view, context->devices, context->lab);
        Box strip = box;
        hints_draw(&ui, &strip, &hints, ALIGN_LEFT, 0);
        box.height = fminf(strip.height, box.height - 72 * ui.unit) - 6 * ui.unit;
    }
    view->board.box = box;
    if (lab->quiz.on)
        quiz_draw_board(view, context->profile, context->lab, &ui, box);
    else
        PAGES[lab->page]->draw(lab, &ui, &view->board);
}

static void lab_screen_free(Screen *screen)
{
    sheet_free(&((LabScreen *)screen)->sprite);
}

static Request lab_open(Screen *screen, Context *context)
{
    enum {
        SPRITE_FRAMES = 8
    };
    LabScreen *view = (LabScreen *)screen;
    screen->is_diagram = screen->takes_text = true;
    screen->subject = SUBJECT_LAB;
    lab_recall_quiz(context->profile, context->lab, view->from_lesson);
    screen->takes_all_keys = context->lab->quiz.on;
    view->ticks_left = view->own_convention = -1;
    view->hides_key = host_hides_key();
    view->is_slide = context->session->is_batch;
    char path[PATH_SIZE];
    Problem problem;
    if (!(assets_path("sprites/zombie.svg", path, &problem) &&
          sheet_load(&view->sprite, path, (SheetLayout){SPRITE_FRAMES, 1, .wanted_side = 512},
                     &problem, &problem)))
        notices_add(context->notices,
                    "The lab's sprite, zombie.svg, is missing from the game's assets.");

    return request_none();
}

/* Opens the lab from a command line that has --ticks. */
static Request timed_lab_open(Screen *screen, Context *context)
{
    LabScreen *view = (LabScreen *)screen;
    lab_open(screen, context);
    view->ticks_left = context->session->base_setup.ticks;
    return request_for(view->ticks_left == 0 ? REQUEST_FINISH : REQUEST_NONE);
}

/* Opens questions on every topic. A set of those that is in progress goes on. */
static Request questions_open(Screen *screen, Context *context)
{
    if (!context->lab->quiz.every_page)
        quiz_begin(context->lab, TOPIC_NONE, true);
    context->lab->quiz.on = true;
    return lab_open(screen, context);
}

static Request continued_quiz_open(Screen *screen, Context *context)
{
    lab_continue_quiz(context->profile, context->lab);
    return lab_open(screen, context);
}

/* Opens a lesson's questions, in the convention that the lesson teaches. */
static Request lesson_questions_open(Screen *screen, Context *context)
{
    LabScreen *view = (LabScreen *)screen;
    Lab *lab = context->lab;
    const Arena *arena = context->session->run->arena;
    int own_convention = lab_convention(lab);
    session_save(context->session);
    lab_set_convention(lab, (int)arena->convention);
    lab->quiz.count = USUAL_QUESTIONS;
    quiz_begin(lab, arena->questions, false);
    lab->quiz.on = view->from_lesson = true;
    lab_open(screen, context);
    view->own_convention = own_convention;
    view->shortcut_key = QUESTIONS_KEY; /* That key may still be held, and must not type. */
    return request_none();
}

/* The ways into the lab differ only in how they open it. */
#define LAB_SCREEN_TYPE(opener)                                                                    \
    {                                                                                              \
        .size = sizeof(LabScreen), .replaces_all = true, .open = (opener),                         \
        .event = lab_screen_event, .has_shortcut = lab_screen_has_shortcut,                        \
        .tick = lab_screen_tick, .draw = lab_screen_draw, .free = lab_screen_free                  \
    }

const ScreenType LAB_SCREEN = LAB_SCREEN_TYPE(lab_open);
const ScreenType TIMED_LAB_SCREEN = LAB_SCREEN_TYPE(timed_lab_open);
const ScreenType QUESTIONS_SCREEN = LAB_SCREEN_TYPE(questions_open);
const ScreenType CONTINUED_QUIZ_SCREEN = LAB_SCREEN_TYPE(continued_quiz_open);
const ScreenType LESSON_QUESTIONS_SCREEN = LAB_SCREEN_TYPE(lesson_questions_open);
