#include "sim/helm.h"

Helm helm_of(const World *world)
{
    const Pool *player = world_player(world);
    return (Helm){player->speed[0], player->turn[0], player->heading[0], pool_step(player, 0)};
}

void helm_rotate(Helm *helm, const Kind *kind, Actions actions)
{
    (void)kind;
    int side = actions_axis(actions, ACTION_LEFT, ACTION_RIGHT);
    helm->heading = sa_wrap(helm->heading + (float)side * helm->turn);
    float speed = actions_have(actions, ACTION_THRUST) ? helm->speed : 0;
    helm->step = sa_scale(sa_direction(helm->heading), speed);
}
