/* SDL2_image 2.6 misreads a grey PNG with a transparent key, so libpng is called directly. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "render/image.h"

bool image_is_png(const void *bytes, size_t size)
{
    return size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
}

static bool read_pixels(Image *image, png_image *png, Problem *problem)
{
    /* This is known from the header, which matters: a small file can unpack to gigabytes. */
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
