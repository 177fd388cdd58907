/* Each pixel of the screen is turned back into the frame, about the centres of both. Nothing is
 * rounded to whole pixels on the way, which is what makes a turning sprite wobble. */
#include <assert.h>

#include "base/clamp.h"
#include "render/sheet.h"

typedef struct {
    const uint32_t *pixels;
    int width, height;
    int steepness; /* how many times faster than usual one pixel gives way to the next */
} Frame;

static inline uint32_t texel(Frame frame, int x, int y)
{
    return x >= 0 && y >= 0 && x < frame.width && y < frame.height
               ? frame.pixels[y * frame.width + x]
               : 0;
}

/* All four channels; `share` is from 0 to 256. */
static inline uint32_t between(uint32_t a, uint32_t b, uint32_t share)
{
    uint32_t low = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
    uint32_t high = (a >> 8 & 0xff00ff) * (256 - share) + (b >> 8 & 0xff00ff) * share;
    return (low >> 8 & 0xff00ff) | (high & 0xff00ff00);
}

static inline uint32_t share_of_next(Frame frame, int place)
{
    int share = 128 + (place % 256 - 128) * frame.steepness;
    share = share < 0 ? 0 : share;
    return share > 256 ? 256 : (uint32_t)share;
}

/* (0, 0) is the middle of the first pixel. */
static inline uint32_t sample(Frame frame, sa_vec2 at)
{
    if (!(at.x > -1 && at.y > -1 && at.x < (float)frame.width && at.y < (float)frame.height))
        return 0;
    int across = (int)((at.x + 1) * 256);
    int down = (int)((at.y + 1) * 256);
    int x = across / 256 - 1;
    int y = down / 256 - 1;
    uint32_t right = share_of_next(frame, across);
    return between(between(texel(frame, x, y), texel(frame, x + 1, y), right),
                   between(texel(frame, x, y + 1), texel(frame, x + 1, y + 1), right),
                   share_of_next(frame, down));
}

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
    Frame from = {level->pixels + frame * level->frame_width * level->frame_height,
                  level->frame_width, level->frame_height, 1};
    if (sheet->pixel_art)
        from.steepness = (int)clamp(size / longer_side(level), 1, 256);

    sa_vec2 right = sa_rotate(sa_vec(longer_side(level) / fmaxf(size, 0.5f), 0), -degrees);
    sa_vec2 down = sa_vec(-right.y, right.x);
    sa_vec2 middle = sa_vec((float)(from.width - 1) / 2, (float)(from.height - 1) / 2);
    Clip area = canvas_area(canvas, box_inset((Box){centre.x, centre.y, 0, 0}, -size * 0.72f - 1));
    for (int y = area.top; y < area.bottom; y++) {
        Rgb *row = canvas->pixels + y * canvas->width;
        sa_vec2 start = sa_add(middle, sa_scale(down, (float)y + 0.5f - centre.y));
        for (int x = area.left; x < area.right; x++) {
            uint32_t color =
                sample(from, sa_add(start, sa_scale(right, (float)x + 0.5f - centre.x)));
            if (color)
                row[x] =
                    rgb_add(between(row[x], 0, (color >> 24) + (color >> 31)), color & 0xffffff);
        }
    }
}
