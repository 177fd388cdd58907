/* Reads a World after a tick, and says what is to be heard of it. */
#ifndef AUDIO_LISTENER_H
#define AUDIO_LISTENER_H

#include "audio/mixer.h"
#include "sim/world.h"

/* Starts as all zeros. Its times are the ticks that are left. */
typedef struct {
    int cooldowns[SOUND_COUNT]; /* until an event may play it again */
    int fatigue[SOUND_COUNT];   /* of one that keeps coming, which is then softer */
    int weapon_cooldowns[MAX_KINDS];
    unsigned shots[MAX_KINDS]; /* that have been heard */
    int chain, chain_time;     /* of wrecks */
    int last_tick;
    bool had_boss;
    Random random;
} Listener;

SoundReport listener_hear(Listener *listener, const World *world);

#endif
