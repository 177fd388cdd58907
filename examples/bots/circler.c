/* A bot that holds a turn and fires, and so closes a small loop every second and a half. It leaves
 * its circle only to dodge what is about to hit it, which it sees at once. */
#include "bot.h"

enum {
    TICKS_AHEAD = 20,
    TICKS_OF_A_DODGE = 18
};

/* The narrowest gap to anything harmful, if the ship holds a turn and all else flies straight. */
static float gap_if(const Sight *sight, int turn)
{
    Thing ship = sight->ship;
    float least = INFINITY;
    for (int tick = 1; tick <= TICKS_AHEAD; tick++) {
        ship.heading += (float)turn * ship.turn;
        ship.at = sa_add(ship.at, sa_scale(sa_direction(ship.heading), ship.speed));
        for (const Thing *enemy = sight->enemies; enemy < sight->enemies + sight->enemy_count;
             enemy++) {
            sa_vec2 at = sa_add(enemy->at,
                                sa_scale(sa_direction(enemy->heading), enemy->speed * (float)tick));
            if (enemy->hurts)
                least = fminf(least, sa_distance(at, ship.at) - enemy->radius - ship.radius);
        }
    }
    return least;
}

static Keys decide(const Sight *sight)
{
    static int dodge, dodge_until;
    if (sight->tick >= dodge_until && gap_if(sight, 1) < 0) {
        dodge = gap_if(sight, 0) > gap_if(sight, -1) ? 0 : -1;
        dodge_until = sight->tick + TICKS_OF_A_DODGE;
    }
    return (Keys){sight->tick < dodge_until ? dodge : 1, .thrust = true, .fire = true};
}

int main(void)
{
    return bot_run(decide);
}
