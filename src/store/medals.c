#include "store/medals.h"

#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "store/storefile.h"
#include "text/choice.h"

/* The start of the stored name of a trial that is not built in. */
#define OWN "own-"

TrialMedal trial_medal_for(const Arena *arena, const char *built_in_name)
{
    TrialMedal trial = {""};
    if (built_in_name) { /* NAME@VERSION shares the medal of NAME */
        str_append(trial.trial, sizeof trial.trial, "%.*s", (int)strcspn(built_in_name, "@"),
                   built_in_name);
        return trial;
    }
    str_append(trial.trial, sizeof trial.trial, OWN "%016" PRIx64, arena->rules);
    str_append(trial.legacy_trial, sizeof trial.legacy_trial, OWN "%016" PRIx64,
               arena->legacy_rules);
    return trial;
}

/* Returns the index of the trial with this stored name, or the count if there is none. */
static int index_of(const Medals *medals, const char *name)
{
    int index = 0;
    while (index < medals->count && !str_same(medals->list[index].trial, name))
        index++;
    return index;
}

static Medal medal_under(const Medals *medals, const char *name)
{
    int index = index_of(medals, name);
    return index < medals->count ? medals->list[index].medal : MEDAL_NONE;
}

Medal medals_best(const Medals *medals, const TrialMedal *trial)
{
    const Medal present = medal_under(medals, trial->trial);
    const Medal legacy = medal_under(medals, trial->legacy_trial);
    return present > legacy ? present : legacy;
}

static bool is_own(const TrialMedal *trial)
{
    return str_starts_with(trial->trial, OWN);
}

static bool has_room(const Medals *medals, const TrialMedal *trial)
{
    int own = 0;
    for (int i = 0; i < medals->count; i++)
        own += is_own(&medals->list[i]);
    return medals->count < MAX_MEDALS && (!is_own(trial) || own < MAX_OWN_MEDALS);
}

/* Keeps a medal if it is the best yet for its trial. Returns false if the list is full. */
static bool merge_medal(void *contents, const void *news)
{
    Medals *medals = contents;
    const TrialMedal *trial = news;
    int place = index_of(medals, trial->trial);
    if (trial->medal <= medal_under(medals, trial->trial))
        return true;
    if (place == medals->count && !has_room(medals, trial))
        return false;
    medals->count += place == medals->count;
    medals->list[place] = *trial;
    return true;
}

static bool read_medal_line(void *contents, IniLine line)
{
    int medal = choice_find(MEDAL_NAMES, line.value);
    TrialMedal trial = {.medal = medal < 0 ? MEDAL_NONE : (Medal)medal};
    bool is_name =
        str_copy(trial.trial, sizeof trial.trial, line.name) && char_is_letter(*line.name);
    for (const char *c = line.name; *c; c++)
        is_name &= char_is_letter(*c) || char_is_digit(*c) || *c == '-' || *c == '_';
    return medal >= 0 && is_name && merge_medal(contents, &trial);
}

static void write_medal_lines(const void *contents, const char *old, Buffer *out)
{
    const Medals *medals = contents;
    (void)old;
    buffer_print(out, "\n");
    for (int i = 0; i < medals->count; i++)
        buffer_print(out, "%s = %s\n", medals->list[i].trial, MEDAL_NAMES[medals->list[i].medal]);
}

void medals_update(Medals *medals, const char *folder, const TrialMedal *news, Problem *notice)
{
    static const StoreFormat FORMAT = {"medals.ini", 1, read_medal_line, write_medal_lines,
                                       merge_medal};
    storefile_update(folder, &FORMAT, medals, news, &medals->unsaved, notice);
}
