#include "run/trace.h"

#include <inttypes.h>

#include "text/number.h"

const char *trace_role(Role role)
{
    static const char *const ROLES[] = {[ROLE_PLAYER] = "player",
                                        [ROLE_CHASER] = "chaser",
                                        [ROLE_ALLY] = "ally",
                                        [ROLE_SHOT] = "shot",
                                        [ROLE_PICKUP] = "pickup"};
    return ROLES[role];
}

void trace_header(FILE *file)
{
    fputs("tick,kind,id,name,x,y,heading,speed\n", file);
}

/* A name starts with a letter and has no comma or quote, so it needs no escaping. */
void trace_tick(FILE *file, const World *world)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->count; i++)
            fprintf(file, "%d,%s,%" PRIu32 ",%s,%s,%s,%s,%s\n", world->state.tick,
                    trace_role(pool->kind->role), pool->id[i], pool->kind->name,
                    number_exact(pool->x[i]).text, number_exact(pool->y[i]).text,
                    number_exact(pool->heading[i]).text,
                    number_exact(pool_step_length(pool, i)).text);
}
