#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "platform/encoding.h"

/* Themes. */

#define DARK_GROUND                                                                                \
    .outside = 0x03050b, .ground = 0x060b18, .grid = 0x101c38, .frame = 0x2a4675,                  \
    .panel = 0x0a1122, .text = 0xe4edff, .dim = 0x8499c2

const Theme THEME_DARK = {
    DARK_GROUND,         .accent = 0xffc857, .good = 0x62e6a8,
    .warning = 0xff7a6b, .across = 0x5cc8ff, .down = 0xff8fd8,
};

const Theme THEME_COLOR_BLIND = {
    DARK_GROUND,        .accent = 0xf0e442, .good = 0x7fd0ff,    .warning = 0xff9d2e,
    .across = 0x56b4e9, .down = 0xe69f00,   .color_blind = true,
};

#define LIGHT_GROUND                                                                               \
    .outside = 0xffffff, .ground = 0xffffff, .grid = 0xe2e7f0, .frame = 0x9aa9c4,                  \
    .panel = 0xf0f3f9, .text = 0x111a2e, .dim = 0x4d5c7a, .light = true

const Theme THEME_LIGHT = {
    LIGHT_GROUND,        .accent = 0xa35a00, .good = 0x00734a,
    .warning = 0xc42b1c, .across = 0x005fc4, .down = 0xb0188a,
};

const Theme THEME_LIGHT_COLOR_BLIND = {
    LIGHT_GROUND,       .accent = 0x7a6500, .good = 0x005a9e,    .warning = 0xb34a00,
    .across = 0x0072b2, .down = 0x9c5c00,   .color_blind = true,
};

/* Scaling, text and panels. */

enum {
    /* The control characters up to this one are the colour codes of calculation.h. */
    LAST_COLOR_CODE = 7,
    MAX_LINE_LENGTH = 1024,
    LONGEST_LABEL = 12,  /* The most characters of a text that fades as a whole. */
    MIN_FITTED_SIZE = 8, /* ui_fit never makes text smaller than this many UI units. */
};

/* The least opacity of text near a clear zone. A short label fades as a whole. Longer text, such as
 * a tip, fades letter by letter, and every letter stays easy to read. */
static const float DIMMEST_LABEL = 0.22f, DIMMEST_LETTER = 0.65f;

/* The height of a line, as a multiple of the text's size. */
static const float LINE_SPACING = 1.32f;

/* ui_fitted shrinks the unit by this share of the plain unit at each try. */
static const float FITTING_STEP = 0.025f;
/* In UI units: the least space outside a card, the space between its edge and its contents, and the
 * size of its cut-off corners. */
static const float CARD_MARGIN = 4, CARD_PADDING = 22, CUT_CORNER = 14;

/* A window whose UI unit would be less than this many points is compact. */
static const float LEAST_ROOMY_UNIT = 0.6f;
/* In UI units: the least and the most room along a compact screen's shorter side, the room that
 * larger text must leave there, and the least width for two columns. */
static const float LEAST_SIDE = 120, MOST_SIDE = 680, LEAST_ENLARGED_SIDE = 373, TWO_COLUMNS = 600;
/* In UI units: the width that the touch controls take in each bottom corner, and the height of
 * their strip on an upright screen. */
static const sa_vec2 THUMB_ROOM = {135, 120};

Ui ui_begin(Canvas *canvas, Font *font, float blend)
{
    Box screen = {0, 0, (float)canvas->width, (float)canvas->height};
    float unit = fminf(screen.width / UI_WIDTH, screen.height / UI_HEIGHT);
    canvas_unclip(canvas);
    return (Ui){.canvas = canvas,
                .font = font,
                .theme = &THEME_DARK,
                .screen = screen,
                .blend = blend,
                .unit = unit,
                .plain_unit = unit};
}

Ui ui_adapted(const Ui *ui, bool touch)
{
    Ui adapted = *ui;
    adapted.touch = touch;
    adapted.compact =
        touch || ui->display.is_touched || ui->plain_unit < LEAST_ROOMY_UNIT * ui->display.point;
    if (!adapted.compact)
        return adapted;
    const float side = fminf(ui->screen.width, ui->screen.height);
    const float legible = LEAST_TEXT_POINTS * ui->display.point / TEXT_SMALL;
    adapted.unit = adapted.plain_unit =
        fmaxf(fmaxf(ui->plain_unit, side / MOST_SIDE), fminf(legible, side / LEAST_SIDE));
    return adapted;
}

bool ui_is_narrow(const Ui *ui)
{
    return ui->compact && ui_room(ui).x < TWO_COLUMNS;
}

/* The small subtraction keeps a rounding error from adding a whole pixel. */
static float whole_pixels(float pixels)
{
    return ceilf(pixels - 0.01f);
}

float ui_least_text(const Ui *ui)
{
    return ui->compact ? whole_pixels(fminf(LEAST_TEXT_POINTS * ui->display.point,
                                            TEXT_SMALL * ui->plain_unit))
                       : 0;
}

float ui_tap_size(const Ui *ui, float size)
{
    const float point = ui->display.point > 0 ? ui->display.point : ui->plain_unit;
    return ui->touch ? fmaxf(size, whole_pixels(LEAST_TAP_POINTS * point) / ui->unit) : size;
}

Ui ui_scaled(const Ui *ui, float scale)
{
    Ui scaled = *ui;
    scaled.unit = scale * ui->plain_unit;
    return ui->compact ? ui_capped(&scaled, LEAST_ENLARGED_SIDE, LEAST_ENLARGED_SIDE) : scaled;
}

Ui ui_capped(const Ui *ui, float width, float height)
{
    return ui_capped_in(ui, ui->screen, width, height);
}

Ui ui_capped_in(const Ui *ui, Box box, float width, float height)
{
    float largest = fminf(box.width / width, box.height / height);
    Ui capped = *ui;
    capped.unit = fminf(ui->unit, fmaxf(ui->plain_unit, largest));
    return capped;
}

Ui ui_fitted(const Ui *ui, Box box, UiMeasure *measure, const void *content)
{
    Ui fitted = *ui;
    while (ui_is_enlarged(&fitted) && measure(&fitted, box.width, content) > box.height)
        fitted.unit = fmaxf(ui->plain_unit, fitted.unit - FITTING_STEP * ui->plain_unit);
    return fitted;
}

bool ui_is_enlarged(const Ui *ui)
{
    return ui->unit > ui->plain_unit;
}

sa_vec2 ui_room(const Ui *ui)
{
    return sa_vec(ui->screen.width / ui->unit, ui->screen.height / ui->unit);
}

static bool is_scrolling(const Ui *ui)
{
    return ui->scroll && ui->scroll->is_open;
}

/* Notes that the part that scrolls reaches at least as far down as a box. */
static void note_reach(const Ui *ui, Box box)
{
    if (is_scrolling(ui))
        ui->scroll->bottom = fmaxf(ui->scroll->bottom, box.y + box.height);
}

Box ui_visible(const Ui *ui, Box box)
{
    if (!is_scrolling(ui))
        return box;
    const Box view = ui->scroll->view;
    const float top = fmaxf(box.y, view.y);
    return (Box){box.x, top, box.width,
                 fmaxf(0, fminf(box.y + box.height, view.y + view.height) - top)};
}

static bool is_wholly_visible(const Ui *ui, Box box)
{
    return ui_visible(ui, box).height >= box.height - 1;
}

void ui_clip(const Ui *ui, Box box)
{
    canvas_clip(ui->canvas, ui_visible(ui, box));
}

void ui_unclip(const Ui *ui)
{
    if (is_scrolling(ui))
        ui_clip(ui, ui->screen);
    else
        canvas_unclip(ui->canvas);
}

Box ui_target(const Ui *ui, Box box)
{
    if (ui->watcher.saw_target && is_wholly_visible(ui, box))
        ui->watcher.saw_target(ui->watcher.context, box);
    return ui_visible(ui, box);
}

void ui_report_text(const Ui *ui, const char *text, Box box, int size, bool cut)
{
    if (ui->watcher.saw && is_wholly_visible(ui, box))
        ui->watcher.saw(ui->watcher.context, text, box, size, cut);
}

Style ui_style(float size, Rgb color, Align align)
{
    return (Style){.size = size, .color = color, .align = align};
}

Pen ui_pen(const Ui *ui, Rgb color, float width)
{
    return (Pen){.color = color, .alpha = 1, .width = fmaxf(1, width * ui->unit)};
}

float ui_glow(const Ui *ui, float reach)
{
    return ui->flat ? 0 : reach * ui->unit;
}

static int pixel_size(const Ui *ui, float size)
{
    return (int)fmaxf(ui_least_text(ui), roundf(size * ui->unit));
}

static float advance(const Ui *ui, float size)
{
    return fmaxf(1, font_advance(ui->font, pixel_size(ui, size)));
}

float ui_text_width(const Ui *ui, float size, const char *text)
{
    return advance(ui, size) * (float)font_columns(text, strlen(text));
}

Style ui_fit(const Ui *ui, Style style, const char *text)
{
    const float least = fmaxf(MIN_FITTED_SIZE, ceilf(ui_least_text(ui) / ui->unit - 0.5f));
    while (style.size > least && ui_text_width(ui, style.size, text) > style.room)
        style.size--;
    return style;
}

float ui_line_height(const Ui *ui, float size)
{
    return roundf(size * ui->unit * LINE_SPACING);
}

/* Returns the end of the longest start of `text` that fits in `columns` character cells. */
static const char *after_columns(const char *text, int columns)
{
    for (const char *next = text; *text; text = next) {
        uint32_t code = utf8_next(&next);
        columns -= code <= LAST_COLOR_CODE ? 0 : character_columns(code);
        if (columns < 0)
            break;
    }
    return text;
}

/* Returns the opacity of a letter at `at`. It is 0 within one letter's size of a clear zone, and
 * rises to 1 at twice that distance. */
static float visibility(const Ui *ui, sa_vec2 at, float size)
{
    float share = 1;
    int count = ui->clear_zones ? ui->clear_zones->count : 0;
    for (int i = 0; i < count; i++) {
        float gap =
            sa_distance(at, ui->clear_zones->list[i].centre) - ui->clear_zones->list[i].radius;
        share = fminf(share, gap / size - 1);
    }
    return fmaxf(0, share);
}

/* How a line of text opens to let the ship through. */
typedef struct {
    const char *at;      /* The first letter after the gap, or NULL if there is no gap. */
    float before, after; /* The pixels by which the letters on each side move to the right. */
} Parting;

/* Returns the break between two words that is nearest to a column, or that column itself if it is
 * in the middle of a very long word. */
static int nearest_break(const char *text, int length, int column)
{
    for (int distance = 0; distance <= LONGEST_LABEL / 2; distance++)
        for (int at = column - distance; at <= column + distance; at += distance ? 2 * distance : 1)
            if (at <= 0 || at >= length || *after_columns(text, at) == ' ')
                return at;
    return column;
}

/* Parts a line that the ship is on, so that it neither hides the ship nor loses a letter. The line
 * is left whole if it would then run off the screen. `start` is the middle of its left end. */
static Parting part_for_ship(const Ui *ui, sa_vec2 start, float size, const char *text)
{
    if (!ui->clear_zones || !ui->clear_zones->starts_with_ship)
        return (Parting){0};
    int length = font_columns(text, strlen(text));
    float step = advance(ui, size);
    float end = start.x + step * (float)length;
    sa_vec2 ship = ui->clear_zones->list[0].centre;
    float reach = ui->clear_zones->list[0].radius + (float)pixel_size(ui, size);
    if (fabsf(ship.y - start.y) > reach || ship.x + reach < start.x || ship.x - reach > end)
        return (Parting){0};
    int column =
        nearest_break(text, length, (int)clamp((ship.x - start.x) / step, 0, (float)length));
    float x = start.x + step * (float)column;
    Parting parting = {after_columns(text, column), roundf(fminf(0, ship.x - reach - x)),
                       roundf(fmaxf(0, ship.x + reach - x))};
    bool fits = (column == 0 || start.x + parting.before >= ui->screen.x) &&
                (column == length || end + parting.after <= ui->screen.x + ui->screen.width);
    return fits ? parting : (Parting){0};
}

float ui_text(const Ui *ui, sa_vec2 at, Style style, const char *text)
{
    int size = pixel_size(ui, style.size);
    float step = advance(ui, style.size);
    int length = font_columns(text, strlen(text));
    bool cut = style.room > 0 && step * (float)length > style.room + 0.5f;
    if (cut)
        length = (int)(style.room / step);
    at.x = roundf(at.x - step * (float)length * (float)style.align / 2);
    if (length > 0)
        ui_report_text(ui, text,
                       (Box){at.x, at.y - (float)size / 2, step * (float)length, (float)size}, size,
                       cut);

    char shortened[MAX_LINE_LENGTH] = "";
    if (cut && length > 0)
        str_append(shortened, sizeof shortened, "%.*s…",
                   (int)(after_columns(text, length - 1) - text), text);
    bool as_one = length <= LONGEST_LABEL && (strpbrk(text, "0123456789") || !strchr(text, ' '));
    float whole = 1;
    if (as_one)
        for (int i = 0; i < length; i++)
            whole = fminf(whole, fmaxf(DIMMEST_LABEL,
                                       visibility(ui, sa_vec(at.x + step * ((float)i + 0.5f), at.y),
                                                  (float)size)));
    text = cut ? shortened : text;
    Parting parting = as_one ? (Parting){0} : part_for_ship(ui, at, style.size, text);
    while (*text) {
        size_t piece = font_piece_length(ui->font, size, text);
        float shift = parting.at && text < parting.at ? parting.before : parting.after;
        sa_vec2 place = sa_vec(at.x + shift, at.y);
        float shown = as_one
                          ? whole
                          : fmaxf(DIMMEST_LETTER,
                                  visibility(ui, sa_vec(place.x + step / 2, place.y), (float)size));
        font_draw(ui->font, ui->canvas, place, size, text, piece,
                  (Pen){style.color, (1 - style.fade) * shown});
        at.x += step * (float)font_columns(text, piece);
        text += piece;
    }
    return at.x;
}

float ui_print(const Ui *ui, sa_vec2 at, Style style, const char *format, ...)
{
    char line[MAX_LINE_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return ui_text(ui, at, style, line);
}

const char *ui_line_end(const char *text, int columns)
{
    const char *space = NULL;
    const char *end = after_columns(text, columns < 2 ? 2 : columns);
    while (text < end && *text != '\n') {
        if (*text == ' ')
            space = text;
        utf8_next(&text);
    }
    return !*text || *text == '\n' || *text == ' ' || !space ? text : space;
}

static const char *next_line(const char *end)
{
    return *end == '\n' ? end + 1 : end + strspn(end, " ");
}

float ui_paragraph_height(const Ui *ui, float width, float size, const char *text)
{
    int lines = 0;
    for (; *text; lines++)
        text = next_line(ui_line_end(text, (int)(width / advance(ui, size))));
    return (float)lines * ui_line_height(ui, size);
}

void ui_paragraph(const Ui *ui, Box *box, Style style, const char *text)
{
    float height = ui_line_height(ui, style.size);
    style.room = box->width;
    while (*text && box->height >= height - 0.5f) {
        const char *end = ui_line_end(text, (int)(box->width / advance(ui, style.size)));
        if (box->height < 2 * height - 0.5f)
            end = text + strcspn(text, "\n");
        sa_vec2 at = sa_vec(box->x + box->width * (float)style.align / 2, box->y + height / 2);
        ui_print(ui, at, style, "%.*s", (int)(end - text), text);
        text = next_line(end);
        note_reach(ui, (Box){.y = box->y, .height = height});
        box->y += height;
        box->height -= height;
    }
}

Box ui_take_thumbs(const Ui *ui, Box *box)
{
    return ui_take_bottom(ui, box, THUMB_ROOM.y * ui->plain_unit / ui->unit);
}

float ui_tip_y(const Ui *ui, Box arena)
{
    Box space = ui->screen;
    if (!ui->touch)
        return space.height - 96 * ui->unit;
    if (space.height > space.width)
        ui_take_thumbs(ui, &space);
    return fminf(space.height, arena.y + arena.height) - 16 * ui->unit;
}

Box ui_banner_place(const Ui *ui, float y, float size, const char *text)
{
    Box box = box_inset(ui->screen, CARD_MARGIN * ui->unit);
    if (ui->touch && !ui_is_narrow(ui))
        box = box_inset(ui->screen, THUMB_ROOM.x * ui->plain_unit);
    box.height = ui_paragraph_height(ui, box.width, size, text);
    box.y = y + ui_line_height(ui, size) / 2 - box.height;
    return box;
}

void ui_banner(const Ui *ui, float y, Style style, const char *text)
{
    Box box = ui_banner_place(ui, y, style.size, text);
    float width = fminf(box.width, ui_text_width(ui, style.size, text));
    if (width > 0)
        ui_shade(ui, (Box){box_centre(box).x - width / 2, box.y, width, box.height}, 0.55f);
    ui_paragraph(ui, &box, style, text);
}

Box ui_take(const Ui *ui, Box *box, float height)
{
    Box strip = {box->x, box->y, box->width, roundf(height * ui->unit)};
    note_reach(ui, strip);
    box->y += strip.height;
    box->height -= strip.height;
    return strip;
}

Box ui_take_bottom(const Ui *ui, Box *box, float height)
{
    float pixels = roundf(height * ui->unit);
    box->height -= pixels;
    return (Box){box->x, box->y + box->height, box->width, pixels};
}

void ui_shade(const Ui *ui, Box box, float alpha)
{
    float y = box_centre(box).y;
    float end = fminf(box.height, box.width) / 4;
    canvas_line(ui->canvas, sa_vec(box.x + end, y), sa_vec(box.x + box.width - end, y),
                (Pen){ui->theme->outside, alpha, box.height + 4 * ui->unit, 15 * ui->unit});
}

static sa_vec2 segment_part(sa_vec2 from, sa_vec2 to, float share)
{
    return sa_add(from, sa_scale(sa_sub(to, from), share));
}

void ui_panel(const Ui *ui, Box box, Rgb edge, float alpha)
{
    float cut = fminf(CUT_CORNER * ui->plain_unit, fminf(box.width, box.height) / 4);
    float right = box.x + box.width;
    float bottom = box.y + box.height;
    const sa_vec2 corners[] = {{box.x, box.y + cut},  {box.x + cut, box.y},  {right, box.y},
                               {right, bottom - cut}, {right - cut, bottom}, {box.x, bottom}};
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners),
                   rgb_mix(ui->theme->outside, ui->theme->panel, 0.5f), alpha * 0.96f);
    Pen pen = {edge, 0.45f * alpha, fmaxf(1, 0.8f * ui->plain_unit)};
    canvas_outline(ui->canvas, corners, COUNT_OF(corners), pen);

    /* Highlight the two cut corners. */
    pen = (Pen){edge, alpha, 1.8f * ui->plain_unit, 9 * ui->plain_unit, BLEND_LIGHTEN};
    if (ui->theme->light)
        pen = (Pen){edge, alpha, pen.width};
    for (int i = 0; i < COUNT_OF(corners); i += 3) {
        sa_vec2 before = corners[(i + COUNT_OF(corners) - 1) % COUNT_OF(corners)];
        canvas_line(ui->canvas, segment_part(corners[i], before, 0.15f), corners[i], pen);
        canvas_line(ui->canvas, corners[i], corners[i + 1], pen);
        canvas_line(ui->canvas, corners[i + 1], segment_part(corners[i + 1], corners[i + 2], 0.3f),
                    pen);
    }
}

Box ui_button(const Ui *ui, Box box, const char *label, bool lit)
{
    const Theme *theme = ui->theme;
    const Box face = box_inset(box, 1.5f * ui->unit);
    canvas_fill(ui->canvas, face, lit ? theme->accent : theme->frame, lit ? 0.16f : 0.3f);
    canvas_frame(ui->canvas, face,
                 ui_pen(ui, lit ? theme->accent : theme->frame, lit ? 1.2f : 0.7f));
    /* A sign or a single letter is larger than a word, where there is room. */
    const bool is_sign = ui->touch && font_columns(label, strlen(label)) <= 2;
    ui_text(ui, box_centre(face),
            ui_style(is_sign ? TEXT_LARGE : TEXT_SMALL, lit ? theme->accent : theme->text,
                     ALIGN_CENTRE),
            label);
    return ui_target(ui, box);
}

Box ui_card(const Ui *ui, float width, float height)
{
    sa_vec2 most = sa_sub(ui_room(ui), sa_vec(2 * CARD_MARGIN, 2 * CARD_MARGIN));
    sa_vec2 size = sa_scale(sa_vec(fminf(width, most.x), fminf(height, most.y)), ui->unit);
    sa_vec2 corner = sa_sub(box_centre(ui->screen), sa_scale(size, 0.5f));
    Box card = {roundf(corner.x), roundf(corner.y), roundf(size.x), roundf(size.y)};
    canvas_fill(ui->canvas, ui->screen, ui->theme->outside, 0.3f);
    ui_panel(ui, card, ui->theme->across, 1);
    return box_inset(card, CARD_PADDING * ui->plain_unit);
}
