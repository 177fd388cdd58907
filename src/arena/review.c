#include "arena/lint.h"

#include <string.h>

#include "text/choice.h"

/* To switch something off, or leave it off, where it would do nothing is no mistake. */
static bool is_left_off(const Key *key, const Section *section, Draft *draft)
{
    static const char *const OFF[] = {"0", "no", "none", "", NULL};
    return key->fallback && choice_find(OFF, key->fallback) >= 0 && !key->only_looks &&
           draft_has_default(draft, section, key);
}

void review_keys(Review *review, Draft *draft)
{
    FOR_EACH_SECTION (section, draft) {
        ptrdiff_t place = section - draft->sections;
        for (int i = 0; i < KEY_COUNT; i++) {
            if (!section->given[i])
                continue;
            if (need_is_met(KEYS[i].needs, &draft->arena, draft_fields(draft, section)))
                review->has_effect[place][i] = true;
            else if (!is_left_off(&KEYS[i], section, draft))
                review->idle_at[place][i] = section->given[i];
        }
    }
}

void review_finish(Review *review, const Draft *draft)
{
    for (int place = 0; place < draft->section_count; place++) {
        for (int i = 0; i < KEY_COUNT; i++) {
            if (!review->idle_at[place][i] || review->has_effect[place][i])
                continue;
            char need[WARNING_SIZE] = "";
            for (const char *c = need_text(KEYS[i].needs); *c; c++)
                if (*c != '`')
                    strncat(need, c, 1);
            warnings_add(&review->warnings, review->idle_at[place][i],
                         "%s does nothing here; it needs %s", KEYS[i].name, need);
        }
    }
}
