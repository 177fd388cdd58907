/* One frame being drawn: the canvas, the theme, and text laid out by its measured size.
 *
 * Positions are pixels. Sizes of text and spacing are in units, which grow with the window: any
 * window is at least 854 units wide and 540 high. Larger text makes the unit larger, and so leaves
 * as little as 569 by 360. A layout adapts to ui_room, or says what it needs with ui_capped. */
#ifndef UI_UI_H
#define UI_UI_H

#include <stdbool.h>

#include "platform/workers.h"
#include "render/canvas.h"
#include "render/font.h"

typedef struct {
    Rgb outside, ground, grid, frame, panel;
    Rgb text, dim, accent, good, warning;
    Rgb across, down; /* the x and y parts of a vector */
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

/* Told of all text that is drawn, so that tests can check a layout. */
typedef struct {
    void (*saw)(void *context, const char *text, Box box, int size, bool cut);
    void *context;
} TextWatcher;

enum {
    MAX_CLEAR_ZONES = 256
};

/* Circles on the screen in which no letter is drawn, so that it hides nothing that matters. */
typedef struct {
    int count;
    struct {
        sa_vec2 centre;
        float radius;
    } list[MAX_CLEAR_ZONES];
} ClearZones;

enum {
    MAX_KEY_CAPS = 40,
    KEY_NAME_SIZE = 48
};

/* Where the hints of keys were drawn, so that a finger can press them. */
typedef struct {
    int count;
    struct {
        Box box;
        char name[KEY_NAME_SIZE];
    } list[MAX_KEY_CAPS];
} KeyCaps;

typedef struct {
    Canvas *canvas;
    Font *font;
    const Theme *theme;
    bool flat; /* the classic look: the arena is drawn in plain shapes, with no glow */
    Box screen;
    float unit; /* in pixels */
    float
        plain_unit; /* the unit at the usual size of text, for what must not grow with the words */
    float blend;    /* how far this frame is from the last tick's start (0) to its end (1) */
    const ClearZones *clear_zones; /* or NULL */
    TextWatcher watcher;
    KeyCaps *caps;    /* or NULL */
    Workers *workers; /* for painting in bands, or NULL */
} Ui;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct {
    float size; /* in units */
    Rgb color;
    Align align;
    float fade; /* from 0, solid, to 1, gone */
    float room; /* in pixels; longer text ends in an ellipsis. 0 for no limit */
} Style;

Ui ui_begin(Canvas *canvas, Font *font, float blend);

/* The same frame, with a unit that is `scale` times the plain one. */
Ui ui_scaled(const Ui *ui, float scale);

/* The same frame, with its text enlarged no further than leaves the screen so many units wide and
 * high. It is never smaller than plain. */
Ui ui_capped(const Ui *ui, float width, float height);
Ui ui_capped_in(const Ui *ui, Box box, float width, float height); /* the same, of a box */

/* The height in pixels that some content takes in a box of this width. */
typedef float UiMeasure(const Ui *ui, float width, const void *content);

/* The same frame, with its text enlarged no further than lets some content fit a box. */
Ui ui_fitted(const Ui *ui, Box box, UiMeasure *measure, const void *content);

bool ui_is_enlarged(const Ui *ui);

/* The size of the screen, in units. */
sa_vec2 ui_room(const Ui *ui);

Style ui_style(float size, Rgb color, Align align);
float ui_text_width(const Ui *ui, float size, const char *text);
/* The style, made smaller if that is what it takes for the text to fit its room. For numbers, which
 * must never be cut. */
Style ui_fit(const Ui *ui, Style style, const char *text);
float ui_line_height(const Ui *ui, float size);

/* One line, whose middle is at at.y. Both return the x where it ends. */
float ui_text(const Ui *ui, sa_vec2 at, Style style, const char *text);
float ui_print(const Ui *ui, sa_vec2 at, Style style, const char *format, ...) PRINTF_LIKE(4);

/* Finds where to break a text so that its first line fits in `columns` characters: at a newline, at
 * the last space that fits, or inside a word that is too long. Colour codes take no room. */
const char *ui_line_end(const char *text, int columns);

/* Wraps text into the top of a box, as far as it fits, and takes what it used off the box. */
void ui_paragraph(const Ui *ui, Box *box, Style style, const char *text);
float ui_paragraph_height(const Ui *ui, float width, float size, const char *text);

/* Wraps text across the screen, on a shade, and upwards: the middle of its last line is at y. */
void ui_banner(const Ui *ui, float y, Style style, const char *text);

/* Takes a strip of so many units off the top of a box. */
Box ui_take(const Ui *ui, Box *box, float height);
Box ui_take_bottom(const Ui *ui, Box *box, float height);

/* A soft dark patch, for words that stand over something busy. */
void ui_shade(const Ui *ui, Box box, float alpha);

/* A pane of dark glass with a lit edge. */
void ui_panel(const Ui *ui, Box box, Rgb edge, float alpha);

/* Dims the screen, and draws a panel of this size in units in the middle, or as large a one
 * as fits. Returns its inside. */
Box ui_card(const Ui *ui, float width, float height);

/* A Pen's glow in pixels, for one of so many units. It is 0 in the classic look. */
float ui_glow(const Ui *ui, float reach);

/* A plain pen for lines of this width in units, never thinner than a pixel. */
Pen ui_pen(const Ui *ui, Rgb color, float width);

#endif
