#include "gfx/svg_plain.h"

#include <stdint.h>
#include <string.h>

#include "base/strings.h"
#include "text/choice.h"
#include "text/color.h"

static const char SPACES[] = " \n";

/* A stretch of the file. */
typedef struct {
    const char *start;
    int length;
} Slice;

typedef struct {
    char text[SVG_VALUE_SIZE];
} Word;

typedef struct {
    PlainSvg *plain;
    Word current_color;
} Rewriter;

static Word word_of(Slice slice)
{
    Word word = {""};
    str_append(word.text, sizeof word.text, "%.*s", slice.length, slice.start);
    for (char *c = word.text; (c = strchr(c, '\n'));)
        *c = ' ';
    const char *trimmed = str_trim(word.text);
    memmove(word.text, trimmed, strlen(trimmed) + 1);
    return word;
}

static Slice take_until(const char **at, const char *stops)
{
    Slice slice = {*at, (int)strcspn(*at, stops)};
    *at += slice.length;
    return slice;
}

static void leave_out(PlainSvg *plain, const char *what)
{
    if (!strstr(plain->left_out, what))
        str_append(plain->left_out, sizeof plain->left_out, "%s%s", plain->left_out[0] ? ", " : "",
                   what);
}

static void write_pair(Buffer *out, bool in_style, const char *name, const char *ending,
                       Slice value)
{
    const char *form =
        memchr(value.start, '"', (size_t)value.length) ? " %s%s='%.*s'" : " %s%s=\"%.*s\"";
    buffer_print(out, in_style ? "%s%s:%.*s;" : form, name, ending, value.length, value.start);
}

static Slice whole(const char *text)
{
    return (Slice){text, (int)strlen(text)};
}

static void write_paint(Rewriter *rewriter, bool in_style, const char *name, Word value)
{
    Buffer *out = &rewriter->plain->rest;
    Problem ignored;
    uint32_t rgb = 0;
    float alpha = 1;
    if (str_same(value.text, "currentColor"))
        value = rewriter->current_color;
    if (str_same(value.text, "inherit"))
        return;
    if (str_same(value.text, "transparent"))
        value = (Word){"#0000"};
    if (!color_read(value.text, &rgb, &alpha, &ignored)) {
        if (strcmp(value.text, "none") != 0 && strncmp(value.text, "url(", strlen("url(")) != 0)
            leave_out(rewriter->plain, value.text);
        write_pair(out, in_style, name, "", whole(value.text));
        return;
    }
    Word hex = {""};
    Word share = {""};
    str_append(hex.text, sizeof hex.text, "#%06x", rgb);
    str_append(share.text, sizeof share.text, "%.3f", (double)alpha);
    write_pair(out, in_style, name, "", whole(hex.text));
    if (alpha < 1)
        write_pair(out, in_style, str_same(name, "stop-color") ? "stop" : name, "-opacity",
                   whole(share.text));
}

/* An attribute, or one declaration of a style. */
static void write_property(Rewriter *rewriter, bool in_style, const char *name, Slice value)
{
    static const char *const PAINTS[] = {"fill", "stroke", "stop-color", NULL};
    static const char *const UNDRAWN[] = {"clip-path",        "mask",           "filter",
                                          "marker",           "marker-start",   "marker-mid",
                                          "marker-end",       "mix-blend-mode", "visibility",
                                          "transform-origin", "paint-order",    NULL};
    static const char *const IDLE[] = {"none", "normal", "visible", NULL};
    if (str_same(name, "color"))
        rewriter->current_color = word_of(value);
    if (choice_find(UNDRAWN, name) >= 0 && choice_find(IDLE, word_of(value).text) < 0)
        leave_out(rewriter->plain, name);
    if (choice_find(PAINTS, name) >= 0)
        write_paint(rewriter, in_style, name, word_of(value));
    else
        write_pair(&rewriter->plain->rest, in_style, name, "", value);
}

static void write_style(Rewriter *rewriter, Slice style)
{
    const char *end = style.start + style.length;
    for (const char *at = style.start; at < end;) {
        const char *stop = memchr(at, ';', (size_t)(end - at));
        stop = stop ? stop : end;
        const char *colon = memchr(at, ':', (size_t)(stop - at));
        if (colon && !memchr(at, '"', (size_t)(stop - at))) /* only a font's name has quotes */
            write_property(rewriter, true, word_of((Slice){at, (int)(colon - at)}).text,
                           (Slice){colon + 1, (int)(stop - colon - 1)});
        at = stop + 1;
    }
}

/* The reader takes a rule only for a single class. */
static void write_style_sheet(Rewriter *rewriter, const char *at, const char *end)
{
    for (const char *open; (open = memchr(at, '{', (size_t)(end - at)));) {
        const char *close = memchr(open, '}', (size_t)(end - open));
        Word selector = word_of((Slice){at, (int)(open - at)});
        const char *name = strstr(selector.text, "CDATA[")
                               ? strstr(selector.text, "CDATA[") + strlen("CDATA[")
                               : selector.text;
        name += strspn(name, SPACES);
        close = close ? close : end - 1;
        if (*name != '.' || strpbrk(name + 1, " ,.:>#[")) {
            leave_out(rewriter->plain, "a <style> rule that is not for one class");
        } else if (close > open) {
            buffer_print(&rewriter->plain->rest, "%s{", name);
            write_style(rewriter, (Slice){open + 1, (int)(close - open - 1)});
            buffer_print(&rewriter->plain->rest, "}");
        }
        at = close + 1;
    }
}

static char *size_field(PlainSvg *plain, const char *name)
{
    static const char *const NAMES[] = {"width", "height", "viewBox", "preserveAspectRatio", NULL};
    char *fields[] = {NULL, plain->width, plain->height, plain->view_box, plain->aspect};
    return fields[1 + choice_find(NAMES, name)];
}

/* Returns where the tag ends. */
static const char *write_attributes(Rewriter *rewriter, const char *at, bool is_root)
{
    PlainSvg *plain = rewriter->plain;
    for (at += strspn(at, SPACES); *at && *at != '/' && *at != '>'; at += strspn(at, SPACES)) {
        Word name = word_of(take_until(&at, "=>"));
        at += strspn(at, "= \n");
        if (*at != '"' && *at != '\'')
            break;
        const char quote[] = {*at++, '\0'};
        Slice value = take_until(&at, quote);
        at += *at != '\0';
        if (is_root && size_field(plain, name.text)) {
            str_copy(size_field(plain, name.text), SVG_VALUE_SIZE, word_of(value).text);
        } else if (strcmp(name.text, "style") == 0) {
            buffer_print(&plain->rest, " style=\"");
            write_style(rewriter, value);
            buffer_print(&plain->rest, "\"");
        } else {
            if (strcmp(name.text, "class") == 0 && strchr(word_of(value).text, ' '))
                leave_out(plain, "two classes on one element");
            write_property(rewriter, false, name.text, value);
        }
    }
    buffer_print(&plain->rest, *at == '/' ? "/>" : ">");
    return at + strcspn(at, ">");
}

static const char *find_end(const char *text, const char *end)
{
    const char *found = strstr(text, end);
    return found ? found : text + strlen(text);
}

/* `at` is just past the "<". Returns where to go on. */
static const char *write_tag(Rewriter *rewriter, const char *at)
{
    static const char *const UNDRAWN[] = {
        "use",      "image", "text", "pattern", "foreignObject", "animate", "animateTransform",
        "flowRoot", "svg",   NULL};
    PlainSvg *plain = rewriter->plain;
    bool closes = *at == '/';
    at += closes;
    Word name = word_of(take_until(&at, " \n/>"));
    bool is_svg = strcmp(name.text, "svg") == 0;
    if (!plain->found) {
        plain->found = is_svg && !closes;
        return plain->found ? write_attributes(rewriter, at, true) : at;
    }
    /* The reader would take a second <svg> for the size of the whole. */
    buffer_print(&plain->rest, closes ? "</%s>" : "<%s", is_svg ? "g" : name.text);
    if (closes)
        return at;
    if (choice_find(UNDRAWN, name.text) >= 0) {
        Word tag = {""};
        str_append(tag.text, sizeof tag.text, is_svg ? "an inner <%s>" : "<%s>", name.text);
        leave_out(plain, tag.text);
    }
    at = write_attributes(rewriter, at, false);
    if (strcmp(name.text, "style") != 0 || !*at || at[-1] == '/')
        return at;
    write_style_sheet(rewriter, at + 1, find_end(at, "</style"));
    return find_end(at, "</style");
}

void svg_make_plain(PlainSvg *plain, const char *text)
{
    Rewriter rewriter = {plain, {"black"}};
    for (const char *at = text; (at = strchr(at, '<'));) {
        if (strncmp(at, "<!--", strlen("<!--")) == 0)
            at = find_end(at, "-->");
        else if (at[1] == '!' || at[1] == '?')
            at++;
        else
            at = write_tag(&rewriter, at + 1);
    }
}
