/* Blends a colour into four pixels at once. This is the inner loop of the CPU renderer.
 *
 * The rows of most shapes are short, so a loop that the compiler vectorised by itself would spend
 * most of its time on the leftover pixels, one by one. The code here uses the vector types of gcc
 * and clang instead, which compile for any processor. */
#ifndef RENDER_CPU_BLEND_H
#define RENDER_CPU_BLEND_H

#include <math.h>
#include <stdbool.h>

#include "render/color.h"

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

/* Reads or writes the first `count` of four pixels, and touches no memory after them. */
static inline FourPixels four_read_part(const Rgb *first, int count)
{
    return (FourPixels)(FourWords){first[0], count > 1 ? first[1] : 0, count > 2 ? first[2] : 0};
}

static inline void four_write_part(Rgb *first, int count, FourPixels pixels)
{
    first[0] = ((FourWords)pixels)[0];
    if (count > 1)
        first[1] = ((FourWords)pixels)[1];
    if (count > 2)
        first[2] = ((FourWords)pixels)[2];
}

/* A shape's colour and blend mode, in the form that blend_four needs. */
typedef struct {
    FourPixels color;
    float strength; /* From 0 to 256. */
    Blend blend;
    /* The shape comes so near to the picture's right edge that four pixels may not fit in the row.
     * What follows the row may belong to another thread, or to nobody. */
    bool is_at_edge;
} Ink;

static inline Ink ink_of(Rgb color, int strength, Blend blend, bool is_at_edge)
{
    return (Ink){(FourPixels)((FourInts){0} + (int32_t)color), (float)strength, blend, is_at_edge};
}

static inline FourPixels four_blended(Ink ink, FourPixels pixels, Channels share)
{
    FourPixels light = four_dimmed(ink.color, share);
    if (ink.blend == BLEND_LIGHTEN)
        return four_brighter(pixels, light);
    return four_added(ink.blend == BLEND_ADD ? pixels : four_dimmed(pixels, 256 - share), light);
}

/* Blends the ink into the first `count` of four pixels. `cover` gives the strength for each, from 0
 * to 1. Away from the picture's edge, the other pixels are read and written back unchanged. */
static inline __attribute__((always_inline)) void blend_four(Ink ink, Rgb *first, int count,
                                                             FourFloats cover)
{
    FourInts whole =
        __builtin_convertvector(cover * ink.strength, FourInts) & ((FourInts){0, 1, 2, 3} < count);
    Channels share = (Channels)(whole | whole << 16);
    if (__builtin_expect(ink.is_at_edge, false) && count < 4)
        four_write_part(first, count, four_blended(ink, four_read_part(first, count), share));
    else
        *(FourPixels *)first = four_blended(ink, *(FourPixels *)first, share);
}

#endif
