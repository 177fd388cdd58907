/* A Ui is everything that is needed to draw one frame: the canvas, the font, the theme and the
 * scale. This header also has the basic tools for text, layout and panels.
 *
 * Positions are screen pixels. The sizes of text and spacing are in UI units, which grow with the
 * window, so that any window is at least 854 units wide and 540 high. The text-size setting makes
 * the unit larger, which can leave as little as 569 by 360. A layout either adapts to ui_room, or
 * limits the enlargement with ui_capped or ui_fitted.
 *
 * On a phone or a tablet the Ui is compact. Its unit is then never so small that text is hard to
 * read, so a screen may be as little as 373 units wide. A compact screen does not fit its contents
 * into the room that it has, but lets them run on downward and scroll: see scroll.h.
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

/* On a compact screen, in points (see UiDisplay): the least size of text, and the least height of
 * anything that a finger taps. */
enum {
    LEAST_TEXT_POINTS = 12,
    LEAST_TAP_POINTS = 44
};

/* Callbacks that are told of every piece of text that is drawn, and of everything that can be
 * tapped, so that tests can check a layout. */
typedef struct {
    void (*saw)(void *context, const char *text, Box box, int size, bool cut);
    void *context;
    void (*saw_target)(void *context, Box box);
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
    MAX_KEY_BUTTONS = 24
};

/* The places where buttons were drawn, each of which presses a key when it is tapped. */
typedef struct {
    int count;
    struct {
        Box box;
        int key; /* It is an SDL scancode. */
    } list[MAX_KEY_BUTTONS];
} KeyButtons;

/* The state of the part of a screen that scrolls: see scroll.h. Start with all zeros. Lengths are
 * in pixels. */
typedef struct {
    Box view;          /* Where the part is seen. It is empty if the screen has no such part. */
    float length;      /* The height of the whole part. */
    float offset;      /* How much of it is above the view. */
    float speed;       /* How fast the offset grows by itself, in a second. */
    float unit;        /* The size of the UI unit when these were measured. */
    int reason;        /* The last reason that scroll_reveal was given. */
    bool is_unsettled; /* The next frame will differ from the last, even if nothing happens. */

    /* These are used only while the part is being drawn. */
    bool is_open;
    float bottom, wanted_shift;
} Scroll;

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
    bool compact;
    bool touch; /* Fingers are in use, so there are buttons and no key hints. It implies `compact`.
                 */
    Scroll *scroll; /* It is never NULL if the Ui is compact. */
    float unit;     /* The size of a UI unit, in pixels. */
    /* The size of a UI unit at the normal text size. Use it for things that must not grow with the
     * text. */
    float plain_unit;
    /* How far this frame is through the last tick, from 0 (its start) to 1 (its end). */
    float blend;
    const ClearZones *clear_zones; /* Where text must fade, or NULL. */
    TextWatcher watcher;
    KeyButtons *buttons; /* Where buttons record their places, or NULL. */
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

/* Returns a copy of the Ui that suits its display. It is compact if `touch` is true, if the display
 * is made for fingers, or if text would otherwise be tiny. */
Ui ui_adapted(const Ui *ui, bool touch);

/* Whether the screen is compact and has room for only one column, as an upright phone has. */
bool ui_is_narrow(const Ui *ui);

/* Returns the least size of text, in pixels. It is 0 unless the Ui is compact. */
float ui_least_text(const Ui *ui);

/* Returns `size`, or with touch the size that a finger needs if that is more. Both are in UI units.
 */
float ui_tap_size(const Ui *ui, float size);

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

/* Limits drawing to a box, and lifts that limit again. Unlike canvas_clip and canvas_unclip, these
 * can be used inside a part that scrolls. */
void ui_clip(const Ui *ui, Box box);
void ui_unclip(const Ui *ui);

/* Returns what can be seen of a box, which is all of it unless it is in a part that scrolls. */
Box ui_visible(const Ui *ui, Box box);

/* Declares that a box can be tapped or clicked. Returns what can be seen of it, which is where. */
Box ui_target(const Ui *ui, Box box);

/* Tells the watcher of a piece of text, unless it is scrolled out of view. */
void ui_report_text(const Ui *ui, const char *text, Box box, int size, bool cut);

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
 * longer text grows upward. On a wide touch screen, it keeps between the thumbs. */
void ui_banner(const Ui *ui, float y, Style style, const char *text);

/* Returns the box that ui_banner wraps a text into. */
Box ui_banner_place(const Ui *ui, float y, float size, const char *text);

/* Returns the y for the banner of a tip. It is above the key hints or, with touch, on the arena's
 * bottom edge. */
float ui_tip_y(const Ui *ui, Box arena);

/* Removes the strip for the touch controls of an upright screen from the bottom of `box`, and
 * returns it. */
Box ui_take_thumbs(const Ui *ui, Box *box);

/* These remove a strip that is `height` UI units high from the top or the bottom of `box`, and
 * return the strip. */
Box ui_take(const Ui *ui, Box *box, float height);
Box ui_take_bottom(const Ui *ui, Box *box, float height);

/* Draws a soft patch of the background colour, so that text can be read over a busy picture. */
void ui_shade(const Ui *ui, Box box, float alpha);

/* Draws a nearly opaque panel with two cut corners, and a border in the colour `edge`. */
void ui_panel(const Ui *ui, Box box, Rgb edge, float alpha);

/* Draws a button, and returns what ui_target returns for it. */
Box ui_button(const Ui *ui, Box box, const char *label, bool lit);

/* Dims the screen, and draws a panel in its middle. The size is in UI units, and is reduced if it
 * does not fit. Returns the space inside the panel. */
Box ui_card(const Ui *ui, float width, float height);

/* Converts the reach of a glow from UI units to pixels, for Pen.glow. Returns 0 in the classic
 * look. */
float ui_glow(const Ui *ui, float reach);

/* Returns a solid pen for lines that are `width` UI units wide, and never thinner than a pixel. */
Pen ui_pen(const Ui *ui, Rgb color, float width);

#endif
