#include "render/gl/api.h"

#include <string.h>

#include "base/buffer.h"
#include "render/gl/batches.h"

/* The build makes these from the .glsl files in this folder. */
extern const char SHAPES_GLSL[], PASSES_GLSL[];

static const struct {
    const char *source, *name;
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_SHAPES] = {SHAPES_GLSL, "SHAPES"},   [PROGRAM_STAMPS] = {SHAPES_GLSL, "STAMPS"},
    [PROGRAM_EXTRACT] = {PASSES_GLSL, "EXTRACT"}, [PROGRAM_SHRINK] = {PASSES_GLSL, "SHRINK"},
    [PROGRAM_GATHER] = {PASSES_GLSL, "GATHER"},   [PROGRAM_COMPOSITE] = {PASSES_GLSL, "COMPOSITE"},
    [PROGRAM_INVERT] = {PASSES_GLSL, "INVERT"},   [PROGRAM_PRESENT] = {PASSES_GLSL, "PRESENT"}};

static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {"target", "area", "stamp", "weights",
                                                         "lights"};
static const char *const SAMPLER_NAMES[UNIT_COUNT] = {"source", "smaller", "light_buffer", "atlas"};

static bool load_function(void *member, const char *name, const GlContext *context,
                          Problem *problem)
{
    void *address = context->function(name);
    memcpy(member, &address, sizeof address);
    return address || machine_failed(problem, "its OpenGL lacks %s", name);
}

static bool load_functions(Gl *gl, const GlContext *context, Problem *problem)
{
#define LOAD(result, name, ...) &&load_function(&gl->name, "gl" #name, context, problem)
    return true FOR_EACH_GL_FUNCTION(LOAD);
#undef LOAD
}

/* Shaders. */

/* Writes the lines that go before every shader: its version, and the constants that it shares with
 * the C code. */
static void write_preamble(Buffer *text, const GlContext *context)
{
    buffer_print(text, "%s\nprecision highp float;\nprecision highp int;\n",
                 context->is_es ? "#version 300 es" : "#version 330 core");
#define WHOLE(name) buffer_print(text, "#define " #name " %d\n", name)
#define REAL(name)                                                                                 \
    buffer_print(text, "#define " #name " (%d.0 / 1000.0)\n", (int)roundf(1000 * name))
    WHOLE(PRIMITIVE_BOX), WHOLE(PRIMITIVE_TRAPEZOID), WHOLE(PRIMITIVE_LINE);
    WHOLE(PRIMITIVE_THIN_LINE), WHOLE(PRIMITIVE_RING), WHOLE(PRIMITIVE_GLOW);
    WHOLE(PRIMITIVE_GLYPH), WHOLE(PRIMITIVE_PIXEL_ART), WHOLE(BLEND_OVER);
    WHOLE(RING_SECTORS), WHOLE(STAMP_HEADINGS), WHOLE(ATLAS_WIDTH);
    WHOLE(BLOOM_CELL), WHOLE(BLOOM_THRESHOLD), WHOLE(MAX_POINT_LIGHTS);
    REAL(GLOW_AT_EDGE), REAL(GLOW_SEEN);
#undef WHOLE
#undef REAL
}

static GLuint compile(const Gl *gl, const char *preamble, ProgramId program, GLenum stage)
{
    const GLchar *const parts[] = {
        preamble,      stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
        "#define ",    PROGRAMS[program].name,
        "\n#line 1\n", PROGRAMS[program].source};
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, sizeof parts / sizeof *parts, parts, NULL);
    gl->CompileShader(shader);
    return shader;
}

static bool build_program(Gl *gl, const char *preamble, ProgramId program, Problem *problem)
{
    const GLuint shaders[] = {compile(gl, preamble, program, GL_VERTEX_SHADER),
                              compile(gl, preamble, program, GL_FRAGMENT_SHADER)};
    const GLuint id = gl->programs[program].id = gl->CreateProgram();
    GLint is_linked = 0;
    char log[160] = "";
    for (int i = 0; i < 2; i++)
        gl->AttachShader(id, shaders[i]);
    gl->LinkProgram(id);
    gl->GetProgramiv(id, GL_LINK_STATUS, &is_linked);
    for (int i = 0; i < 2; i++) {
        if (!is_linked && !log[0])
            gl->GetShaderInfoLog(shaders[i], sizeof log, NULL, log);
        gl->DeleteShader(shaders[i]);
    }
    if (!is_linked && !log[0])
        gl->GetProgramInfoLog(id, sizeof log, NULL, log);
    if (!is_linked)
        return machine_failed(problem, "a shader did not compile (%.*s)", (int)strcspn(log, "\n"),
                              log);

    gl->UseProgram(id);
    for (int i = 0; i < UNIFORM_COUNT; i++)
        gl->programs[program].uniforms[i] = gl->GetUniformLocation(id, UNIFORM_NAMES[i]);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        gl->Uniform1i(gl->GetUniformLocation(id, SAMPLER_NAMES[unit]), unit);
    return true;
}

static bool build_programs(Gl *gl, const GlContext *context, Problem *problem)
{
    Buffer preamble = {0};
    bool built = true;
    write_preamble(&preamble, context);
    for (int i = 0; built && i < PROGRAM_COUNT; i++)
        built = build_program(gl, buffer_text(&preamble), (ProgramId)i, problem);
    buffer_free(&preamble);
    return built;
}

bool gl_start(Gl *gl, const GlContext *context, Problem *problem)
{
    static const GLfloat CORNERS[] = {0, 0, 1, 0, 0, 1, 1, 1};
    if (!load_functions(gl, context, problem) || !build_programs(gl, context, problem))
        return false;
    gl->GenBuffers(1, &gl->corners);
    gl->BindBuffer(GL_ARRAY_BUFFER, gl->corners);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof CORNERS, CORNERS, GL_STATIC_DRAW);
    gl->pass_array = gl_quad_array(gl, 0);
    gl->Disable(GL_DITHER);
    /* The shaders give premultiplied colours. One with no alpha is then added, so BLEND_OVER and
     * BLEND_ADD can share a draw call. */
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

GLuint gl_quad_array(const Gl *gl, int attributes)
{
    GLuint array = 0;
    gl->GenVertexArrays(1, &array);
    gl->BindVertexArray(array);
    gl->BindBuffer(GL_ARRAY_BUFFER, gl->corners);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    for (GLuint i = 0; i <= (GLuint)attributes; i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, i > 0);
    }
    return array;
}

/* Textures and targets. */

void gl_bind(const Gl *gl, TextureUnit unit, GLuint texture)
{
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    gl->BindTexture(GL_TEXTURE_2D, texture);
}

GLuint gl_texture(const Gl *gl, TextureUnit unit)
{
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    gl_bind(gl, unit, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

bool gl_fit_target(const Gl *gl, Target *target, int width, int height, GLenum format)
{
    if (target->width == width && target->height == height)
        return true;
    gl->DeleteFramebuffers(1, &target->framebuffer);
    gl->DeleteTextures(1, &target->texture);
    *target = (Target){gl_texture(gl, UNIT_SOURCE), 0, width, height};
    gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, GL_RGBA,
                   format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT_2_10_10_10_REV, NULL);
    gl->GenFramebuffers(1, &target->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture,
                             0);
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return false;
    gl->Clear(GL_COLOR_BUFFER_BIT);
    return true;
}

/* Drawing. */

void gl_use(Gl *gl, ProgramId program, Target target)
{
    gl->program = program;
    gl->UseProgram(gl->programs[program].id);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl->Viewport(0, 0, target.width, target.height);
    gl_set(gl, UNIFORM_TARGET, (float)target.width, (float)target.height, 0, 0);
    gl->BlendEquation(GL_FUNC_ADD);
    if (program == PROGRAM_SHAPES || program == PROGRAM_STAMPS || program == PROGRAM_COMPOSITE)
        gl->Enable(GL_BLEND);
    else
        gl->Disable(GL_BLEND);
}

void gl_set(const Gl *gl, Uniform uniform, float x, float y, float z, float w)
{
    gl->Uniform4fv(gl->programs[gl->program].uniforms[uniform], 1, (GLfloat[]){x, y, z, w});
}

void gl_set_area(const Gl *gl, Clip area)
{
    gl_set(gl, UNIFORM_AREA, (float)area.left, (float)area.top, (float)area.right,
           (float)area.bottom);
}

void gl_draw_quads(Gl *gl, int count)
{
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    gl->costs.draw_calls++;
}

void gl_pass(Gl *gl, GLuint source, Clip area)
{
    if (clip_is_empty(area))
        return;
    gl_bind(gl, UNIT_SOURCE, source);
    gl_set_area(gl, area);
    gl->BindVertexArray(gl->pass_array);
    gl_draw_quads(gl, 1);
    gl->costs.pixels_shaded += (double)(area.right - area.left) * (area.bottom - area.top);
}
