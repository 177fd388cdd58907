#include "ui/calculation.h"

#include <stdarg.h>
#include <string.h>

static const char COLOR_CODES[] = "\1\2\3\4\5\6\7";
/* In UI units: the height of a line of the calculation, its height when there is space to spare,
 * and the height of an empty line. */
static const float ROW = 17.5f, ROOMY_ROW = 21, GAP = 7;
enum {
    INDENT = 2
};

void calculation_add(Calculation *calculation, const char *format, ...)
{
    if (calculation->count == MAX_CALCULATION_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(calculation->lines[calculation->count++], CALCULATION_LINE_SIZE, format, arguments);
    va_end(arguments);
}

void calculation_gap(Calculation *calculation)
{
    calculation_add(calculation, "%s", "");
}

const char *calculation_wrap_term(float difference)
{
    if (difference > 180)
        return " − 360";
    return difference <= -180 ? " + 360" : "";
}

static bool is_color_code(char c)
{
    return c && strchr(COLOR_CODES, c);
}

static void draw_row(const Ui *ui, sa_vec2 at, const char *text, const char *end, Rgb *color)
{
    const Theme *theme = ui->theme;
    const Rgb colors[] = {theme->text,    theme->dim,    theme->accent, theme->good,
                          theme->warning, theme->across, theme->down};
    while (text < end) {
        int length = (int)strcspn(text, COLOR_CODES);
        length = length < end - text ? length : (int)(end - text);
        if (length > 0)
            at.x = ui_print(ui, at, ui_style(TEXT_SMALL, *color, ALIGN_LEFT), "%.*s", length, text);
        else
            *color = colors[*text - COLOR_CODES[0]];
        text += length > 0 ? length : 1;
    }
}

static int columns_in(const Ui *ui, float width)
{
    return (int)(width / ui_text_width(ui, TEXT_SMALL, " "));
}

/* Returns the height in pixels of one line of a calculation, once it is wrapped to `width` with the
 * tighter spacing. */
static float line_height(const Ui *ui, float width, const char *text)
{
    float height = *text ? 0 : roundf(GAP * ui->unit);
    for (int indent = 0; *text; indent = INDENT) {
        text = ui_line_end(text, columns_in(ui, width) - indent);
        text += strspn(text, " ");
        height += roundf(ROW * ui->unit);
    }
    return height;
}

float calculation_height(const Calculation *calculation, const Ui *ui, float width)
{
    float height = 0;
    for (int i = 0; i < calculation->count; i++)
        height += line_height(ui, width, calculation->lines[i]);
    return height;
}

static void draw_line(const Ui *ui, Box *box, float row, const char *text)
{
    float advance = ui_text_width(ui, TEXT_SMALL, " ");
    Rgb color = ui->theme->text;
    if (!*text)
        ui_take(ui, box, GAP);
    for (int indent = 0; *text && box->height >= (row - 1) * ui->unit; indent = INDENT) {
        const char *end = ui_line_end(text, columns_in(ui, box->width) - indent);
        draw_row(ui, sa_vec(box->x + (float)indent * advance, box_centre(ui_take(ui, box, row)).y),
                 text, end, &color);
        text = end + strspn(end, " ");
    }
    if (*text && ui->watcher.saw)
        ui->watcher.saw(ui->watcher.context, text, *box, 0, true);
}

void calculation_draw(const Calculation *calculation, const Ui *ui, Box *box)
{
    bool roomy = !ui->compact &&
                 box->height > (float)(calculation->count + 2) * ROOMY_ROW * ui->unit &&
                 box->height > calculation_height(calculation, ui, box->width) * ROOMY_ROW / ROW;
    for (int i = 0; i < calculation->count; i++)
        draw_line(ui, box, roomy ? ROOMY_ROW : ROW, calculation->lines[i]);
}

int calculation_draw_part(const Calculation *calculation, int first, const Ui *ui, Box box)
{
    int next = first;
    do
        draw_line(ui, &box, ROW, calculation->lines[next++]);
    while (next < calculation->count &&
           line_height(ui, box.width, calculation->lines[next]) <= box.height);
    return next;
}

void calculation_print(const Calculation *calculation, FILE *file)
{
    for (int i = 0; i < calculation->count; i++) {
        for (const char *c = calculation->lines[i]; *c; c++)
            if (!is_color_code(*c))
                fputc(*c, file);
        fputc('\n', file);
    }
}
