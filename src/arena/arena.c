#include "arena/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "arena/keys.h"

void warnings_add(Warnings *warnings, int line, const char *format, ...)
{
    Warning warning = {line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);

    int place = 0;
    for (; place < warnings->count && warnings->list[place].line <= line; place++)
        if (warnings->list[place].line == line &&
            strcmp(warnings->list[place].text, warning.text) == 0)
            return;
    if (warnings->count == MAX_WARNINGS) {
        warnings->overflowed = true;
        return;
    }
    memmove(&warnings->list[place + 1], &warnings->list[place],
            (size_t)(warnings->count++ - place) * sizeof warning);
    warnings->list[place] = warning;
}

bool upgrade_is_unlocked(const Upgrade *upgrade, const int levels[MAX_UPGRADES])
{
    const Squads *required = &upgrade->required;
    int met = 0;
    for (int i = 0; i < required->count; i++)
        met += levels[required->list[i].kind.index] >= required->list[i].count;
    return met == required->count || (upgrade->enough > 0 && met >= upgrade->enough);
}

/* Finds the fields of Perks through the table of keys, so a new perk needs no change here. */
void perks_add(Perks *sum, const Perks *more)
{
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
        size_t offset = key->offset - offsetof(Upgrade, perks);
        if (!key_belongs(key, SECTION_UPGRADE) || key->offset < offsetof(Upgrade, perks) ||
            offset >= sizeof(Perks))
            continue;
        void *to = (char *)sum + offset;
        const void *from = (const char *)more + offset;
        if (key->type == KEY_WHOLE)
            *(int *)to += *(const int *)from;
        else
            *(float *)to += *(const float *)from;
    }
}
