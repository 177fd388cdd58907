/* A Ui is everything that is needed to draw one frame: the canvas, the font, the theme and the
 * scale. This header also has the basic tools for text, layout and panels.
 *
 * Positions are screen pixels. The sizes of text and spacing are in UI units, which grow with the
 * window, so that any window is at least 854 units wide and 540 high. The text-size setting makes
 * the unit larger, which can leave as little as 569 by 360. A layout either adapts to ui_room, or
 * limits the enlargement with ui_capped or ui_fitted.
 *
 * To lay out a page, start with a Box and cut rows off it with ui_take or ui_paragraph. */
#ifndef UI_UI_H
#define UI_UI_H

#include <stdbool.h>

#include "render/canvas.h"
#include "render/font.h"

/* The colours of everything except the bodies, whose colours come from the arena. */
typedef struct {
    /* Backgrounds and borders. `outside` surrounds the arena. */
    Rgb outside, ground, grid, frame, panel;
    Rgb text, dim, accent, good, warning;
    Rgb across, down; /* The colours of a vector's x and y parts. */
    bool color_blind;
    bool light;
} Theme;

extern const Theme THEME_DARK, THEME_COLOR_BLIND, THEME_LIGHT, THEME_LIGHT_COLOR_BLIND;

enum {
    UI_WIDTH = 854,
    UI_HEIGHT = 540
};

enum {
    TEXT_SMALL = 14,
    TEXT_BODY = 16,
    TEXT_LARGE = 22,
    TEXT_HEADING = 32
};

/* A callback that is told of every piece of text that is drawn, so that tests can check a
 * layout. */
typedef struct {
    void (*saw)(void *context, const char *text, Box box, int size, bool cut);
    void *context;
} TextWatcher;

enum {
    MAX_CLEAR_ZONES = 256
};

/* Circles on the screen round the ship and whatever can hurt it. Text and sparks fade near them, so
 * that they hide nothing important. */
typedef struct {
    int count;
    /* The first circle is the ship's. A line of text opens a gap for that one to pass through. */
    bool starts_with_ship;
    struct {
        sa_vec2 centre;
        float radius;
    } list[MAX_CLEAR_ZONES];
} ClearZones;

enum {
    MAX_KEY_CAPS = 40,
    KEY_NAME_SIZE = 48
};

/* The places where key hints were drawn, so that a tap on one can press that key. */
typedef struct {
    int count;
    struct {
        Box box;
        char name[KEY_NAME_SIZE];
    } list[MAX_KEY_CAPS];
} KeyCaps;

/* What a layout needs to know of the display. A point is a CSS pixel in a page, and a pixel of an
 * ordinary monitor. A phone has two or three real pixels in each. */
typedef struct {
    float point; /* The canvas's pixels in a point, or 0 for a picture that is not on a display. */
    bool is_touched; /* The main pointer is a finger, as on a phone or a tablet. */
} UiDisplay;

typedef struct {
    Canvas *canvas;
    Font *font;
    const Theme *theme;
    /* True in the classic look, where the arena is drawn in plain shapes with no glow. */
    bool flat;
    Box screen;
    UiDisplay display;
    float unit; /* The size of a UI unit, in pixels. */
    /* The size of a UI unit at the normal text size. Use it for things that must not grow with the
     * text. */
    float plain_unit;
    /* How far this frame is through the last tick, from 0 (its start) to 1 (its end). */
    float blend;
    const ClearZones *clear_zones; /* Where text must fade, or NULL. */
    TextWatcher watcher;
    KeyCaps *caps; /* Where hints record their places, or NULL. */
} Ui;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct {
    float size; /* The size of the text, in UI units. */
    Rgb color;
    Align align;
    float fade; /* From 0 (solid) to 1 (invisible). */
    /* The greatest width in pixels, or 0 for no limit. Longer text is cut and ends in "…". */
    float room;
} Style;

/* Starts a frame on a canvas, with the dark theme and the normal text size. */
Ui ui_begin(Canvas *canvas, Font *font, float blend);

/* Returns a copy of the Ui whose unit is `scale` times the plain unit. */
Ui ui_scaled(const Ui *ui, float scale);

/* Returns a copy of the Ui whose unit is small enough that the screen is at least `width` by
 * `height` units. The unit never goes below the plain unit. */
Ui ui_capped(const Ui *ui, float width, float height);

/* Does what ui_capped does, for a box instead of the whole screen. */
Ui ui_capped_in(const Ui *ui, Box box, float width, float height);

/* Returns the height in pixels that `content` needs in a box that is `width` pixels wide. */
typedef float UiMeasure(const Ui *ui, float width, const void *content);

/* Returns a copy of the Ui whose unit is small enough for `content` to fit in the box. The unit
 * never goes below the plain unit. */
Ui ui_fitted(const Ui *ui, Box box, UiMeasure *measure, const void *content);

bool ui_is_enlarged(const Ui *ui);

/* Returns the width and height of the screen, in UI units. */
sa_vec2 ui_room(const Ui *ui);

Style ui_style(float size, Rgb color, Align align);
float ui_text_width(const Ui *ui, float size, const char *text);

/* Returns the style, with its size reduced until the text fits in `style.room`. Use it for numbers,
 * which must never be cut. */
Style ui_fit(const Ui *ui, Style style, const char *text);
float ui_line_height(const Ui *ui, float size);

/* These draw one line of text that is centred vertically on `at.y`, and return the x at which it
 * ends. ui_print formats it as printf does. */
float ui_text(const Ui *ui, sa_vec2 at, Style style, const char *text);
float ui_print(const Ui *ui, sa_vec2 at, Style style, const char *format, ...) PRINTF_LIKE(4);

/* Finds where to break a text so that its first line fits in `columns` characters: at a newline, at
 * the last space that fits, or inside a word that is too long. Colour codes take no room. */
const char *ui_line_end(const char *text, int columns);

/* Wraps text into the top of `box`, as far as it fits, and removes the space that it used from the
 * box. */
void ui_paragraph(const Ui *ui, Box *box, Style style, const char *text);
float ui_paragraph_height(const Ui *ui, float width, float size, const char *text);

/* Wraps text across the whole screen, on a dark patch. The middle of its last line is at `y`, so a
 * longer text grows upward. */
void ui_banner(const Ui *ui, float y, Style style, const char *text);

/* These remove a strip that is `height` UI units high from the top or the bottom of `box`, and
 * return the strip. */
Box ui_take(const Ui *ui, Box *box, float height);
Box ui_take_bottom(const Ui *ui, Box *box, float height);

/* Draws a soft patch of the background colour, so that text can be read over a busy picture. */
void ui_shade(const Ui *ui, Box box, float alpha);

/* Draws a nearly opaque panel with two cut corners, and a border in the colour `edge`. */
void ui_panel(const Ui *ui, Box box, Rgb edge, float alpha);

/* Dims the screen, and draws a panel in its middle. The size is in UI units, and is reduced if it
 * does not fit. Returns the space inside the panel. */
Box ui_card(const Ui *ui, float width, float height);

/* Converts the reach of a glow from UI units to pixels, for Pen.glow. Returns 0 in the classic
 * look. */
float ui_glow(const Ui *ui, float reach);

/* Returns a solid pen for lines that are `width` UI units wide, and never thinner than a pixel. */
Pen ui_pen(const Ui *ui, Rgb color, float width);

#endif
