/* Steps through the tags of an SVG file, and the properties of each. */
#ifndef RENDER_SVG_SCAN_H
#define RENDER_SVG_SCAN_H

#include <stdbool.h>

enum {
    SVG_VALUE_SIZE = 128
};

/* A stretch of the file. */
typedef struct {
    const char *start;
    int length;
} Slice;

/* A short slice as a string, without the spaces round it. */
typedef struct {
    char text[SVG_VALUE_SIZE];
} Word;

Word word_of(Slice slice);

typedef struct {
    Word name;
    Slice attributes;
    bool opens, closes; /* <a/> does both */
} Tag;

/* Each takes the next thing off the front of its text, and is false when there is none. */
bool svg_next_tag(const char **text, Tag *tag);
bool svg_next_attribute(Slice *attributes, Word *name, Slice *value);
bool svg_next_declaration(Slice *style, Word *name, Slice *value);

/* Takes all up to the first of some signs, and that sign. */
Slice slice_take(Slice *slice, const char *signs);

#endif
