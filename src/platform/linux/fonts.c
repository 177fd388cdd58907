#include "platform/fonts.h"

#include <fontconfig/fontconfig.h>

#include "base/strings.h"
#include "base/utf8.h"

/* Finds the installed font that fits a pattern best, and frees the pattern. Fontconfig always gives
 * some font, even a poor fit. */
static bool match(FcPattern *pattern, FontFile *file)
{
    FcResult result = FcResultNoMatch;
    FcChar8 *path = NULL;
    if (!pattern)
        return false;
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcPattern *found = FcFontMatch(NULL, pattern, &result);
    *file = (FontFile){0};
    if (found && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch) {
        str_copy(file->path, sizeof file->path, (const char *)path);
        FcPatternGetInteger(found, FC_INDEX, 0, &file->index);
    }
    if (found)
        FcPatternDestroy(found);
    FcPatternDestroy(pattern);
    return file->path[0] != '\0';
}

bool fonts_find_main(FontFile *file)
{
    return match(
        FcNameParse(
            (const FcChar8 *)"JetBrains Mono,DejaVu Sans Mono,monospace:medium:scalable=true"),
        file);
}

bool fonts_find_for(const char *text, FontFile *file)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)"sans\\-serif:scalable=true:color=false");
    FcCharSet *characters = FcCharSetCreate();
    while (characters && *text)
        FcCharSetAddChar(characters, utf8_next(&text));
    if (pattern && characters)
        FcPatternAddCharSet(pattern, FC_CHARSET, characters);
    if (characters)
        FcCharSetDestroy(characters);
    return match(pattern, file);
}

void fonts_finish(void)
{
    FcFini();
}
