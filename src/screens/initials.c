#include "screens/initials.h"

#include <string.h>

const char INITIALS_WHEEL[] = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/* What the key says or, on a layout without Latin letters, what it would say on a US keyboard. */
char initials_typed(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat)
        return 0;
    SDL_Keysym key = event->key.keysym;
    if (key.sym >= '0' && key.sym <= 'z' && strchr(INITIALS_WHEEL, SDL_toupper(key.sym)))
        return (char)SDL_toupper(key.sym);
    bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return (char)(letter ? 'A' + (key.scancode - SDL_SCANCODE_A) : 0);
}

static void dial(Initials *initials, int way)
{
    int size = (int)strlen(INITIALS_WHEEL);
    const char *now = strchr(INITIALS_WHEEL, initials->text[initials->cursor]);
    initials->text[initials->cursor] =
        INITIALS_WHEEL[((now ? (int)(now - INITIALS_WHEEL) : 0) + way + size) % size];
}

/* A click on a letter dials it; one anywhere else is done. */
static bool click(Initials *initials, SDL_MouseButtonEvent button)
{
    for (int i = 0; i < INITIALS; i++) {
        if (box_holds(initials->boxes[i], sa_vec((float)button.x, (float)button.y))) {
            initials->cursor = i;
            dial(initials, button.button == SDL_BUTTON_LEFT ? 1 : -1);
            return false;
        }
    }
    return true;
}

bool initials_event(Initials *initials, Game *game, const SDL_Event *event)
{
    static const Bindings NONE; /* here letters are letters, whatever they are bound to */
    Nav nav = controls_nav(&NONE, event);
    int move = (nav == NAV_RIGHT) - (nav == NAV_LEFT);
    /* An arrow may still be held from the game. */
    initials->touched |= stroke_of(event).down && !stroke_of(event).repeat;
    if (stroke_of(event).repeat && !initials->touched)
        return false;
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(initials, event->button);
    if (nav == NAV_BACK ||
        (nav == NAV_CHOOSE && (game->device != DEVICE_PAD || initials->cursor == INITIALS - 1)))
        return true;

    if (initials_typed(event)) {
        initials->text[initials->cursor] = initials_typed(event);
        move = 1;
    } else if (key_pressed(event, SDL_SCANCODE_BACKSPACE)) {
        initials->cursor -= initials->cursor > 0 && initials->text[initials->cursor] == '-';
        initials->text[initials->cursor] = '-';
    } else if (nav == NAV_UP || nav == NAV_DOWN || event->type == SDL_MOUSEWHEEL) {
        dial(initials,
             nav == NAV_UP || (event->type == SDL_MOUSEWHEEL && event->wheel.y > 0) ? 1 : -1);
    }
    initials->cursor = SDL_clamp(initials->cursor + move + (nav == NAV_CHOOSE), 0, INITIALS - 1);
    return false;
}

void initials_draw(Initials *initials, const Ui *ui, Box box)
{
    for (int i = 0; i < INITIALS; i++) {
        Box slot = {box_centre(box).x + ((float)i - 1.5f) * 52 * ui->unit + 4 * ui->unit, box.y,
                    44 * ui->unit, 52 * ui->unit};
        Rgb color = i == initials->cursor ? ui->theme->accent : ui->theme->text;
        initials->boxes[i] = slot;
        canvas_frame(ui->canvas, slot,
                     ui_pen(ui, i == initials->cursor ? color : ui->theme->frame, 1.5f));
        ui_print(ui, box_centre(slot), ui_style(TEXT_HEADING, color, ALIGN_CENTRE), "%c",
                 initials->text[i]);
    }
}
