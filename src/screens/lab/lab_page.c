/* Dragging, nudging and typing in the lab. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "lab/quiz.h"
#include "platform/host.h"
#include "screens/lab/lab_screen.h"
#include "screens/screens.h"
#include "text/textfile.h"

void lab_say(LabScreen *view, bool warns, const char *message)
{
    str_copy(view->message, sizeof view->message, message);
    view->message_warns = warns;
}

static void copy_code(LabScreen *view, const Lab *lab)
{
    Buffer code = {0};
    lab_write_code(lab, &code);
    bool copied = !code.out_of_memory && host_copy_text(buffer_text(&code));
    lab_say(view, !copied,
            copied ? "Copied, as a C program for angle.h." : "The clipboard would not take it.");
    buffer_free(&code);
}

/* A value has been changed by hand, so the page stands and shows the result. */
static void stop_motion(Lab *lab)
{
    lab->sweeping = false;
    lab->time = 0;
}

static void start_typing(LabScreen *view)
{
    view->screen.takes_all_keys = true;
    view->typed[0] = '\0';
    lab_say(view, false, "");
}

static void finish_typing(LabScreen *view, Lab *lab)
{
    Problem problem;
    view->screen.takes_all_keys = false;
    if (!view->typed[0])
        return;
    char *text = textfile_decode(view->typed, strlen(view->typed), "the value", &problem);
    if (!text || !field_set(lab, field_of(lab->page, view->field), text, &problem))
        lab_say(view, true, problem.message);
    free(text);
    stop_motion(lab);
}

/* A value may be begun without Enter, by anything that a number can start with. */
static void take_text(LabScreen *view, const char *text)
{
    if (!view->screen.takes_all_keys && *text &&
        (strchr("0123456789-+.(pP", *text) || strcmp(text, "π") == 0))
        start_typing(view);
    if (view->screen.takes_all_keys && strlen(view->typed) + strlen(text) < sizeof view->typed)
        str_append(view->typed, sizeof view->typed, "%s", text);
}

void lab_rub_out(char *text)
{
    char *last = text + strlen(text);
    while (last > text && (*--last & 0xc0) == 0x80)
        continue;
    *last = '\0';
}

static void choose_field(LabScreen *view, const Lab *lab, int way)
{
    view->field = (view->field + way + field_count(lab->page)) % field_count(lab->page);
}

static void turn_to(LabScreen *view, Lab *lab, int page)
{
    lab->page = (page + PAGE_COUNT) % PAGE_COUNT;
    quiz_begin(lab, TOPIC_NONE, false);
    lab->time = view->field = view->first_line = view->next_line = 0;
    view->board.dragging = false;
    view->board.box = (Box){0}; /* nothing can be dragged until it has been drawn */
}

static void key_while_typing(LabScreen *view, Lab *lab, const SDL_Event *event, Nav nav)
{
    Stroke stroke = stroke_of(event);
    bool tab = key_pressed(event, SDL_SCANCODE_TAB);
    if (nav == NAV_BACK)
        view->screen.takes_all_keys = false;
    else if (nav == NAV_CHOOSE || tab)
        finish_typing(view, lab);
    else if (stroke.device == DEVICE_KEYBOARD && stroke.code == SDL_SCANCODE_BACKSPACE)
        lab_rub_out(view->typed);
    choose_field(view, lab, tab);
}

static void nudge(LabScreen *view, Lab *lab, Nav nav, float steps)
{
    sa_vec2 way = sa_vec((float)((nav == NAV_RIGHT) - (nav == NAV_LEFT)),
                         (float)((nav == NAV_DOWN) - (nav == NAV_UP)));
    field_nudge(lab, field_of(lab->page, view->field), sa_scale(way, steps));
    stop_motion(lab);
}

bool lab_stroke_is(Stroke stroke, SDL_Scancode key, int button)
{
    return !stroke.repeat && stroke.code == (stroke.device == DEVICE_PAD ? button : (int)key);
}

void lab_go_back(const LabScreen *view, Game *game)
{
    game->lab.quiz.on = false;
    if (view->from_lesson)
        play_restart(game);
    else
        title_open_at_lab(game);
}

/* From the page to its questions, or back. Both are as they were left. */
static void change_side(LabScreen *view, Lab *lab)
{
    lab->quiz.on = !lab->quiz.on;
    lab->time = lab->quiz.on ? FLIGHT_TICKS : 0;
    view->first_line = view->next_line = 0;
    view->board.dragging = view->screen.takes_all_keys = false;
    view->board.box = (Box){0};
}

bool lab_common_key(LabScreen *view, Lab *lab, Stroke stroke)
{
    if (lab_stroke_is(stroke, SDL_SCANCODE_N, BUTTON(RIGHTSHOULDER)) ||
        lab_stroke_is(stroke, SDL_SCANCODE_PAGEDOWN, UNBOUND))
        turn_to(view, lab, (int)lab->page + (stroke.shifted ? -1 : 1));
    else if (lab_stroke_is(stroke, SDL_SCANCODE_PAGEUP, BUTTON(LEFTSHOULDER)))
        turn_to(view, lab, (int)lab->page - 1);
    else if (lab_stroke_is(stroke, SDL_SCANCODE_C, BUTTON(X)))
        lab_set_convention(lab, ((int)lab->convention + 1) % TEXTBOOK);
    else if (lab_stroke_is(stroke, SDL_SCANCODE_T, BUTTON_LEFT_TRIGGER))
        lab_set_convention(lab, lab->textbook ? CONVENTION_COMPASS : TEXTBOOK);
    else if (lab_stroke_is(stroke, QUESTIONS_KEY, BUTTON_RIGHT_TRIGGER))
        change_side(view, lab);
    else if (lab_stroke_is(stroke, SDL_SCANCODE_L, BUTTON(Y)))
        lab->light = !lab->light;
    else if (lab_stroke_is(stroke, SDL_SCANCODE_M, BUTTON(BACK)))
        view->first_line = view->next_line;
    else
        return false;
    return true;
}

static void take_key(LabScreen *view, Game *game, const SDL_Event *event, Nav nav)
{
    Lab *lab = &game->lab;
    Stroke stroke = stroke_of(event);
    unsigned held = stroke.device == DEVICE_KEYBOARD ? event->key.keysym.mod : 0;
    int way = held & KMOD_SHIFT ? -1 : 1;
    lab_say(view, false, "");
    if (held & (KMOD_CTRL | KMOD_GUI)) {
        if (event->key.keysym.sym == SDLK_c || stroke.code == SDL_SCANCODE_C)
            copy_code(view, lab);
    } else if (lab_stroke_is(stroke, SDL_SCANCODE_TAB, BUTTON(A))) {
        choose_field(view, lab, way);
    } else if (nav == NAV_BACK) {
        lab_go_back(view, game);
    } else if (nav == NAV_CHOOSE) {
        start_typing(view);
    } else if (nav != NAV_NONE) {
        nudge(view, lab, nav,
              way < 0 || (stroke.device == DEVICE_PAD && stroke.code >= BUTTON_STICK_LEFT) ? 10
                                                                                           : 1);
    } else if (lab_stroke_is(stroke, SDL_SCANCODE_SPACE, BUTTON(START))) {
        lab->sweeping = PAGES[lab->page]->sweeps && !lab->sweeping;
        lab->time = REST_TICKS;
    } else {
        lab_common_key(view, lab, stroke);
    }
}

int lab_box_at(const Box *boxes, int count, sa_vec2 at)
{
    while (count-- > 0 && !box_holds(boxes[count], at))
        continue;
    return count;
}

static void drag(LabScreen *view, Lab *lab, sa_vec2 at, int field)
{
    view->dragged = PAGES[lab->page]->drag(lab, &view->board, at, field);
    view->board.dragging = view->dragged >= 0;
    view->field = view->board.dragging ? view->dragged : view->field;
    stop_motion(lab);
}

bool lab_common_click(LabScreen *view, Game *game, sa_vec2 at)
{
    int page = lab_box_at(view->tabs, PAGE_COUNT, at);
    int convention = lab_box_at(view->conventions, COUNT_OF(view->conventions), at);
    if (page >= 0)
        turn_to(view, &game->lab, page);
    else if (convention >= 0)
        lab_set_convention(&game->lab, convention);
    else if (box_holds(view->other_side, at))
        change_side(view, &game->lab);
    else if (box_holds(view->back, at))
        lab_go_back(view, game);
    else if (box_holds(view->working, at))
        view->first_line = view->next_line;
    else
        return false;
    return true;
}

static void click(LabScreen *view, Game *game, sa_vec2 at)
{
    Lab *lab = &game->lab;
    int field = lab_box_at(view->fields, field_count(lab->page), at);
    lab_say(view, false, "");
    if (view->screen.takes_all_keys)
        finish_typing(view, lab);
    if (lab_common_click(view, game, at))
        return;
    if (field >= 0) {
        view->field = field;
        start_typing(view);
    } else if (box_holds(view->board.box, at)) {
        view->board.pressed_at = at;
        drag(view, lab, at, -1);
    }
}

static void page_event(LabScreen *view, Game *game, const SDL_Event *event)
{
    Lab *lab = &game->lab;
    Nav nav = controls_nav(&(Bindings){0}, event);
    if (event->type == SDL_TEXTINPUT)
        take_text(view, event->text.text);
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        click(view, game, controls_point(event));
    else if (event->type == SDL_MOUSEMOTION && view->board.dragging)
        drag(view, lab, controls_point(event), view->dragged);
    else if (event->type == SDL_MOUSEBUTTONUP || event->type == SDL_WINDOWEVENT)
        view->board.dragging &=
            event->type == SDL_WINDOWEVENT && event->window.event != SDL_WINDOWEVENT_FOCUS_LOST;
    else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0)
        nudge(view, lab, event->wheel.y > 0 ? NAV_UP : NAV_DOWN, 1);
    else if (stroke_of(event).down && view->screen.takes_all_keys)
        key_while_typing(view, lab, event, nav);
    else if (stroke_of(event).down)
        take_key(view, game, event, nav);
}

void lab_screen_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Lab before = game->lab;
    (before.quiz.on ? quiz_event : page_event)((LabScreen *)screen, game, event);
    lab_remember(game, &before);
    screen->still = false; /* until the next tick finds that nothing moves */
}
