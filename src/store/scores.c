#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "platform/calendar.h"
#include "store/storefile.h"

/* It stands before the difficulty of a trial's table. No [difficulty] can have this name. */
static const char TRIAL[] = "*trial";

bool score_is_of_trial(const Score *score)
{
    return str_starts_with(score->difficulty, TRIAL);
}

Score score_for(const Arena *arena)
{
    CalendarTime now = calendar_now();
    Score score = {.rules = arena->rules,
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
    /* Another hull or round has other rules, and this names its table. */
    if (arena->hull > 0)
        str_append(score.difficulty, sizeof score.difficulty, "/%s",
                   arena->hulls[arena->hull].name);
    if (arena->round > 1)
        str_append(score.difficulty, sizeof score.difficulty, "/%d", arena->round);
    str_copy(score.title, sizeof score.title, arena->title[0] ? arena->title : "-");
    str_make_printable(score.title);
    for (char *c = score.title; *c; c++)
        if (*c == ';' || *c == '#') /* these would start a comment */
            *c = '_';
    return score;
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

/* Keeps ten of each table. Of two copies of a score, the unsaved one is the newer. */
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
                read_digits(&rest, 16, 16, &score.rules) && read_digits(&rest, 16, 16, &score.id) &&
                str_copy(score.title, sizeof score.title, str_trim(rest)) &&
                !(score.timed && value > INT32_MAX);
    if (!score.title[0]) /* it was all spaces */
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
        buffer_print(out, "%s%s = %lld %s %d %s %s %016" PRIx64 " %016" PRIx64 " %s\n",
                     i > 0 && by_table(s, s - 1) ? "\n" : "", s->timed ? "time" : "score", s->value,
                     s->initials, s->wave, s->date, s->difficulty, s->rules, s->id, s->title);
    }
}

static const StoreFormat FORMAT = {"scores.ini", read_line, write_all};

void scores_update(Scores *scores, const char *folder, const Score *score, Problem *notice)
{
    int kept = 0;
    for (int i = 0; i < scores->count; i++)
        if (scores->list[i].unsaved && !(score && score->id == scores->list[i].id))
            scores->list[kept++] = scores->list[i];
    scores->count = kept;
    if (score && append(scores, *score))
        scores->list[scores->count - 1].unsaved = true;

    StoreFile file;
    bool changed = scores->count > 0;
    storefile_open(&file, folder, &FORMAT, scores);
    rank(scores);
    bool saved = storefile_close(&file, scores, changed, notice);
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
    for (int i = scores->count - 1; i >= 0; i--)
        if (by_table(&scores->list[i], score) == 0)
            table = (Table){&scores->list[i], table.count + 1};
    return table;
}

bool scores_share_a_table(const Score *a, const Score *b)
{
    return by_table(a, b) == 0;
}
