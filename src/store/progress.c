#include "store/progress.h"

#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "platform/files.h"
#include "store/storefile.h"
#include "text/choice.h"
#include "text/number.h"

static const char *const NUMBERS[] = {"reached", "won", "learned", "round", NULL};

static int *number_of(ArenaProgress *feats, int index)
{
    int *numbers[] = {&feats->reached, &feats->won, &feats->learned, &feats->round};
    return numbers[index];
}

ArenaProgress progress_of(const Progress *progress, const char *arena)
{
    ArenaProgress feats = {""};
    str_copy(feats.arena, sizeof feats.arena, path_file_name(arena));
    if (str_ends_with(feats.arena, ".ini"))
        feats.arena[strlen(feats.arena) - strlen(".ini")] = '\0';
    str_make_printable(feats.arena);
    for (char *c = feats.arena; *c; c++) {
        bool is_ascii = (unsigned char)*c < 0x80;
        *c = (char)(!is_ascii || char_is_letter(*c) || char_is_digit(*c) ? char_lower(*c) : '-');
    }
    for (int i = 0; i < progress->count; i++)
        if (strcmp(progress->list[i].arena, feats.arena) == 0)
            return progress->list[i];
    return feats;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Returns false if there is no room. */
static bool merge_progress(void *contents, const void *added)
{
    Progress *progress = contents;
    const ArenaProgress *news = added;
    ArenaProgress *feats = progress->list;
    while (feats < progress->list + progress->count && strcmp(feats->arena, news->arena) != 0)
        feats++;
    if (feats == progress->list + MAX_PROGRESS_ARENAS)
        return false;
    progress->count += feats == progress->list + progress->count;
    str_copy(feats->arena, sizeof feats->arena, news->arena);
    feats->reached = larger(feats->reached, news->reached);
    feats->won = larger(feats->won, news->won);
    feats->learned = larger(feats->learned, news->learned);
    feats->round = news->round > 0 ? news->round : feats->round;
    if (news->hull[0])
        str_copy(feats->hull, sizeof feats->hull, news->hull);
    return true;
}

static bool read_progress_line(void *contents, IniLine entry)
{
    char *dot = strrchr(entry.name, '.');
    if (!dot)
        return false;
    *dot = '\0';
    ArenaProgress feats = progress_of(contents, entry.name);
    Problem ignored;
    double number = 0;
    int index = choice_find(NUMBERS, dot + 1);
    if (index >= 0 &&
        number_read(entry.value, "", (NumberRule){NUMBER_WHOLE, 0, 1e9}, &number, &ignored))
        *number_of(&feats, index) = (int)number;
    else if (strcmp(dot + 1, "hull") != 0 || !str_copy(feats.hull, sizeof feats.hull, entry.value))
        return false;
    return merge_progress(contents, &feats);
}

static void write_progress_lines(const void *contents, const char *old, Buffer *out)
{
    const Progress *progress = contents;
    (void)old;
    for (int i = 0; i < progress->count; i++) {
        ArenaProgress feats = progress->list[i];
        buffer_print(out, "\n");
        for (int index = 0; NUMBERS[index]; index++)
            if (*number_of(&feats, index) > 0)
                buffer_print(out, "%s.%s = %d\n", feats.arena, NUMBERS[index],
                             *number_of(&feats, index));
        if (feats.hull[0])
            buffer_print(out, "%s.hull = %s\n", feats.arena, feats.hull);
    }
}

void progress_update(Progress *progress, const char *folder, const ArenaProgress *news,
                     Problem *notice)
{
    static const StoreFormat FORMAT = {"progress.ini", read_progress_line, write_progress_lines,
                                       merge_progress};
    storefile_update(folder, &FORMAT, progress, news, notice);
}

#define OWN "own-"

TrialMedal trial_medal_for(const Arena *arena, const char *built_in_name)
{
    TrialMedal award = {""};
    if (built_in_name)
        str_copy(award.trial, sizeof award.trial, built_in_name);
    else
        str_append(award.trial, sizeof award.trial, OWN "%016" PRIx64, arena->rules);
    return award;
}

static int place_of(const Medals *medals, const TrialMedal *award)
{
    int place = 0;
    while (place < medals->count && !str_same(medals->list[place].trial, award->trial))
        place++;
    return place;
}

Medal medals_best(const Medals *medals, const TrialMedal *award)
{
    int place = place_of(medals, award);
    return place < medals->count ? medals->list[place].medal : MEDAL_NONE;
}

static bool is_own(const TrialMedal *award)
{
    return str_starts_with(award->trial, OWN);
}

static bool has_room(const Medals *medals, const TrialMedal *award)
{
    int own = 0;
    for (int i = 0; i < medals->count; i++)
        own += is_own(&medals->list[i]);
    return medals->count < MAX_MEDALS && (!is_own(award) || own < MAX_OWN_MEDALS);
}

/* Returns false if there is no room for it. */
static bool merge_medal(void *contents, const void *news)
{
    Medals *medals = contents;
    const TrialMedal *award = news;
    int place = place_of(medals, award);
    if (award->medal <= medals_best(medals, award))
        return true;
    if (place == medals->count && !has_room(medals, award))
        return false;
    medals->count += place == medals->count;
    medals->list[place] = *award;
    return true;
}

static bool read_medal_line(void *contents, IniLine entry)
{
    int medal = choice_find(MEDAL_NAMES, entry.value);
    TrialMedal award = {.medal = medal < 0 ? MEDAL_NONE : (Medal)medal};
    bool is_name =
        str_copy(award.trial, sizeof award.trial, entry.name) && char_is_letter(*entry.name);
    for (const char *c = entry.name; *c; c++)
        is_name &= char_is_letter(*c) || char_is_digit(*c) || *c == '-' || *c == '_';
    return medal >= 0 && is_name && merge_medal(contents, &award);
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
    static const StoreFormat FORMAT = {"medals.ini", read_medal_line, write_medal_lines,
                                       merge_medal};
    storefile_update(folder, &FORMAT, medals, news, notice);
}

enum {
    MAX_TRIED = 1000000
};

static const char *const CHOICES[] = {"page", "convention", NULL};
static const char *const COUNTS[] = {"tried", "right", NULL};

static bool is_word(const char *text)
{
    const char *end = text;
    while (char_is_letter(*end))
        end++;
    return end > text && !*end && end - text < NAME_SIZE;
}

static bool read_lab_line(void *contents, IniLine entry)
{
    LabRecord *record = contents;
    int choice = choice_find(CHOICES, entry.name);
    if (choice >= 0)
        return is_word(entry.value) && str_copy(record->choices[choice], NAME_SIZE, entry.value);
    char *dot = strchr(entry.name, '.');
    if (!dot)
        return false;
    *dot = '\0';
    int topic = choice_find(TOPIC_NAMES, entry.name);
    int count = choice_find(COUNTS, dot + 1);
    Problem ignored;
    double number = 0;
    if (topic <= TOPIC_NONE || count < 0 ||
        !number_read(entry.value, "", (NumberRule){NUMBER_WHOLE, 0, MAX_TRIED}, &number, &ignored))
        return false;
    (count == 0 ? record->tried : record->right)[topic] = (int)number;
    return true;
}

static void write_lab_lines(const void *contents, const char *old, Buffer *out)
{
    const LabRecord *record = contents;
    (void)old;
    for (int i = 0; i < CHOICE_COUNT; i++)
        if (record->choices[i][0])
            buffer_print(out, "%s = %s\n", CHOICES[i], record->choices[i]);
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        if (record->tried[topic] > 0)
            buffer_print(out, "\n%s.tried = %d\n%s.right = %d\n", TOPIC_NAMES[topic],
                         record->tried[topic], TOPIC_NAMES[topic], record->right[topic]);
}

static void add(LabRecord *record, const LabRecord *news)
{
    for (int i = 0; i < CHOICE_COUNT; i++)
        if (news->choices[i][0])
            str_copy(record->choices[i], NAME_SIZE, news->choices[i]);
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (record->tried[topic] + news->tried[topic] <= MAX_TRIED) {
            record->tried[topic] += news->tried[topic];
            record->right[topic] += news->right[topic];
        }
    }
}

void lab_record_update(LabRecord *record, const char *folder, const LabRecord *news,
                       Problem *notice)
{
    static const StoreFormat FORMAT = {"lab.ini", read_lab_line, write_lab_lines};
    LabRecord stored = {0};
    StoreFile file;
    storefile_open(&file, folder, &FORMAT, &stored);
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        if (stored.tried[topic] < stored.right[topic]) /* a line was lost, or edited */
            stored.tried[topic] = stored.right[topic];
    if (file.writable || !news) /* if nothing can be saved, this game keeps its own count */
        *record = stored;
    if (news)
        add(record, news);
    storefile_close(&file, record, news != NULL, notice);
}
