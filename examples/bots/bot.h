/* All that a bot for Shortest Arc needs: it reads each tick, and writes your answer.
 *
 *     static Keys decide(const Sight *sight) { return (Keys){.thrust = true}; }
 *     int main(void) { return bot_run(decide); }
 *
 *     cc -O2 -I ../../include mine.c -o mine -lm && shortarc sortie --bot ./mine
 *
 * docs/bots.md describes the lines that go back and forth. */
#ifndef BOT_H
#define BOT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shortarc/angle.h"

enum {
    MAX_SEEN = 256
};

typedef struct {
    sa_vec2 at;
    float heading, speed, turn, radius;
    bool is_shot, hurts, shielded, spun;
} Thing;

typedef struct {
    sa_vec2 from, to;
    float radius;
} Line;

/* One tick, as the game tells it. */
typedef struct {
    int tick;
    sa_vec2 arena;
    Thing ship;
    int enemy_count, wall_count;
    Thing enemies[MAX_SEEN]; /* chasers and their shots, nearest first */
    Line walls[MAX_SEEN];
    bool sees_gate;
    sa_vec2 gate; /* the middle of the nearest */
} Sight;

typedef struct {
    int turn; /* -1 for left, 1 for right */
    bool thrust, brake, fire;
} Keys;

/* The way to turn to a bearing, or 0 when that is near enough. */
static inline int bot_turn_to(const Sight *sight, float bearing)
{
    float arc = sa_arc(sight->ship.heading, bearing);
    return (arc > 3) - (arc < -3);
}

/* Reads so many numbers, after skipping so many words. Returns the rest of the line. */
static inline const char *bot_numbers(const char *line, int skipped, float *numbers, int count)
{
    for (int i = 0; i < skipped; i++)
        line += strcspn(line, " ") + (strchr(line, ' ') != NULL);
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtof(line, &end);
        line = end;
    }
    return line;
}

static inline bool bot_line_is(const char *line, const char *word)
{
    return strncmp(line, word, strlen(word)) == 0 && strchr(" \n", line[strlen(word)]);
}

static inline Thing bot_thing(const char *line)
{
    float n[6];
    const char *words = bot_numbers(line, 3, n, 6);
    return (Thing){{n[0], n[1]},
                   n[2],
                   n[3],
                   n[4],
                   n[5],
                   bot_line_is(line, "shot"),
                   strstr(words, "hurts") != NULL,
                   strstr(words, "shielded") != NULL,
                   strstr(words, "spun") != NULL};
}

/* A line that it does not know is skipped. */
static inline void bot_read(Sight *sight, const char *line)
{
    float n[5];
    if (bot_line_is(line, "arena")) {
        bot_numbers(line, 1, n, 2);
        sight->arena = sa_vec(n[0], n[1]);
    } else if (bot_line_is(line, "tick")) {
        sight->tick = (int)strtol(line + strlen("tick"), NULL, 10);
        sight->enemy_count = sight->wall_count = 0;
        sight->sees_gate = false;
    } else if (bot_line_is(line, "player")) {
        sight->ship = bot_thing(line);
    } else if (bot_line_is(line, "chaser") ||
               (bot_line_is(line, "shot") && bot_thing(line).hurts)) {
        if (sight->enemy_count < MAX_SEEN)
            sight->enemies[sight->enemy_count++] = bot_thing(line);
    } else if (bot_line_is(line, "wall") && sight->wall_count < MAX_SEEN) {
        bot_numbers(line, 1, n, 5);
        sight->walls[sight->wall_count++] = (Line){{n[0], n[1]}, {n[2], n[3]}, n[4]};
    } else if (bot_line_is(line, "checkpoint")) {
        bot_numbers(line, 2, n, 4);
        sa_vec2 middle = sa_vec((n[0] + n[2]) / 2, (n[1] + n[3]) / 2);
        if (!sight->sees_gate ||
            sa_distance(sight->ship.at, middle) < sa_distance(sight->ship.at, sight->gate))
            sight->gate = middle;
        sight->sees_gate = true;
    }
}

/* Plays until the game closes our input. */
static inline int bot_run(Keys (*decide)(const Sight *sight))
{
    static Sight sight;
    char line[512];
    while (fgets(line, sizeof line, stdin)) {
        bot_read(&sight, line);
        if (!bot_line_is(line, "go"))
            continue;
        Keys keys = decide(&sight);
        printf("%s%s%s%s%s\n", keys.turn < 0 ? "left " : "", keys.turn > 0 ? "right " : "",
               keys.thrust ? "thrust " : "", keys.brake ? "down " : "", keys.fire ? "fire" : "");
        fflush(stdout); /* or the game would wait for ever */
    }
    return 0;
}

#endif
