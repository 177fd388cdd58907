#include "screens/results/initials.h"

#include "base/utf8.h"
#include "platform/encoding.h"

static const char WHEEL[] = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

enum {
    BLANK = '-',
    WARY_TICKS = 45,
    SOONEST_TYPING = 20 /* Nobody starts to type within this many ticks of a game's end. */
};

Initials initials_begin(const char *text, const Devices *devices)
{
    Initials initials = {.offered = true,
                         .pointed = -1,
                         .wary_ticks = WARY_TICKS,
                         .trusts_letters = !devices->is_seated &&
                                           controls_steer_without_letters(
                                               &devices->controls, &devices->settings->bindings)};
    for (int i = 0; i < INITIALS; i++)
        initials.letters[i] = *text ? utf8_next(&text) : BLANK;
    return initials;
}

void initials_spell(const Initials *initials, char text[INITIALS_SIZE])
{
    text[0] = '\0';
    for (int i = 0; i < INITIALS; i++)
        utf8_append(text, initials->letters[i]);
}

bool initials_could_type(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && character_capital((uint32_t)event->key.keysym.sym) != 0;
}

static void type(Initials *initials, uint32_t capital)
{
    for (int i = 0; initials->offered && i < INITIALS; i++)
        initials->letters[i] = BLANK;
    initials->offered = false;
    if (initials->full)
        return;
    initials->letters[initials->cursor] = capital;
    initials->full = initials->cursor == INITIALS - 1;
    initials->cursor += !initials->full;
}

static bool is_flying(const Initials *initials, const Devices *devices, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    if (!stroke.down)
        return event->type == SDL_MOUSEBUTTONDOWN;
    Command command = bindings_find(&devices->settings->bindings, stroke.device, stroke.code);
    if (stroke.device == DEVICE_PAD)
        return stroke.code >= BUTTON_STICK_LEFT || command <= COMMAND_FIRE;
    if (devices_seat(devices, event) != NO_SEAT)
        return true;
    if (initials->trusts_letters && key_is_letter(stroke.code))
        return command == COMMAND_FIRE;
    return event->type == SDL_MOUSEBUTTONDOWN || command <= COMMAND_FIRE;
}

/* Decides whether the held-back letters were typing. The S and A of "sam" also fly the ship, so
 * they are held back at first. They are typed if a letter that does not fly the ship follows them,
 * or if Enter follows exactly three of them. */
static void settle_doubt(Initials *initials, const SDL_Event *event)
{
    int count = initials->doubtful_count;
    bool were_typed = initials_could_type(event)
                          ? count < INITIALS
                          : count == INITIALS && key_pressed(event, SDL_SCANCODE_RETURN);
    for (int i = 0; were_typed && i < count; i++)
        type(initials, initials->doubtful[i]);
    initials->doubtful_count = 0;
}

bool initials_sees_flying(Initials *initials, const Devices *devices, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    if (stroke.repeat) { /* A key that has been held since the game means nothing. */
        initials->key_types = initials->key_is_doubtful = false;
        return stroke.code != initials->last_key;
    }
    bool ignored = initials->wary_ticks > 0 && is_flying(initials, devices, event);
    if (event->type == SDL_KEYDOWN) {
        initials->key_types = !ignored;
        initials->key_is_doubtful =
            ignored && initials_could_type(event) && initials->age >= SOONEST_TYPING;
        initials->last_key = ignored ? UNBOUND : stroke.code;
    }
    bool is_shift = stroke.code == SDL_SCANCODE_LSHIFT || stroke.code == SDL_SCANCODE_RSHIFT;
    if (ignored) {
        initials->wary_ticks = WARY_TICKS;
    } else if (stroke.down && !(is_shift && stroke.device == DEVICE_KEYBOARD)) {
        initials->wary_ticks = 0;
        settle_doubt(initials, event);
    }
    return ignored;
}

void initials_tick(Initials *initials)
{
    initials->age += initials->age < SOONEST_TYPING;
    initials->wary_ticks -= initials->wary_ticks > 0;
    initials->doubtful_count *= initials->wary_ticks > 0;
}

void initials_take_text(Initials *initials, const SDL_Event *event)
{
    for (const char *text = event->type == SDL_TEXTINPUT ? event->text.text : ""; *text;) {
        uint32_t capital = character_capital(utf8_next(&text));
        if (capital && initials->key_is_doubtful && initials->doubtful_count++ < INITIALS)
            initials->doubtful[initials->doubtful_count - 1] = capital;
        else if (capital && initials->key_types)
            type(initials, capital);
    }
}

static void move_to(Initials *initials, int box)
{
    initials->cursor = SDL_clamp(box, 0, INITIALS - 1);
    initials->offered = initials->full = false;
}

/* Clears the nearest letter at or before the cursor, and otherwise the last letter. */
static void rub_out(Initials *initials)
{
    int box = initials->offered ? -1 : initials->cursor;
    while (box >= 0 && initials->letters[box] == BLANK)
        box--;
    if (box < 0)
        for (box = INITIALS - 1; box > 0 && initials->letters[box] == BLANK;)
            box--;
    initials->letters[box] = BLANK;
    move_to(initials, box);
}

static void dial(Initials *initials, int box, int way)
{
    move_to(initials, box);
    const int size = sizeof WHEEL - 1;
    int now = 0;
    for (int i = 0; i < size; i++)
        if ((uint32_t)WHEEL[i] == initials->letters[initials->cursor])
            now = i;
    initials->letters[initials->cursor] = (uint32_t)WHEEL[(now + way + size) % size];
}

/* Handles a tap. One on a letter moves the cursor there. A tap on nothing does not finish the
 * entry, because a finger misses too easily. */
static void tap(Initials *initials, sa_vec2 at)
{
    const int box = box_at(initials->boxes, INITIALS, at);
    const int key = box_at(initials->keys, LETTER_KEYS, at);
    if (box >= 0)
        move_to(initials, box);
    if (key == LETTER_KEYS - 1)
        rub_out(initials);
    else if (key >= 0)
        type(initials, 'A' + (uint32_t)key);
}

/* Handles a click, and returns whether it finishes the entry. A click on a letter steps it through
 * the alphabet, backward with the right button, and a click elsewhere finishes. */
static bool click(Initials *initials, const SDL_Event *event)
{
    int box = box_at(initials->boxes, INITIALS, controls_point(event));
    if (box >= 0)
        dial(initials, box, event->button.button == SDL_BUTTON_LEFT ? 1 : -1);
    return box < 0;
}

bool initials_event(Initials *initials, const Devices *devices, const SDL_Event *event)
{
    Nav nav = nav_of_fixed_keys(event);
    if (event->type == SDL_MOUSEBUTTONDOWN && devices->touch.in_use)
        tap(initials, controls_point(event));
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(initials, event);
    if (nav == NAV_BACK || (nav == NAV_CHOOSE &&
                            (devices->last_used != DEVICE_PAD || initials->cursor == INITIALS - 1)))
        return true;

    initials_take_text(initials, event);
    if (event->type == SDL_MOUSEMOTION)
        initials->pointed = box_at(initials->boxes, INITIALS, controls_point(event));
    else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0)
        dial(initials, initials->pointed >= 0 ? initials->pointed : initials->cursor,
             event->wheel.y > 0 ? 1 : -1);
    else if (event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_BACKSPACE)
        rub_out(initials);
    else if (nav == NAV_UP || nav == NAV_DOWN)
        dial(initials, initials->cursor, nav == NAV_UP ? 1 : -1);
    else if (nav != NAV_NONE)
        move_to(initials, initials->cursor + (nav == NAV_LEFT ? -1 : 1));
    return false;
}

static void draw_keys(Initials *initials, const Ui *ui, Box *box)
{
    const float side = ui_tap_size(ui, 0);
    const int columns = box->width >= 9 * 0.85f * side * ui->unit ? 9 : 7;
    Box place = {0};
    for (int key = 0; key < LETTER_KEYS; key++, place.x += place.width) {
        const char letter[] = {(char)('A' + key), '\0'};
        if (key % columns == 0) {
            place = ui_take(ui, box, side);
            place.width /= (float)columns;
        }
        initials->keys[key] = ui_button(ui, place, key < LETTER_KEYS - 1 ? letter : "Del", false);
    }
}

Box initials_draw(Initials *initials, const Ui *ui, Box box)
{
    const Box row = ui_take(ui, &box, ui_tap_size(ui, 52));
    for (int i = 0; i < INITIALS; i++) {
        Box slot = {box_centre(row).x + ((float)i - 1.5f) * 52 * ui->unit + 4 * ui->unit, row.y,
                    44 * ui->unit, row.height};
        Rgb color = i == initials->cursor ? ui->theme->accent : ui->theme->text;
        initials->boxes[i] = ui_target(ui, slot);
        canvas_frame(ui->canvas, slot,
                     ui_pen(ui, i == initials->cursor ? color : ui->theme->frame, 1.5f));
        char letter[INITIALS_SIZE] = "";
        utf8_append(letter, initials->letters[i]);
        ui_text(ui, box_centre(slot), ui_style(TEXT_HEADING, color, ALIGN_CENTRE), letter);
    }
    ui_text(ui, box_centre(ui_take(ui, &box, 28)),
            ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE), "your initials");
    for (int key = 0; key < LETTER_KEYS; key++)
        initials->keys[key] = (Box){0};
    if (ui->touch)
        draw_keys(initials, ui, &box);
    return box;
}
