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

static bool read_lab_line(void *contents, IniLine line)
{
    LabRecord *record = contents;
    int choice = choice_find(CHOICES, line.name);
    if (choice >= 0)
        return is_word(line.value) && str_copy(record->choices[choice], NAME_SIZE, line.value);
    char *dot = strchr(line.name, '.');
    if (!dot)
        return false;
    *dot = '\0';
    int topic = choice_find(TOPIC_NAMES, line.name);
    int count = choice_find(COUNTS, dot + 1);
    Problem ignored;
    return topic > TOPIC_NONE && count >= 0 &&
           number_read_whole(line.value, "", 0, MAX_TRIED,
                             &(count == 0 ? record->tried : record->right)[topic], &ignored);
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
    static const StoreFormat FORMAT = {"lab.ini", 1, read_lab_line, write_lab_lines};
    LabRecord stored = {0};
    StoreFile file;
    storefile_open(&file, folder, &FORMAT, &stored);
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        if (stored.tried[topic] < stored.right[topic]) /* a line of the file was lost or edited */
            stored.tried[topic] = stored.right[topic];
    bool changed = news || record->unsaved;
    LabRecord lacking = {0};
    if (record->unsaved) {
        memcpy(lacking.choices, record->choices, sizeof lacking.choices);
        memcpy(lacking.tried, record->unsaved_tried, sizeof lacking.tried);
        memcpy(lacking.right, record->unsaved_right, sizeof lacking.right);
    }
    /* If the file cannot be used, the counts in memory are kept, so that they still grow. */
    if (file.writable || !changed) {
        *record = stored;
        add(record, &lacking);
    }
    if (news) {
        add(record, news);
        add(&lacking, news);
    }
    record->unsaved = !storefile_close(&file, record, changed, notice) && changed;
    if (record->unsaved) {
        memcpy(record->unsaved_tried, lacking.tried, sizeof lacking.tried);
        memcpy(record->unsaved_right, lacking.right, sizeof lacking.right);
    }
}
