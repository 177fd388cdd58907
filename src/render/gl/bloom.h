/* The GPU renderer's bloom. render/bloom.h describes the effect, and passes.glsl has its shaders.
 */
#ifndef RENDER_GL_BLOOM_H
#define RENDER_GL_BLOOM_H

#include "render/gl/api.h"
#include "render/list.h"

/* Start with all zeros. */
typedef struct {
    Target bright[MAX_BLOOM_LEVELS]; /* The bright parts of the picture, at each size. */
    Target sums[MAX_BLOOM_LEVELS];   /* Each level with its lights and all the smaller levels. */
    GLuint light_buffer;
} GlBloom;

/* Carries out a step of bloom on the picture. Returns false if the GPU has no room for it. */
bool gl_bloom_draw(GlBloom *bloom, Gl *gl, const DrawList *list, const Step *step, Target picture);

#endif
