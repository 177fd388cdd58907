/* How every layer reports failure: one message for the user, and the exit status it deserves. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

#if defined(__GNUC__) && !defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    PATH_SIZE = 4096
};

typedef enum {
    STATUS_DONE = 0,
    STATUS_MACHINE = 1, /* the machine failed us */
    STATUS_INPUT = 2,   /* a wrong call or a wrong file */
    STATUS_DIFFERS = 3, /* a replay is not what it claims */
} Status;

typedef struct {
    Status status;
    bool located; /* the message starts with its place */
    char message[PATH_SIZE + 1024];
} Problem;

void problem_set(Problem *problem, Status status, const char *format, ...) PRINTF_LIKE(3);

/* Puts "PLACE:LINE: " before the message, or "PLACE: " for line 0. */
void problem_place(Problem *problem, const char *place, int line);

/* Each of these is false, so that a caller can write `return wrong_input(problem, ...)`. */
#define wrong_input(problem, ...) (problem_set(problem, STATUS_INPUT, __VA_ARGS__), false)
#define machine_failed(problem, ...) (problem_set(problem, STATUS_MACHINE, __VA_ARGS__), false)
#define problem_at(problem, place, line) (problem_place(problem, place, line), false)

#endif
