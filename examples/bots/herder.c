/* A bot that plays Tide as a person might in a first hour. It sees the enemy a quarter of a second
 * late. It keeps the crowd on its right and flies round it, firing, and breaks when a river is
 * near. It never cuts a neck on purpose. */
#include "bot.h"

enum {
    TICKS_LATE = 15,
    TICKS_OF_A_BREAK = 40,
    A_FEW = 6
};

static const float BERTH = 150, BREAK_DISTANCE = 800, BORDER_DISTANCE = 170;

static const float LOOK_AHEAD = 400, LANE = 70, RIVER_SPEED = 8;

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

/* Whether it could fly this way for a moment: inside the border, and through no more than a few. */
static bool is_open(const Sight *seen, const Sight *now, float course)
{
    sa_vec2 nose = sa_direction(course);
    sa_vec2 end = sa_add(now->ship.at, sa_scale(nose, BORDER_DISTANCE));
    int in_the_way = 0;
    for (const Thing *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++) {
        sa_vec2 offset = sa_sub(enemy->at, now->ship.at);
        float ahead = sa_dot(nose, offset);
        in_the_way += ahead > 0 && ahead < LOOK_AHEAD && fabsf(sa_cross(nose, offset)) < LANE;
    }
    return in_the_way <= A_FEW && end.x > 0 && end.y > 0 && end.x < now->arena.x &&
           end.y < now->arena.y;
}

/* The open way that is nearest both to the one it wants and to the one it has. */
static float open_course(const Sight *seen, const Sight *now, float wanted)
{
    float best = wanted;
    float least = INFINITY;
    for (int turn = -180; turn < 180; turn += 10) {
        float course = now->ship.heading + (float)turn;
        float cost = fabsf(sa_arc(course, wanted)) + 0.6f * fabsf((float)turn);
        if (cost < least && is_open(seen, now, course)) {
            least = cost;
            best = course;
        }
    }
    return best;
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
        break_turn = is_open(seen, now, now->ship.heading - 80) ? -1 : 1;
        break_until = now->tick + TICKS_OF_A_BREAK;
    }
    if (now->tick < break_until)
        return (Keys){break_turn, .thrust = true, .fire = true};
    float course = prey ? course_round(middle_of_crowd(seen), now->ship.at) : to_middle;
    return (Keys){bot_turn_to(now, open_course(seen, now, course)), .thrust = true, .fire = true};
}

int main(void)
{
    return bot_run(decide);
}
