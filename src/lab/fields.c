#include "lab/fields.h"

#include <assert.h>
#include <string.h>

#include "arena/keys.h"
#include "base/clamp.h"
#include "base/strings.h"
#include "lab/plot.h"
#include "lab/typed.h"

/* Each of these is the end of a Field's initialiser. */
/* clang-format off */
#define ANGLE(type, field) type, offsetof(Lab, field), 1
#define POINT(field) FIELD_POINT, offsetof(Lab, field), 1, {NUMBER_REAL, -MAX_COORDINATE, MAX_COORDINATE}
#define SPEED "speed", "speed", FIELD_AMOUNT, offsetof(Lab, speed), 0.5f, {NUMBER_REAL, 0, MAX_SPEED}
#define TURN "turn", "turn", FIELD_AMOUNT, offsetof(Lab, turn), 0.5f, {NUMBER_ANGLE, 0, 180}
/* clang-format on */

/* The fields of one page must be next to each other, in the order in which they are shown. */
static const Field FIELDS[] = {
    {PAGE_CIRCLE, "angle", "degrees", ANGLE(FIELD_DEGREES, angle)},
    {PAGE_CIRCLE, "radians", "radians", ANGLE(FIELD_RADIANS, angle)},
    {PAGE_CIRCLE,
     "vector",
     "vector",
     ANGLE(FIELD_VECTOR, angle),
     {NUMBER_REAL, -MAX_COORDINATE, MAX_COORDINATE}},
    {PAGE_CIRCLE, SPEED},
    {PAGE_POINTS, "from", "from A", POINT(from)},
    {PAGE_POINTS, "to", "to B", POINT(to)},
    {PAGE_POINTS,
     "steps",
     "steps shown",
     FIELD_AMOUNT,
     offsetof(Lab, steps),
     1,
     {NUMBER_REAL, STEP_DISTANCE, STEP_ANGLE}},
    {PAGE_ARC, "from", "heading", ANGLE(FIELD_DEGREES, heading)},
    {PAGE_ARC, "to", "target", ANGLE(FIELD_DEGREES, target)},
    {PAGE_ARC, TURN},
    {PAGE_ARC, SPEED},
    {PAGE_ROTATE, "angle", "angle", ANGLE(FIELD_DEGREES, rotation)},
    {PAGE_ROTATE, "pivot", "pivot", POINT(pivot)},
    {PAGE_ROTATE, "point", "point A", POINT(point)},
    {PAGE_PATH, "from", "from A", POINT(from)},
    {PAGE_PATH, "to", "to B", POINT(to)},
    {PAGE_PATH, "angle", "heading", ANGLE(FIELD_DEGREES, heading)},
    {PAGE_PATH, SPEED},
    {PAGE_PATH, TURN},
    {PAGE_PATH,
     "velocity",
     "B's velocity",
     FIELD_POINT,
     offsetof(Lab, velocity),
     0.25f,
     {NUMBER_REAL, -MAX_SPEED, MAX_SPEED}},
    {PAGE_PATH, "arrival", "heading at B", ANGLE(FIELD_DEGREES, arrival)},
    {PAGE_DOT, "from", "from A", POINT(from)},
    {PAGE_DOT, "to", "to B", POINT(to)},
    {PAGE_DOT, "angle", "A's heading", ANGLE(FIELD_DEGREES, heading)},
};

const Field *field_of(PageId page, int index)
{
    assert(index >= 0 && index < field_count(page));
    const Field *field = FIELDS;
    while (field->page != page)
        field++;
    return field + index;
}

int field_count(PageId page)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        count += FIELDS[i].page == page;
    return count;
}

const Field *field_find(PageId page, const char *key)
{
    const Field *found = NULL;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (strcmp(field->key, key) == 0 && (!found || field->page == page))
            found = field;
    return found;
}

static NumberText show_pair(sa_vec2 pair, int places)
{
    NumberText shown = {""};
    str_append(shown.text, sizeof shown.text, "%s, %s", number_short(pair.x, places).text,
               number_short(pair.y, places).text);
    return shown;
}

NumberText field_show(const Lab *lab, const Field *field)
{
    const void *value = (const char *)lab + field->offset;
    if (field->type == FIELD_POINT)
        return show_pair(*(const sa_vec2 *)value, 3);
    float number = *(const float *)value;
    if (field->type == FIELD_VECTOR)
        return show_pair(sa_length(lab->vector) > 0 ? lab->vector : lab_unit_vector(lab, number),
                         4);
    if (field->type == FIELD_RADIANS)
        return number_short(sa_to_radians(number), 4);

    bool degrees = field->type == FIELD_DEGREES || field->rule.type == NUMBER_ANGLE;
    NumberText shown = number_short(number, field->type == FIELD_DEGREES ? 2 : 3);
    str_append(shown.text, sizeof shown.text, "%s", degrees ? "°" : "");
    return shown;
}

/* Reads a value of a field's type, within the field's limits. */
static bool read_value(const Lab *lab, const Field *field, const char *text, sa_vec2 *value,
                       Problem *problem)
{
    const double usual_angle =
        3600; /* so that 1,080 could be three turns, but 5,498 is a decimal */
    Wanted wanted = {TYPED_PAIR,       field->key,      field->rule.low, field->rule.high,
                     field->rule.high, lab->convention, lab_y_is_up(lab)};
    if (field->type == FIELD_AMOUNT) {
        wanted.kind = field->rule.type == NUMBER_ANGLE ? TYPED_TURN : TYPED_NUMBER;
    } else if (field->type == FIELD_DEGREES || field->type == FIELD_RADIANS) {
        wanted = (Wanted){TYPED_DIRECTION,
                          field->key,
                          -MAX_ANGLE,
                          MAX_ANGLE,
                          usual_angle,
                          lab->convention,
                          .in_radians = field->type == FIELD_RADIANS};
    }
    return typed_read(text, &wanted, value, problem);
}

static bool set_angle(Lab *lab, const Field *field, const char *text, Problem *problem)
{
    float *angle = (float *)((char *)lab + field->offset);
    bool is_vector = field->type == FIELD_VECTOR || typed_is_pair(text);
    Field as_vector = *field_find(PAGE_CIRCLE, "vector");
    as_vector.key = field->key;
    sa_vec2 value = {0, 0};
    if (!read_value(lab, is_vector ? &as_vector : field, text, &value, problem))
        return false;
    if (is_vector && sa_length(value) == 0)
        return wrong_input(
            problem,
            "the zero vector has no direction, and so no angle; make x or y something else");
    *angle = is_vector ? lab_angle_of(lab, value) : value.x;
    if (angle == &lab->angle)
        lab->vector = is_vector ? value : sa_vec(0, 0);
    lab->has_arrival |= angle == &lab->arrival;
    return true;
}

bool field_set(Lab *lab, const Field *field, const char *text, Problem *problem)
{
    void *value = (char *)lab + field->offset;
    sa_vec2 amount = {0, 0};
    if (field->type == FIELD_POINT)
        return read_value(lab, field, text, value, problem);
    if (field->type != FIELD_AMOUNT)
        return set_angle(lab, field, text, problem);
    if (!read_value(lab, field, text, &amount, problem))
        return false;
    *(float *)value = amount.x;
    return true;
}

static float nudged(const Field *field, float value, float steps)
{
    return clamp(value + steps * field->nudge, (float)field->rule.low, (float)field->rule.high);
}

void field_nudge(Lab *lab, const Field *field, sa_vec2 way)
{
    void *value = (char *)lab + field->offset;
    sa_vec2 *point = value;
    float *number = value;
    if (field->type == FIELD_POINT) {
        bool y_up = lab_y_is_up(lab);
        *point =
            sa_vec(nudged(field, point->x, way.x), nudged(field, point->y, y_up ? -way.y : way.y));
    } else if (field->type == FIELD_AMOUNT) {
        *number = nudged(field, *number, way.x - way.y);
    } else {
        *number = clamp(*number + way.x - way.y, -MAX_ANGLE, MAX_ANGLE);
        lab->vector = number == &lab->angle ? sa_vec(0, 0) : lab->vector;
        lab->has_arrival |= number == &lab->arrival;
    }
}
