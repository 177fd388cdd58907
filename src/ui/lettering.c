#include "ui/lettering.h"

#include <string.h>

#include "base/clamp.h"
#include "base/utf8.h"

/* Each letter is a path through points on a grid that is 6 high. A point is two digits, x and then
 * y. The character after a point is a space for a sharp corner, `r` or `R` for a corner rounded by
 * a small or a large arc, or `|` to lift the pen. */
static const char *const LETTERS[128] = {['A'] = "06 00R50R56|04 54",
                                         ['B'] = "03 53r56r06 00 50r53r03",
                                         ['C'] = "50 00R06R56",
                                         ['D'] = "00 50R56R06 00",
                                         ['E'] = "50 00r06r56|03 43",
                                         ['F'] = "50 00r06|03 43",
                                         ['G'] = "50 00R06R56 53 33",
                                         ['H'] = "00 06|50 56|03 53",
                                         ['I'] = "00 06",
                                         ['J'] = "40 46R06",
                                         ['K'] = "00 06|50 23 56|03 23",
                                         ['L'] = "00 06r46",
                                         ['M'] = "06 00 34 60 66",
                                         ['N'] = "06 00 56 50",
                                         ['O'] = "03 00R50R56R06R03",
                                         ['P'] = "06 00 50r53r03",
                                         ['Q'] = "03 00R50R56R06R03|34 56",
                                         ['R'] = "06 00 50r53r03|23 56",
                                         ['S'] = "50 00r03r53r56r06",
                                         ['T'] = "00 60|30 36",
                                         ['U'] = "00 06R56R50",
                                         ['V'] = "00 36 60",
                                         ['W'] = "00 26 42 66 80",
                                         ['X'] = "00 56|50 06",
                                         ['Y'] = "00 33 60|33 36",
                                         ['Z'] = "00 50 06 56",
                                         ['0'] = "03 00r40r46r06r03",
                                         ['1'] = "01 20 26|06 46",
                                         ['2'] = "00 40r43r03r06 46",
                                         ['3'] = "00 40r43r13|13 43r46r06",
                                         ['4'] = "00 04r44|40 46",
                                         ['5'] = "40 00 03 43r46r06",
                                         ['6'] = "40 00r06r46r43r03",
                                         ['7'] = "00 40 16",
                                         ['8'] = "23 03r00r40r43r03r06r46r43r23",
                                         ['9'] = "06 46r40r00r03r43",
                                         [','] = "06 07",
                                         ['.'] = "06 06",
                                         ['+'] = "03 43|21 25",
                                         ['-'] = "03 33",
                                         ['/'] = "06 30",
                                         [':'] = "02 02|05 05",
                                         ['?'] = "00 40r43r23 24|26 26",
                                         ['!'] = "00 04|06 06",
                                         ['\''] = "00 01",
                                         [' '] = "20"};
static const char TIMES[] = "02 46|42 06";

enum {
    TIMES_SIGN = 0xd7,
    GRID_HEIGHT = 6
};

/* The height of a capital letter as a share of the text's size. It matches the font's. */
static const float CAP_HEIGHT = 0.74f;
static const float DIMMEST = 0.3f; /* The least opacity of a text near a clear zone. */
static const float BOLD = 1.4f;    /* The strokes of a rimmed text are this many times as wide. */

/* In steps of the letters' grid: the gap between letters, the width of a stroke, and the sizes of
 * the two arcs that round corners. */
static const float GAP = 2.1f, STROKE = 0.72f, SMALL_ARC = 1.5f, LARGE_ARC = 2.5f;

/* Returns the path of the next character and moves `text` past it. Returns NULL if that character
 * has no path. */
static const char *next_letter(const char **text)
{
    uint32_t code = utf8_next(text);
    if (code >= 'a' && code <= 'z')
        code -= 'a' - 'A';
    if (code == TIMES_SIGN)
        return TIMES;
    return code < COUNT_OF(LETTERS) ? LETTERS[code] : NULL;
}

static sa_vec2 point_of(const char *digits)
{
    return sa_vec((float)(digits[0] - '0'), (float)(digits[1] - '0'));
}

static float letter_width(const char *letter)
{
    float width = 0;
    for (size_t i = 0; i < strlen(letter); i += 3)
        width = fmaxf(width, point_of(letter + i).x);
    return width;
}

/* Returns the width of a text in steps of the grid, or a negative number if one of its characters
 * has no path. */
static float text_width(const char *text)
{
    float width = -GAP;
    while (*text) {
        const char *letter = next_letter(&text);
        if (!letter)
            return -1;
        width += letter_width(letter) + GAP;
    }
    return width;
}

static void draw_letter(Canvas *canvas, const char *letter, sa_vec2 corner, float scale, Pen pen)
{
    sa_vec2 from = sa_add(corner, sa_scale(point_of(letter), scale));
    for (const char *at = letter; at[2];) {
        bool lifted = at[2] == '|';
        at += 3;
        sa_vec2 to = sa_add(corner, sa_scale(point_of(at), scale));
        if (at[2] != 'r' && at[2] != 'R') {
            if (!lifted)
                canvas_line(canvas, from, to, pen);
            from = to;
            continue;
        }
        float radius = (at[2] == 'r' ? SMALL_ARC : LARGE_ARC) * scale;
        float in = sa_bearing(point_of(at - 3), point_of(at));
        float out = sa_bearing(point_of(at), point_of(at + 3));
        canvas_line(canvas, from, polar(to, in, -radius), pen);
        canvas_arc(canvas, polar(polar(to, in, -radius), out, radius), radius, out + 180,
                   sa_arc(in, out), pen);
        from = polar(to, out, radius);
    }
}

static float scale_of(const Ui *ui, float size)
{
    return size * ui->unit * CAP_HEIGHT / GRID_HEIGHT;
}

bool lettering_can_draw(const char *text)
{
    return text_width(text) >= 0;
}

float lettering_width(const Ui *ui, float size, const char *text)
{
    float width = text_width(text);
    return width < 0 ? ui_text_width(ui, size, text) : width * scale_of(ui, size);
}

/* Returns the opacity of a text in `box`, which is low when it is near a clear zone. The whole text
 * fades together, because a large word with missing letters is hard to read. */
static float visibility_of(const Ui *ui, Box box)
{
    float share = INFINITY;
    int count = ui->clear_zones ? ui->clear_zones->count : 0;
    for (int i = 0; i < count; i++) {
        sa_vec2 centre = ui->clear_zones->list[i].centre;
        sa_vec2 nearest = sa_vec(clamp(centre.x, box.x, box.x + box.width),
                                 clamp(centre.y, box.y, box.y + box.height));
        share = fminf(share, (sa_distance(centre, nearest) - ui->clear_zones->list[i].radius) /
                                 (12 * ui->unit));
    }
    return clamp(share - 0.25f, DIMMEST, 1);
}

typedef enum {
    FINISH_PLAIN,
    FINISH_RIMMED,
    FINISH_GLOWING
} Finish;

static float draw(const Ui *ui, sa_vec2 at, Style style, const char *text, Finish finish)
{
    if (style.size * ui->unit < ui_least_text(ui))
        style.size = ui_least_text(ui) / ui->unit;
    float width = lettering_width(ui, style.size, text);
    /* The ordinary font is narrower, so it may fit where this one would be too small. */
    const bool is_cramped =
        style.room > 0 && style.size * ui->unit * style.room < ui_least_text(ui) * width;
    if (text_width(text) < 0 || is_cramped)
        return ui_text(ui, at, style.room > 0 ? ui_fit(ui, style, text) : style, text);
    if (style.room > 0 && width > style.room) {
        style.size *= style.room / width;
        width = style.room;
    }
    float scale = scale_of(ui, style.size);
    float size = style.size * ui->unit;
    Box box = {at.x - width * (float)style.align / 2, at.y - size / 2, width, size};
    ui_report_text(ui, text, box, (int)roundf(size), false);

    Pen pen = {style.color, (1 - style.fade) * visibility_of(ui, box),
               fmaxf(1.2f, STROKE * scale * (finish == FINISH_RIMMED ? BOLD : 1)),
               finish == FINISH_GLOWING ? 2.2f * scale : 0,
               ui->theme->light ? BLEND_OVER : BLEND_LIGHTEN};
    Pen rim = {ui->theme->outside, 0.6f * pen.alpha * pen.alpha, pen.width + 5 * ui->unit};
    for (int pass = finish != FINISH_RIMMED; pass < 2; pass++) {
        sa_vec2 corner = sa_vec(box.x, at.y - GRID_HEIGHT * scale / 2);
        for (const char *next = text; *next;) {
            const char *letter = next_letter(&next);

            draw_letter(ui->canvas, letter, corner, scale, pass == 0 ? rim : pen);
            corner.x += (letter_width(letter) + GAP) * scale;
        }
    }
    return box.x + width;
}

float lettering_draw(const Ui *ui, sa_vec2 at, Style style, const char *text)
{
    return draw(ui, at, style, text, FINISH_PLAIN);
}

void lettering_draw_rimmed(const Ui *ui, sa_vec2 at, Style style, const char *text)
{
    draw(ui, at, style, text, FINISH_RIMMED);
}

void lettering_draw_glowing(const Ui *ui, sa_vec2 at, Style style, const char *text)
{
    draw(ui, at, style, text, ui->theme->light ? FINISH_PLAIN : FINISH_GLOWING);
}
