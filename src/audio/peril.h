/* How much danger the player is in, for the music and for the sound of a hunter. */
#ifndef AUDIO_PERIL_H
#define AUDIO_PERIL_H

#include "audio/report.h"
#include "sim/world.h"

/* From 0 to 1: more with each enemy that can hurt, a boss, later waves and the last life. */
float peril_danger(const World *world);

/* A kind that comes in hundreds is a crowd, and is not heard alone, unless it can spin out. */
Pursuit peril_pursuit(const World *world);

#endif
