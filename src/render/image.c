#include "render/image.h"

#include <SDL_image.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "render/svg.h"

/* Reading PNG. SDL2_image 2.6 misreads a grey PNG that has a transparent colour, so libpng is
 * called directly. */

bool image_is_png(const void *bytes, size_t size)
{
    return size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
}

static bool read_pixels(Image *image, png_image *png, Problem *problem)
{
    /* Check the size from the header before unpacking, because a small file can unpack to
     * gigabytes. */
    if (png->width > MAX_IMAGE_SIDE || png->height > MAX_IMAGE_SIDE)
        return wrong_input(problem, "it is %u by %u pixels; the limit is %d a side", png->width,
                           png->height, MAX_IMAGE_SIDE);
    png->format = PNG_FORMAT_BGRA;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    *image = (Image){malloc(PNG_IMAGE_SIZE(*png)), (int)png->width, (int)png->height, .scale = 1};
    if (!image->pixels)
        return machine_failed(problem, "there is not enough memory for it");
    return png_image_finish_read(png, NULL, image->pixels, 0, NULL) ||
           wrong_input(problem, "it is damaged (%s)", png->message);
}

bool image_from_png(Image *image, const void *bytes, size_t size, Problem *problem)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes, size))
        return wrong_input(problem, "it is damaged (%s)", png.message);
    bool done = read_pixels(image, &png, problem);
    png_image_free(&png);
    return done;
}

/* Reading SVG. */

typedef struct {
    double x, y, width, height;
} View;

/* Converts an SVG length, such as "12pt", to pixels. Returns 0 if it is missing, invalid or a
 * percentage. */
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

/* Returns the size of an SVG as a browser would work it out, and sets `view` to its viewBox. If it
 * has no viewBox, the view is that size. */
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

/* Writing PNG. */

bool screenshot_make(const Picture *picture, Buffer *out, Problem *problem)
{
    int room = picture->height * (picture->width * 5 + 16) + 4096;
    void *png = malloc((size_t)room);
    SDL_RWops *memory = png ? SDL_RWFromMem(png, room) : NULL;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->width, picture->height, 32, picture->stride * (int)sizeof(Rgb),
        SDL_PIXELFORMAT_RGB888);
    bool made = memory && surface && IMG_SavePNG_RW(surface, memory, 0) == 0;
    if (made)
        buffer_add(out, png, (size_t)SDL_RWtell(memory));
    if (memory)
        SDL_RWclose(memory);
    SDL_FreeSurface(surface);
    free(png);
    return made || machine_failed(problem, "cannot make the screenshot: %s",
                                  png ? IMG_GetError() : "not enough memory");
}
