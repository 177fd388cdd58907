/* Runs the real game on some keys and reads its trace, so that a step can be played beside it. */
#ifndef TUTORIAL_BESIDE_H
#define TUTORIAL_BESIDE_H

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/check.h"

enum {
    MOST_TICKS = 900,
    MOST_TRACED = 32
};

typedef struct {
    int id;
    sa_vec2 at;
    float heading;
} Traced;

/* The keys held in one tick, and the bodies after it. */
typedef struct {
    Uint8 keys[SDL_NUM_SCANCODES];
    Traced ship, chasers[MOST_TRACED], shots[MOST_TRACED];
    int chaser_count, shot_count;
} Moment;

typedef struct {
    int ticks;
    Moment moments[MOST_TICKS + 1];
} Flight;

/* Holds random keys for random spells, and writes them as an input script. Seed 0 holds none. */
static inline void choose_keys(Flight *flight, int seed, FILE *script)
{
    static const struct {
        SDL_Scancode key;
        const char *action;
        float chance;
    } KEYS[] = {{SDL_SCANCODE_LEFT, "left", 0.3f}, {SDL_SCANCODE_RIGHT, "right", 0.3f},
                {SDL_SCANCODE_UP, "thrust", 0.7f}, {SDL_SCANCODE_SPACE, "fire", 0.8f},
                {SDL_SCANCODE_1, "ai-on", 0.7f},   {SDL_SCANCODE_2, "ai-off", 0.1f}};
    Random random = {(uint64_t)seed};
    for (int first = 1, last; seed != 0 && first <= MOST_TICKS; first = last + 1) {
        last = (int)fminf((float)first + random_between(&random, 0, 40), MOST_TICKS);
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            if (random_between(&random, 0, 1) >= KEYS[i].chance)
                continue;
            fprintf(script, "%d..%d %s\n", first, last, KEYS[i].action);
            for (int tick = first; tick <= last; tick++)
                flight->moments[tick].keys[KEYS[i].key] = 1;
        }
    }
}

static inline void read_trace(Flight *flight, FILE *trace)
{
    char line[256], kind[16];
    Traced body;
    while (fgets(line, sizeof line, trace)) {
        if (sscanf(line, "%d,%15[^,],%d,%*[^,],%f,%f,%f", &flight->ticks, kind, &body.id,
                   &body.at.x, &body.at.y, &body.heading) != 6)
            continue;
        assert_in_range(flight->ticks, 0, MOST_TICKS);
        Moment *moment = &flight->moments[flight->ticks];
        assert_true(moment->chaser_count < MOST_TRACED && moment->shot_count < MOST_TRACED);
        if (strcmp(kind, "player") == 0)
            moment->ship = body;
        else if (strcmp(kind, "chaser") == 0)
            moment->chasers[moment->chaser_count++] = body;
        else
            moment->shots[moment->shot_count++] = body;
    }
}

/* The game is the one beside this program. Free the result. */
static inline Flight *fly_the_game(const char *arguments, int seed)
{
    Flight *flight = must_exist(calloc(1, sizeof *flight), NULL);
    char path[] = "/tmp/shortarc-keys-XXXXXX", command[256];
    FILE *script = must_exist(fdopen(mkstemp(path), "w"), NULL);
    choose_keys(flight, seed, script);
    fclose(script);

    char *folder = must_exist(SDL_GetBasePath(), NULL);
    setenv("GAME_FOLDER", folder, 1);
    SDL_free(folder);
    snprintf(command, sizeof command,
             "\"$GAME_FOLDER/shortarc\" %s --headless --seed %d --ticks %d --input %s --trace "
             "/dev/stdout 2>&1",
             arguments, seed, MOST_TICKS, path);
    FILE *trace = must_exist(popen(command, "r"), NULL);
    read_trace(flight, trace);
    int status = pclose(trace);
    remove(path);
    assert_int_equal(status, 0);
    return flight;
}

#endif
