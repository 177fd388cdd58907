/* Reads a World after a tick, and decides what the player should hear of it.
 *
 * A tick can have hundreds of events, so the listener picks a few, and softens those that keep
 * repeating. It also chooses the music's theme, measures the danger, and finds the hunter whose
 * engine is heard. It runs on the game's thread, and never changes the World. */
#ifndef AUDIO_LISTENER_H
#define AUDIO_LISTENER_H

#include "audio/mixer.h"
#include "sim/world.h"

/* What the listener remembers between ticks. Initialise it to all zeros. */
typedef struct {
    int cooldowns[SOUND_COUNT];    /* The ticks until each effect may play again. */
    int kind_cooldowns[MAX_KINDS]; /* The ticks until each kind's own sound may play again. */
    int fatigue[SOUND_COUNT];      /* Grows when an effect repeats often, and makes it softer. */
    unsigned shots[MAX_KINDS];     /* How many shots of each weapon have been heard. */
    int chain;                     /* The number of wrecks in the present chain of wrecks. */
    int chain_time;                /* The ticks until that chain ends, if no wreck is added. */
    int last_tick;                 /* The World's tick at the previous call. */
    int last_second;               /* The second of the wave's clock at the previous call. */
    bool had_boss;                 /* Whether there was a boss at the previous call. */
    bool was_bumping; /* Whether the ship was bumping into something at the previous call. */
    Random random;
} Listener;

/* Returns the report of the World's last tick. Call it once for each tick. */
SoundReport listener_hear(Listener *listener, const World *world);

#endif
