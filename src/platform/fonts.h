/* Finds font files. Linux asks Fontconfig. Windows and the web page carry their own main font. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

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

/* Frees the memory that the searches for fonts have used. */
void fonts_finish(void);

#endif
