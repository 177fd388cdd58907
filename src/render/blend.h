/* Blends a pen's colour into four pixels at once. This is the inner loop of all drawing on a
 * canvas.
 *
 * The rows of most shapes are short, so a loop that the compiler vectorised by itself would spend
 * most of its time on the leftover pixels, one by one. The code here uses the vector types of gcc
 * and clang instead, which compile for any processor. */
#ifndef RENDER_BLEND_H
#define RENDER_BLEND_H

#include "base/clamp.h"
#include "render/canvas.h"

typedef float FourFloats __attribute__((vector_size(16)));
typedef int32_t FourInts __attribute__((vector_size(16)));
typedef uint32_t FourWords __attribute__((vector_size(16)));
typedef uint8_t FourPixels __attribute__((vector_size(16), aligned(4), may_alias));

/* Every other byte of four pixels, each widened to 16 bits so that it can be multiplied. */
typedef uint16_t Channels __attribute__((vector_size(16)));

static const FourFloats LANES = {0, 1, 2, 3}, ZEROS = {0, 0, 0, 0}, ONES = {1, 1, 1, 1};

/* The vector types have no operators for minimum, maximum, average or saturating arithmetic. SSE2
 * has one instruction for each, which makes a busy frame about a quarter faster. four_added stops
 * each colour channel at 255, and four_less subtracts and stops at 0. */
#ifdef __SSE2__
#include <emmintrin.h>
#define four_max _mm_max_ps
#define four_min _mm_min_ps
#define four_added(a, b) ((FourPixels)_mm_adds_epu8((__m128i)(a), (__m128i)(b)))
#define four_brighter(a, b) ((FourPixels)_mm_max_epu8((__m128i)(a), (__m128i)(b)))
#define four_less(a, b) ((FourPixels)_mm_subs_epu8((__m128i)(a), (__m128i)(b)))
#define four_averaged(a, b) ((FourPixels)_mm_avg_epu8((__m128i)(a), (__m128i)(b)))
#else
static inline FourFloats four_max(FourFloats a, FourFloats b)
{
    return (FourFloats)(((FourInts)a & (a > b)) | ((FourInts)b & ~(a > b)));
}

static inline FourFloats four_min(FourFloats a, FourFloats b)
{
    return (FourFloats)(((FourInts)a & (a < b)) | ((FourInts)b & ~(a < b)));
}

static inline FourPixels four_added(FourPixels a, FourPixels b)
{
    FourPixels sum = a + b;
    return sum | (FourPixels)(sum < a);
}

static inline FourPixels four_brighter(FourPixels a, FourPixels b)
{
    return b ^ ((a ^ b) & (FourPixels)(a > b));
}

static inline FourPixels four_less(FourPixels a, FourPixels b)
{
    return (a - b) & (FourPixels)(a > b);
}

static inline FourPixels four_averaged(FourPixels a, FourPixels b)
{
    return (a | b) - ((a ^ b) >> 1);
}
#endif

static inline FourFloats four_lengths(FourFloats x, FourFloats y)
{
    FourFloats square = x * x + y * y;
    return (FourFloats){sqrtf(square[0]), sqrtf(square[1]), sqrtf(square[2]), sqrtf(square[3])};
}

/* Multiplies each colour channel of four pixels by `share` / 256. */
static inline FourPixels four_dimmed(FourPixels pixels, Channels share)
{
    Channels both = (Channels)pixels;
    return (FourPixels)((both & 0xff) * share >> 8 | ((both >> 8) * share & 0xff00));
}

/* A Pen's colour and blend mode, in the form that blend_four needs. */
typedef struct {
    FourPixels color;
    float strength; /* The pen's alpha, scaled to run from 0 to 256. */
    Blend blend;
} Ink;

static inline Ink ink_of(Pen pen)
{
    return (Ink){(FourPixels)((FourInts){0} + (int32_t)pen.color),
                 256 * (pen.alpha > 0 ? clamp(pen.alpha, 0, 1) : 0), pen.blend};
}

/* Blends the ink into the first `count` of four pixels. `cover` gives the strength for each, from 0
 * to 1. The other pixels are read and written back unchanged, which is why a canvas has
 * SPARE_PIXELS after its last row. */
static inline void blend_four(Ink ink, Rgb *first, int count, FourFloats cover)
{
    FourInts whole =
        __builtin_convertvector(cover * ink.strength, FourInts) & (LANES < (float)count);
    Channels share = (Channels)(whole | whole << 16);
    FourPixels *pixels = (FourPixels *)first;
    FourPixels light = four_dimmed(ink.color, share);
    if (ink.blend == BLEND_LIGHTEN)
        *pixels = four_brighter(*pixels, light);
    else if (ink.blend == BLEND_ADD)
        *pixels = four_added(*pixels, light);
    else
        *pixels = four_dimmed(*pixels, 256 - share) + light;
}

#endif
