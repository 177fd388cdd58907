#include "support/check.h"

#include <stdlib.h>
#include <string.h>

void check_near(double value, double expected, double tolerance, const char *what, const char *file,
                int line)
{
    if (fabs(value - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not within %g of %.9g\n", what, value, tolerance, expected);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text);
    _fail(file, line);
}

void *must_exist(void *pointer, const Problem *problem)
{
    if (pointer)
        return pointer;
    fail_msg("%s", problem ? problem->message : "something is missing");
    abort();
}

/* Fontconfig keeps offsets in place of pointers, so what it still holds at exit looks leaked. */
const char *__lsan_default_suppressions(void); // NOLINT(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void)  // NOLINT(bugprone-reserved-identifier)
{
    return "leak:libfontconfig";
}
