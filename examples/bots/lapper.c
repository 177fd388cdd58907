/* A bot that laps the arena, firing, and takes no notice of the enemy.
 *
 *     lapper GAP
 *
 * keeps this far from the border. */
#include "bot.h"

static float gap = 60;

static Keys decide(const Sight *sight)
{
    static int next;
    const sa_vec2 corners[] = {{gap, gap},
                               {sight->arena.x - gap, gap},
                               {sight->arena.x - gap, sight->arena.y - gap},
                               {gap, sight->arena.y - gap}};
    if (sa_distance(sight->ship.at, corners[next]) < 70)
        next = (next + 1) % 4;
    return (Keys){bot_turn_to(sight, sa_bearing(sight->ship.at, corners[next])), .thrust = true,
                  .fire = true};
}

int main(int argc, char **argv)
{
    if (argc > 1)
        gap = strtof(argv[1], NULL);
    return bot_run(decide);
}
