/* The record of the last frame that a test drew: its text, and what could be tapped. */
#ifndef SUPPORT_DRAWN_H
#define SUPPORT_DRAWN_H

#include "ui/ui.h"

typedef struct {
    char text[256];
    Box box;
    int size; /* in pixels */
    bool cut;
} Piece;

typedef struct {
    Font *font;
    Canvas canvas;
    int piece_count, target_count;
    Piece pieces[1024];
    Box targets[128];
} Drawn;

/* Empties the record, and returns a Ui that draws a frame of so many pixels into it. */
Ui drawn_begin(int width, int height);

const Drawn *drawn(void);

/* Returns all the text, with `after_each` after each piece. It is good until the next call. */
const char *drawn_text(const char *after_each);

/* Returns the last piece that has exactly this text, or NULL. */
const Piece *drawn_piece(const char *text);

/* Returns an earlier piece that overlaps this one by more than `slack` pixels, or NULL. */
const Piece *drawn_under(const Piece *piece, float slack);

/* Frees the font, whose cache of sizes is bounded but never the same twice. */
void drawn_drop_font(void);

#endif
