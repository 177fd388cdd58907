#include "render/svg.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "text/choice.h"
#include "text/color.h"

/* Scanning the tags of a file, and the attributes and styles of each. */

/* A part of the file's text. It does not end in a NUL. */
typedef struct {
    const char *start;
    int length;
} Slice;

typedef struct {
    Word name;
    Slice attributes;
    bool opens, closes; /* <a> opens, </a> closes, and <a/> does both. */
} Tag;

static Word word_of(Slice slice)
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

/* Removes the text up to the first of the characters `signs` from the front of a slice, and returns
 * it. That character is removed too. */
static Slice slice_take(Slice *slice, const char *signs)
{
    Slice taken = {slice->start, 0};
    while (taken.length < slice->length && !strchr(signs, taken.start[taken.length]))
        taken.length++;
    int used = taken.length + (taken.length < slice->length);
    *slice = (Slice){slice->start + used, slice->length - used};
    return taken;
}

/* Returns the > that ends a tag, or the end of the text. A > inside quotes does not count. */
static const char *end_of_tag(const char *at)
{
    for (at += strcspn(at, "\"'>"); *at && *at != '>'; at += strcspn(at, "\"'>")) {
        const char *close = strchr(at + 1, *at);
        at = close ? close + 1 : at + strlen(at);
    }
    return at;
}

/* Reads the next tag, and moves `text` past it. Comments and declarations are skipped. Returns
 * false when no tag is left. */
static bool next_tag(const char **text, Tag *tag)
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

static bool next_attribute(Slice *attributes, Word *name, Slice *value)
{
    *name = word_of(slice_take(attributes, "="));
    slice_take(attributes, "\"'");
    if (attributes->length == 0)
        return false;
    *value = slice_take(attributes, (char[]){attributes->start[-1], '\0'});
    return true;
}

static bool next_declaration(Slice *style, Word *name, Slice *value)
{
    if (style->length == 0)
        return false;
    Slice declaration = slice_take(style, ";");
    *name = word_of(slice_take(&declaration, ":"));
    *value = slice_take(&declaration, "!");
    return true;
}

/* Rewriting. */

enum {
    MAX_RULES = 1024,
    MAX_PROPERTIES = 96,
    MAX_DEPTH = 64,
    FILL = 0,
    STROKE = 1
};

/* One rule of a style sheet, for one selector such as "rect", ".name" or "#name". */
typedef struct {
    Word selector;
    Slice style;
} Rule;

/* The properties that an element passes to its children, and that SDL2_image would not pass on
 * correctly. */
typedef struct {
    Word color;
    float opacity;
    /* For FILL and STROKE: the value of the opacity property, and the alpha that is part of the
     * colour. */
    float paint_opacity[2], paint_alpha[2];
    bool unseen;
} Inheritance;

typedef struct {
    PlainSvg *plain;
    int rule_count;
    Rule rules[MAX_RULES];
    int depth;
    Inheritance stack[MAX_DEPTH];

    /* The properties of the element that is being rewritten. */
    int count;
    struct {
        Word name;
        Slice value;
    } properties[MAX_PROPERTIES];
} Rewriter;

static bool is_one_of(const char *word, const char *const *list)
{
    return choice_find(list, word) >= 0;
}

#define IS_ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

static void leave_out(PlainSvg *plain, const char *what)
{
    if (!strstr(plain->left_out, what))
        str_append(plain->left_out, sizeof plain->left_out, "%s%s", plain->left_out[0] ? ", " : "",
                   what);
}

static void read_style_sheet(Rewriter *rewriter, Slice sheet)
{
    while (sheet.length > 0) {
        Slice selectors = slice_take(&sheet, "{");
        Slice style = slice_take(&sheet, "}");
        while (selectors.length > 0 && style.length > 0) {
            Word selector = word_of(slice_take(&selectors, ","));
            /* Skip a comment, or the start of a CDATA section, in front of the selector. */
            for (char *end;
                 (end = strstr(selector.text, "A[")) || (end = strstr(selector.text, "*/"));)
                selector = word_of((Slice){end + 2, (int)strlen(end + 2)});
            if (rewriter->rule_count == MAX_RULES || !selector.text[0] ||
                strpbrk(selector.text + 1, " .:>#[+~"))
                leave_out(rewriter->plain, "a <style> rule for more than a type, a class or an id");
            else
                rewriter->rules[rewriter->rule_count++] = (Rule){selector, style};
        }
    }
}

static Word property(const Rewriter *rewriter, const char *name)
{
    for (int i = 0; i < rewriter->count; i++)
        if (strcmp(rewriter->properties[i].name.text, name) == 0)
            return word_of(rewriter->properties[i].value);
    return (Word){""};
}

static void set_property(Rewriter *rewriter, Word name, Slice value)
{
    int i = 0;
    while (i < rewriter->count && strcmp(rewriter->properties[i].name.text, name.text) != 0)
        i++;
    if (i == MAX_PROPERTIES || !char_is_letter(name.text[0]) || strpbrk(name.text, " <>\"'/") ||
        str_same(word_of(value).text, "inherit"))
        return;
    rewriter->count += i == rewriter->count;
    rewriter->properties[i].name = name;
    rewriter->properties[i].value = value;
}

static void set_style(Rewriter *rewriter, Slice style)
{
    Word name;
    for (Slice value; next_declaration(&style, &name, &value);)
        set_property(rewriter, name, value);
}

/* Applies the style sheet's rules for each of `names`, which are separated by spaces. `mark` is the
 * prefix of the selector: "." for a class, "#" for an id, or "" for a tag. */
static void apply_rules(Rewriter *rewriter, const char *mark, Word names)
{
    for (const Rule *rule = rewriter->rules; rule < rewriter->rules + rewriter->rule_count;
         rule++) {
        Word copy = names;
        if (!str_starts_with(rule->selector.text, mark))
            continue;
        for (char *cursor = copy.text, *name; (name = str_next_word(&cursor));)
            if (strcmp(rule->selector.text + strlen(mark), name) == 0)
                set_style(rewriter, rule->style);
    }
}

/* Collects an element's properties in CSS's order, in which later ones win: its attributes, then
 * the style sheet's rules, then its `style` attribute. */
static void gather_properties(Rewriter *rewriter, const Tag *tag)
{
    Slice attributes = tag->attributes;
    Slice style = {0};
    Word name;
    rewriter->count = 0;
    for (Slice value; next_attribute(&attributes, &name, &value);) {
        if (strcmp(name.text, "style") == 0)
            style = value;
        else
            set_property(rewriter, strcmp(name.text, "href") == 0 ? (Word){"xlink:href"} : name,
                         value);
    }
    apply_rules(rewriter, "", (Word){"*"});
    apply_rules(rewriter, "", tag->name);
    apply_rules(rewriter, ".", property(rewriter, "class"));
    apply_rules(rewriter, "#", property(rewriter, "id"));
    set_style(rewriter, style);
}

static float share_of(Word value, float usual)
{
    char *end = NULL;
    float share = strtof(value.text, &end);
    if (end == value.text || !(share >= 0))
        return usual;
    share /= *end == '%' ? 100 : 1;
    return share < 1 ? share : 1;
}

/* Writes the paint property `name`, such as "fill", in a form that SDL2_image reads. Returns the
 * alpha of its colour, or `inherited` if the element does not set it. */
static float write_paint(Rewriter *rewriter, const char *name, Word color, float inherited)
{
    Buffer *out = &rewriter->plain->rest;
    Word value =
        str_same(property(rewriter, name).text, "currentColor") ? color : property(rewriter, name);
    Problem ignored;
    uint32_t rgb = 0;
    float alpha = 1;
    const char *id = str_starts_with(value.text, "url(") ? strchr(value.text, '#') : NULL;
    if (!value.text[0])
        return inherited;
    if (id)
        buffer_print(out, " %s=\"url(%.*s)\"", name, (int)strcspn(id, "\"'&)<>"), id);
    else if (IS_ONE_OF(value.text, "none", "transparent"))
        buffer_print(out, " %s=\"none\"", name);
    else if (color_read(value.text, &rgb, &alpha, &ignored))
        buffer_print(out, " %s=\"#%06x\"", name, rgb);
    else
        leave_out(rewriter->plain, value.text);
    return str_same(value.text, "transparent") ? 0 : alpha;
}

static void write_paints(Rewriter *rewriter, Inheritance *own)
{
    static const char *const PAINTS[][2] = {
        [FILL] = {"fill", "fill-opacity"}, [STROKE] = {"stroke", "stroke-opacity"}};
    Buffer *out = &rewriter->plain->rest;
    if (property(rewriter, "color").text[0])
        own->color = property(rewriter, "color");
    own->opacity *= share_of(property(rewriter, "opacity"), 1);
    for (int i = FILL; i <= STROKE; i++) {
        own->paint_alpha[i] = write_paint(rewriter, PAINTS[i][0], own->color, own->paint_alpha[i]);
        own->paint_opacity[i] = share_of(property(rewriter, PAINTS[i][1]), own->paint_opacity[i]);
        buffer_print(out, " %s=\"%.3f\"", PAINTS[i][1],
                     (double)(own->paint_alpha[i] * own->paint_opacity[i]));
    }
    float stop_opacity = write_paint(rewriter, "stop-color", own->color, 1) *
                         share_of(property(rewriter, "stop-opacity"), 1);
    buffer_print(out, " stop-opacity=\"%.3f\" opacity=\"%.3f\"", (double)stop_opacity,
                 (double)own->opacity);
}

static void write_properties(Rewriter *rewriter, const Tag *tag, bool is_root)
{
    PlainSvg *plain = rewriter->plain;
    bool in_shares = str_ends_with(tag->name.text, "Gradient") &&
                     !str_same(property(rewriter, "gradientUnits").text, "userSpaceOnUse");
    for (int i = 0; i < rewriter->count; i++) {
        const char *name = rewriter->properties[i].name.text;
        Slice value = rewriter->properties[i].value;
        if (IS_ONE_OF(name, "clip-path", "mask", "filter", "marker", "marker-start", "marker-mid",
                      "marker-end", "mix-blend-mode", "visibility", "transform-origin",
                      "paint-order") &&
            !IS_ONE_OF(word_of(value).text, "none", "normal", "visible"))
            leave_out(plain, name);
        if (IS_ONE_OF(name, "fill", "stroke", "stop-color", "class") ||
            str_ends_with(name, "opacity") || memchr(value.start, '"', (size_t)value.length) ||
            memchr(value.start, '>', (size_t)value.length) ||
            (is_root && IS_ONE_OF(name, "width", "height", "viewBox", "preserveAspectRatio")))
            continue;
        if (in_shares && IS_ONE_OF(name, "x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy") &&
            !strchr(word_of(value).text, '%'))
            buffer_print(&plain->rest, " %s=\"%.3f%%\"", name,
                         100 * strtod(word_of(value).text, NULL));
        else
            buffer_print(&plain->rest, " %s=\"%.*s\"", name, value.length, value.start);
    }
}

static void write_element(Rewriter *rewriter, const Tag *tag, Inheritance *own)
{
    gather_properties(rewriter, tag);
    /* Write <svg> as a group, or SDL2_image would take its size for that of the whole picture. */
    buffer_print(&rewriter->plain->rest, "<%s",
                 str_same(tag->name.text, "svg") ? "g" : tag->name.text);
    write_properties(rewriter, tag, rewriter->depth == 0);
    write_paints(rewriter, own);
    buffer_print(&rewriter->plain->rest, tag->closes ? "/>" : ">");
}

static bool is_gradient(const Tag *tag)
{
    return IS_ONE_OF(tag->name.text, "linearGradient", "radialGradient", "stop");
}

static void note_if_undrawn(Rewriter *rewriter, const Tag *tag)
{
    Word text = {""};
    bool is_inner = rewriter->depth > 0 && str_same(tag->name.text, "svg");
    str_append(text.text, sizeof text.text, is_inner ? "an inner <%s>" : "<%s>", tag->name.text);
    if (is_inner || IS_ONE_OF(tag->name.text, "use", "image", "text", "pattern", "foreignObject",
                              "animate", "animateTransform", "flowRoot"))
        leave_out(rewriter->plain, text.text);
}

static void write_shapes(Rewriter *rewriter, const char *text)
{
    for (Tag tag; next_tag(&text, &tag);) {
        Inheritance own = rewriter->stack[rewriter->depth];
        if (!tag.opens) {
            if (!own.unseen)
                buffer_print(&rewriter->plain->rest, "</%s>",
                             str_same(tag.name.text, "svg") ? "g" : tag.name.text);
            rewriter->depth -= rewriter->depth > 0;
            continue;
        }
        note_if_undrawn(rewriter, &tag);
        own.unseen |=
            is_gradient(&tag) || IS_ONE_OF(tag.name.text, "defs", "symbol", "clipPath", "mask",
                                           "marker", "pattern", "style", "metadata");
        if (!own.unseen)
            write_element(rewriter, &tag, &own);
        if (!tag.closes && rewriter->depth == MAX_DEPTH - 1)
            leave_out(rewriter->plain, "groups more than 60 deep");
        else if (!tag.closes)
            rewriter->stack[++rewriter->depth] = own;
    }
}

/* Writes all the gradients first, because SDL2_image must read a gradient before any shape that
 * uses it. */
static void write_gradients(Rewriter *rewriter, const char *text)
{
    for (Tag tag; next_tag(&text, &tag);) {
        Inheritance own = rewriter->stack[0];
        if (is_gradient(&tag) && tag.opens)
            write_element(rewriter, &tag, &own);
    }
}

/* Makes a first pass over the file, to read its size and its style sheets. Returns the place where
 * its <svg> element begins, or NULL if it has none. */
static const char *look_through(Rewriter *rewriter, const char *text)
{
    PlainSvg *plain = rewriter->plain;
    const char *start = NULL;
    const char *before = text;
    for (Tag tag; next_tag(&text, &tag); before = text) {
        if (!start && tag.opens && strcmp(tag.name.text, "svg") == 0) {
            start = before;
            gather_properties(rewriter, &tag);
            plain->width = property(rewriter, "width");
            plain->height = property(rewriter, "height");
            plain->view_box = property(rewriter, "viewBox");
            plain->aspect = property(rewriter, "preserveAspectRatio");
        } else if (!tag.closes && strcmp(tag.name.text, "style") == 0) {
            const char *end = strstr(text, "</style");
            end = end ? end : text + strlen(text);
            read_style_sheet(rewriter, (Slice){text, (int)(end - text)});
            text = end;
        }
    }
    return start;
}

void svg_make_plain(PlainSvg *plain, const char *text)
{
    Rewriter *rewriter = calloc(1, sizeof *rewriter);
    plain->rest.out_of_memory = !rewriter;
    if (!rewriter)
        return;
    rewriter->plain = plain;
    rewriter->stack[0] = (Inheritance){{"black"}, 1, {1, 1}, {1, 1}};
    const char *start = look_through(rewriter, text);
    plain->found = start != NULL;
    if (start) {
        write_gradients(rewriter, start);
        write_shapes(rewriter, start);
    }
    free(rewriter);
}
