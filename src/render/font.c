#include "render/font.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/encoding.h"
#include "platform/fonts.h"
#include "render/phrases.h"

enum {
    MAX_FACES = 24,
    OWN_SLOTS = 256,    /* each Latin-1 character has one; the others share the rest */
    SHARED_SLOTS = 251, /* a prime */
    GLYPH_SLOTS = OWN_SLOTS + SHARED_SLOTS,
    MAX_FONT_SIZE = 1000
};

/* The typeface at one size. Changing an open font's size is far slower than keeping several. */
typedef struct {
    TTF_Font *ttf;
    int size, advance, middle;
    unsigned last_used;
    uint32_t codes[GLYPH_SLOTS];
    Glyph glyphs[GLYPH_SLOTS];
} Face;

struct Font {
    FontFile file;
    Phrases phrases;
    bool told_of_missing;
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

static void face_open(Face *face, const FontFile *file, int size)
{
    face_close(face);
    face->size = size;
    face->ttf = TTF_OpenFontIndex(file->path, size, file->index);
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
        face_open(face, &font->file, size);
    face->last_used = ++font->uses;
    return face;
}

static bool opens(Font *font)
{
    return face_of(font, 16)->ttf != NULL;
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
        if (str_copy(font->file.path, PATH_SIZE, chosen) && opens(font))
            return font;
        problem_set(problem, STATUS_MACHINE, "SHORTARC_FONT is %s, which is not a font that opens",
                    chosen);
    } else {
        if (fonts_find_main(&font->file) && opens(font))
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
    phrases_free(&font->phrases);
    free(font);
    TTF_Quit();
    fonts_finish();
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

static const Glyph *glyph_of(Face *face, uint32_t code)
{
    uint32_t slot = code < OWN_SLOTS ? code : OWN_SLOTS + code % SHARED_SLOTS;
    Glyph *glyph = &face->glyphs[slot];
    if (face->codes[slot] != code) {
        face->codes[slot] = code;
        glyph_take(glyph,
                   TTF_RenderGlyph32_Blended(face->ttf, code, (SDL_Color){255, 255, 255, 255}));
        TTF_GlyphMetrics32(face->ttf, code, &glyph->left, NULL, NULL, NULL, NULL);
        glyph->left = SDL_min(glyph->left, 0);
        glyph->top = -face->middle;
    }
    return glyph;
}

int font_columns(const char *text, size_t length)
{
    int columns = 0;
    for (const char *at = text; at < text + length;)
        columns += character_columns(utf8_next(&at));
    return columns;
}

size_t font_piece_length(Font *font, int size, const char *text)
{
    TTF_Font *ttf = face_of(font, size)->ttf;
    const char *next = text;
    utf8_next(&next);
    int phrase = ttf && next > text + 1 ? phrase_length(ttf, text) : 0;
    return phrase > 0 ? (size_t)phrase : (size_t)(next - text);
}

void font_draw(Font *font, Canvas *canvas, sa_vec2 at, int size, const char *piece, size_t length,
               Pen pen)
{
    Face *face = face_of(font, size);
    Box near = box_inset((Box){0, 0, (float)canvas->width, (float)canvas->height}, -MAX_FONT_SIZE);
    if (*piece == ' ' || !face->ttf || !box_holds(near, at))
        return;
    if (length > 1 && phrase_length(face->ttf, piece) > 0) {
        float room = (float)(face->advance * SDL_max(1, font_columns(piece, length)));
        glyph_draw(phrases_get(&font->phrases, piece, (int)length, face->size, room), canvas, at,
                   pen);
    } else {
        glyph_draw(glyph_of(face, utf8_next(&piece)), canvas, at, pen);
    }
}

bool font_tell_of_missing(Font *font, Problem *warning)
{
    if (!font->phrases.missing || font->told_of_missing)
        return false;
    problem_set(warning, STATUS_DONE,
                "warning: no installed font has the character U+%04X, so it is a box; install one "
                "for its script, such as Noto",
                font->phrases.missing);
    font->told_of_missing = true;
    return true;
}
