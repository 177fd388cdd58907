/* What the tests of saved games share: a small arena, and ways to play, leave and continue it. */
#ifndef SUPPORT_SAVES_H
#define SUPPORT_SAVES_H

#include "support/hands.h"

/* A target stands in the line of fire, and two slow hunters come for the two lives. */
#define RANGE(more)                                                                                \
    "[arena]\ntitle = Range\nranking = score\n" more                                               \
    "[player]\nlives = 2\nweapon = gun\n[weapon gun]\n"                                            \
    "[chaser target]\nx = 320\ny = 60\nspeed = 0\nscore = 70\n"                                    \
    "[chaser hunter]\nx = 320\ny = 470\nheading = 0\nspeed = 0.5\ntouch = hurt\n"                  \
    "[chaser second]\nx = 20\ny = 240\nheading = 90\nspeed = 0.4\ntouch = hurt\n"

const WorldState *state_of(const Game *game);
void play_until(Game *game, int tick);
void catch_up(Game *game);
Game *launch_and_continue(void);

/* Starts a game by a request, flies it for a while with the gun firing, and pauses. */
void fly_and_pause(Game *game, Request start, int ticks);

const char *write_range(const char *home);
const char *path_of_save(const Game *game);
int count_saves(const char *home);

/* Plays the replay that is kept for a score, and checks that it gives that score. */
void assert_replay_gives(const char *home, const Score *score);

/* Makes every write to a file fail, or work again. */
void fill_disk(bool is_full);

/* Launches the game with --record, flies the range and pauses. `path` gets the recording's path. */
Game *launch_recorded_range(const char *home, char path[PATH_SIZE]);

/* Plays one tick with the gun firing, and now and then presses or lets go of a key. */
void fly_at_random(Game *game, uint64_t *seed);

#endif
