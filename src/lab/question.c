#include "lab/question.h"

#include <assert.h>
#include <stdarg.h>

#include "base/strings.h"
#include "lab/topics.h"

static const struct {
    PageId page;
    Maker *make;
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_STEP] = {PAGE_CIRCLE, make_step},
    [TOPIC_RADIANS] = {PAGE_CIRCLE, make_radians},
    [TOPIC_EXACT] = {PAGE_CIRCLE, make_exact},
    [TOPIC_BEARING] = {PAGE_POINTS, make_bearing},
    [TOPIC_DISTANCE] = {PAGE_POINTS, make_distance},
    [TOPIC_UNIT] = {PAGE_POINTS, make_unit},
    [TOPIC_TURN] = {PAGE_ARC, make_turn},
    [TOPIC_ARC] = {PAGE_ARC, make_arc},
    [TOPIC_RADIUS] = {PAGE_ARC, make_radius},
    [TOPIC_ROTATE] = {PAGE_ROTATE, make_rotate},
    [TOPIC_LEAD] = {PAGE_PATH, make_lead},
    [TOPIC_AHEAD] = {PAGE_DOT, make_ahead},
    [TOPIC_SIDE] = {PAGE_DOT, make_side},
};

LabQuestion question_make(Topic topic, Convention convention, uint64_t seed, int round)
{
    assert(topic != TOPIC_NONE && topic < TOPIC_COUNT && round >= 0);
    LabQuestion question = {.topic = topic, .convention = convention, .places = 1};
    uint64_t deck = random_scramble(random_scramble(seed) + (uint64_t)topic);
    TOPICS[topic].make(&question,
                       &(Dealer){{random_scramble(deck + (uint64_t)round)}, deck, round});
    return question;
}

PageId topic_page(Topic topic)
{
    assert(topic != TOPIC_NONE && topic < TOPIC_COUNT);
    return TOPICS[topic].page;
}

const char *question_convention(Convention convention)
{
    static const char *const SENTENCES[] = {
        [CONVENTION_COMPASS] = "0° is up, and angles grow clockwise. y grows downward.",
        [CONVENTION_MATHS] = "0° is to the right, and angles grow anticlockwise. y grows upward.",
        [CONVENTION_SCREEN] = "0° is to the right, and angles grow clockwise. y grows downward."};
    return SENTENCES[convention];
}

sa_vec2 question_direction(const LabQuestion *question, float angle)
{
    return lab_unit_vector(&(Lab){.convention = question->convention}, angle);
}

float question_angle_of(const LabQuestion *question, sa_vec2 vector)
{
    return lab_angle_of(&(Lab){.convention = question->convention}, vector);
}

bool question_has_y_up(const LabQuestion *question)
{
    return question->convention == CONVENTION_MATHS;
}

const char *question_way(const LabQuestion *question, float turn)
{
    return (turn > 0) == question_has_y_up(question) ? "anticlockwise" : "clockwise";
}

int deal_between(Dealer *dealer, int low, int high)
{
    return low + random_below(&dealer->random, high - low + 1);
}

float deal_sign(Dealer *dealer)
{
    return deal_between(dealer, 0, 1) ? 1 : -1;
}

/* Each stride is a prime above any count of cases, so its multiples visit them all. */
int deal_case(const Dealer *dealer, int cases)
{
    static const uint64_t STRIDES[] = {211, 223, 227, 229, 233, 251, 257, 263};
    assert(cases > 0 && cases < (int)STRIDES[0]);
    uint64_t stride = STRIDES[dealer->deck % COUNT_OF(STRIDES)];
    return (int)(((dealer->deck >> 32) + stride * (uint64_t)dealer->round) % (uint64_t)cases);
}

sa_vec2 deal_point(const Dealer *dealer, int most)
{
    int side = 2 * most + 1;
    int which = deal_case(dealer, side * side);
    int row = which / side;
    return sa_vec((float)(which % side - most), (float)(row - most));
}

sa_vec2 deal_offset(Dealer *dealer, int most)
{
    sa_vec2 d;
    do {
        d.x = (float)deal_between(dealer, -most, most);
        d.y = (float)deal_between(dealer, -most, most);
    } while (fabsf(d.x) < 2 || fabsf(d.y) < 2 || fabsf(d.x) == fabsf(d.y));
    return d;
}

NumberText shown_pair(sa_vec2 pair, int places)
{
    NumberText shown = {""};
    str_append(shown.text, sizeof shown.text, "(%s, %s)", SHORT(pair.x, places),
               SHORT(pair.y, places));
    return shown;
}

void question_ask(LabQuestion *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(question->text, sizeof question->text, format, arguments);
    va_end(arguments);
}

void question_expect(LabQuestion *question, const char *name, sa_vec2 answer, const char *why, ...)
{
    assert(question->slip_count < MAX_SLIPS);
    Slip *slip = &question->slips[question->slip_count++];
    *slip = (Slip){name, answer};
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(slip->why, sizeof slip->why, why, arguments);
    va_end(arguments);
}

void question_expect_radians(LabQuestion *question)
{
    const float forms[] = {sa_wrap_signed(question->key.x), sa_wrap(question->key.x)};
    for (int i = 0; i < COUNT_OF(forms); i++)
        question_expect(
            question, IN_RADIANS, just(sa_to_radians(forms[i])),
            "%s is the angle in radians. Multiply it by 180/π, or set your calculator to degrees.",
            FIXED(sa_to_radians(forms[i]), 2));
}

void question_mark(LabQuestion *question, MarkType type, sa_vec2 from, sa_vec2 to,
                   const char *label)
{
    assert(question->mark_count < MAX_MARKS);
    Mark *mark = &question->marks[question->mark_count++];
    *mark = (Mark){type, from, to};
    str_copy(mark->label, sizeof mark->label, label);
}
