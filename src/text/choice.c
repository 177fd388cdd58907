#include "text/choice.h"

#include <string.h>

#include "base/strings.h"

int choice_find(const char *const *list, const char *word)
{
    for (int i = 0; list[i]; i++)
        if (str_same(list[i], word))
            return i;
    return -1;
}

enum {
    MAX_COMPARED_LENGTH = 64
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* The number of letters that must be added, removed, changed or swapped with a neighbour to turn
 * one word into the other. d[i][j] is that distance for the first i letters of a and the first j of
 * b. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int d[MAX_COMPARED_LENGTH + 1][MAX_COMPARED_LENGTH + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                d[i][j] = i + j;
                continue;
            }
            int changed = d[i - 1][j - 1] + (char_lower(a[i - 1]) != char_lower(b[j - 1]));
            d[i][j] = least(changed, least(d[i - 1][j], d[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                d[i][j] = least(d[i][j], d[i - 2][j - 2] + 1);
        }
    }
    return d[a_length][b_length];
}

const char *choice_nearest(const char *const *list, const char *word)
{
    int length = (int)strlen(word);
    /* Allow two edits, but only one in a short word, which two would turn into any other. */
    int best = length <= 5 ? 2 : 3;
    const char *nearest = NULL;
    /* One edit changes half of a two-letter word, so a match would be chance. */
    if (length <= 2 || length > MAX_COMPARED_LENGTH)
        return NULL;
    for (int i = 0; list[i]; i++) {
        int other = least((int)strlen(list[i]), MAX_COMPARED_LENGTH);
        int distance = edit_distance(word, length, list[i], other);
        if (distance < best) {
            best = distance;
            nearest = list[i];
        }
    }
    return nearest;
}

bool choice_read(const char *const *list, const char *word, const char *what, int *index,
                 Problem *problem)
{
    int found = choice_find(list, word);
    if (found >= 0) {
        *index = found;
        return true;
    }
    const char *nearest = choice_nearest(list, word);
    if (nearest)
        return wrong_input(problem, "unknown %s \"%.80s\"; did you mean \"%s\"?", what, word,
                           nearest);
    if (!list[0])
        return wrong_input(problem, "unknown %s \"%.80s\"; there is none here", what, word);

    char all[700] = "";
    for (int i = 0; list[i]; i++)
        str_append(all, sizeof all, "%s%s", i ? ", " : "", list[i]);
    return wrong_input(problem, "unknown %s \"%.80s\"; use one of: %s", what, word, all);
}

bool choice_read_switch(const char *word, const char *what, bool *on, Problem *problem)
{
    static const char *const FORMS[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    int index = choice_find(FORMS, word);
    if (index < 0)
        return wrong_input(problem, "%s is \"%.40s\"; it must be yes or no", what, word);
    *on = index % 2 == 1;
    return true;
}
