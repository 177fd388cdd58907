#include "render/font.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/encoding.h"
#include "platform/fonts.h"

/* Glyphs: pictures of text that SDL2_ttf has drawn. */

/* The picture of one character or phrase. Only the alpha of its pixels matters. */
typedef struct {
    /* The offset of the picture, in pixels, from the point that font_draw is given. */
    int left, top;
    int width, height;
    uint32_t *pixels;
    uint64_t id;
} Glyph;

static uint32_t alpha_at(const SDL_Surface *surface, int x, int y)
{
    return ((const uint32_t *)surface->pixels)[y * (surface->pitch / 4) + x] & 0xff000000u;
}

/* Returns the smallest rectangle that holds all that can be seen of a surface. */
static Clip inked_part(const SDL_Surface *surface)
{
    Clip ink = {surface->w, surface->h, 0, 0};
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            if (alpha_at(surface, x, y))
                ink = (Clip){SDL_min(ink.left, x), SDL_min(ink.top, y), SDL_max(ink.right, x + 1),
                             y + 1};
    return ink;
}

/* Replaces a glyph's picture with the inked part of `surface`, and frees the surface. The glyph's
 * offset becomes that of the part. A NULL surface leaves the glyph empty. */
static void glyph_take(Glyph *glyph, SDL_Surface *surface)
{
    free(glyph->pixels);
    *glyph = (Glyph){0};
    const Clip ink = surface ? inked_part(surface) : (Clip){0};
    const int width = ink.right - ink.left;
    const int height = ink.bottom - ink.top;
    uint32_t *pixels =
        clip_is_empty(ink) ? NULL : malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (pixels) {
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                pixels[y * width + x] = alpha_at(surface, ink.left + x, ink.top + y);
        *glyph =
            (Glyph){ink.left, ink.top, width, height, pixels, bitmap_digest(pixels, width, height)};
    }
    SDL_FreeSurface(surface);
}

static void glyph_draw(const Glyph *glyph, Canvas *canvas, sa_vec2 at, Pen pen)
{
    canvas_glyph(canvas, (Bitmap){glyph->pixels, glyph->width, glyph->height, glyph->id},
                 (int)roundf(at.x) + glyph->left, (int)roundf(at.y) + glyph->top, pen);
}

/* Phrases. Some text cannot be drawn a character at a time: the main font lacks it, its letters
 * join, or it runs from right to left. Such text is drawn a phrase at a time, in a system font that
 * has it, and the picture is cached. */

enum {
    MAX_PHRASES = 128,
    PHRASE_SIZE = 260
};

typedef struct {
    char text[PHRASE_SIZE];
    int size;
    Glyph glyph;
} Phrase;

/* A cache of drawn phrases, in which the oldest is replaced first. */
typedef struct {
    int next; /* The index of the phrase that will be replaced next. */
    Phrase list[MAX_PHRASES];
    uint32_t missing; /* The first character that no installed font had, or 0. */
} Phrases;

typedef struct {
    uint32_t first, last;
    const char *tag; /* The script's code in ISO 15924, which SDL2_ttf needs to shape it. */
    bool right_to_left;
} WritingSystem;

/* The scripts in which a letter's shape or place depends on its neighbours. */
static const WritingSystem WRITING_SYSTEMS[] = {
    {0x590, 0x5ff, "Hebr", true}, {0x600, 0x6ff, "Arab", true}, {0x900, 0x97f, "Deva"},
    {0x980, 0x9ff, "Beng"},       {0xa00, 0xa7f, "Guru"},       {0xa80, 0xaff, "Gujr"},
    {0xb80, 0xbff, "Taml"},       {0xc00, 0xc7f, "Telu"},       {0xc80, 0xcff, "Knda"},
    {0xd00, 0xd7f, "Mlym"},       {0xd80, 0xdff, "Sinh"},       {0xe00, 0xe7f, "Thai"},
    {0xe80, 0xeff, "Laoo"},       {0x1000, 0x109f, "Mymr"},     {0x1780, 0x17ff, "Khmr"}};

/* The height of a capital letter, as a share of the font's size. */
static const float CAPITAL_HEIGHT = 0.73f;

enum {
    ASCII_END = 0x80
};

static const WritingSystem *writing_of(uint32_t code)
{
    for (const WritingSystem *writing = WRITING_SYSTEMS;
         writing < WRITING_SYSTEMS + COUNT_OF(WRITING_SYSTEMS); writing++)
        if (code >= writing->first && code <= writing->last)
            return writing;
    return NULL;
}

/* Returns the length in bytes of the phrase at the start of `text`. It is 0 if `main_font` can draw
 * the first character by itself. */
static int phrase_length(TTF_Font *main_font, const char *text)
{
    const char *end = text;
    const WritingSystem *writing = writing_of(utf8_next(&(const char *){text}));
    for (const char *at = text; *at;) {
        uint32_t code = utf8_next(&at);
        /* Spaces and punctuation stay in the phrase, because the order of the words is right to
         * left too. */
        if (writing && writing->right_to_left && code < ASCII_END && strchr(" ,.:-", (int)code))
            continue;
        bool belongs = writing_of(code) == writing &&
                       (writing || (code >= ASCII_END && !TTF_GlyphIsProvided32(main_font, code)));
        if (!belongs || at - text >= PHRASE_SIZE)
            break;
        end = at;
    }
    return (int)(end - text);
}

static void set_writing(TTF_Font *ttf, const WritingSystem *writing)
{
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontScriptName(ttf, writing->tag);
    TTF_SetFontDirection(ttf, writing->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    (void)ttf, (void)writing;
#endif
}

static bool render_phrase_in_browser(Phrase *phrase, int room)
{
    const int height = 2 * phrase->size, baseline = 4 * phrase->size / 3;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, room, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface ||
        !fonts_draw_in_browser(phrase->text, phrase->size,
                               (TextPicture){surface->pixels, room, height, baseline})) {
        SDL_FreeSurface(surface);
        return false;
    }
    glyph_take(&phrase->glyph, surface);
    phrase->glyph.top += (int)(CAPITAL_HEIGHT / 2 * (float)phrase->size) - baseline;
    return true;
}

static void render_phrase(Phrases *phrases, Phrase *phrase, float room)
{
    FontFile file;
    if (render_phrase_in_browser(phrase, (int)room))
        return;
    TTF_Font *ttf = fonts_find_for(phrase->text, &file)
                        ? TTF_OpenFontIndex(file.path, phrase->size, file.index)
                        : NULL;
    for (const char *at = phrase->text; *at && !phrases->missing;) {
        uint32_t code = utf8_next(&at);
        phrases->missing = ttf && TTF_GlyphIsProvided32(ttf, code) ? 0 : code;
    }
    glyph_take(&phrase->glyph, NULL);
    if (!ttf)
        return;

    const WritingSystem *writing = writing_of(utf8_next(&(const char *){phrase->text}));
    int width = 0;
    if (writing)
        set_writing(ttf, writing);
    if (TTF_SizeUTF8(ttf, phrase->text, &width, NULL) == 0 && (float)width > room)
        TTF_SetFontSize(ttf, SDL_max(1, (int)((float)phrase->size * room / (float)width)));
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(ttf, phrase->text, (SDL_Color){255, 255, 255, 255});
    width = surface ? surface->w : 0;
    glyph_take(&phrase->glyph, surface);
    phrase->glyph.left += ((int)room - width) / 2;
    phrase->glyph.top += (int)(CAPITAL_HEIGHT / 2 * (float)phrase->size) - TTF_FontAscent(ttf);
    TTF_CloseFont(ttf);
}

/* Returns the picture of a phrase, drawing it if it is not in the cache. It is made smaller if it
 * would be wider than `room` pixels. */
static const Glyph *phrases_get(Phrases *phrases, const char *text, int length, int size,
                                float room)
{
    char wanted[PHRASE_SIZE] = "";
    str_append(wanted, sizeof wanted, "%.*s", length, text);
    for (const Phrase *phrase = phrases->list; phrase < phrases->list + MAX_PHRASES; phrase++)
        if (phrase->size == size && strcmp(phrase->text, wanted) == 0)
            return &phrase->glyph;

    Phrase *phrase = &phrases->list[phrases->next];
    phrases->next = (phrases->next + 1) % MAX_PHRASES;
    str_copy(phrase->text, sizeof phrase->text, wanted);
    phrase->size = size;
    render_phrase(phrases, phrase, room);
    return &phrase->glyph;
}

static void phrases_free(Phrases *phrases)
{
    for (int i = 0; i < MAX_PHRASES; i++)
        glyph_take(&phrases->list[i].glyph, NULL);
}

/* The main font, with a cache of glyphs for each size. */

enum {
    MAX_FACES = 24,
    OWN_SLOTS = 256, /* Each Latin-1 character has a slot of its own in the glyph cache. */
    /* All other characters share this many slots. It is a prime, to spread them evenly. */
    SHARED_SLOTS = 251,
    GLYPH_SLOTS = OWN_SLOTS + SHARED_SLOTS,
    MAX_FONT_SIZE = 1000
};

/* The main font at one size. Several are kept open, because changing the size of an open font is
 * slow. */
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
        free(face->glyphs[i].pixels);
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
    Face *face = font->faces; /* Find the face of this size, or else the least recently used one. */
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
        int overhang = 0;
        TTF_GlyphMetrics32(face->ttf, code, &overhang, NULL, NULL, NULL, NULL);
        glyph->left += SDL_min(overhang, 0);
        glyph->top -= face->middle;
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
