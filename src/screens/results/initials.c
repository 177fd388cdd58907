#include "screens/results/initials.h"

#include "base/utf8.h"
#include "platform/encoding.h"

static const char WHEEL[] = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

enum {
    BLANK = '-',
    WARY_TICKS = 45
};

Initials initials_begin(const char *text)
{
    Initials initials = {.wary_ticks = WARY_TICKS};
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

bool initials_sees_flying(Initials *initials, const Devices *devices, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    bool is_stick = stroke.device == DEVICE_PAD && stroke.code >= BUTTON_STICK_LEFT;
    bool flies = event->type == SDL_MOUSEBUTTONDOWN || (stroke.down && is_stick) ||
                 (stroke.down && bindings_find(&devices->settings->bindings, stroke.device,
                                               stroke.code) <= COMMAND_FIRE);
    bool ignored = flies && initials->wary_ticks > 0;
    if (ignored)
        initials->wary_ticks = WARY_TICKS;
    else if (stroke.down && !stroke.repeat)
        initials->wary_ticks = 0;
    if (event->type == SDL_KEYDOWN)
        initials->key_types = !ignored && !stroke.repeat;
    return ignored;
}

void initials_tick(Initials *initials)
{
    initials->wary_ticks -= initials->wary_ticks > 0;
}

static void dial(Initials *initials, int way)
{
    const int size = sizeof WHEEL - 1;
    int now = 0;
    for (int i = 0; i < size; i++)
        if ((uint32_t)WHEEL[i] == initials->letters[initials->cursor])
            now = i;
    initials->letters[initials->cursor] = (uint32_t)WHEEL[(now + way + size) % size];
}

static void type(Initials *initials, const char *text)
{
    while (*text) {
        uint32_t capital = character_capital(utf8_next(&text));
        if (capital) {
            initials->letters[initials->cursor] = capital;
            initials->cursor += initials->cursor < INITIALS - 1;
        }
    }
}

/* A click on a letter dials it; one anywhere else is done. A finger has no second button, so it
 * dials back in the lower half, and it misses too easily for that to mean done. */
static bool click(Initials *initials, const SDL_Event *event, bool by_finger)
{
    sa_vec2 at = controls_point(event);
    for (int i = 0; i < INITIALS; i++) {
        if (!box_holds(initials->boxes[i], at))
            continue;
        bool goes_on = by_finger ? at.y < box_centre(initials->boxes[i]).y
                                 : event->button.button == SDL_BUTTON_LEFT;
        initials->cursor = i;
        dial(initials, goes_on ? 1 : -1);
        return false;
    }
    return !by_finger;
}

bool initials_event(Initials *initials, const Devices *devices, const SDL_Event *event)
{
    static const Bindings NONE; /* here letters are letters, whatever they are bound to */
    Nav nav = controls_nav(&NONE, event);
    int move = (nav == NAV_RIGHT) - (nav == NAV_LEFT);

    if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(initials, event, devices->touch.in_use);
    if (nav == NAV_BACK || (nav == NAV_CHOOSE &&
                            (devices->last_used != DEVICE_PAD || initials->cursor == INITIALS - 1)))
        return true;

    if (event->type == SDL_TEXTINPUT && initials->key_types) {
        type(initials, event->text.text);
    } else if (key_pressed(event, SDL_SCANCODE_BACKSPACE)) {
        initials->cursor -= initials->cursor > 0 && initials->letters[initials->cursor] == BLANK;
        initials->letters[initials->cursor] = BLANK;
    } else if (nav == NAV_UP || nav == NAV_DOWN || event->type == SDL_MOUSEWHEEL) {
        dial(initials,
             nav == NAV_UP || (event->type == SDL_MOUSEWHEEL && event->wheel.y > 0) ? 1 : -1);
    }
    initials->cursor = SDL_clamp(initials->cursor + move + (nav == NAV_CHOOSE), 0, INITIALS - 1);
    return false;
}

void initials_draw(Initials *initials, const Ui *ui, Box box, bool for_fingers)
{
    float height = (for_fingers ? 92.0f : 52.0f) * ui->unit;
    for (int i = 0; i < INITIALS; i++) {
        Box slot = {box_centre(box).x + ((float)i - 1.5f) * 52 * ui->unit + 4 * ui->unit, box.y,
                    44 * ui->unit, height};
        Rgb color = i == initials->cursor ? ui->theme->accent : ui->theme->text;
        initials->boxes[i] = slot;
        canvas_frame(ui->canvas, slot,
                     ui_pen(ui, i == initials->cursor ? color : ui->theme->frame, 1.5f));
        char letter[INITIALS_SIZE] = "";
        utf8_append(letter, initials->letters[i]);
        ui_text(ui, box_centre(slot), ui_style(TEXT_HEADING, color, ALIGN_CENTRE), letter);
        for (int way = 0; for_fingers && way <= 180; way += 180)
            ui_text(ui, polar(box_centre(slot), (float)way, 0.36f * height),
                    ui_style(TEXT_BODY, ui->theme->dim, ALIGN_CENTRE), way == 0 ? "↑" : "↓");
    }
    ui_text(ui, sa_vec(box_centre(box).x, box.y + height + 14 * ui->unit),
            ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE),
            for_fingers ? "your initials: tap or drag" : "your initials");
}
