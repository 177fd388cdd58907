/* What a bot is told. See docs/bots.md. */
#ifndef RUN_BRIEFING_H
#define RUN_BRIEFING_H

#include "base/buffer.h"
#include "sim/world.h"

void briefing_of_arena(Buffer *out, const Arena *arena);
void briefing_of_tick(Buffer *out, const World *world);

#endif
