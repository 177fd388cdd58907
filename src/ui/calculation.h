/* A calculation, line by line, with each number in the colour of its part of the drawing. */
#ifndef UI_CALCULATION_H
#define UI_CALCULATION_H

#include <stdio.h>

#include "text/number.h"
#include "ui/ui.h"

/* For a format: each wraps some text in a control character that picks a colour of the theme. */
#define DIM(text) "\2" text "\1"
#define ACCENT(text) "\3" text "\1"
#define GOOD(text) "\4" text "\1"
#define WARNING(text) "\5" text "\1"
#define ACROSS(text) "\6" text "\1"
#define DOWN(text) "\7" text "\1"

/* For its arguments. */
#define FIXED(value, places) number_fixed(value, places).text
#define SHORT(value, places) number_short(value, places).text

enum {
    MAX_CALCULATION_LINES = 24,
    CALCULATION_LINE_SIZE = 256
};

/* Starts as all zeros. */
typedef struct {
    int count;
    char lines[MAX_CALCULATION_LINES][CALCULATION_LINE_SIZE];
} Calculation;

void calculation_add(Calculation *calculation, const char *format, ...) PRINTF_LIKE(2);
void calculation_gap(Calculation *calculation);

/* What brings a difference of two headings into the shorter arc: " − 360", " + 360" or nothing. */
const char *calculation_wrap_term(float difference);

/* Into the top of a box, as far as it fits, and takes what it used off the box. A line that is too
 * long goes on in the next. */
void calculation_draw(const Calculation *calculation, const Ui *ui, Box *box);

/* The least that calculation_draw needs, in pixels. */
float calculation_height(const Calculation *calculation, const Ui *ui, float width);

/* As many whole lines from `first` on as fit a box. Returns the index of the line after them. */
int calculation_draw_part(const Calculation *calculation, int first, const Ui *ui, Box box);

/* Without the colours. */
void calculation_print(const Calculation *calculation, FILE *file);

#endif
