#include "lab/page_path.h"

#include "base/clamp.h"
#include "lab/pages.h"

static const float SLACK = 0.01f; /* for the rounding that steps add up */

typedef struct {
    sa_vec2 at;
    float heading;
} Traveller;

sa_vec2 journey_target(const Lab *lab, Way way, int tick)
{
    bool moves = way == WAY_CHASE || way == WAY_LEAD;
    return sa_add(lab->to, sa_scale(lab->velocity, moves ? (float)tick : 0));
}

static sa_vec2 step_of(const Lab *lab, Way way, Traveller *me, int tick)
{
    sa_vec2 aim = journey_target(lab, way, tick);
    sa_vec2 d = sa_sub(aim, me->at);
    if (way == WAY_STEPS)
        return sa_vec(clamp(d.x, -lab->speed, lab->speed), clamp(d.y, -lab->speed, lab->speed));
    if (way == WAY_LERP)
        return sa_sub(
            sa_add(lab->from, sa_scale(sa_sub(lab->to, lab->from), (float)tick / LERP_TICKS)),
            me->at);
    if (sa_length(d) <= lab->speed)
        return d;
    if (way == WAY_LEAD)
        sa_lead(me->at, lab->speed, journey_target(lab, way, tick - 1), lab->velocity, &aim);
    me->heading =
        sa_turn_toward(me->heading, sa_bearing(me->at, aim), way == WAY_TURNING ? lab->turn : 180);
    return sa_scale(sa_direction(me->heading), lab->speed);
}

/* Goes on for at most `journey->shown` ticks, and keeps the points of some of them. */
static int travel(const Lab *lab, Way way, Journey *journey)
{
    Traveller me = {lab->from, lab_course(lab, lab->heading)};
    int stride = journey->shown / JOURNEY_POINTS + 1;
    int tick = 0;
    journey->count = 0;
    for (; tick < journey->shown && sa_distance(me.at, journey_target(lab, way, tick)) > SLACK;
         tick++) {
        if (tick % stride == 0)
            journey->path[journey->count++] = me.at;
        me.at = sa_add(me.at, step_of(lab, way, &me, tick + 1));
    }
    journey->path[journey->count++] = me.at;
    return sa_distance(me.at, journey_target(lab, way, tick)) > SLACK ? NEVER : tick;
}

int journey_ticks(const Lab *lab, Way way)
{
    return travel(lab, way, &(Journey){.shown = MAX_JOURNEY_TICKS});
}

Journey journey_make(const Lab *lab, Way way)
{
    Journey journey = {.ticks = journey_ticks(lab, way)};

    /* Of a journey without end, enough to see why. */
    float direct = sa_distance(lab->from, lab->to) / fmaxf(lab->speed, 0.1f);
    float lap = way == WAY_TURNING && lab->turn >= 0.5f ? 400 / lab->turn : 0;
    journey.shown = journey.ticks == NEVER ? (int)fminf(1.5f * direct + lap + 1, MAX_JOURNEY_TICKS)
                                           : journey.ticks;
    travel(lab, way, &journey);
    return journey;
}

void journey_write_code(const Lab *lab, Buffer *out)
{
    code_vector(out, "from", lab->from);
    code_vector(out, "to", lab->to);
    code_vector(out, "velocity", lab->velocity);
    buffer_print(out, "    float speed = %s, turn = %s, first_heading = %s; /* compass%s */\n",
                 code_float(lab->speed).text, code_float(lab->turn).text,
                 code_float(lab_course(lab, lab->heading)).text,
                 lab->textbook ? ", mirrored as y is up" : "");
    buffer_print(
        out,
        "    enum { STEPS, LERP, UNIT, TURNING, CHASE, LEAD };\n"
        "    const char *names[] = {\"steps in x and y\", \"interpolation\", \"unit vector\",\n"
        "                           \"limited turning\", \"chasing\", \"leading\"};\n\n"
        "    for (int way = STEPS; way <= LEAD; way++) {\n"
        "        sa_vec2 at = from, b = to;\n"
        "        float heading = first_heading;\n"
        "        int tick = 0;\n"
        "        while (sa_distance(at, b) > %gf && ++tick <= %d) {\n"
        "            sa_vec2 was = b;\n"
        "            b = sa_add(to, sa_scale(velocity, way >= CHASE ? (float)tick : 0));\n"
        "            sa_vec2 aim = b, d = sa_sub(b, at);\n"
        "            if (way == STEPS) {\n"
        "                at.x += fmaxf(-speed, fminf(speed, d.x));\n"
        "                at.y += fmaxf(-speed, fminf(speed, d.y));\n"
        "            } else if (way == LERP) {\n"
        "                at = sa_add(from, sa_scale(sa_sub(to, from), (float)tick / %d));\n"
        "            } else if (sa_length(d) <= speed) {\n"
        "                at = b;\n"
        "            } else {\n"
        "                if (way == LEAD)\n"
        "                    sa_lead(at, speed, was, velocity, &aim);\n"
        "                heading = sa_turn_toward(heading, sa_bearing(at, aim), way == TURNING ? "
        "turn : 180);\n"
        "                at = sa_add(at, sa_scale(sa_direction(heading), speed));\n"
        "            }\n"
        "        }\n"
        "        if (tick > %d)\n"
        "            printf(\"%%s: not in ten minutes\\n\", names[way]);\n"
        "        else\n"
        "            printf(\"%%s: %%d ticks\\n\", names[way], tick);\n"
        "    }\n",
        (double)SLACK, MAX_JOURNEY_TICKS, LERP_TICKS, MAX_JOURNEY_TICKS);
}
