#include "render/sheet.h"

#include <SDL.h>
#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "platform/files.h"
#include "text/textfile.h"

/* Loading. */

static int columns_of(SheetLayout layout)
{
    return (layout.frames + layout.rows - 1) / layout.rows;
}

static bool read_image(Image *image, const char *path, SheetLayout layout, Problem *problem)
{
    Buffer file = {0};
    bool done = file_read(path, (size_t)MAX_IMAGE_MEGABYTES << 20, &file);
    if (!done && errno == EFBIG) {
        problem_set(problem, STATUS_INPUT, "it is larger than the limit of %d MB",
                    MAX_IMAGE_MEGABYTES);
    } else if (!done) {
        problem_set(problem, STATUS_INPUT, "it cannot be read: %s", strerror(errno));
    } else if (image_is_png(file.bytes, file.size)) {
        done = image_from_png(image, file.bytes, file.size, problem);
    } else {
        char *text = textfile_salvage(path, MAX_IMAGE_MEGABYTES, problem);
        done = text && image_from_svg(image, text, layout.wanted_side * (float)columns_of(layout),
                                      layout.wanted_side * (float)layout.rows, problem);
        free(text);
    }
    buffer_free(&file);
    return done;
}

static SheetLevel *add_level(Sheet *sheet, int frame_width, int frame_height)
{
    SheetLevel *level = &sheet->levels[sheet->level_count];
    size_t count = (size_t)frame_width * (size_t)frame_height * (size_t)sheet->frames;
    *level = (SheetLevel){calloc(count, sizeof(uint32_t)), frame_width, frame_height};
    sheet->level_count += level->pixels != NULL;
    return level->pixels ? level : NULL;
}

/* Returns the average of the pixels of the level `from` that one pixel of the smaller level `half`
 * covers. */
static uint32_t mean_under(const SheetLevel *from, const SheetLevel *half, int frame, int x, int y)
{
    const uint32_t *pixels = from->pixels + frame * from->frame_width * from->frame_height;
    int left = x * from->frame_width / half->frame_width;
    int right = (x + 1) * from->frame_width / half->frame_width;
    int top = y * from->frame_height / half->frame_height;
    int bottom = (y + 1) * from->frame_height / half->frame_height;
    uint32_t sums[4] = {0};
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += pixels[row * from->frame_width + column] >> 8 * channel & 0xff;
    uint32_t mean = 0;
    for (int channel = 0; channel < 4; channel++)
        mean |= sums[channel] / (uint32_t)SDL_max(1, (right - left) * (bottom - top))
                << 8 * channel;
    return mean;
}

/* Adds copies of the frames at half the size, a quarter and so on (mipmaps). Without them, a large
 * sprite would shimmer when it is drawn small. */
static void add_halves(Sheet *sheet)
{
    for (const SheetLevel *from = sheet->levels; sheet->level_count < MAX_SHEET_LEVELS; from++) {
        if (from->frame_width < 2 || from->frame_height < 2)
            return;
        SheetLevel *half = add_level(sheet, from->frame_width / 2, from->frame_height / 2);
        if (!half)
            return;
        uint32_t *pixel = half->pixels;
        for (int frame = 0; frame < sheet->frames; frame++)
            for (int y = 0; y < half->frame_height; y++)
                for (int x = 0; x < half->frame_width; x++)
                    *pixel++ = mean_under(from, half, frame, x, y);
    }
}

static bool take_frames(Sheet *sheet, const Image *image, SheetLayout layout, Problem *problem)
{
    int columns = columns_of(layout);
    float gap = (float)layout.gap * image->scale;
    float margin = (float)layout.margin * image->scale;
    float width = ((float)image->width - 2 * margin + gap) / (float)columns - gap;
    float height = ((float)image->height - 2 * margin + gap) / (float)layout.rows - gap;
    if (width < 1 || height < 1 ||
        (!image->is_drawing && (width != floorf(width) || height != floorf(height))))
        return wrong_input(
            problem,
            "its %.0f by %.0f pixels do not divide into %d by %d equal frames; check frames and "
            "frame-rows, and give any space between them as frame-gap",
            (double)((float)image->width / image->scale),
            (double)((float)image->height / image->scale), columns, layout.rows);
    SheetLevel *full = add_level(sheet, (int)width, (int)height);
    if (!full)
        return machine_failed(problem, "there is not enough memory for it");
    for (int frame = 0; frame < layout.frames; frame++) {
        int row = frame / columns;
        int x = SDL_min((int)(margin + (float)(frame % columns) * (width + gap)),
                        image->width - full->frame_width);
        int y = SDL_min((int)(margin + (float)row * (height + gap)),
                        image->height - full->frame_height);
        SDL_PremultiplyAlpha(full->frame_width, full->frame_height, SDL_PIXELFORMAT_ARGB8888,
                             image->pixels + y * image->width + x,
                             image->width * (int)sizeof(uint32_t), SDL_PIXELFORMAT_ARGB8888,
                             full->pixels + frame * full->frame_width * full->frame_height,
                             full->frame_width * (int)sizeof(uint32_t));
    }
    sheet->digest =
        bitmap_digest(full->pixels, full->frame_width, full->frame_height * layout.frames) ^
        random_scramble((uint64_t)layout.frames);
    add_halves(sheet);
    return true;
}

static bool is_blank(const Image *image)
{
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i] >> 24)
            return false;
    return true;
}

bool sheet_load(Sheet *sheet, const char *path, SheetLayout layout, Problem *warning,
                Problem *problem)
{
    assert(layout.frames > 0 && layout.rows > 0);
    Image image = {0};
    *sheet = (Sheet){.frames = layout.frames};
    bool done =
        read_image(&image, path, layout, problem) && take_frames(sheet, &image, layout, problem);
    sheet->is_drawing = image.is_drawing;
    warning->message[0] = '\0';
    if (done && image.left_out[0])
        problem_set(warning, STATUS_DONE,
                    "this cannot be drawn: %s; turn it into plain paths, or save it as PNG",
                    image.left_out);
    else if (done && is_blank(&image))
        problem_set(warning, STATUS_DONE, "nothing of it can be seen");
    free(image.pixels);
    return done;
}

void sheet_free(Sheet *sheet)
{
    for (int i = 0; i < sheet->level_count; i++)
        free(sheet->levels[i].pixels);
    *sheet = (Sheet){0};
}

/* Drawing. */

static float longer_side(const SheetLevel *level)
{
    return fmaxf((float)level->frame_width, (float)level->frame_height);
}

void sheet_draw(const Sheet *sheet, Canvas *canvas, int frame, sa_vec2 centre, float size,
                float degrees)
{
    assert(sheet->level_count > 0);
    assert(frame >= 0 && frame < sheet->frames);
    const SheetLevel *level = sheet->levels;
    while (level + 1 < sheet->levels + sheet->level_count && longer_side(level) > 1.6f * size)
        level++;
    Bitmap bitmap = {level->pixels + frame * level->frame_width * level->frame_height,
                     level->frame_width, level->frame_height,
                     random_scramble(sheet->digest + (uint64_t)frame * MAX_SHEET_LEVELS +
                                     (uint64_t)(level - sheet->levels))};
    canvas_sprite(canvas, bitmap, centre, fmaxf(size, 0.5f) / longer_side(level), degrees,
                  sheet->pixel_art);
}
