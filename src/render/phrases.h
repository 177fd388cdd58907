/* Text in a script that the main font lacks, or whose letters join or run from right to left. It is
 * drawn a phrase at a time, in whichever of the system's fonts has it, and kept. */
#ifndef RENDER_PHRASES_H
#define RENDER_PHRASES_H

#include "render/glyph.h"

enum {
    MAX_PHRASES = 128,
    PHRASE_SIZE = 260
};

typedef struct {
    char text[PHRASE_SIZE];
    int size;
    Glyph glyph;
} Phrase;

/* Starts as all zeros. */
typedef struct {
    int next; /* the one to be replaced */
    Phrase list[MAX_PHRASES];
    uint32_t missing; /* the first character that no font had, or 0 */
} Phrases;

/* How many bytes at the start of a text make a phrase; 0 if `main_font` draws its first character.
 */
int phrase_length(TTF_Font *main_font, const char *text);

/* It is made smaller if it would be wider than `room`. */
const Glyph *phrases_get(Phrases *phrases, const char *text, int length, int size, float room);
void phrases_free(Phrases *phrases);

#endif
