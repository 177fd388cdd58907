#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "platform/calendar.h"
#include "platform/encoding.h"
#include "run/daily.h"
#include "store/storefile.h"

/* Score.difficulty starts with this in a trial. No [difficulty] section can have such a name. */
static const char TRIAL[] = "*trial";

bool score_is_of_trial(const Score *score)
{
    return str_starts_with(score->difficulty, TRIAL);
}

/* This follows the number of ships in Score.difficulty, if there are several. */
#define SHIPS "-ships"

Score score_for(const Arena *arena)
{
    CalendarTime now = calendar_now();
    Score score = {.rules = arena->rules,
                   .legacy_rules = arena->players > 1 || catalog_legacy_digest_is_taken(arena)
                                       ? 0
                                       : arena->legacy_rules,
                   .timed = arena->ranking == RANKING_TIME,
                   .initials = "---",
                   .id = now.nanoseconds};
    str_copy(score.date, sizeof score.date, now.local_date);
    str_copy(score.difficulty, sizeof score.difficulty,
             arena->difficulty[0] ? arena->difficulty : "-");
    if (arena_is_trial(arena)) {
        str_copy(score.difficulty, sizeof score.difficulty, TRIAL);
        if (arena->difficulty[0])
            str_append(score.difficulty, sizeof score.difficulty, "/%s", arena->difficulty);
    }
    /* Each hull, each round and each number of ships has a table of its own. */
    if (arena->hull > 0)
        str_append(score.difficulty, sizeof score.difficulty, "/%s",
                   arena->hulls[arena->hull].name);
    if (arena->round > 1)
        str_append(score.difficulty, sizeof score.difficulty, "/%d", arena->round);
    if (arena->players > 1)
        str_append(score.difficulty, sizeof score.difficulty, "/%d" SHIPS, arena->players);
    str_copy(score.title, sizeof score.title, arena->title[0] ? arena->title : "-");
    str_make_printable(score.title);
    for (char *c = score.title; *c; c++)
        if (*c == ';' || *c == '#') /* these would start a comment in scores.ini */
            *c = '_';
    return score;
}

bool score_take_result(Score *score, const Arena *arena, GameResult result)
{
    score->value = score->timed ? result.ticks : result.points;
    score->wave = result.wave;
    return arena->ranking != RANKING_NONE &&
           (score->timed ? result.outcome == OUTCOME_WON : result.points > 0);
}

/* Whether a stored text is one that a player could have entered. */
static bool initials_are_valid(const char *text)
{
    bool valid = utf8_length(text) == INITIALS;
    while (*text) {
        uint32_t code = utf8_next(&text);
        valid &= code == '-' || character_capital(code) == code;
    }
    return valid;
}

void scores_offer_initials(const Scores *scores, Score *score)
{
    uint64_t newest = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *other = &scores->list[i];
        uint64_t time = other->id == score->id ? UINT64_MAX : other->id;
        if (time > newest && initials_are_valid(other->initials)) {
            newest = time;
            memcpy(score->initials, other->initials, sizeof score->initials);
        }
    }
}

int scores_place(const Scores *scores, const Score *score)
{
    Table table = scores_table(scores, score);
    for (int i = 0; i < table.count; i++)
        if (table.first[i].id == score->id)
            return i + 1;
    return 0;
}

/* Reads the difficulty, hull, round and number of ships back from Score.difficulty. The result
 * points into `text`, which is cut up. */
static Overrides read_variant(char *text)
{
    Overrides overrides = {0};
    if (char_is_digit(*text)) /* the table of a daily run has its date here */
        return (Overrides){.difficulty = DAILY_DIFFICULTY};
    for (char *c = text; *c; c++)
        *c = (char)(*c == '/' ? ' ' : *c);
    const char *first = str_next_word(&text);
    overrides.difficulty = first && char_is_letter(*first) ? first : NULL;
    for (const char *word; (word = str_next_word(&text));) {
        if (char_is_digit(*word) && str_ends_with(word, SHIPS))
            overrides.players = (int)strtol(word, NULL, 10);
        else if (char_is_digit(*word))
            overrides.round = (int)strtol(word, NULL, 10);
        else if (str_same(first, TRIAL) && !overrides.difficulty)
            overrides.difficulty = word;
        else
            overrides.hull = word;
    }
    return overrides;
}

ReleaseName score_past_release(const Score *score)
{
    char variant[sizeof score->difficulty];
    str_copy(variant, sizeof variant, score->difficulty);
    return catalog_release_of_past_rules(score->rules, read_variant(variant));
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_table(const Score *a, const Score *b)
{
    if (a->rules != b->rules)
        return COMPARE(a->rules, b->rules);
    if (a->timed != b->timed)
        return a->timed - b->timed;
    return strcmp(a->difficulty, b->difficulty);
}

/* Orders scores by table, then best first, then oldest first, then unsaved first. */
static int by_rank(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;
    if (by_table(a, b) != 0)
        return by_table(a, b);
    if (a->value != b->value)
        return a->timed ? COMPARE(a->value, b->value) : COMPARE(b->value, a->value);
    return a->id != b->id ? COMPARE(a->id, b->id) : b->unsaved - a->unsaved;
}

static bool append(Scores *scores, Score score)
{
    Score *list = array_with_room(scores->list, scores->count, &scores->room, sizeof *list);
    if (!list)
        return false;
    scores->list = list;
    scores->list[scores->count++] = score;
    return true;
}

/* Sorts the scores, and keeps the best ten of each table. Where a score is there twice, the unsaved
 * copy is kept, because it has the newer initials. */
static void rank(Scores *scores)
{
    if (scores->count > 0)
        qsort(scores->list, (size_t)scores->count, sizeof(Score), by_rank);
    int kept = 0;
    for (int i = 0, place = 0; i < scores->count; i++) {
        const Score *score = &scores->list[i];
        const Score *above = kept > 0 && by_table(&scores->list[kept - 1], score) == 0
                                 ? &scores->list[kept - 1]
                                 : NULL;
        place = above ? place : 0;
        if (place < TABLE_SIZE &&
            !(above && above->id == score->id && above->value == score->value)) {
            scores->list[kept++] = *score;
            place++;
        }
    }
    scores->count = kept;
}

/* Reads the next word as a whole number of `most` digits at most. */
static bool read_digits(char **cursor, int base, size_t most, uint64_t *value)
{
    const char *word = str_next_word(cursor);
    char *end = NULL;
    *value = word ? strtoull(word, &end, base) : 0;
    return word && !*end && *word != '-' && strlen(word) <= most;
}

static bool read_word(char **cursor, char *to, size_t size)
{
    const char *word = str_next_word(cursor);
    return word && str_copy(to, size, word);
}

/* Reads "RULES/LEGACY", or the single digest of a score in a legacy table. */
static bool read_rules(char **cursor, Score *score)
{
    char *word = str_next_word(cursor);
    char *legacy = word ? strchr(word, '/') : NULL;
    if (legacy)
        *legacy++ = '\0';
    return word && read_digits(&word, 16, 16, &score->rules) &&
           (!legacy || read_digits(&legacy, 16, 16, &score->legacy_rules));
}

static bool read_line(void *contents, IniLine entry)
{
    Score score = {.timed = strcmp(entry.name, "time") == 0};
    char *rest = entry.value;
    uint64_t value = 0;
    uint64_t wave = 0;
    bool good = (score.timed || strcmp(entry.name, "score") == 0) &&
                read_digits(&rest, 10, 18, &value) &&
                read_word(&rest, score.initials, sizeof score.initials) &&
                utf8_length(score.initials) <= INITIALS && read_digits(&rest, 10, 9, &wave) &&
                read_word(&rest, score.date, sizeof score.date) &&
                read_word(&rest, score.difficulty, sizeof score.difficulty) &&
                read_rules(&rest, &score) && read_digits(&rest, 16, 16, &score.id) &&
                str_copy(score.title, sizeof score.title, str_trim(rest)) &&
                !(score.timed && value > INT32_MAX);
    if (!score.title[0]) /* the title was only spaces */
        str_copy(score.title, sizeof score.title, "-");
    score.value = (long long)value;
    score.wave = (int)wave;
    str_lower(score.difficulty);
    return good && append(contents, score);
}

static void write_all(const void *contents, const char *old, Buffer *out)
{
    (void)old;
    const Scores *scores = contents;
    buffer_print(out, "\n; points or ticks, initials, wave, date, difficulty, rules, id, arena\n");
    for (int i = 0; i < scores->count; i++) {
        const Score *s = &scores->list[i];
        buffer_print(out, "%s%s = %lld %s %d %s %s %016" PRIx64,
                     i > 0 && by_table(s, s - 1) ? "\n" : "", s->timed ? "time" : "score", s->value,
                     s->initials, s->wave, s->date, s->difficulty, s->rules);
        if (s->legacy_rules)
            buffer_print(out, "/%016" PRIx64, s->legacy_rules);
        buffer_print(out, " %016" PRIx64 " %s\n", s->id, s->title);
    }
}

/* Version 2 added Score.legacy_rules, after a slash. */
static const StoreFormat FORMAT = {"scores.ini", 2, read_line, write_all};

/* Whether `old` is in the legacy table that the table of `score` continues. */
static bool continues(const Score *score, const Score *old)
{
    return score->legacy_rules && score->legacy_rules == old->rules && score->timed == old->timed &&
           strcmp(score->difficulty, old->difficulty) == 0;
}

/* Copies a legacy table into the table of a new score. Doing so again is harmless, because rank()
 * removes duplicates. */
static void copy_legacy_table(Scores *scores, Score score)
{
    for (int i = scores->count - 1; i >= 0; i--) {
        Score copy = scores->list[i];
        copy.rules = score.rules;
        copy.legacy_rules = score.legacy_rules;
        if (continues(&score, &scores->list[i]))
            append(scores, copy);
    }
}

void scores_update(Scores *scores, const char *folder, const Score *score, Problem *notice)
{
    /* Only the unsaved scores are kept in memory. The rest are read again, since another running
     * game may have changed them. */
    int kept = 0;
    for (int i = 0; i < scores->count; i++)
        if (scores->list[i].unsaved && !(score && score->id == scores->list[i].id))
            scores->list[kept++] = scores->list[i];
    scores->count = kept;
    if (score && append(scores, *score))
        scores->list[scores->count - 1].unsaved = true;

    StoreFile file;
    int unsaved = scores->count;
    storefile_open(&file, folder, &FORMAT, scores);
    for (int i = 0; i < unsaved; i++)
        copy_legacy_table(scores, scores->list[i]);
    rank(scores);
    bool saved = storefile_close(&file, scores, unsaved > 0, notice);
    if (!saved)
        return;
    for (int i = 0; i < scores->count; i++)
        scores->list[i].unsaved = false;
}

void scores_free(Scores *scores)
{
    free(scores->list);
    *scores = (Scores){0};
}

Table scores_table(const Scores *scores, const Score *score)
{
    Table table = {0};
    Table legacy = {0};
    for (int i = scores->count - 1; i >= 0; i--) {
        if (by_table(&scores->list[i], score) == 0)
            table = (Table){&scores->list[i], table.count + 1};
        else if (continues(score, &scores->list[i]))
            legacy = (Table){&scores->list[i], legacy.count + 1};
    }
    return table.count > 0 ? table : legacy;
}

bool scores_share_a_table(const Score *a, const Score *b)
{
    return by_table(a, b) == 0;
}

bool scores_table_is_continued(const Scores *scores, const Score *score)
{
    for (int i = 0; i < scores->count; i++)
        if (continues(&scores->list[i], score) && !scores_share_a_table(&scores->list[i], score))
            return true;
    return false;
}
