#include "arena/upgrade.h"

#include "arena/keys.h"

/* The table of keys knows each field's place and type, so a new perk needs no line here. */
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
