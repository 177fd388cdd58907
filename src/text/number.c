#include "text/number.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"

enum {
    MAX_NUMBER_LENGTH = 128
};

static const char DIGITS[] = "0123456789";

/* The units that may follow a number, with their sizes. Where one is the end of another, as "s" is
 * of "ms", the longer must come first. */
static const struct {
    NumberType type;
    const char *ending;
    double size;
} UNITS[] = {
    {NUMBER_ANGLE, "°", 1},
    {NUMBER_ANGLE, "º", 1},
    {NUMBER_ANGLE, "˚", 1},
    {NUMBER_ANGLE, "degrees", 1},
    {NUMBER_ANGLE, "degree", 1},
    {NUMBER_ANGLE, "deg", 1},
    {NUMBER_TICKS, "ticks", 1},
    {NUMBER_TICKS, "tick", 1},
    {NUMBER_TICKS, "frames", 1},
    {NUMBER_TICKS, "minutes", 60 * TICKS_PER_SECOND},
    {NUMBER_TICKS, "minute", 60 * TICKS_PER_SECOND},
    {NUMBER_TICKS, "min", 60 * TICKS_PER_SECOND},
    {NUMBER_TICKS, "ms", TICKS_PER_SECOND / 1000.0},
    {NUMBER_TICKS, "seconds", TICKS_PER_SECOND},
    {NUMBER_TICKS, "second", TICKS_PER_SECOND},
    {NUMBER_TICKS, "secs", TICKS_PER_SECOND},
    {NUMBER_TICKS, "sec", TICKS_PER_SECOND},
    {NUMBER_TICKS, "s", TICKS_PER_SECOND},
    {NUMBER_PIXELS, "pixels", 1},
    {NUMBER_PIXELS, "px", 1},
    {NUMBER_SHARE, "%", 0.01},
};

/* Removes a unit from the end of a text, and returns its size. Returns 1 if there is no unit. */
static double cut_unit(char *text, NumberType type)
{
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (UNITS[i].type == type && str_ends_with(text, UNITS[i].ending)) {
            text[strlen(text) - strlen(UNITS[i].ending)] = '\0';
            return UNITS[i].size;
        }
    }
    return 1;
}

/* If the text starts with one of the signs, advances past it and returns true. */
static bool skip_one_of(char **text, const char *const *signs)
{
    for (; *signs; signs++)
        if (str_take(text, *signs))
            return true;
    return false;
}

char *number_plain_minus(char *text)
{
    static const char *const DASHES[] = {"–", "—", "‒", "‐", "‑", "−", "－", NULL};
    if (skip_one_of(&text, DASHES))
        *--text = '-';
    return text;
}

/* Reads the degree sign, minutes and seconds that may follow whole degrees, as in 45°30'15".
 * Returns them as a fraction of a degree, and advances past them. */
static double read_minutes(char **text)
{
    static const char *const SIGNS[][6] = {
        {"°", "º", "˚"}, {"'", "′", "’", "´"}, {"\"", "″", "”", "''", "′′"}};
    char *at = *text + strspn(*text, " ");
    double degrees = 0;
    if (!skip_one_of(&at, SIGNS[0]))
        return 0;
    for (int part = 1; part <= 2; part++) {
        char *end = at;
        at += strspn(at, " ");
        double count = char_is_digit(*at) ? strtod(at, &end) : 60;
        bool is_seconds = skip_one_of(&(char *){end}, SIGNS[2]);
        if (count < 60 && is_seconds == (part == 2) && skip_one_of(&end, SIGNS[part])) {
            degrees += count / (part == 1 ? 60 : 3600);
            *text = at = end;
        }
    }
    return degrees;
}

/* Whether `mark` could be a thousands separator in the text, as in 1,000 or 1.000. */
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
    str_cut_ending(digits, "/tick");
    double unit = cut_unit(digits, rule.type);
    digits = number_plain_minus(str_trim(digits));
    bool whole = rule.type == NUMBER_WHOLE || (rule.type == NUMBER_TICKS && unit == 1);
    const char *counted = rule.type == NUMBER_ANGLE ? " degrees" : "";
    if (rule.type == NUMBER_TICKS)
        counted = " ticks (60 a second), or a time such as 0.5s";
    if (looks_grouped(digits, ',') || (whole && looks_grouped(digits, '.')))
        return wrong_input(problem,
                           "%s is \"%.40s\", which could mean thousands or a fraction; write "
                           "thousands as 1000, and a fraction as 1.5",
                           what, text);

    const size_t comma = strcspn(digits, ",");
    if (digits[comma])
        digits[comma] = '.';
    char *end = NULL;
    double number = strtod(digits, &end);
    bool plain = end > digits && end <= digits + strspn(digits, "0123456789+-.eE");
    if (rule.type == NUMBER_ANGLE && number == floor(number))
        number += copysign(read_minutes(&end), number);
    number = rule.type == NUMBER_TICKS && !whole ? round(number * unit) : number * unit;
    if (!fits || !plain || *end)
        return wrong_input(problem, "%s is \"%.40s\"; it must be a number from %.10g to %.10g%s",
                           what, text, rule.low, rule.high, counted);
    if (!(number >= rule.low && number <= rule.high))
        return wrong_input(problem, "%s is %.40s, out of range; it must be from %.10g to %.10g%s",
                           what, text, rule.low, rule.high, counted);
    if (whole && number != floor(number))
        return wrong_input(problem, "%s is %.40s; it must be a whole number%s%s", what, text,
                           *counted ? " of" : "", counted);
    *value = number + 0.0;
    return true;
}

bool number_read_whole(const char *text, const char *what, int low, int high, int *whole,
                       Problem *problem)
{
    double value = 0;
    if (!number_read(text, what, (NumberRule){NUMBER_WHOLE, low, high}, &value, problem))
        return false;
    *whole = (int)value;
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

bool number_read_seed(const char *text, const char *what, uint64_t *seed, Problem *problem)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return (char_is_digit(*text) && !*end && errno == 0) ||
           wrong_input(problem,
                       "%s is \"%.40s\"; it must be a whole number from 0 to 18446744073709551615",
                       what, text);
}
