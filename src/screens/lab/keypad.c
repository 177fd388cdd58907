#include "screens/lab/keypad.h"

enum {
    ROWS = 4,
    COLUMNS = 6
};

/* The keys, row by row. The last key of a short row is widened to fill the row. */
static const KeypadKey KEYS[ROWS][COLUMNS] = {
    {{"7"}, {"8"}, {"9"}, {"/"}, {"π"}, {"Skip", KEYPAD_SKIPS, "Cancel"}},
    {{"4"}, {"5"}, {"6"}, {"√"}, {"°"}, {"Hint", KEYPAD_HINTS, "Clear"}},
    {{"1"}, {"2"}, {"3"}, {", "}, {"'"}, {"Del", KEYPAD_RUBS_OUT}},
    {{"0"}, {"."}, {"-"}, {"Fire", KEYPAD_FIRES, "Set"}},
};

static int keys_in(int row)
{
    int count = COLUMNS;
    while (!KEYS[row][count - 1].label)
        count--;
    return count;
}

static int chosen_column(const Keypad *keypad)
{
    return keypad->column < keys_in(keypad->row) ? keypad->column : keys_in(keypad->row) - 1;
}

static Box key_box(Box box, int row, int column)
{
    int span = column == keys_in(row) - 1 ? COLUMNS - column : 1;
    return (Box){box.x + box.width * (float)column / COLUMNS,
                 box.y + box.height * (float)row / ROWS, box.width * (float)span / COLUMNS,
                 box.height / ROWS};
}

float keypad_height(const Ui *ui)
{
    return ROWS * ui_tap_size(ui, 28);
}

void keypad_draw(Keypad *keypad, const Ui *ui, Box box, bool shows_choice, bool sets_value)
{
    keypad->box = box;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < keys_in(row); column++) {
            bool chosen = row == keypad->row && column == chosen_column(keypad);
            const KeypadKey *key = &KEYS[row][column];
            ui_button(ui, key_box(box, row, column),
                      sets_value && key->label_for_value ? key->label_for_value : key->label,
                      shows_choice ? chosen : key->action == KEYPAD_FIRES);
        }
    }
}

void keypad_move(Keypad *keypad, Nav nav)
{
    int count = keys_in(keypad->row);
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        keypad->column = (chosen_column(keypad) + (nav == NAV_LEFT ? count - 1 : 1)) % count;
    else
        keypad->row = (keypad->row + ROWS + (nav == NAV_DOWN) - (nav == NAV_UP)) % ROWS;
}

bool keypad_point(Keypad *keypad, sa_vec2 at)
{
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < keys_in(row); column++) {
            if (box_holds(key_box(keypad->box, row, column), at)) {
                keypad->row = row;
                keypad->column = column;
                return true;
            }
        }
    }
    return false;
}

KeypadKey keypad_chosen(const Keypad *keypad)
{
    return KEYS[keypad->row][chosen_column(keypad)];
}
