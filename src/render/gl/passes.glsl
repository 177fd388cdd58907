// The passes that read one texture and write another: the four of the bloom (render/bloom.h), the
// light theme's inversion, and the copy to the window.
//
// api.c defines the constants, and the name of one pass. It defines VERTEX for the vertex shader.

uniform vec4 target; // The width and height of what is drawn on.

#ifdef VERTEX

uniform vec4 area; // The left, top, right and bottom of the part that is drawn.
layout(location = 0) in vec2 corner;

void main()
{
    gl_Position = vec4(2.0 * mix(area.xy, area.zw, corner) / target.xy - 1.0, 0.0, 1.0);
}

#else

uniform mediump sampler2D source;
out vec4 result;

// Reads a texture between its pixels. `at` is measured in them.
vec3 smoothly(mediump sampler2D picture, vec2 at)
{
    return textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0).rgb;
}

#if defined(EXTRACT)

// Averages the bright parts of one cell of the picture.
vec3 color()
{
    ivec2 first = BLOOM_CELL * ivec2(gl_FragCoord.xy);
    vec3 sum = vec3(0.0);
    for (int y = 0; y < BLOOM_CELL; y++)
        for (int x = 0; x < BLOOM_CELL; x++)
            sum += max(texelFetch(source, first + ivec2(x, y), 0).rgb - float(BLOOM_THRESHOLD) / 255.0, 0.0);
    return sum / float(BLOOM_CELL * BLOOM_CELL);
}

#elif defined(SHRINK)

// Averages four rows and four columns with the weights 1, 3, 3, 1. Each read mixes two of each.
// Beyond the level's edge all is black, so a read that reaches past it is dimmed.
vec3 color()
{
    vec2 size = vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 at = 2.0 * gl_FragCoord.xy + 1.5 * vec2(i & 1, i >> 1) - 0.75;
        vec2 inside = clamp(min(at, size - at) + 0.5, 0.0, 1.0);
        sum += smoothly(source, at) * inside.x * inside.y;
    }
    return sum / 4.0;
}

#elif defined(GATHER)

uniform mediump sampler2D smaller; // The sum of all the smaller levels.
uniform mediump sampler2D light_buffer;
uniform vec4 weights; // Those of `source`, `smaller` and `light_buffer`; then the number of lights.
uniform vec4 lights[MAX_POINT_LIGHTS]; // Each has an x, a y, a radius and a colour.

// Adds up one level, the smaller ones, and the lights that are painted on this level.
vec3 color()
{
    vec2 at = gl_FragCoord.xy;
    vec3 sum = weights.x * smoothly(source, at) + weights.y * smoothly(smaller, at / 2.0);
    if (weights.z > 0.0)
        sum += weights.z * smoothly(light_buffer, at);
    for (int i = 0; i < int(weights.w); i++) {
        vec2 way = (at - lights[i].xy) / lights[i].z;
        float cover = max(1.0 - dot(way, way), 0.0);
        uint rgb = uint(lights[i].w);
        sum += vec3(uvec3(rgb, rgb >> 8, rgb >> 16) & 255u) * (cover * cover / 255.0);
    }
    return sum;
}

#elif defined(COMPOSITE)

// Bright glow is compressed so that it never passes half of white, and cannot hide what is under it.
vec3 color()
{
    vec3 light = smoothly(source, gl_FragCoord.xy / float(BLOOM_CELL));
    return light - light * light / 2.0;
}

#elif defined(INVERT)

// This is rgb_inverted_lightness.
vec3 color()
{
    vec3 was = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
    return was + 1.0 - max(was.r, max(was.g, was.b)) - min(was.r, min(was.g, was.b));
}

#elif defined(PRESENT)

// The window's rows run upward, and its colours begin with red.
vec3 color()
{
    vec2 at = gl_FragCoord.xy / target.xy;
    return textureLod(source, vec2(at.x, 1.0 - at.y), 0.0).bgr;
}

#endif

// With no alpha, the bloom's glow is added to the picture. The other passes do not blend.
void main()
{
#ifdef COMPOSITE
    result = vec4(color(), 0.0);
#else
    result = vec4(color(), 1.0);
#endif
}

#endif
