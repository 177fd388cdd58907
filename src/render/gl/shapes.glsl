// Draws the shapes and the stamps of a draw list, which render/list.h describes. Each is one quad.
// The vertex shader fits the quad round it, and the fragment shader works out each pixel's cover
// with the same formulas as cpu/shapes.c.
//
// api.c defines the constants, and SHAPES or STAMPS. It defines VERTEX for the vertex shader.

uniform vec4 target; // The width and height of the picture.
uniform vec4 area;   // For stamps: the left, top, right and bottom of the clip.
uniform vec4 stamp;  // For stamps: the radius, the line's length, its width, and the colour.

const float TURN = 6.2831853;

float stroke_reach(float width, float glow)
{
    return width / 2.0 + 0.5 + GLOW_SEEN * glow;
}

#ifdef VERTEX
#define VARYING flat out
#else
#define VARYING flat in
#endif

VARYING vec4 place; // The first four numbers of a Primitive, or the two ends of a stamp's line.
VARYING vec4 paint; // The colour, and the strength from 0 to 256.
#ifdef SHAPES
VARYING vec4 bounds;  // The Primitive's area.
VARYING vec2 stroke;  // Its width and its glow.
VARYING ivec4 detail; // Its type, its blend, and where its bitmap starts and how large that is.
#endif

#ifdef VERTEX

layout(location = 0) in vec2 corner; // 0 or 1 on each axis.

vec3 unpack_color(uint color)
{
    return vec3(uvec3(color, color >> 8, color >> 16) & 255u) / 255.0;
}

// Returns this corner of a rectangle that reaches beyond a line on every side.
vec2 round_line(vec2 from, vec2 to, float reach)
{
    float span = distance(from, to);
    vec2 along = span > 0.001 ? (to - from) / span : vec2(1.0, 0.0);
    vec2 outward = (2.0 * corner - 1.0) * reach;
    return mix(from, to, corner.x) + along * outward.x + vec2(-along.y, along.x) * outward.y;
}

void put_corner(vec2 at)
{
    gl_Position = vec4(2.0 * at / target.xy - 1.0, 0.0, 1.0);
}

#ifdef SHAPES

// A Primitive, just as it lies in memory.
layout(location = 1) in vec4 primitive_place;
layout(location = 2) in uvec4 primitive_rest;
layout(location = 3) in ivec4 primitive_area;

// Neighbouring sectors work out their shared corners alike, so no pixel is in both or in neither.
vec2 round_sector(float reach)
{
    int spoke = (int(place.w) + int(corner.x)) % RING_SECTORS;
    float angle = float(spoke) * TURN / float(RING_SECTORS);
    float outer = (place.z + reach) / cos(0.5 * TURN / float(RING_SECTORS));
    return place.xy + vec2(cos(angle), sin(angle)) * (corner.y > 0.5 ? outer : place.z - reach);
}

vec2 round_trapezoid()
{
    float down = corner.y * (bounds.w - bounds.y - 1.0);
    vec2 sides = place.xy + down * place.zw + vec2(-1.0, 1.0) * (0.5 * abs(place.zw) + 1.0);
    return vec2(corner.x > 0.5 ? sides.y : sides.x, mix(bounds.y, bounds.w, corner.y));
}

void main()
{
    int type = int(primitive_rest.w >> 16 & 255u);
    place = primitive_place;
    paint = vec4(unpack_color(primitive_rest.z), float(primitive_rest.w & 65535u));
    bounds = vec4(primitive_area);
    stroke = type < PRIMITIVE_GLYPH ? uintBitsToFloat(primitive_rest.xy) : vec2(0.0);
    detail = ivec4(type, int(primitive_rest.w >> 24), ivec2(primitive_rest.xy));

    // The margin covers the GPU's rounding of corners.
    float reach = stroke_reach(stroke.x, stroke.y) + 0.125;
    if (type == PRIMITIVE_LINE || type == PRIMITIVE_THIN_LINE)
        put_corner(round_line(place.xy, place.zw, reach));
    else if (type == PRIMITIVE_RING && place.w > 0.0)
        put_corner(round_sector(reach));
    else if (type == PRIMITIVE_TRAPEZOID)
        put_corner(round_trapezoid());
    else
        put_corner(mix(bounds.xy, bounds.zw, corner));
}

#else // STAMPS

layout(location = 1) in ivec4 spot;

void main()
{
    float angle = float(spot.z) * TURN / float(STAMP_HEADINGS);
    vec2 centre = vec2(spot.xy) + 0.5;
    vec2 along = vec2(sin(angle), -cos(angle));
    place = vec4(centre, centre + along * stamp.y);
    paint = vec4(unpack_color(uint(stamp.w)), float(spot.w));
    put_corner(round_line(centre, centre + along * max(0.01, stamp.y - stamp.x),
                          stamp.x + stroke_reach(stamp.z, 0.0) + 0.125));
}

#endif
#else // The fragment shader.

out vec4 result;

bool is_within(vec2 at, vec4 box)
{
    return all(greaterThan(at, box.xy)) && all(lessThan(at, box.zw));
}

float distance_to_line(vec2 at)
{
    vec2 line = place.zw - place.xy;
    vec2 way = at - place.xy;
    return length(way - line * clamp(dot(way, line) / (dot(line, line) + 1e-6), 0.0, 1.0));
}

float stroke_cover(float away, float width, float glow)
{
    float left = glow > 0.0 ? max(1.0 + (width / 2.0 - away) / glow, 0.0) : 0.0;
    return min(max(stroke_reach(width, 0.0) - away, GLOW_AT_EDGE * left * left * left), 1.0);
}

#ifdef SHAPES

uniform sampler2D atlas;

ivec2 bitmap_size()
{
    return ivec2(detail.w & 65535, detail.w >> 16 & 65535);
}

vec4 bitmap_pixel(ivec2 at)
{
    ivec2 size = bitmap_size();
    if (any(lessThan(at, ivec2(0))) || any(greaterThanEqual(at, size)))
        return vec4(0.0);
    uint index = uint(detail.z + at.y * size.x + at.x);
    return texelFetch(atlas, ivec2(index % uint(ATLAS_WIDTH), index / uint(ATLAS_WIDTH)), 0);
}

vec4 sprite_color(vec2 at)
{
    vec2 way = at - place.xy;
    vec2 inside = vec2(bitmap_size() - 1) / 2.0 + way.x * place.zw + way.y * vec2(-place.w, place.z);
    float steepness = detail.x == PRIMITIVE_PIXEL_ART ? clamp(1.0 / length(place.zw), 1.0, 256.0) : 1.0;
    vec2 next = clamp(0.5 + (fract(inside) - 0.5) * steepness, 0.0, 1.0);
    ivec2 first = ivec2(floor(inside));
    return mix(mix(bitmap_pixel(first), bitmap_pixel(first + ivec2(1, 0)), next.x),
               mix(bitmap_pixel(first + ivec2(0, 1)), bitmap_pixel(first + 1), next.x), next.y);
}

float shape_cover(vec2 at)
{
    int type = detail.x;
    vec2 way = at - place.xy;
    if (type == PRIMITIVE_BOX)
        return 1.0;
    if (type == PRIMITIVE_THIN_LINE) {
        vec2 along = normalize(place.zw - place.xy);
        return stroke_cover(abs(way.x * along.y - way.y * along.x), stroke.x, 0.0);
    }
    if (type == PRIMITIVE_LINE)
        return stroke_cover(distance_to_line(at), stroke.x, stroke.y);
    if (type == PRIMITIVE_RING)
        return stroke_cover(abs(length(way) - place.z), stroke.x, stroke.y);
    if (type == PRIMITIVE_TRAPEZOID) {
        vec2 sides = place.xy + (at.y - 0.5 - bounds.y) * place.zw;
        return at.x > sides.x && at.x <= sides.y ? 1.0 : 0.0;
    }
    if (type == PRIMITIVE_GLOW) {
        float light = max(1.0 - dot(way, way) / (place.z * place.z + 1e-6), 0.0);
        return light * light * light * light;
    }
    return bitmap_pixel(ivec2(way)).a;
}

// A pixel that is outside the shape gets no colour and no alpha, which changes nothing in any
// blend. That is quicker than `discard` on a phone.
void main()
{
    vec2 at = gl_FragCoord.xy;
    if (!is_within(at, bounds)) {
        result = vec4(0.0);
    } else if (detail.x > PRIMITIVE_GLYPH) {
        result = sprite_color(at);
    } else {
        float share = floor(shape_cover(at) * paint.a) / 256.0;
        result = vec4(paint.rgb, detail.y == BLEND_OVER ? 1.0 : 0.0) * share;
    }
}

#else // STAMPS

void main()
{
    vec2 at = gl_FragCoord.xy;
    float away = distance_to_line(at);
    if (stamp.x > 0.0)
        away = min(away, abs(distance(at, place.xy) - stamp.x));
    float cover = is_within(at, area) ? stroke_cover(away, stamp.z, 0.0) : 0.0;
    result = vec4(paint.rgb * (cover * paint.a / 256.0), 0.0);
}

#endif
#endif
