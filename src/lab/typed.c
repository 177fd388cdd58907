#include "lab/typed.h"

#include <string.h>

#include "base/strings.h"

static char *without_brackets(char *text)
{
    text = str_trim(text);
    if ((*text == '(' && str_cut_ending(text, ")")) || (*text == '[' && str_cut_ending(text, "]")))
        return str_trim(text + 1);
    return text;
}

/* Where x ends and y begins, or NULL: the first of these signs that the text has. A lone comma
 * comes last, since it may be a decimal one. */
static char *parting(char *text)
{
    if (strchr(text, ';'))
        return strchr(text, ';');
    if (strstr(text, ", "))
        return strstr(text, ", ");
    if (strstr(text, " ,"))
        return strstr(text, " ,") + 1;
    if (strchr(text, ' '))
        return strchr(text, ' ');
    return strchr(text, ',') == strrchr(text, ',') ? strchr(text, ',') : NULL;
}

bool typed_pair(const char *text, const char *what, NumberRule rule, sa_vec2 *pair,
                Problem *problem)
{
    char copy[MAX_TYPED_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    char *first = without_brackets(copy);
    char *middle = parting(first);
    if (!fits || !middle)
        return wrong_input(problem, "%s is \"%.40s\"; write x and y, as 260, 49", what, text);
    *middle = '\0';

    char names[2][MAX_TYPED_LENGTH] = {"x of ", "y of "};
    double parts[2];
    for (int i = 0; i < 2; i++) {
        str_append(names[i], MAX_TYPED_LENGTH, "%s", what);
        if (!typed_number(str_trim(i ? middle + 1 : first), names[i], rule, &parts[i], problem))
            return false;
    }
    *pair = sa_vec((float)parts[0], (float)parts[1]);
    return true;
}

bool typed_is_pair(const char *text)
{
    text += strspn(text, " ");
    const char *space = strchr(text, ' ');
    const char *second = space ? space + strspn(space, " ") : "";
    if (strpbrk(text, "/") || strstr(text, "pi") || strstr(text, "π"))
        return false;
    return strpbrk(text, "([;") || strstr(text, ", ") ||
           (space && char_is_digit(space[-1]) && (char_is_digit(*second) || *second == '-'));
}
