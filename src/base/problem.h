/* Error reporting for the whole program. A function that can fail takes a Problem. On failure it
 * fills that in with a message for the user and an exit status, and returns false or NULL. Its
 * callers may add the file and line, and the top of the program shows the message.
 *
 * This header also holds a few definitions that nearly every file needs. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

/* Makes the compiler check a function's arguments against its printf format, which is the parameter
 * at `position`, counting from 1. */
#if defined(__GNUC__) && !defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

/* The number of items in an array, as an int. It does not work on a pointer. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    PATH_SIZE = 4096
};

/* The program's exit statuses. */
typedef enum {
    STATUS_DONE = 0,
    STATUS_MACHINE = 1, /* the system failed, as when memory or the disk is full */
    STATUS_INPUT = 2,   /* an option or a file is wrong */
    STATUS_DIFFERS = 3, /* a replay does not give the result that it records */
} Status;

typedef struct {
    Status status;
    bool located; /* the message already starts with a file name or an option */
    char message[PATH_SIZE + 1024];
} Problem;

/* Sets a problem's status and message. Control characters become "?", so it is safe to print. */
void problem_set(Problem *problem, Status status, const char *format, ...) PRINTF_LIKE(3);

/* Puts "PLACE:LINE: " before the message, or only "PLACE: " if `line` is not positive. */
void problem_place(Problem *problem, const char *place, int line);

/* Shorthands that fill in a problem and evaluate to false, so that a function can fail in one
 * statement: `return wrong_input(problem, ...)`. */
#define wrong_input(problem, ...) (problem_set(problem, STATUS_INPUT, __VA_ARGS__), false)
#define machine_failed(problem, ...) (problem_set(problem, STATUS_MACHINE, __VA_ARGS__), false)
#define problem_at(problem, place, line) (problem_place(problem, place, line), false)

#endif
