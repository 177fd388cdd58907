#include "store/progress.h"

#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "store/storefile.h"
#include "text/choice.h"

static const char *const NUMBERS[] = {"reached", "won", "learned", "round", NULL};

static int *number_of(Feats *feats, int index)
{
    int *numbers[] = {&feats->reached, &feats->won, &feats->learned, &feats->round};
    return numbers[index];
}

Feats progress_of(const Progress *progress, const char *arena)
{
    Feats feats = {""};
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
static bool merge(Progress *progress, const Feats *news)
{
    Feats *feats = progress->list;
    while (feats < progress->list + progress->count && strcmp(feats->arena, news->arena) != 0)
        feats++;
    if (feats == progress->list + MAX_FEATS)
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

static bool read_line(void *contents, IniLine entry)
{
    char *dot = strrchr(entry.name, '.');
    if (!dot)
        return false;
    *dot = '\0';
    Feats feats = progress_of(contents, entry.name);
    Problem ignored;
    double number = 0;
    int index = choice_find(NUMBERS, dot + 1);
    if (index >= 0 &&
        number_read(entry.value, "", (NumberRule){NUMBER_WHOLE, 0, 1e9}, &number, &ignored))
        *number_of(&feats, index) = (int)number;
    else if (strcmp(dot + 1, "hull") != 0 || !str_copy(feats.hull, sizeof feats.hull, entry.value))
        return false;
    return merge(contents, &feats);
}

static void write_all(const void *contents, const char *old, Buffer *out)
{
    const Progress *progress = contents;
    (void)old;
    for (int i = 0; i < progress->count; i++) {
        Feats feats = progress->list[i];
        buffer_print(out, "\n");
        for (int index = 0; NUMBERS[index]; index++)
            if (*number_of(&feats, index) > 0)
                buffer_print(out, "%s.%s = %d\n", feats.arena, NUMBERS[index],
                             *number_of(&feats, index));
        if (feats.hull[0])
            buffer_print(out, "%s.hull = %s\n", feats.arena, feats.hull);
    }
}

void progress_update(Progress *progress, const char *folder, const Feats *news, Problem *notice)
{
    static const StoreFormat FORMAT = {"progress.ini", read_line, write_all};
    StoreFile file;
    storefile_open(&file, folder, &FORMAT, progress);
    bool fits = !news || merge(progress, news);
    storefile_close(&file, progress, news && fits, notice);
    if (!fits)
        problem_set(notice, STATUS_MACHINE,
                    "progress.ini is full, so this is not kept; take some lines out of it");
}
