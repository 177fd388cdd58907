#include "text/color.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "text/choice.h"

enum {
    MAX_PARTS = 4
};

/* The named colours of CSS. */
static const struct {
    const char *name;
    uint32_t rgb;
} NAMED[] = {{"aliceblue", 0xf0f8ff},
             {"antiquewhite", 0xfaebd7},
             {"aqua", 0x00ffff},
             {"aquamarine", 0x7fffd4},
             {"azure", 0xf0ffff},
             {"beige", 0xf5f5dc},
             {"bisque", 0xffe4c4},
             {"black", 0x000000},
             {"blanchedalmond", 0xffebcd},
             {"blue", 0x0000ff},
             {"blueviolet", 0x8a2be2},
             {"brown", 0xa52a2a},
             {"burlywood", 0xdeb887},
             {"cadetblue", 0x5f9ea0},
             {"chartreuse", 0x7fff00},
             {"chocolate", 0xd2691e},
             {"coral", 0xff7f50},
             {"cornflowerblue", 0x6495ed},
             {"cornsilk", 0xfff8dc},
             {"crimson", 0xdc143c},
             {"cyan", 0x00ffff},
             {"darkblue", 0x00008b},
             {"darkcyan", 0x008b8b},
             {"darkgoldenrod", 0xb8860b},
             {"darkgray", 0xa9a9a9},
             {"darkgreen", 0x006400},
             {"darkgrey", 0xa9a9a9},
             {"darkkhaki", 0xbdb76b},
             {"darkmagenta", 0x8b008b},
             {"darkolivegreen", 0x556b2f},
             {"darkorange", 0xff8c00},
             {"darkorchid", 0x9932cc},
             {"darkred", 0x8b0000},
             {"darksalmon", 0xe9967a},
             {"darkseagreen", 0x8fbc8f},
             {"darkslateblue", 0x483d8b},
             {"darkslategray", 0x2f4f4f},
             {"darkslategrey", 0x2f4f4f},
             {"darkturquoise", 0x00ced1},
             {"darkviolet", 0x9400d3},
             {"deeppink", 0xff1493},
             {"deepskyblue", 0x00bfff},
             {"dimgray", 0x696969},
             {"dimgrey", 0x696969},
             {"dodgerblue", 0x1e90ff},
             {"firebrick", 0xb22222},
             {"floralwhite", 0xfffaf0},
             {"forestgreen", 0x228b22},
             {"fuchsia", 0xff00ff},
             {"gainsboro", 0xdcdcdc},
             {"ghostwhite", 0xf8f8ff},
             {"gold", 0xffd700},
             {"goldenrod", 0xdaa520},
             {"gray", 0x808080},
             {"green", 0x008000},
             {"greenyellow", 0xadff2f},
             {"grey", 0x808080},
             {"honeydew", 0xf0fff0},
             {"hotpink", 0xff69b4},
             {"indianred", 0xcd5c5c},
             {"indigo", 0x4b0082},
             {"ivory", 0xfffff0},
             {"khaki", 0xf0e68c},
             {"lavender", 0xe6e6fa},
             {"lavenderblush", 0xfff0f5},
             {"lawngreen", 0x7cfc00},
             {"lemonchiffon", 0xfffacd},
             {"lightblue", 0xadd8e6},
             {"lightcoral", 0xf08080},
             {"lightcyan", 0xe0ffff},
             {"lightgoldenrodyellow", 0xfafad2},
             {"lightgray", 0xd3d3d3},
             {"lightgreen", 0x90ee90},
             {"lightgrey", 0xd3d3d3},
             {"lightpink", 0xffb6c1},
             {"lightsalmon", 0xffa07a},
             {"lightseagreen", 0x20b2aa},
             {"lightskyblue", 0x87cefa},
             {"lightslategray", 0x778899},
             {"lightslategrey", 0x778899},
             {"lightsteelblue", 0xb0c4de},
             {"lightyellow", 0xffffe0},
             {"lime", 0x00ff00},
             {"limegreen", 0x32cd32},
             {"linen", 0xfaf0e6},
             {"magenta", 0xff00ff},
             {"maroon", 0x800000},
             {"mediumaquamarine", 0x66cdaa},
             {"mediumblue", 0x0000cd},
             {"mediumorchid", 0xba55d3},
             {"mediumpurple", 0x9370db},
             {"mediumseagreen", 0x3cb371},
             {"mediumslateblue", 0x7b68ee},
             {"mediumspringgreen", 0x00fa9a},
             {"mediumturquoise", 0x48d1cc},
             {"mediumvioletred", 0xc71585},
             {"midnightblue", 0x191970},
             {"mintcream", 0xf5fffa},
             {"mistyrose", 0xffe4e1},
             {"moccasin", 0xffe4b5},
             {"navajowhite", 0xffdead},
             {"navy", 0x000080},

             {"oldlace", 0xfdf5e6},
             {"olive", 0x808000},
             {"olivedrab", 0x6b8e23},
             {"orange", 0xffa500},
             {"orangered", 0xff4500},
             {"orchid", 0xda70d6},
             {"palegoldenrod", 0xeee8aa},
             {"palegreen", 0x98fb98},
             {"paleturquoise", 0xafeeee},
             {"palevioletred", 0xdb7093},
             {"papayawhip", 0xffefd5},
             {"peachpuff", 0xffdab9},
             {"peru", 0xcd853f},
             {"pink", 0xffc0cb},
             {"plum", 0xdda0dd},
             {"powderblue", 0xb0e0e6},
             {"purple", 0x800080},
             {"rebeccapurple", 0x663399},
             {"red", 0xff0000},
             {"rosybrown", 0xbc8f8f},
             {"royalblue", 0x4169e1},
             {"saddlebrown", 0x8b4513},
             {"salmon", 0xfa8072},
             {"sandybrown", 0xf4a460},
             {"seagreen", 0x2e8b57},
             {"seashell", 0xfff5ee},
             {"sienna", 0xa0522d},
             {"silver", 0xc0c0c0},
             {"skyblue", 0x87ceeb},
             {"slateblue", 0x6a5acd},
             {"slategray", 0x708090},
             {"slategrey", 0x708090},
             {"snow", 0xfffafa},
             {"springgreen", 0x00ff7f},
             {"steelblue", 0x4682b4},
             {"tan", 0xd2b48c},
             {"teal", 0x008080},
             {"thistle", 0xd8bfd8},
             {"tomato", 0xff6347},

             {"turquoise", 0x40e0d0},
             {"violet", 0xee82ee},
             {"wheat", 0xf5deb3},
             {"white", 0xffffff},
             {"whitesmoke", 0xf5f5f5},
             {"yellow", 0xffff00},
             {"yellowgreen", 0x9acd32}};

static bool read_hex(const char *text, uint32_t *rgb, float *alpha)
{
    const char *hex = text + (*text == '#');
    hex += hex[0] == '0' && char_lower(hex[1]) == 'x' ? 2 : 0;
    size_t digits = strspn(hex, "0123456789abcdefABCDEF");
    bool is_short = (digits == 3 || digits == 4) && *text == '#';
    if (hex[digits] || !(is_short || digits == 6 || (digits == 8 && *text == '#')))
        return false;
    uint32_t parts[MAX_PARTS] = {0, 0, 0, 255};
    size_t width = is_short ? 1 : 2;
    for (size_t i = 0; i < digits / width; i++)
        parts[i] =
            (uint32_t)strtoul((char[]){hex[i * width], hex[i * width + width - 1], '\0'}, NULL, 16);
    *rgb = parts[0] << 16 | parts[1] << 8 | parts[2];
    *alpha = (float)parts[3] / 255;
    return true;
}

/* Reads three or four numbers, and scales each to the range 0 to 1. A percentage is divided by 100,
 * and any other number by its entry in `full`. */
static bool read_parts(const char *text, const float full[MAX_PARTS], float parts[MAX_PARTS])
{
    int count = 0;
    parts[3] = 1;
    for (; count < MAX_PARTS && (char_is_digit(*text) || *text == '.'); count++) {
        char *end = NULL;
        parts[count] = strtof(text, &end);
        parts[count] /= *end == '%' ? 100 : full[count];
        if (end == text || !(parts[count] <= 1))
            return false;
        str_take(&end, "deg");
        text = end + strspn(end, "%, /");
    }
    return count >= 3 && (!*text || strcmp(text, ")") == 0);
}

/* Converts hue, saturation and lightness to one colour channel, from 0 to 1. `offset` selects the
 * channel, in twelfths of the colour wheel: 0 for red, 8 for green and 4 for blue. */
static float from_hue(const float hsl[3], float offset)
{
    float twelfths = fmodf(offset + 12 * hsl[0], 12);
    float reach = hsl[1] * fminf(hsl[2], 1 - hsl[2]);
    return hsl[2] - reach * clamp(fminf(twelfths - 3, 9 - twelfths), -1, 1);
}

static bool read_function(const char *text, uint32_t *rgb, float *alpha)
{
    static const char *const FUNCTIONS[] = {"", "rgb", "rgba", "hsl", "hsla", NULL};
    static const float RGB_FULL[] = {255, 255, 255, 1}, HSL_FULL[] = {360, 100, 100, 1};
    static const float HUE_OFFSETS[] = {0, 8, 4};
    const char *open = strchr(text, '(');
    const char *numbers = open ? open + 1 : text;
    char name[16] = "";
    str_append(name, sizeof name, "%.*s", open ? (int)(open - text) : 0, text);
    bool is_hsl = char_lower(name[0]) == 'h';
    float parts[MAX_PARTS];
    if (choice_find(FUNCTIONS, str_trim(name)) < 0 ||
        !read_parts(numbers + strspn(numbers, " "), is_hsl ? HSL_FULL : RGB_FULL, parts))
        return false;
    /* Refuse rgb(1.0, 0.5, 0.0). Its author means orange, but out of 255 it is nearly black. */
    if (!is_hsl && !strchr(text, '%') && strcspn(text, ".") < strcspn(text, ")") && parts[3] == 1 &&
        fmaxf(parts[0], fmaxf(parts[1], parts[2])) <= 1 / 255.0f &&
        parts[0] + parts[1] + parts[2] > 0)
        return false;
    *rgb = 0;
    for (int i = 0; i < 3; i++)
        *rgb = *rgb << 8 |
               (uint32_t)roundf(255 * (is_hsl ? from_hue(parts, HUE_OFFSETS[i]) : parts[i]));
    *alpha = parts[3];
    return true;
}

bool color_read(const char *text, uint32_t *rgb, float *alpha, Problem *problem)
{
    if (read_hex(text, rgb, alpha) || read_function(text, rgb, alpha))
        return true;

    char joined[32] = ""; /* the name without separators, so that "light blue" is found */
    for (const char *c = text; *c; c++)
        if (!strchr(" -_", *c))
            str_append(joined, sizeof joined, "%c", *c);
    const char *names[COUNT_OF(NAMED) + 1] = {NULL};
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        names[i] = NAMED[i].name;
    int found = choice_find(names, joined);
    if (found >= 0) {
        *rgb = NAMED[found].rgb;
        *alpha = 1;
        return true;
    }
    const char *nearest = choice_nearest(names, joined);
    if (nearest)
        return wrong_input(problem, "color is \"%.40s\"; did you mean \"%s\"?", text, nearest);
    return wrong_input(
        problem,
        "color is \"%.40s\"; write it as #0275fa, red, or rgb(255, 0, 0) with parts from 0 to 255",
        text);
}
