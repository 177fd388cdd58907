/* --set lab.KEY=VALUE */
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/fields.h"
#include "lab/pages.h"
#include "text/choice.h"
#include "text/ini.h"
#include "text/textfile.h"

enum {
    KEY_PAGE,
    KEY_CONVENTION,
    KEY_THEME,
    KEY_SWEEP,
    KEY_PRINT,
    FIRST_FIELD_KEY
};

static const char *const NAMES[] = {"lab.page",  "lab.convention", "lab.theme",    "lab.sweep",
                                    "lab.print", "lab.angle",      "lab.radians",  "lab.vector",
                                    "lab.from",  "lab.to",         "lab.speed",    "lab.turn",
                                    "lab.pivot", "lab.point",      "lab.velocity", NULL};

static bool set_option(Lab *lab, int key, const char *value, Problem *problem)
{
    static const char *const THEMES[] = {"dark", "light", NULL}, *const PRINTS[] = {"lines", "c",
                                                                                    NULL};
    static const char *const *const CHOICES[] = {[KEY_PAGE] = PAGE_NAMES,
                                                 [KEY_CONVENTION] = CONVENTION_NAMES,
                                                 [KEY_THEME] = THEMES,
                                                 [KEY_PRINT] = PRINTS};
    const char *what = NAMES[key] + strlen("lab.");
    int choice = 0;
    if (key == KEY_SWEEP)
        return choice_read_switch(value, what, &lab->sweeping, problem);
    if (!choice_read(CHOICES[key],
                     key == KEY_CONVENTION && str_same(value, "math") ? "maths" : value, what,
                     &choice, problem))
        return false;
    if (key == KEY_PAGE)
        lab->page = choice;
    else if (key == KEY_CONVENTION)
        lab_set_convention(lab, choice);
    else
        *(key == KEY_THEME ? &lab->light : &lab->prints_code) = choice;
    return true;
}

/* The fields wait for the second pass, because the page and the convention say what they mean. */
static bool apply(Lab *lab, char *set, bool second_pass, Problem *problem)
{
    char *sign = strchr(set, '=');
    int key = 0;
    if (!sign)
        return wrong_input(problem, "write lab.KEY=VALUE, as in lab.page=points");
    *sign = '\0';
    if (!choice_read(NAMES, str_trim(set), "key", &key, problem))
        return false;
    const char *value = ini_unquote(str_trim(sign + 1));
    if (key < FIRST_FIELD_KEY)
        return second_pass || set_option(lab, key, value, problem);
    return !second_pass ||
           field_set(lab, field_find(lab->page, NAMES[key] + strlen("lab.")), value, problem);
}

bool lab_apply_sets(Lab *lab, const char *const *sets, int count, Problem *problem)
{
    for (int i = 0; i < 2 * count; i++) {
        const char *set = sets[i % count];
        char place[128] = "";
        str_append(place, sizeof place, "--set %.100s", set);
        char *text = textfile_decode(set, strlen(set), place, problem);
        bool done =
            text && (apply(lab, text, i >= count, problem) || problem_at(problem, place, 0));
        free(text);
        if (!done)
            return false;
    }
    return true;
}
