#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "render/image.h"
#include "render/svg.h"

typedef struct {
    double x, y, width, height;
} View;

/* In pixels; 0 if it is missing, or a share of something that there isn't. */
static double length_of(const char *text)
{
    static const struct {
        const char *name;
        double pixels;
    } UNITS[] = {{"", 1},    {"px", 1},         {"pt", 96.0 / 72}, {"pc", 16},
                 {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"q", 96 / 101.6},
                 {"em", 16}, {"rem", 16},       {"ex", 8},         {"ch", 8}};
    char *unit = NULL;
    double number = strtod(text, &unit);
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (str_same(unit + strspn(unit, " "), UNITS[i].name) && number > 0 && number < 1e9)
            return number * UNITS[i].pixels;
    return 0;
}

static bool read_view(const char *text, View *view)
{
    double *parts[] = {&view->x, &view->y, &view->width, &view->height};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        char *end = NULL;
        *parts[i] = strtod(text + strspn(text, " ,"), &end);
        text = end;
        if (!(fabs(*parts[i]) < 1e9))
            return false;
    }
    return view->width > 1e-6 && view->height > 1e-6;
}

/* Its own size, as a browser would take it. A missing view is made to match. */
static View natural_size(const PlainSvg *plain, View *view)
{
    View size = {0, 0, length_of(plain->width.text), length_of(plain->height.text)};
    if (!read_view(plain->view_box.text, view))
        return *view = size;
    if (size.width == 0)
        size.width = size.height > 0 ? size.height * view->width / view->height : view->width;
    if (size.height == 0)
        size.height = size.width * view->height / view->width;
    return size;
}

static bool take_pixels(Image *image, const Buffer *text, Problem *problem)
{
    SDL_RWops *source =
        text->out_of_memory ? NULL : SDL_RWFromConstMem(text->bytes, (int)text->size);
    SDL_Surface *drawn = source ? IMG_LoadSVG_RW(source) : NULL;
    if (source)
        SDL_RWclose(source);
    if (!drawn)
        return wrong_input(problem, "it is damaged (%s)", IMG_GetError());
    image->width = drawn->w;
    image->height = drawn->h;
    image->pixels = malloc((size_t)drawn->w * (size_t)drawn->h * sizeof(uint32_t));
    if (image->pixels)
        SDL_ConvertPixels(drawn->w, drawn->h, drawn->format->format, drawn->pixels, drawn->pitch,
                          SDL_PIXELFORMAT_ARGB8888, image->pixels,
                          drawn->w * (int)sizeof(uint32_t));
    SDL_FreeSurface(drawn);
    return image->pixels || machine_failed(problem, "there is not enough memory for it");
}

bool image_from_svg(Image *image, const char *text, float wanted_width, float wanted_height,
                    Problem *problem)
{
    PlainSvg plain = {0};
    svg_make_plain(&plain, text);
    if (!plain.found)
        return wrong_input(problem, "it is neither PNG nor SVG; save it as one of those");

    View view;
    View size = natural_size(&plain, &view);
    if (!(size.width > 0 && size.height > 0)) {
        buffer_free(&plain.rest);
        return wrong_input(
            problem,
            "it does not say how large it is; give <svg> a viewBox, or a width and a height");
    }
    double scale = fmin(fmin(wanted_width / size.width, wanted_height / size.height),
                        MAX_IMAGE_SIDE / fmax(size.width, size.height));
    Buffer sized = {.out_of_memory = plain.rest.out_of_memory};
    buffer_print(&sized,
                 "<svg width=\"%.0f\" height=\"%.0f\" viewBox=\"%.6f %.6f %.6f %.6f\" "
                 "preserveAspectRatio=\"%s\">%s</svg>",
                 fmax(1, size.width * scale), fmax(1, size.height * scale), view.x, view.y,
                 view.width, view.height,
                 plain.aspect.text[0] && !strpbrk(plain.aspect.text, "\"<>") ? plain.aspect.text
                                                                             : "xMidYMid meet",
                 buffer_text(&plain.rest));
    *image = (Image){.is_drawing = true, .scale = (float)scale};
    str_copy(image->left_out, sizeof image->left_out, plain.left_out);
    bool done = take_pixels(image, &sized, problem);
    buffer_free(&sized);
    buffer_free(&plain.rest);
    return done;
}
