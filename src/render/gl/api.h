/* The small part of OpenGL that the GPU renderer uses, and helpers for its shaders and textures.
 *
 * Everything here is in all of OpenGL 3.3, OpenGL ES 3.0 and WebGL 2. The functions are looked up
 * as the game runs, so the game needs no OpenGL library to start. `gl->Viewport` is glViewport.
 *
 * Two conventions hold in all of gl/. Row 0 of a texture is the top of the picture, so
 * gl_FragCoord is in the canvas's own coordinates. And colours keep the byte order of an Rgb, which
 * is blue, green, red. Only the last pass, which draws on the window, turns both round. */
#ifndef RENDER_GL_API_H
#define RENDER_GL_API_H

#include <SDL_opengl.h>

#include "render/gl/renderer.h"

/* clang-format off */
#define FOR_EACH_GL_FUNCTION(F) \
    F(void, ActiveTexture, GLenum) \
    F(void, AttachShader, GLuint, GLuint) \
    F(void, BindBuffer, GLenum, GLuint) \
    F(void, BindFramebuffer, GLenum, GLuint) \
    F(void, BindTexture, GLenum, GLuint) \
    F(void, BindVertexArray, GLuint) \
    F(void, BlendEquation, GLenum) \
    F(void, BlendFunc, GLenum, GLenum) \
    F(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum) \
    F(void, BufferSubData, GLenum, GLintptr, GLsizeiptr, const void *) \
    F(GLenum, CheckFramebufferStatus, GLenum) \
    F(void, Clear, GLbitfield) \
    F(void, CompileShader, GLuint) \
    F(GLuint, CreateProgram, void) \
    F(GLuint, CreateShader, GLenum) \
    F(void, DeleteFramebuffers, GLsizei, const GLuint *) \
    F(void, DeleteShader, GLuint) \
    F(void, DeleteSync, GLsync) \
    F(void, DeleteTextures, GLsizei, const GLuint *) \
    F(void, Disable, GLenum) \
    F(void, DrawArraysInstanced, GLenum, GLint, GLsizei, GLsizei) \
    F(void, Enable, GLenum) \
    F(void, EnableVertexAttribArray, GLuint) \
    F(GLsync, FenceSync, GLenum, GLbitfield) \
    F(void, FramebufferTexture2D, GLenum, GLenum, GLenum, GLuint, GLint) \
    F(void, GenBuffers, GLsizei, GLuint *) \
    F(void, GenFramebuffers, GLsizei, GLuint *) \
    F(void, GenTextures, GLsizei, GLuint *) \
    F(void, GenVertexArrays, GLsizei, GLuint *) \
    F(GLenum, GetError, void) \
    F(void, GetProgramInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    F(void, GetProgramiv, GLuint, GLenum, GLint *) \
    F(void, GetShaderInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    F(void, GetSynciv, GLsync, GLenum, GLsizei, GLsizei *, GLint *) \
    F(GLint, GetUniformLocation, GLuint, const GLchar *) \
    F(void, LinkProgram, GLuint) \
    F(void, ReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *) \
    F(void, ShaderSource, GLuint, GLsizei, const GLchar *const *, const GLint *) \
    F(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *) \
    F(void, TexParameteri, GLenum, GLenum, GLint) \
    F(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *) \
    F(void, Uniform1i, GLint, GLint) \
    F(void, Uniform4fv, GLint, GLsizei, const GLfloat *) \
    F(void, UseProgram, GLuint) \
    F(void, VertexAttribDivisor, GLuint, GLuint) \
    F(void, VertexAttribIPointer, GLuint, GLint, GLenum, GLsizei, const void *) \
    F(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *) \
    F(void, Viewport, GLint, GLint, GLsizei, GLsizei)
/* clang-format on */

/* The shader programs. shapes.glsl has the first two, and passes.glsl has the rest. */
typedef enum {
    PROGRAM_SHAPES,
    PROGRAM_STAMPS,
    PROGRAM_EXTRACT,
    PROGRAM_SHRINK,
    PROGRAM_GATHER,
    PROGRAM_COMPOSITE,
    PROGRAM_INVERT,
    PROGRAM_PRESENT,
    PROGRAM_COUNT
} ProgramId;

/* The uniforms, which are all vec4. The shaders say what each one holds. */
typedef enum {
    UNIFORM_TARGET,
    UNIFORM_AREA,
    UNIFORM_STAMP,
    UNIFORM_WEIGHTS,
    UNIFORM_LIGHTS,
    UNIFORM_COUNT
} Uniform;

/* The texture units. Each has one sampler name in every shader. */
typedef enum {
    UNIT_SOURCE,
    UNIT_SMALLER,
    UNIT_LIGHT_BUFFER,
    UNIT_ATLAS,
    UNIT_COUNT
} TextureUnit;

/* A texture that can be drawn on. A Target of all zeros is the window, once it is given a size. */
typedef struct {
    GLuint texture, framebuffer;
    int width, height;
} Target;

typedef struct {
#define AS_MEMBER(result, name, ...) result(APIENTRY *name)(__VA_ARGS__);
    FOR_EACH_GL_FUNCTION(AS_MEMBER)
#undef AS_MEMBER
    struct {
        GLuint id;
        GLint uniforms[UNIFORM_COUNT];
    } programs[PROGRAM_COUNT];
    ProgramId program; /* The one in use. */
    GLuint corners;    /* The buffer of a quad's four corners. */
    GLuint pass_array; /* The vertex array of gl_pass. */
    GlCosts costs;
} Gl;

/* Looks up the functions and builds the shaders. There is nothing to undo, because all of OpenGL's
 * objects end with their context. */
bool gl_start(Gl *gl, const GlContext *context, Problem *problem);

/* Makes a vertex array for drawing quads. Attribute 0 is the corner, and the next `attributes` are
 * read once for each quad. */
GLuint gl_quad_array(const Gl *gl, int attributes);

/* Makes a texture with no pixels yet, and leaves it bound to a unit. */
GLuint gl_texture(const Gl *gl, TextureUnit unit);
void gl_bind(const Gl *gl, TextureUnit unit, GLuint texture);

/* Gives a target this size, if it has another. `format` is GL_RGBA8 or GL_RGB10_A2. Returns false
 * if the GPU cannot make it. */
bool gl_fit_target(const Gl *gl, Target *target, int width, int height, GLenum format);

/* Chooses the program and the target for the next draws. */
void gl_use(Gl *gl, ProgramId program, Target target);
void gl_set(const Gl *gl, Uniform uniform, float x, float y, float z, float w);
void gl_set_area(const Gl *gl, Clip area);

/* Draws `count` quads from the vertex array that is bound. */
void gl_draw_quads(Gl *gl, int count);

/* Runs the program in use over an area of its target, reading the texture `source`. */
void gl_pass(Gl *gl, GLuint source, Clip area);

static inline Clip target_area(Target target)
{
    return (Clip){0, 0, target.width, target.height};
}

#endif
