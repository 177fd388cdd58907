#include "render/gl/renderer.h"

#include <assert.h>
#include <stdlib.h>

#include "render/gl/batches.h"
#include "render/gl/bloom.h"

enum {
    /* Asking OpenGL for its errors makes it catch up with all earlier calls, so it is done only
     * once in this many frames, and after the atlas has grown. */
    FRAMES_BETWEEN_CHECKS = 64,
    /* The GPU may still be reading the buffers of the last two frames. */
    STREAM_BUFFERS = 3
};

/* Data that is sent afresh in each frame, and the vertex array that reads it. The buffers take
 * turns, so that a frame neither waits for the GPU nor makes the driver allocate memory. */
typedef struct {
    GLuint buffers[STREAM_BUFFERS], array;
    size_t room[STREAM_BUFFERS]; /* in bytes */
    int turn;
} Stream;

struct GlRenderer {
    Gl gl;
    Stream shapes, spots;
    Batches batches;
    GlBloom bloom;
    /* A pass cannot read what it writes, so inverting the picture swaps it with the spare. */
    Target picture, spare;

    GLuint atlas;
    int atlas_rows;
    AtlasVersion atlas_version;

    GLsync presented; /* It is signalled when the GPU has finished the last frame. */
    int frames_to_check;
};

static Stream stream_make(const Gl *gl, int attributes)
{
    Stream stream = {.array = gl_quad_array(gl, attributes)};
    gl->GenBuffers(STREAM_BUFFERS, stream.buffers);
    return stream;
}

GlRenderer *gl_renderer_open(const GlContext *context, Problem *problem)
{
    GlRenderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer)
        problem_set(problem, STATUS_MACHINE, "there is not enough memory");
    if (!renderer || !gl_start(&renderer->gl, context, problem)) {
        free(renderer);
        return NULL;
    }
    const Gl *gl = &renderer->gl;
    renderer->shapes = stream_make(gl, 3);
    renderer->spots = stream_make(gl, 1);
    renderer->atlas = gl_texture(gl, UNIT_ATLAS);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &(Rgb){0});
    return renderer;
}

void gl_renderer_close(GlRenderer *renderer)
{
    if (renderer)
        batches_free(&renderer->batches);
    free(renderer);
}

/* Sending the list to the GPU. */

static void stream_send(Gl *gl, Stream *stream, const void *items, int count, size_t item_size)
{
    const size_t size = (size_t)count * item_size;
    if (size == 0)
        return;
    stream->turn = (stream->turn + 1) % STREAM_BUFFERS;
    gl->BindBuffer(GL_ARRAY_BUFFER, stream->buffers[stream->turn]);
    size_t *room = &stream->room[stream->turn];
    if (size > *room) {
        *room = size + size / 2;
        gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)*room, NULL, GL_DYNAMIC_DRAW);
    }
    gl->BufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)size, items);
    gl->costs.bytes_sent += (double)size;
}

static bool is_same_version(AtlasVersion a, AtlasVersion b)
{
    return a.count == b.count && a.digest == b.digest;
}

/* Usually the GPU has the atlas of the frame before, and only the rows that are new are sent. */
static void send_atlas(GlRenderer *renderer, const Atlas *atlas)
{
    Gl *gl = &renderer->gl;
    if (is_same_version(renderer->atlas_version, atlas->now) || atlas->now.count == 0)
        return;
    const bool follows = is_same_version(renderer->atlas_version, atlas->before_this_frame);
    const int first = follows ? atlas->before_this_frame.count / ATLAS_WIDTH : 0;
    int rows = (atlas->now.count + ATLAS_WIDTH - 1) / ATLAS_WIDTH - first;
    gl_bind(gl, UNIT_ATLAS, renderer->atlas);
    if (first + rows > renderer->atlas_rows) {
        rows = renderer->atlas_rows = atlas->room / ATLAS_WIDTH;
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_WIDTH, rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                       atlas->pixels);
        renderer->frames_to_check = 0;
    } else {
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, first, ATLAS_WIDTH, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                          atlas->pixels + first * ATLAS_WIDTH);
    }
    renderer->atlas_version = atlas->now;
    gl->costs.bytes_sent += (double)rows * ATLAS_WIDTH * sizeof *atlas->pixels;
}

/* Drawing the steps. */

/* OpenGL takes an offset in a buffer as if it were a pointer. */
static const void *offset_of(int item, size_t item_size, size_t field)
{
    return (const void *)((size_t)item * item_size + field); /* NOLINT(performance-no-int-to-ptr) */
}

static void begin_quads(GlRenderer *renderer, ProgramId program, const Stream *stream)
{
    Gl *gl = &renderer->gl;
    gl_use(gl, program, renderer->picture);
    gl->BindVertexArray(stream->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, stream->buffers[stream->turn]);
}

static void draw_shapes(GlRenderer *renderer, int step)
{
    static_assert(sizeof(Primitive) == 40 && offsetof(Primitive, color) == 24,
                  "shapes.glsl reads a Primitive as it lies in memory");
    Gl *gl = &renderer->gl;
    const size_t size = sizeof(Primitive);
    begin_quads(renderer, PROGRAM_SHAPES, &renderer->shapes);
    for (int i = 0; i < renderer->batches.extent.count; i++) {
        const ShapeBatch batch = renderer->batches.list[i];
        if (batch.step != step || batch.count == 0)
            continue;
        gl->BlendEquation(batch.lightens ? GL_MAX : GL_FUNC_ADD);
        gl->VertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, (GLsizei)size,
                                offset_of(batch.first, size, 0));
        gl->VertexAttribIPointer(2, 4, GL_UNSIGNED_INT, (GLsizei)size,
                                 offset_of(batch.first, size, offsetof(Primitive, line.width)));
        gl->VertexAttribIPointer(3, 4, GL_SHORT, (GLsizei)size,
                                 offset_of(batch.first, size, offsetof(Primitive, area)));
        gl_draw_quads(gl, batch.count);
    }
}

static void draw_stamps(GlRenderer *renderer, const Step *step)
{
    Gl *gl = &renderer->gl;
    const Stamp stamp = step->stamp;
    begin_quads(renderer, PROGRAM_STAMPS, &renderer->spots);
    gl_set_area(gl, step->area);
    gl_set(gl, UNIFORM_STAMP, stamp.radius, stamp.line, stamp.width,
           (float)(stamp.color & 0xffffff));
    gl->VertexAttribIPointer(1, 4, GL_SHORT, sizeof(Spot), offset_of(step->first, sizeof(Spot), 0));
    gl_draw_quads(gl, step->count);
    const float across = 2 * (stamp.radius + stroke_reach(stamp.width, 0));
    gl->costs.pixels_shaded +=
        (double)step->count * across * (across + fmaxf(0, stamp.line - stamp.radius));
}

static bool invert(GlRenderer *renderer)
{
    Gl *gl = &renderer->gl;
    const Target was = renderer->picture;
    if (!gl_fit_target(gl, &renderer->spare, was.width, was.height, GL_RGBA8))
        return false;
    renderer->picture = renderer->spare;
    renderer->spare = was;
    gl_use(gl, PROGRAM_INVERT, renderer->picture);
    gl_pass(gl, was.texture, target_area(was));
    return true;
}

static bool draw_step(GlRenderer *renderer, const DrawList *list, int index)
{
    const Step *step = &list->steps[index];
    switch (step->type) {
    case STEP_SHAPES:
        draw_shapes(renderer, index);
        break;
    case STEP_STAMPS:
        draw_stamps(renderer, step);
        break;
    case STEP_BLOOM:
        return gl_bloom_draw(&renderer->bloom, &renderer->gl, list, step, renderer->picture);
    case STEP_INVERT:
        return invert(renderer);
    }
    return true;
}

static bool has_failed(GlRenderer *renderer)
{
    if (renderer->frames_to_check-- > 0)
        return false;
    renderer->frames_to_check = FRAMES_BETWEEN_CHECKS;
    return renderer->gl.GetError() != GL_NO_ERROR;
}

bool gl_renderer_draw(GlRenderer *renderer, const Canvas *canvas)
{
    Gl *gl = &renderer->gl;
    const DrawList *list = &canvas->list;
    const Batches *batches = &renderer->batches;
    gl->costs = (GlCosts){0};
    send_atlas(renderer, &list->atlas);
    if (has_failed(renderer) || !batches_make(&renderer->batches, canvas) ||
        !gl_fit_target(gl, &renderer->picture, canvas->width, canvas->height, GL_RGBA8))
        return false;
    stream_send(gl, &renderer->shapes, batches->quads, batches->quad_extent.count,
                sizeof(Primitive));
    stream_send(gl, &renderer->spots, list->spots, list->spot_extent.count, sizeof(Spot));

    /* The list covers every pixel. Clearing first saves a phone's GPU from loading the old ones. */
    gl->BindFramebuffer(GL_FRAMEBUFFER, renderer->picture.framebuffer);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < list->step_extent.count; i++)
        if (!draw_step(renderer, list, i))
            return false;
    return true;
}

/* The finished picture. */

void gl_renderer_present(GlRenderer *renderer, int width, int height)
{
    Gl *gl = &renderer->gl;
    const Target window = {.width = width, .height = height};
    gl_use(gl, PROGRAM_PRESENT, window);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl_pass(gl, renderer->picture.texture, target_area(window));
    if (renderer->presented)
        gl->DeleteSync(renderer->presented);
    renderer->presented = gl->FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

bool gl_renderer_read(GlRenderer *renderer, Picture *picture)
{
    const Gl *gl = &renderer->gl;
    const Target drawn = renderer->picture;
    if (!picture_resize(picture, drawn.width, drawn.height))
        return false;
    gl->BindFramebuffer(GL_FRAMEBUFFER, drawn.framebuffer);
    gl->ReadPixels(0, 0, drawn.width, drawn.height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    for (size_t i = 0; i < (size_t)drawn.width * (size_t)drawn.height; i++)
        picture->pixels[i] &= 0xffffff;
    return gl->GetError() == GL_NO_ERROR;
}

bool gl_renderer_is_busy(const GlRenderer *renderer)
{
    GLint status = GL_SIGNALED;
    if (renderer->presented)
        renderer->gl.GetSynciv(renderer->presented, GL_SYNC_STATUS, 1, NULL, &status);
    return status == GL_UNSIGNALED;
}

GlCosts gl_renderer_costs(const GlRenderer *renderer)
{
    GlCosts costs = renderer->gl.costs;
    costs.pixels_shaded += batches_pixels(&renderer->batches);
    return costs;
}
