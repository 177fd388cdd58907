#include "gfx/font.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "base/strings.h"
#include "platform/fonts.h"

enum {
    MAX_FACES = 24,
    OWN_SLOTS = 256,    /* each Latin-1 character has one; the others share the rest */
    SHARED_SLOTS = 251, /* a prime */
    GLYPH_SLOTS = OWN_SLOTS + SHARED_SLOTS,
    MAX_FONT_SIZE = 1000
};

typedef struct {
    uint32_t code;
    int left, width, height;
    uint8_t *cover;
} Glyph;

/* The typeface at one size. Changing an open font's size is far slower than keeping several. */
typedef struct {
    TTF_Font *ttf;
    int size, advance, middle;
    unsigned last_used;
    Glyph glyphs[GLYPH_SLOTS];
} Face;

struct Font {
    char path[PATH_SIZE];
    unsigned uses;
    Face faces[MAX_FACES];
};

static void face_close(Face *face)
{
    for (int i = 0; i < GLYPH_SLOTS; i++)
        free(face->glyphs[i].cover);
    if (face->ttf)
        TTF_CloseFont(face->ttf);
    *face = (Face){0};
}

static void face_open(Face *face, const char *path, int size)
{
    face_close(face);
    face->size = size;
    face->ttf = TTF_OpenFont(path, size);
    if (!face->ttf)
        return;
    int cap_height = 0;
    TTF_SetFontHinting(face->ttf, TTF_HINTING_LIGHT);
    TTF_GlyphMetrics32(face->ttf, 'H', NULL, NULL, NULL, &cap_height, &face->advance);
    face->middle = TTF_FontAscent(face->ttf) - (cap_height + 1) / 2;
}

static Face *face_of(Font *font, int size)
{
    size = SDL_clamp(size, 1, MAX_FONT_SIZE);
    Face *face = font->faces; /* the one of this size, or else the one least lately used */
    for (Face *other = font->faces; other < font->faces + MAX_FACES; other++) {
        if (other->size == size || other->last_used < face->last_used)
            face = other;
        if (face->size == size)
            break;
    }
    if (face->size != size)
        face_open(face, font->path, size);
    face->last_used = ++font->uses;
    return face;
}

static bool try_path(Font *font, const char *path)
{
    str_copy(font->path, sizeof font->path, path);
    face_open(font->faces, path, 16);
    return font->faces[0].ttf != NULL;
}

Font *font_open(Problem *problem)
{
    Font *font = calloc(1, sizeof *font);
    if (!font || TTF_Init() != 0) {
        problem_set(problem, STATUS_MACHINE, "cannot draw text: %s", TTF_GetError());
        free(font);
        return NULL;
    }
    const char *chosen = SDL_getenv("SHORTARC_FONT");
    if (chosen && *chosen) {
        if (try_path(font, chosen))
            return font;
        problem_set(problem, STATUS_MACHINE, "SHORTARC_FONT is %s, which is not a font that opens",
                    chosen);
    } else {
        for (int i = 0; fonts_candidate(i); i++)
            if (try_path(font, fonts_candidate(i)))
                return font;
        problem_set(
            problem, STATUS_MACHINE,
            "no font found; install JetBrains Mono or DejaVu Sans Mono, or set SHORTARC_FONT "
            "to a monospaced font file");
    }
    font_close(font);
    return NULL;
}

void font_close(Font *font)
{
    if (!font)
        return;
    for (int i = 0; i < MAX_FACES; i++)
        face_close(&font->faces[i]);
    free(font);
    TTF_Quit();
}

static void glyph_render(Glyph *glyph, TTF_Font *ttf, uint32_t code)
{
    free(glyph->cover);
    *glyph = (Glyph){.code = code};
    SDL_Surface *surface =
        ttf ? TTF_RenderGlyph32_Blended(ttf, code, (SDL_Color){255, 255, 255, 255}) : NULL;
    if (!surface)
        return;
    TTF_GlyphMetrics32(ttf, code, &glyph->left, NULL, NULL, NULL, NULL);
    glyph->left = SDL_min(glyph->left, 0);
    glyph->cover = calloc((size_t)surface->w * (size_t)surface->h + SPARE_PIXELS, 1);
    glyph->width = surface->w;
    glyph->height = glyph->cover ? surface->h : 0;
    for (int y = 0; y < glyph->height; y++) {
        const uint32_t *row = (const uint32_t *)surface->pixels + y * (surface->pitch / 4);
        for (int x = 0; x < glyph->width; x++)
            glyph->cover[y * glyph->width + x] = (uint8_t)(row[x] >> 24);
    }
    SDL_FreeSurface(surface);
}

float font_advance(Font *font, int size)
{
    return (float)face_of(font, size)->advance;
}

bool font_has_glyph(Font *font, uint32_t code)
{
    TTF_Font *ttf = face_of(font, 16)->ttf;
    return ttf && TTF_GlyphIsProvided32(ttf, code);
}

void font_draw(Font *font, Canvas *canvas, sa_vec2 at, int size, uint32_t code, Pen pen)
{
    if (code == ' ' ||
        !box_holds(
            box_inset((Box){0, 0, (float)canvas->width, (float)canvas->height}, -MAX_FONT_SIZE),
            at))
        return;
    Face *face = face_of(font, size);
    Glyph *glyph = &face->glyphs[code < OWN_SLOTS ? code : OWN_SLOTS + code % SHARED_SLOTS];
    if (glyph->code != code)
        glyph_render(glyph, face->ttf, code);
    int x = (int)roundf(at.x) + glyph->left;
    int y = (int)roundf(at.y) - face->middle;
    for (int row = 0; row < glyph->height; row++)
        canvas_cover(canvas, x, y + row, glyph->cover + row * glyph->width, glyph->width, pen);
}
