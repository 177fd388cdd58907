/* A bot that plays as a person might in a first hour. It sees the enemy a quarter of a second late,
 * aims a little off, flees what is close, and breaks when a hunter is near. It never loops on
 * purpose. With the argument `no-break` it only flees. */
#include "bot.h"

enum {
    TICKS_LATE = 15,
    TICKS_OF_A_BREAK = 36,
    TICKS_OF_AN_ERROR = 40 /* then its aim is off to the other side */
};

static const float AIM_ERROR = 6, SHOT_SPEED = 15;
static const float BREAK_DISTANCE = 230, FLEE_DISTANCE = 150, WALL_DISTANCE = 110;

static bool breaks = true;

/* The enemy as it was a moment ago. */
static const Sight *remember(const Sight *now)
{
    static Sight memory[TICKS_LATE + 1];
    memory[now->tick % (TICKS_LATE + 1)] = *now;
    return &memory[(now->tick + 1) % (TICKS_LATE + 1)];
}

/* A hunter is shielded and fast, and this one is pointing at the ship. */
static const Thing *hunter_near(const Sight *seen, Thing ship)
{
    for (const Thing *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++)
        if (enemy->shielded && enemy->speed > 5 &&
            sa_distance(enemy->at, ship.at) < BREAK_DISTANCE &&
            fabsf(sa_arc(enemy->heading, sa_bearing(enemy->at, ship.at))) < 25)
            return enemy;
    return NULL;
}

/* Away from a place: 1 when on it, and 0 from `distance` on. */
static sa_vec2 push_from(sa_vec2 place, sa_vec2 ship, float distance)
{
    return sa_scale(sa_normalize(sa_sub(ship, place)),
                    fmaxf(0, 1 - sa_distance(ship, place) / distance));
}

static sa_vec2 push_from_enemies(const Sight *seen, Thing ship)
{
    sa_vec2 push = {0, 0};
    for (const Thing *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++)
        if (!enemy->spun)
            push = sa_add(push, push_from(enemy->at, ship.at, FLEE_DISTANCE + enemy->radius));
    return push;
}

static sa_vec2 push_from_border(const Sight *sight)
{
    sa_vec2 at = sight->ship.at;
    const sa_vec2 nearest[] = {
        {0, at.y}, {sight->arena.x, at.y}, {at.x, 0}, {at.x, sight->arena.y}};
    sa_vec2 push = {0, 0};
    for (int i = 0; i < 4; i++)
        push = sa_add(push, push_from(nearest[i], at, WALL_DISTANCE));
    return push;
}

/* To the nearest chaser that can be shot, or else to the middle of the arena. */
static float bearing_to_prey(const Sight *seen, const Sight *now)
{
    sa_vec2 aim = sa_scale(now->arena, 0.5f);
    for (const Thing *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++) {
        if (!enemy->is_shot && !enemy->shielded) {
            sa_lead(now->ship.at, SHOT_SPEED, enemy->at,
                    sa_scale(sa_direction(enemy->heading), enemy->speed), &aim);
            break;
        }
    }
    return sa_bearing(now->ship.at, aim) +
           (now->tick / TICKS_OF_AN_ERROR % 2 ? AIM_ERROR : -AIM_ERROR);
}

static Keys decide(const Sight *now)
{
    static int break_turn, break_until;
    const Sight *seen = remember(now);
    const Thing *hunter = breaks ? hunter_near(seen, now->ship) : NULL;
    Keys keys = {.thrust = true, .fire = true};

    /* It breaks across the hunter's path, whichever way that is the shorter turn. */
    if (hunter && now->tick >= break_until) {
        float off_its_line = sa_arc(hunter->heading, now->ship.heading);
        break_turn = (off_its_line > 0) == (fabsf(off_its_line) < 120) ? 1 : -1;
        break_until = now->tick + TICKS_OF_A_BREAK;
    }

    sa_vec2 push = sa_add(push_from_enemies(seen, now->ship), push_from_border(now));
    if (now->sees_gate)
        keys.turn = bot_turn_to(now, sa_bearing(now->ship.at, now->gate));
    else if (now->tick < break_until)
        keys.turn = break_turn;
    else if (sa_length(push) > 0)
        keys.turn = bot_turn_to(now, sa_heading(push));
    else
        keys.turn = bot_turn_to(now, bearing_to_prey(seen, now));
    return keys;
}

int main(int argc, char **argv)
{
    breaks = argc < 2 || strcmp(argv[1], "no-break") != 0;
    return bot_run(decide);
}
