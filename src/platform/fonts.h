/* This system's fonts. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include "base/problem.h"

typedef struct {
    char path[PATH_SIZE];
    int index; /* of the face, in a file that has several */
} FontFile;

/* JetBrains Mono, DejaVu Sans Mono or any monospaced font: the first that there is. */
bool fonts_find_main(FontFile *file);

/* The font that has the most of a text's characters. */
bool fonts_find_for(const char *text, FontFile *file);

/* Frees what finding them took. */
void fonts_finish(void);

#endif
