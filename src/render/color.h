/* Colours, and the ways in which they are combined. */
#ifndef RENDER_COLOR_H
#define RENDER_COLOR_H

#include <stdint.h>

#include "base/clamp.h"

typedef uint32_t Rgb; /* A colour, as 0xRRGGBB. */

/* How a pen's colour is combined with the pixel under it. */
typedef enum {
    BLEND_OVER, /* Covers the pixel, as paint does. */
    BLEND_ADD,  /* Adds to the pixel, as light does. */
    /* Keeps the brighter of the two in each channel, so that strokes do not get brighter where they
     * overlap. */
    BLEND_LIGHTEN
} Blend;

/* Converts a share from 0 to 1 into 256ths, which is how colours are scaled. */
static inline uint32_t in_256ths(float share)
{
    return share > 0 ? (uint32_t)(clamp(share, 0, 1) * 256) : 0;
}

/* Blends two colours. `share` runs from 0 (all `from`) to 1 (all `to`). Red and blue are 16 bits
 * apart, so one multiplication does both. */
static inline Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    uint32_t part = in_256ths(share);
    uint32_t red_blue = (from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part;
    uint32_t green = (from & 0x00ff00) * (256 - part) + (to & 0x00ff00) * part;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

/* Adds two colours, stopping each channel at 255. */
static inline Rgb rgb_add(Rgb a, Rgb b)
{
    uint32_t full = ((a & b) + (((a ^ b) & 0xfefefe) >> 1)) & 0x808080;
    full = (full << 1) - (full >> 7);
    return ((a & ~full) + (b & ~full)) | full;
}

/* Turns a dark colour into a light one and a light colour into a dark one, keeping its hue. */
static inline Rgb rgb_inverted_lightness(Rgb color)
{
    int red = (int)(color >> 16 & 0xff);
    int green = (int)(color >> 8 & 0xff);
    int blue = (int)(color & 0xff);
    int most = red > green ? red : green;
    int least = red > green ? green : red;
    int shift = 255 - (most > blue ? most : blue) - (least < blue ? least : blue);
    return (Rgb)((red + shift) << 16 | (green + shift) << 8 | (blue + shift));
}

#endif
