#include "store/lab_record.h"

#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "store/storefile.h"
#include "text/choice.h"
#include "text/number.h"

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

static bool read_line(void *contents, IniLine entry)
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

static void write_all(const void *contents, const char *old, Buffer *out)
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
    static const StoreFormat FORMAT = {"lab.ini", read_line, write_all};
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
