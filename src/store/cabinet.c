#include "store/cabinet.h"

#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "store/storefile.h"
#include "text/choice.h"

#define OWN "own-"

Award award_for(const Arena *arena, const char *built_in_name)
{
    Award award = {""};
    if (built_in_name)
        str_copy(award.trial, sizeof award.trial, built_in_name);
    else
        str_append(award.trial, sizeof award.trial, OWN "%016" PRIx64, arena->rules);
    return award;
}

static int place_of(const Cabinet *cabinet, const Award *award)
{
    int place = 0;
    while (place < cabinet->count && !str_same(cabinet->list[place].trial, award->trial))
        place++;
    return place;
}

Medal cabinet_medal(const Cabinet *cabinet, const Award *award)
{
    int place = place_of(cabinet, award);
    return place < cabinet->count ? cabinet->list[place].medal : MEDAL_NONE;
}

static bool is_own(const Award *award)
{
    return str_starts_with(award->trial, OWN);
}

static bool has_room(const Cabinet *cabinet, const Award *award)
{
    int own = 0;
    for (int i = 0; i < cabinet->count; i++)
        own += is_own(&cabinet->list[i]);
    return cabinet->count < MAX_AWARDS && (!is_own(award) || own < MAX_OWN_AWARDS);
}

/* Returns false if there is no room for it. */
static bool merge(Cabinet *cabinet, const Award *award)
{
    int place = place_of(cabinet, award);
    if (award->medal <= cabinet_medal(cabinet, award))
        return true;
    if (place == cabinet->count && !has_room(cabinet, award))
        return false;
    cabinet->count += place == cabinet->count;
    cabinet->list[place] = *award;
    return true;
}

static bool read_line(void *contents, IniLine entry)
{
    int medal = choice_find(MEDAL_NAMES, entry.value);
    Award award = {.medal = medal < 0 ? MEDAL_NONE : (Medal)medal};
    bool is_name =
        str_copy(award.trial, sizeof award.trial, entry.name) && char_is_letter(*entry.name);
    for (const char *c = entry.name; *c; c++)
        is_name &= char_is_letter(*c) || char_is_digit(*c) || *c == '-' || *c == '_';
    return medal >= 0 && is_name && merge(contents, &award);
}

static void write_all(const void *contents, const char *old, Buffer *out)
{
    const Cabinet *cabinet = contents;
    (void)old;
    buffer_print(out, "\n");
    for (int i = 0; i < cabinet->count; i++)
        buffer_print(out, "%s = %s\n", cabinet->list[i].trial, MEDAL_NAMES[cabinet->list[i].medal]);
}

void cabinet_update(Cabinet *cabinet, const char *folder, const Award *news, Problem *notice)
{
    static const StoreFormat FORMAT = {"medals.ini", read_line, write_all};
    StoreFile file;
    storefile_open(&file, folder, &FORMAT, cabinet);
    bool fits = !news || merge(cabinet, news);
    storefile_close(&file, cabinet, news && fits, notice);
    if (!fits)
        problem_set(notice, STATUS_MACHINE,
                    "medals.ini is full, so this medal is not kept; take some lines out of it");
}
