#include "view/hud/epilogue.h"

#include "base/strings.h"

/* Of the kinds that fire a weapon, one that is alive if there is any. */
static const Kind *shooter_of(const World *world, int weapon)
{
    const Kind *shooter = NULL;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->kind->weapon.index == weapon &&
            (!shooter || pool->count > 0))
            shooter = pool->kind;
    return shooter ? shooter : &world->arena->kinds[weapon];
}

Epilogue epilogue_of(const World *world)
{
    static const char *const VERBS[] = {
        [HARM_TOUCH] = "Hit by", [HARM_SHOT] = "Shot by", [HARM_WIRE] = "Caught on the wire of"};
    const Player *player = &world->state.player;
    Epilogue epilogue = {.more = world->state.outcome == OUTCOME_WON ? world->arena->ending : ""};
    if (player->lives > 0 || player->harm == HARM_NONE)
        return epilogue;
    const Kind *kind = player->harm == HARM_SHOT ? shooter_of(world, player->harmed_by)
                                                 : &world->arena->kinds[player->harmed_by];
    str_append(epilogue.cause, sizeof epilogue.cause, "%s %s.", VERBS[player->harm],
               kind_title(kind));
    epilogue.more = kind->advice;
    epilogue.killer = kind;
    return epilogue;
}
