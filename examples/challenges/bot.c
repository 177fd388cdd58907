/* A starter for the challenges that are played by a bot. Copy it, and fill in `fly`.
 *
 *     cc bot.c -o bot -lm
 *     shortarc challenge-fetch --bot ./bot
 *
 * docs/challenges/README.md explains the challenges. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PI 3.14159265358979323846

enum {
    MAX_CHASERS = 256
};

/* A ship or a chaser. x grows to the right, and y grows downward. */
typedef struct {
    double x, y;
    double heading; /* in degrees clockwise from up, from 0 to 360 */
    double speed;   /* the pixels that it moved in the last tick */
    double turn;    /* the most degrees that it can turn in a tick */
    double radius;
} Body;

/* A gate, which runs from x, y to x2, y2. */
typedef struct {
    double x, y, x2, y2;
} Line;

/* What is in the arena. Anything that a challenge lacks is all zeros. */
typedef struct {
    Body ship;
    Body rival;
    Line checkpoint;
    int chaser_count;
    Body chasers[MAX_CHASERS]; /* The nearest is first. */
} Game;

/* Returns the keys to hold, such as "thrust left". They are left, right, thrust and fire. */
static const char *fly(const Game *game)
{
    /* You will want atan2, hypot and PI.
     * To see a value, write: fprintf(stderr, "%g\n", game->ship.heading); */
    (void)game;
    return "thrust"; /* YOUR ANSWER */
}

/* Reads the six numbers that follow the first `words` words of a line. A missing one is 0. */
static void read_numbers(char *line, int words, double numbers[6])
{
    for (int i = 0; i < words; i++) {
        line += strcspn(line, " ");
        line += strspn(line, " ");
    }
    for (int i = 0; i < 6; i++)
        numbers[i] = strtod(line, &line);
}

static Body read_body(char *line)
{
    double n[6];
    read_numbers(line, 3, n);
    return (Body){n[0], n[1], n[2], n[3], n[4], n[5]};
}

static Line read_checkpoint(char *line)
{
    double n[6];
    read_numbers(line, 2, n);
    return (Line){n[0], n[1], n[2], n[3]};
}

static int starts_with(const char *line, const char *word)
{
    return strncmp(line, word, strlen(word)) == 0 && strchr(" \r\n", line[strlen(word)]);
}

/* The game describes each tick in several lines, and then says "go" and waits for the keys. */
int main(void)
{
    Game game = {0};
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        if (starts_with(line, "player")) {
            game.ship = read_body(line);
        } else if (starts_with(line, "rival")) {
            game.rival = read_body(line);
        } else if (starts_with(line, "checkpoint")) {
            game.checkpoint = read_checkpoint(line);
        } else if (starts_with(line, "chaser") && game.chaser_count < MAX_CHASERS) {
            game.chasers[game.chaser_count++] = read_body(line);
        } else if (starts_with(line, "go")) {
            puts(fly(&game));
            fflush(stdout);
            game = (Game){0};
        }
    }
    return 0;
}
