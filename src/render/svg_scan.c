#include "render/svg_scan.h"

#include <string.h>

#include "base/strings.h"

Word word_of(Slice slice)
{
    Word word = {""};
    while (slice.length > 0 && strchr(" \n", *slice.start))
        slice = (Slice){slice.start + 1, slice.length - 1};
    str_append(word.text, sizeof word.text, "%.*s", slice.length, slice.start);
    for (char *c = word.text; (c = strchr(c, '\n'));)
        *c = ' ';
    str_trim(word.text);
    return word;
}

Slice slice_take(Slice *slice, const char *signs)
{
    Slice taken = {slice->start, 0};
    while (taken.length < slice->length && !strchr(signs, taken.start[taken.length]))
        taken.length++;
    int used = taken.length + (taken.length < slice->length);
    *slice = (Slice){slice->start + used, slice->length - used};
    return taken;
}

/* A > in quotes does not end a tag. */
static const char *end_of_tag(const char *at)
{
    for (at += strcspn(at, "\"'>"); *at && *at != '>'; at += strcspn(at, "\"'>")) {
        const char *close = strchr(at + 1, *at);
        at = close ? close + 1 : at + strlen(at);
    }
    return at;
}

bool svg_next_tag(const char **text, Tag *tag)
{
    const char *at = strchr(*text, '<');
    while (at && (at[1] == '!' || at[1] == '?')) {
        at = str_starts_with(at, "<!--") ? strstr(at, "-->") : at;
        at = at ? strchr(at + 1, '<') : NULL;
    }
    if (!at)
        return false;
    tag->opens = at[1] != '/';
    at += tag->opens ? 1 : 2;
    int length = (int)strcspn(at, " \n/>");
    const char *end = end_of_tag(at + length);
    tag->name = word_of((Slice){at, length});
    tag->attributes = (Slice){at + length, (int)(end - at) - length};
    tag->closes = !tag->opens || end[-1] == '/';
    *text = end + (*end != '\0');
    return true;
}

bool svg_next_attribute(Slice *attributes, Word *name, Slice *value)
{
    *name = word_of(slice_take(attributes, "="));
    slice_take(attributes, "\"'");
    if (attributes->length == 0)
        return false;
    *value = slice_take(attributes, (char[]){attributes->start[-1], '\0'});
    return true;
}

bool svg_next_declaration(Slice *style, Word *name, Slice *value)
{
    if (style->length == 0)
        return false;
    Slice declaration = slice_take(style, ";");
    *name = word_of(slice_take(&declaration, ":"));
    *value = slice_take(&declaration, "!");
    return true;
}
