/* Shared by the libFuzzer targets. Run them with scripts/fuzz. */
#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include "screens/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(fact) ((fact) ? (void)0 : fuzz_fail(#fact))
_Noreturn void fuzz_fail(const char *fact);

enum {
    MAX_LINES = 16
};

/* The input as arguments of a command, one a line. They last until the next call. */
typedef struct {
    int count;
    const char *list[MAX_LINES];
} Lines;

Lines fuzz_lines(const uint8_t *data, size_t size);

/* Writes the input as the only file of a scratch folder, and returns the folder. */
const char *fuzz_file(const char *name, const uint8_t *data, size_t size);

/* A refusal must be the user's to mend, and say something. */
void fuzz_refused(const Problem *problem);

void fuzz_draw(Game *game);

/* Plays some ticks, checks the bodies, and draws a frame. It frees the arena. Without a script, one
 * that uses every control plays. */
void fuzz_play(Arena *arena, const Script *script);

#endif
