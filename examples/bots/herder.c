/* A bot that plays Tide as a person might in a first hour. It sees the enemy a quarter of a second
 * late. It keeps the crowd on its right and flies round it, firing, and breaks when a river is
 * near. It never cuts a neck on purpose. */
#include "bot.h"

enum {
    TICKS_LATE = 15,
    TICKS_OF_A_BREAK = 45
};

static const float BERTH = 150, BREAK_DISTANCE = 620, BORDER_DISTANCE = 170;

static const float RIVER_SPEED = 8;

/* The nearest river, or the nearest of the crowd. */
static const Thing *nearest(const Sight *seen, bool river)
{
    for (const Thing *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++)
        if (!enemy->spun && (enemy->speed > RIVER_SPEED) == river)
            return enemy;
    return NULL;
}

static bool is_about_to_hit(const Thing *river, Thing ship)
{
    return river && sa_distance(river->at, ship.at) < BREAK_DISTANCE &&
           fabsf(sa_arc(river->heading, sa_bearing(river->at, ship.at))) < 60;
}

static bool faces_border(const Sight *now)
{
    sa_vec2 ahead =
        sa_add(now->ship.at, sa_scale(sa_direction(now->ship.heading), BORDER_DISTANCE));
    return ahead.x < 0 || ahead.y < 0 || ahead.x > now->arena.x || ahead.y > now->arena.y;
}

/* The middle of all that it sees of the crowd, so that a stray does not lead it off. */
static sa_vec2 middle_of_crowd(const Sight *seen)
{
    sa_vec2 sum = {0, 0};
    float count = 0;
    for (const Thing *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++) {
        if (enemy->speed <= RIVER_SPEED) {
            sum = sa_add(sum, enemy->at);
            count++;
        }
    }
    return sa_scale(sum, 1 / fmaxf(count, 1));
}

/* Square to the crowd at its berth; leaning in from further off, and out from nearer. */
static float course_round(sa_vec2 crowd, sa_vec2 ship)
{
    return sa_bearing(ship, crowd) - 90 + fminf(50, (sa_distance(ship, crowd) - BERTH) / 4);
}

static Keys decide(const Sight *now)
{
    static Sight memory[TICKS_LATE + 1];
    static int break_turn, break_until;

    memory[now->tick % (TICKS_LATE + 1)] = *now;
    const Sight *seen = &memory[(now->tick + 1) % (TICKS_LATE + 1)];
    const Thing *river = nearest(seen, true);
    const Thing *prey = nearest(seen, false);
    float to_middle = sa_bearing(now->ship.at, sa_scale(now->arena, 0.5f));

    if (now->tick >= break_until && is_about_to_hit(river, now->ship)) {
        break_turn = sa_arc(now->ship.heading, to_middle) < 0 ? -1 : 1;
        break_until = now->tick + TICKS_OF_A_BREAK;
    }
    if (now->tick < break_until || faces_border(now)) {
        int turn = now->tick < break_until ? break_turn : bot_turn_to(now, to_middle);
        return (Keys){turn, .thrust = true, .fire = true};
    }
    float course = prey ? course_round(middle_of_crowd(seen), now->ship.at) : to_middle;
    return (Keys){bot_turn_to(now, course), .thrust = true, .fire = true};
}

int main(void)
{
    return bot_run(decide);
}
