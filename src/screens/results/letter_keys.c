#include "screens/results/letter_keys.h"

#include <string.h>

#include "base/utf8.h"
#include "platform/encoding.h"

enum {
    LETTER_ROWS = 5,
    ROWS = LETTER_ROWS + 1,
    COLUMNS = 8
};

/* The keys of the last row. */
enum {
    KEY_SHIFT,
    KEY_ALPHABET,
    KEY_SPACE,
    KEY_RUB_OUT,
    KEY_FINISH,
    COMMAND_KEYS
};

/* Each has LETTER_ROWS times COLUMNS characters. */
static const struct {
    const char *label, *letters;
} ALPHABETS[] = {{"abc", "abcdefghijklmnopqrstuvwxyz-'.,1234567890"},
                 {"àéñ", "àáâãäåæçčèéêëěğìíîïłñńòóôõöøřšşßùúûüýžżą"},
                 {"абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґјў-"}};

static bool wants_capital(const LetterKeys *keys, const char *typed)
{
    bool starts_word = !typed[0] || strchr(" -", typed[strlen(typed) - 1]);
    return starts_word != keys->is_shifted;
}

static LetterPress letter_at(const LetterKeys *keys, int row, int column, const char *typed)
{
    const char *letters = ALPHABETS[keys->alphabet].letters;
    uint32_t code = 0;
    for (int i = 0; i <= row * COLUMNS + column; i++)
        code = utf8_next(&letters);
    LetterPress press = {LETTER_TYPES};
    bool is_capital = wants_capital(keys, typed) && character_capital(code);
    utf8_append(press.text, is_capital ? character_capital(code) : code);
    return press;
}

static int keys_in(int row)
{
    return row < LETTER_ROWS ? COLUMNS : COMMAND_KEYS;
}

float letter_keys_height(const Ui *ui)
{
    return ROWS * ui_tap_size(ui, 28);
}

void letter_keys_draw(LetterKeys *keys, const Ui *ui, Box box, const char *typed, bool shows_choice)
{
    const char *const commands[] = {
        "Aa", ALPHABETS[(keys->alphabet + 1) % COUNT_OF(ALPHABETS)].label, "space", "Del", "Save"};
    const float height = box.height / ROWS;
    keys->box = box;
    keys->visible = ui_visible(ui, box);
    for (int row = 0; row < ROWS; row++) {
        const float width = box.width / (float)keys_in(row);
        for (int column = 0; column < keys_in(row); column++) {
            const bool is_chosen = shows_choice && row == keys->row && column == keys->column;
            const Box key = {box.x + width * (float)column, box.y + height * (float)row, width,
                             height};
            if (row < LETTER_ROWS)
                ui_button(ui, key, letter_at(keys, row, column, typed).text, is_chosen);
            else
                ui_button(ui, key, commands[column],
                          shows_choice ? is_chosen : column == KEY_FINISH);
        }
    }
}

void letter_keys_move(LetterKeys *keys, Nav nav)
{
    const int count = keys_in(keys->row);
    const int column = (keys->column + count + (nav == NAV_RIGHT) - (nav == NAV_LEFT)) % count;
    keys->row = (keys->row + ROWS + (nav == NAV_DOWN) - (nav == NAV_UP)) % ROWS;
    keys->column = (2 * column + 1) * keys_in(keys->row) / (2 * count); /* the nearest key */
}

bool letter_keys_point(LetterKeys *keys, sa_vec2 at)
{
    const Box box = keys->box;
    if (!box_holds(keys->visible, at))
        return false;
    keys->row = SDL_min(ROWS - 1, (int)((at.y - box.y) / box.height * ROWS));
    const int count = keys_in(keys->row);
    keys->column = SDL_min(count - 1, (int)((at.x - box.x) / box.width * (float)count));
    return true;
}

LetterPress letter_keys_press(LetterKeys *keys, const char *typed)
{
    if (keys->row < LETTER_ROWS) {
        LetterPress press = letter_at(keys, keys->row, keys->column, typed);
        keys->is_shifted = false;
        return press;
    }
    switch (keys->column) {
    case KEY_SHIFT:
        keys->is_shifted = !keys->is_shifted;
        return (LetterPress){LETTER_NOTHING};
    case KEY_ALPHABET:
        keys->alphabet = (keys->alphabet + 1) % COUNT_OF(ALPHABETS);
        return (LetterPress){LETTER_NOTHING};
    case KEY_SPACE:
        return (LetterPress){LETTER_TYPES, " "};
    case KEY_RUB_OUT:
        return (LetterPress){LETTER_RUBS_OUT};
    default:
        return (LetterPress){LETTER_FINISHES};
    }
}
