#include "text/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"

enum {
    MAX_NUMBER_LENGTH = 128
};

static const char DIGITS[] = "0123456789";

static void drop_degree_sign(char *text)
{
    static const char *const SIGNS[] = {"°", "º", "˚", "degrees", "deg"};
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (str_ends_with(text, SIGNS[i]))
            text[strlen(text) - strlen(SIGNS[i])] = '\0';
}

/* Whether the mark in 1,000 or 1.000 could be there to group thousands. */
static bool looks_grouped(const char *text, char mark)
{
    text += *text == '-' || *text == '+';
    size_t lead = strspn(text, DIGITS);
    return lead >= 1 && lead <= 3 && *text != '0' && text[lead] == mark &&
           strspn(text + lead + 1, DIGITS) == 3;
}

bool number_read(const char *text, const char *what, NumberRule rule, double *value,
                 Problem *problem)
{
    char copy[MAX_NUMBER_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    char *digits = str_trim(copy);
    if (rule.type == NUMBER_ANGLE)
        drop_degree_sign(digits);
    digits = str_trim(digits);
    if (strncmp(digits, "–", strlen("–")) == 0) { /* a word processor's minus */
        digits += strlen("–") - 1;
        *digits = '-';
    }
    if (looks_grouped(digits, ',') || (rule.type == NUMBER_WHOLE && looks_grouped(digits, '.')))
        return wrong_input(problem,
                           "%s is \"%.40s\", which could mean thousands or a fraction; write "
                           "thousands as 1000, and a fraction as 1.5",
                           what, text);

    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    double number = strtod(digits, &end);
    if (!fits || end == digits || *end || digits[strspn(digits, "0123456789+-.eE")])
        return wrong_input(problem, "%s is \"%.40s\"; it must be a number from %.10g to %.10g",
                           what, text, rule.low, rule.high);
    if (!(number >= rule.low && number <= rule.high))
        return wrong_input(problem, "%s is %.40s, out of range; it must be from %.10g to %.10g",
                           what, text, rule.low, rule.high);
    if (rule.type == NUMBER_WHOLE && number != floor(number))
        return wrong_input(problem, "%s is %.40s; it must be a whole number", what, text);
    *value = number + 0.0;
    return true;
}

bool number_read_range(const char *text, const char *what, NumberRule rule, double ends[2],
                       Problem *problem)
{
    const char *dots = strstr(text, "..");
    size_t skip = strlen("..");
    if (!dots) {
        dots = strstr(text, "…");
        skip = strlen("…");
    }
    char first[MAX_NUMBER_LENGTH] = "";
    if (!dots || !str_append(first, sizeof first, "%.*s", (int)(dots - text), text))
        return number_read(text, what, rule, &ends[0], problem) &&
               number_read(text, what, rule, &ends[1], problem);
    if (dots[skip] == '.')
        return wrong_input(problem, "%s is \"%.40s\"; write a range with two dots, as 1..3", what,
                           text);
    if (!number_read(first, what, rule, &ends[0], problem) ||
        !number_read(dots + skip, what, rule, &ends[1], problem))
        return false;
    if (ends[0] > ends[1])
        return wrong_input(problem, "%s is %.40s, which runs backward; write %.10g..%.10g", what,
                           text, ends[1], ends[0]);
    return true;
}

NumberText number_grouped(long long value)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%lld", value);
    NumberText grouped = {""};
    for (int i = 0; i < length; i++) {
        bool comma = i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0;
        str_append(grouped.text, sizeof grouped.text, "%s%c", comma ? "," : "", digits[i]);
    }
    return grouped;
}

NumberText number_fixed(double value, int places)
{
    NumberText fixed;
    snprintf(fixed.text, sizeof fixed.text, "%.*f", places, value);
    if (fixed.text[strspn(fixed.text, "-0.")] == '\0')
        snprintf(fixed.text, sizeof fixed.text, "%.*f", places, 0.0);
    return fixed;
}

NumberText number_short(double value, int places)
{
    NumberText number = number_fixed(value, places);
    if (!strchr(number.text, '.'))
        return number;
    char *last = number.text + strlen(number.text) - 1;
    while (*last == '0')
        *last-- = '\0';
    if (*last == '.')
        *last = '\0';
    return number;
}

NumberText number_exact(float value)
{
    NumberText exact;
    snprintf(exact.text, sizeof exact.text, "%.9g", (double)value + 0.0);
    if (strchr(exact.text, '.'))
        return exact;
    if (strchr(exact.text, 'e'))
        snprintf(exact.text, sizeof exact.text, "%.8e", (double)value);
    else
        str_append(exact.text, sizeof exact.text, ".0");
    return exact;
}
