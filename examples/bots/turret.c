/* A bot that never moves. It turns to the nearest chaser that has no shield, or else to the nearest
 * of all, leads it perfectly, and fires. */
#include "bot.h"

static const float SHOT_SPEED = 12;

static const Thing *target_of(const Sight *sight)
{
    const Thing *nearest = NULL;
    for (const Thing *enemy = sight->enemies; enemy < sight->enemies + sight->enemy_count;
         enemy++) {
        if (enemy->is_shot)
            continue;
        if (!enemy->shielded)
            return enemy;
        nearest = nearest ? nearest : enemy;
    }
    return nearest;
}

static Keys decide(const Sight *sight)
{
    const Thing *target = target_of(sight);
    sa_vec2 aim;
    if (!target)
        return (Keys){.fire = true};
    sa_lead(sight->ship.at, SHOT_SPEED, target->at,
            sa_scale(sa_direction(target->heading), target->speed), &aim);
    return (Keys){bot_turn_to(sight, sa_bearing(sight->ship.at, aim)), .fire = true};
}

int main(void)
{
    return bot_run(decide);
}
