/* Finds font files. Linux asks Fontconfig. Windows and the web page carry their own main font. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include <stdint.h>

#include "base/problem.h"

typedef struct {
    char path[PATH_SIZE];
    int index; /* Which typeface to use, in a file that holds several. */
} FontFile;

/* Finds the game's main font. It tries JetBrains Mono, then DejaVu Sans Mono, then any monospaced
 * font. */
bool fonts_find_main(FontFile *file);

/* Finds the font that has the most of a text's characters, for text that the main font cannot show.
 */
bool fonts_find_for(const char *text, FontFile *file);

/* A page cannot read the system's fonts, but its browser can draw with them. This has it draw a
 * text in the middle of a picture, narrowed to fit. Each pixel's highest byte is its alpha. On a
 * desktop it returns false, and draws nothing. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    int baseline; /* The row on which the letters stand. */
} TextPicture;

bool fonts_draw_in_browser(const char *text, int size, TextPicture picture);

/* Frees the memory that the searches for fonts have used. */
void fonts_finish(void);

#endif
