#include "support/phone.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "render/image.h"
#include "ui/scroll.h"

static const float SECONDS_TO_READ = 1;

static struct {
    Phone phone;
    Uint32 clock; /* in milliseconds */
} held;

static void draw(Game *game)
{
    const Phone phone = held.phone;
    int frames = 0;
    do {
        Ui ui = drawn_begin((int)((float)phone.width * phone.point),
                            (int)((float)phone.height * phone.point));
        ui.display = (UiDisplay){phone.point, true};
        game_draw(game, &ui);
        assert_true(++frames < 5);
    } while (scroll_idle(&game_top(game)->scroll, 0));
}

void phone_hold(Game *game, Phone phone)
{
    held.phone = phone;
    draw(game);
}

const Picture *phone_picture(void)
{
    return picture_of(&drawn()->canvas);
}

const char *phone_text(Game *game)
{
    draw(game);
    return drawn_text("\n");
}

void phone_finger(Game *game, Uint32 type, int finger, sa_vec2 at)
{
    const Box screen = game->devices.touch.screen;
    game_event(game, (SDL_Event){.tfinger = {.type = type,
                                             .timestamp = held.clock += 16,
                                             .fingerId = finger,
                                             .x = at.x / screen.width,
                                             .y = at.y / screen.height,
                                             .pressure = 1}});
}

void phone_tap_at(Game *game, sa_vec2 at)
{
    phone_finger(game, SDL_FINGERDOWN, 0, at);
    phone_finger(game, SDL_FINGERUP, 0, at);
}

void phone_drag(Game *game, sa_vec2 from, sa_vec2 to)
{
    phone_finger(game, SDL_FINGERDOWN, 0, from);
    phone_finger(game, SDL_FINGERMOTION, 0, to);
    held.clock += 500;
    phone_finger(game, SDL_FINGERUP, 0, to);
}

/* Drags the page up by most of its height. Returns whether it moved. */
static bool scroll_on(Game *game)
{
    const Scroll *scroll = &game_top(game)->scroll;
    const float before = scroll->offset, reach = 0.35f * scroll->view.height;
    if (!scroll_overflows(scroll))
        return false;
    phone_drag(game, polar(box_centre(scroll->view), 180, reach),
               polar(box_centre(scroll->view), 0, reach));
    if (scroll->offset < before + 1)
        return false;
    draw(game);
    return true;
}

sa_vec2 phone_find(Game *game, const char *text)
{
    draw(game);
    do
        if (drawn_piece(text))
            return box_centre(drawn_piece(text)->box);
    while (scroll_on(game));
    fail_msg("\"%s\" is not on the screen, which has:\n%s", text, phone_text(game));
    return sa_vec(0, 0);
}

void phone_tap(Game *game, const char *text)
{
    touch_idle(&game->devices.touch, SECONDS_TO_READ);
    phone_tap_at(game, phone_find(game, text));
}

static bool is_on_screen(Box box)
{
    return box.x > -1 && box.y > -1 && box.x + box.width < (float)drawn()->canvas.width + 1 &&
           box.y + box.height < (float)drawn()->canvas.height + 1;
}

static bool names_a_key(const char *text)
{
    static const char *const WORDS[] = {"Enter",  "Esc ", "Tab ",  "Space",
                                        "Press ", "Ctrl", "click", "Click"};
    char spaced[2 * TEXT_SIZE] = "";
    str_append(spaced, sizeof spaced, "%s ", text);
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strstr(spaced, WORDS[i]))
            return true;
    return false;
}

static const char *fault_of(const Piece *piece, bool bans_keys)
{
    if (piece->cut || !is_on_screen(piece->box))
        return "is cut";
    if ((float)piece->size < 12 * held.phone.point)
        return "is too small";
    if (bans_keys && names_a_key(piece->text))
        return "names a key";
    const Piece *other = drawn_under(piece, 0.5f);
    return other ? other->text : NULL;
}

/* Prints each fault of the last frame, and returns their number. */
static int count_faults(const Game *game, const char *name)
{
    const bool is_touched = game->devices.touch.in_use;
    const bool bans_keys = is_touched && game_top(game)->type != &REBINDING_SCREEN;
    int count = 0;
    for (const Piece *piece = drawn()->pieces; piece < drawn()->pieces + drawn()->piece_count;
         piece++) {
        if (!fault_of(piece, bans_keys))
            continue;
        print_error("%s: \"%s\": %s\n", name, piece->text, fault_of(piece, bans_keys));
        count++;
    }
    for (const Box *box = drawn()->targets;
         is_touched && box < drawn()->targets + drawn()->target_count; box++) {
        bool is_faulty = box->height < 44 * held.phone.point - 0.01f ||
                         box->width < 36 * held.phone.point || !is_on_screen(*box);
        /* The buttons of a number lie inside its row. */
        for (const Box *other = drawn()->targets; other < box; other++)
            is_faulty |= box_overlaps(box_inset(*box, 1), *other) &&
                         !(other->y == box->y && other->width > 3 * box->width);
        if (is_faulty)
            print_error("%s: a target of %g by %g at %g, %g is small, cut or covered\n", name,
                        box->width, box->height, box->x, box->y);
        count += is_faulty;
    }
    return count;
}

static void save_picture(const char *name)
{
    char path[PATH_SIZE] = "";
    Buffer png = {0};
    if (!getenv("PHONE_PICTURES"))
        return;
    str_append(path, sizeof path, "%s/%s.png", getenv("PHONE_PICTURES"), name);
    assert_true(screenshot_make(phone_picture(), &png, &(Problem){0}));
    assert_true(file_replace(path, png.bytes, png.size));
    buffer_free(&png);
}

static int walk(Game *game, Phone phone, const char *name, const char *variant)
{
    const bool is_touched = game->devices.touch.in_use;
    char full_name[TEXT_SIZE] = "";
    int faults = 0;
    str_append(full_name, sizeof full_name, "%s%s-%d", name, variant, phone.width);
    phone_hold(game, phone);
    assert_true(drawn()->piece_count > 0);
    save_picture(full_name);
    do
        faults += count_faults(game, full_name);
    while (is_touched && scroll_on(game));
    game_top(game)->scroll = (Scroll){0};
    return faults;
}

/* Where there is too little room for a whole layout, its text must still be large enough. */
static int count_small_texts(Game *game, Phone phone, const char *name)
{
    char full_name[TEXT_SIZE] = "";
    int count = 0;
    str_append(full_name, sizeof full_name, "%s-editor", name);
    phone_hold(game, phone);
    save_picture(full_name);
    for (int i = 0; i < drawn()->piece_count; i++)
        count += !drawn()->pieces[i].cut && (float)drawn()->pieces[i].size < 12 * phone.point;
    if (count > 0)
        print_error("%s: %d pieces of text are too small\n", full_name, count);
    game_top(game)->scroll = (Scroll){0};
    return count;
}

void assert_suits_phones(Game *game, const char *name)
{
    /* The sizes are what is left beside the page's buttons. A point of 1.5 or 0.75 is that of a
     * phone with three pixels to a point, at a half or a quarter of its resolution. */
    static const Phone PHONES[] = {{390, 800, 1.5f},  {770, 390, 1}, {360, 596, 1},
                                   {566, 360, 1},     {375, 553, 1}, {750, 330, 1},
                                   {820, 1136, 0.75f}};
    static const Phone BESIDE_THE_EDITOR = {360, 176, 1};
    const Phone before = held.phone.width > 0 ? held.phone : UPRIGHT;
    int faults = 0;
    int *text_size = &game->profile.settings.values[SETTING_TEXT_SIZE];
    phone_hold(game, before);
    for (int i = 0; i < COUNT_OF(PHONES); i++)
        faults += walk(game, PHONES[i], name, "");
    faults += count_small_texts(game, BESIDE_THE_EDITOR, name);
    *text_size = 150;
    faults += walk(game, PHONES[0], name, "-large") + walk(game, PHONES[1], name, "-large");
    *text_size = 100;
    game->devices.touch.in_use = false;
    faults += walk(game, PHONES[0], name, "-keys");
    game->devices.touch.in_use = true;
    phone_hold(game, before);
    if (!getenv("PHONE_PICTURES"))
        assert_int_equal(faults, 0);
}
