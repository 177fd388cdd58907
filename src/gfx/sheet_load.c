#include <SDL_image.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/sheet.h"

enum {
    MAX_FILE_SIZE = 16 << 20
};

/* In pixels; 0 if it is missing, or in units that we do not know. */
static double svg_side(const char *tag, const char *name)
{
    const char *at = tag;
    while ((at = strstr(at + 1, name)) && !SDL_isspace((unsigned char)at[-1]))
        continue;
    if (!at || at > strchr(tag, '>') || !at[strlen(name)])
        return 0;
    char *unit = NULL;
    double side = strtod(at + strlen(name) + 1, &unit);
    if (*unit == '"' || *unit == '\'' || strncmp(unit, "px", 2) == 0)
        return side;
    if (strncmp(unit, "mm", 2) == 0)
        return side * 96 / 25.4;
    return strncmp(unit, "pt", 2) == 0 ? side * 96 / 72 : 0;
}

static double big_endian(const unsigned char *bytes)
{
    return (double)((uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3]);
}

/* The size is read from the header, because a small file can unpack to gigabytes. */
static bool check_size(const char *bytes, size_t length, Problem *problem)
{
    bool png = length >= 24 && memcmp(bytes, "\x89PNG", 4) == 0;
    const char *svg = png ? NULL : strstr(bytes, "<svg");
    if (!png && (!svg || !strchr(svg, '>')))
        return wrong_input(problem, "it is neither PNG nor SVG; save it as one of those");
    double width = png ? big_endian((const unsigned char *)bytes + 16) : svg_side(svg, "width=");
    double height = png ? big_endian((const unsigned char *)bytes + 20) : svg_side(svg, "height=");
    if (!(width >= 1 && height >= 1))
        return wrong_input(problem, "it does not give its width and height in pixels");
    if (width > MAX_SHEET_SIDE || height > MAX_SHEET_SIDE)
        return wrong_input(problem, "it is %.0f by %.0f pixels; the limit is %d a side", width,
                           height, MAX_SHEET_SIDE);
    return true;
}

static SDL_Surface *read_image(const char *path, Problem *problem)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    Sint64 size = file ? SDL_RWsize(file) : -1;
    char *bytes = size >= 0 && size <= MAX_FILE_SIZE ? calloc((size_t)size + 1, 1) : NULL;
    size_t length = bytes ? SDL_RWread(file, bytes, 1, (size_t)size) : 0;
    SDL_Surface *image = NULL;
    if (!bytes) {
        problem_set(problem, STATUS_INPUT, "%s",
                    size > MAX_FILE_SIZE ? "it is larger than the limit of 16 MB"
                                         : "it cannot be read");
    } else if (check_size(bytes, length, problem)) {
        SDL_Surface *loaded = IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)length), 1, NULL);
        image = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
        if (!image)
            problem_set(problem, STATUS_INPUT, "it is damaged (%s)", IMG_GetError());
        SDL_FreeSurface(loaded);
    }
    free(bytes);
    if (file)
        SDL_RWclose(file);
    return image;
}

static SheetLevel *add_level(Sheet *sheet, int frame_width, int frame_height)
{
    SheetLevel *level = &sheet->levels[sheet->level_count];
    size_t count = (size_t)(frame_width * sheet->columns) * (size_t)(frame_height * sheet->rows);
    *level = (SheetLevel){calloc(count, sizeof(uint32_t)), frame_width, frame_height};
    sheet->level_count += level->pixels != NULL;
    return level->pixels ? level : NULL;
}

/* Smaller copies keep a large drawing from sparkling when it is shown small. */
static void add_halves(Sheet *sheet)
{
    for (const SheetLevel *from = sheet->levels; sheet->level_count < MAX_SHEET_LEVELS; from++) {
        bool even = from->frame_width % 2 == 0 && from->frame_height % 2 == 0;
        SheetLevel *half =
            even ? add_level(sheet, from->frame_width / 2, from->frame_height / 2) : NULL;
        if (!half)
            return;
        int width = half->frame_width * sheet->columns;
        for (int i = 0; i < width * half->frame_height * sheet->rows; i++) {
            const uint32_t *four = from->pixels + i / width * 4 * width + i % width * 2;
            for (int corner = 0; corner < 4; corner++)
                half->pixels[i] += four[corner / 2 * 2 * width + corner % 2] >> 2 & 0x3f3f3f3f;
        }
    }
}

static bool take_frames(Sheet *sheet, const SDL_Surface *image, Problem *problem)
{
    if (image->w % sheet->columns != 0 || image->h % sheet->rows != 0)
        return wrong_input(problem,
                           "its %d by %d pixels do not divide into %d by %d equal frames; check "
                           "frames and frame-rows",
                           image->w, image->h, sheet->columns, sheet->rows);
    SheetLevel *full = add_level(sheet, image->w / sheet->columns, image->h / sheet->rows);
    if (!full)
        return machine_failed(problem, "there is not enough memory for it");
    SDL_PremultiplyAlpha(image->w, image->h, SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch,
                         SDL_PIXELFORMAT_ARGB8888, full->pixels, image->w * (int)sizeof(uint32_t));
    add_halves(sheet);
    return true;
}

bool sheet_load(Sheet *sheet, const char *path, int columns, int rows, Problem *problem)
{
    assert(columns > 0 && rows > 0);
    *sheet = (Sheet){.columns = columns, .rows = rows};
    SDL_Surface *image = read_image(path, problem);
    bool done = image && take_frames(sheet, image, problem);
    SDL_FreeSurface(image);
    return done;
}

void sheet_free(Sheet *sheet)
{
    for (int i = 0; i < sheet->level_count; i++)
        free(sheet->levels[i].pixels);
    *sheet = (Sheet){0};
}
