/* A Calculation is a worked sum that is shown to a learner, as lines of text.
 *
 * Add lines with calculation_add, and then draw or print them. Parts of a line can be coloured, so
 * that each number matches its part of a diagram. */
#ifndef UI_CALCULATION_H
#define UI_CALCULATION_H

#include <stdio.h>

#include "text/number.h"
#include "ui/ui.h"

/* Each of these colours part of a format string. It wraps the text in control characters (colour
 * codes) that choose a colour of the Theme. */
#define DIM(text) "\2" text "\1"
#define ACCENT(text) "\3" text "\1"
#define GOOD(text) "\4" text "\1"
#define WARNING(text) "\5" text "\1"
#define ACROSS(text) "\6" text "\1"
#define DOWN(text) "\7" text "\1"

/* These turn a number into text for a %s. FIXED always shows `places` decimals, and SHORT drops
 * zeros at the end. */
#define FIXED(value, places) number_fixed(value, places).text
#define SHORT(value, places) number_short(value, places).text

enum {
    MAX_CALCULATION_LINES = 24,
    CALCULATION_LINE_SIZE = 256
};

/* Start with all zeros. Lines beyond MAX_CALCULATION_LINES are ignored. */
typedef struct {
    int count;
    char lines[MAX_CALCULATION_LINES][CALCULATION_LINE_SIZE];
} Calculation;

void calculation_add(Calculation *calculation, const char *format, ...) PRINTF_LIKE(2);

/* Adds an empty line, which is drawn as a small space. */
void calculation_gap(Calculation *calculation);

/* Returns the term that brings a difference of two headings within ±180°: " − 360", " + 360" or an
 * empty string. */
const char *calculation_wrap_term(float difference);

/* Draws as many lines as fit at the top of `box`, and removes the space that they used from the
 * box. Long lines are wrapped. */
void calculation_draw(const Calculation *calculation, const Ui *ui, Box *box);

/* Returns the least height in pixels that calculation_draw needs to show every line. */
float calculation_height(const Calculation *calculation, const Ui *ui, float width);

/* Draws one page of a long calculation: as many whole lines as fit in the box, starting at `first`.
 * Returns the index of the first line that was not drawn. */
int calculation_draw_part(const Calculation *calculation, int first, const Ui *ui, Box box);

/* Writes the lines to a file, without their colour codes. */
void calculation_print(const Calculation *calculation, FILE *file);

#endif
