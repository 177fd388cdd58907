#include "pilot/partner.h"

#include "sim/edges.h"

enum {
    TICKS_PER_POINT = STEPS_PER_PARTNER_POINT * TICKS_PER_PLAN,
    /* A loop is judged by this many points, which are the last three seconds of the wake. */
    POINTS_OF_A_LOOP = 3 * TICKS_PER_SECOND / TICKS_PER_POINT
};

/* From one point to the next, a partner is expected to keep this share of its turn. */
static const float TURN_KEPT = 0.85f;

const Player *nearest_partner(const World *world, const Player *player, bool is_out)
{
    PlayerSet among = 0;
    FOR_EACH_PLAYER (other, world)
        if (players_are_partners(player, other) && other->is_out == is_out)
            among |= player_bit(other);
    if (among == 0)
        return NULL;
    return &world->state.players[nearest_player(world, ship_position(world, player),
                                                world_ship(world)->kind->edges, among, 0)];
}

static void see_wake(Partner *partner, sa_vec2 at)
{
    const Polyline *wake = &partner->player->wake;
    const int drawn = 1 + (wake->count - 1) / TICKS_PER_POINT;
    const int usable = 1 + (partner->player->unshared_points - 1) / TICKS_PER_POINT;
    partner->seen = drawn < MAX_PARTNER_WAKE ? drawn : MAX_PARTNER_WAKE;
    partner->unshared = usable < partner->seen ? partner->seen - usable : 0;
    partner->path[partner->seen - 1] = at;
    for (int back = 1; back < partner->seen; back++) {
        const sa_vec2 *newest = &wake->points[wake->count - 1];
        partner->path[partner->seen - 1 - back] =
            sa_add(at, sa_sub(*(newest - (ptrdiff_t)back * TICKS_PER_POINT), *newest));
    }
}

/* The guess is that the partner keeps its speed, and slowly comes out of the turn that the end of
 * its wake shows. */
static void guess_path(Partner *partner, const World *world)
{
    const Body ship = player_ship(world, partner->player);
    sa_vec2 *path = partner->path;
    sa_vec2 stride = sa_scale(body_step(ship), TICKS_PER_POINT);
    float turn = 0;
    if (partner->seen > 2)
        turn = sa_arc(sa_bearing(path[partner->seen - 3], path[partner->seen - 2]),
                      sa_bearing(path[partner->seen - 2], path[partner->seen - 1]));
    for (int i = partner->seen; i < partner_points_after(partner, PARTNER_STEPS); i++) {
        stride = sa_rotate(stride, i == partner->seen ? turn / 2 : turn);
        turn *= TURN_KEPT;
        path[i] = sa_add(path[i - 1], stride);
        if (ship.pool->kind->edges != EDGES_WRAP)
            path[i] = edges_inside(world->arena, path[i], body_radius(ship));
    }
}

void partner_see(Partner *partner, const World *world, const Player *player, sa_vec2 at)
{
    partner->player = player;
    see_wake(partner, at);
    guess_path(partner, world);
}

bool partner_is_looping(const Partner *partner, sa_vec2 place)
{
    float degrees = 0, latest = 0;
    float bearing = sa_bearing(place, partner->path[partner->seen - 1]);
    for (int back = 1; back < partner->seen && back <= POINTS_OF_A_LOOP; back++) {
        const float earlier = sa_bearing(place, partner->path[partner->seen - 1 - back]);
        degrees += sa_arc(earlier, bearing);
        latest = back == 1 ? degrees : latest;
        bearing = earlier;
    }
    return fabsf(degrees) > 180 && degrees * latest > 0;
}
