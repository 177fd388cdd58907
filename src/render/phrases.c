#include "render/phrases.h"

#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/fonts.h"

typedef struct {
    uint32_t first, last;
    const char *tag; /* of ISO 15924 */
    bool right_to_left;
} WritingSystem;

/* The scripts in which a letter's shape or place depends on its neighbours. */
static const WritingSystem WRITING_SYSTEMS[] = {
    {0x590, 0x5ff, "Hebr", true}, {0x600, 0x6ff, "Arab", true}, {0x900, 0x97f, "Deva"},
    {0x980, 0x9ff, "Beng"},       {0xa00, 0xa7f, "Guru"},       {0xa80, 0xaff, "Gujr"},
    {0xb80, 0xbff, "Taml"},       {0xc00, 0xc7f, "Telu"},       {0xc80, 0xcff, "Knda"},
    {0xd00, 0xd7f, "Mlym"},       {0xd80, 0xdff, "Sinh"},       {0xe00, 0xe7f, "Thai"},
    {0xe80, 0xeff, "Laoo"},       {0x1000, 0x109f, "Mymr"},     {0x1780, 0x17ff, "Khmr"}};

static const float CAPITAL_HEIGHT = 0.73f; /* as a share of the size */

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

int phrase_length(TTF_Font *main_font, const char *text)
{
    const char *end = text;
    const WritingSystem *writing = writing_of(utf8_next(&(const char *){text}));
    for (const char *at = text; *at;) {
        uint32_t code = utf8_next(&at);
        if (writing && writing->right_to_left && code < ASCII_END && strchr(" ,.:-", (int)code))
            continue; /* the words, too, run leftward */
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

static void render_phrase(Phrases *phrases, Phrase *phrase, float room)
{
    FontFile file;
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
    glyph_take(&phrase->glyph,
               TTF_RenderUTF8_Blended(ttf, phrase->text, (SDL_Color){255, 255, 255, 255}));
    phrase->glyph.left = ((int)room - phrase->glyph.width) / 2;
    phrase->glyph.top = (int)(CAPITAL_HEIGHT / 2 * (float)phrase->size) - TTF_FontAscent(ttf);
    TTF_CloseFont(ttf);
}

const Glyph *phrases_get(Phrases *phrases, const char *text, int length, int size, float room)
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

void phrases_free(Phrases *phrases)
{
    for (int i = 0; i < MAX_PHRASES; i++)
        glyph_take(&phrases->list[i].glyph, NULL);
}
