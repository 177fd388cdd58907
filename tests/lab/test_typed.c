/* Answers and values, as students in several countries write them. */
#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "lab/fields.h"
#include "lab/question.h"
#include "support/check.h"

#define PI 3.14159265358979
#define ROOT_2 1.41421356237310
#define ROOT_3 1.73205080756888
#define ROOT_97 9.84885780179610

/* A text, and either what it means or a part of the message that refuses it. */
typedef struct {
    const char *text;
    double x, y;
    const char *refusal;
} Row;

#define REFUSED(message) .refusal = (message)
#define TWO_READINGS REFUSED("could mean")
#define NONSENSE REFUSED("; write")

static bool is_as_expected(const Row *row, bool read, sa_vec2 value, const Problem *problem)
{
    bool right = row->refusal ? !read && strstr(problem->message, row->refusal)
                              : read && fabs(value.x - row->x) + fabs(value.y - row->y) < 2e-4;
    if (!right && read)
        print_error("\"%s\" is read as %g, %g\n", row->text, (double)value.x, (double)value.y);
    else if (!right)
        print_error("%s\n", problem->message);
    return right;
}

static void check_answers(Topic topic, Convention convention, const Row *rows, int count)
{
    LabQuestion question = question_make(topic, convention, 1, 0);
    int wrong = 0;
    for (const Row *row = rows; row < rows + count; row++) {
        Problem problem;
        sa_vec2 value = {0, 0};
        bool read = question_read(&question, row->text, &value, &problem);
        wrong += !is_as_expected(row, read, value, &problem);
    }
    assert_int_equal(wrong, 0);
}

#define CHECK_ANSWERS(topic, convention, rows)                                                     \
    check_answers(topic, convention, rows, COUNT_OF(rows))

/* clang-format off */

TEST(directions)
{
    static const Row ROWS[] = {
        {"30", 30}, {" 30 ° ", 30}, {"030°", 30}, {"30º", 30}, {"30˚", 30}, {"30^o", 30},
        {"+30", 30}, {"30.", 30}, {".5", 0.5}, {"3e1", 30}, {"30 DEGREES", 30},
        {"θ ≈ 30 deg.", 30}, {"angle = 30", 30}, {"The answer is 30°.", 30}, {"~30", 30},
        {"bearing: 030", 30}, {"an angle of 30", 30}, {"about 30 degs", 30}, {"α=30,5°", 30.5},
        {"−30", -30}, {"–30", -30}, {"- 30", -30}, {"minus 150", -150}, {"negative 12.5", -12.5},
        {"moins 30 degrés", -30}, {"menos 30 grados", -30}, {"Минус 30 градусов", -30},
        {"３０．５度", 30.5}, {"－３０", -30}, {"٣٠٫٥", 30.5}, {"३०", 30}, {"72,325", 72.325},
        {"36'9", 36.9}, {"36’9°", 36.9}, {"45°30'", 45.5}, {"-45° 30′ 36″", -45.51},
        {"45°30´", 45.5}, {"45°30'36''", 45.51}, {"45 degrees 30 minutes", 45.5},
        {"22½", 22.5}, {"22 ½°", 22.5}, {"22 1/2", 22.5}, {"-22 1/2", -22.5},
        {"180-36.9", 143.1}, {"180° + 36.9°", 216.9}, {"360 − 12,5", 347.5}, {"180° - 30", 150},
        {"90 + 3 x 5", 105}, {"atan(3/4) = 36.9", 36.9}, {"θ = 180 - 36.9 = 143.1°", 143.1},
        {"143.1 (1 d.p.)", 143.1}, {"143.1° to 1dp", 143.1}, {"143 (3 s.f.)", 143},
        {"pi/4", 45}, {"-PI", -180}, {"3π/2", 270}, {"2 * pi / 3", 120}, {"0,5pi rad", 90},
        {"1 rad", 180 / PI}, {"0.6*180/pi", 108 / PI}, {"360/2π", 180 / PI}, {"tau/8", 45},
        {"100 gon", 90}, {"¼ turn", 90}, {"1/4 turn", 90}, {"half a turn", 180},
        {"three-quarters of a turn", 270}, {"one and a half turns", 540}, {"a full turn", 360},
        {"N 30° E", 30}, {"n30w", 330}, {"S 22.5 W", 202.5}, {"S30°E", 150},
        {"30° east of north", 30}, {"30 degrees north of east", 60}, {"NE", 45},
        {"south-west", 225}, {"due west", 270}, {"down", 180}, {"left 150", -150},
        {"150 counter clockwise", -150}, {"125.5^0", 125.5}, {"360/-8", -45},
        {"100/3 = 33.3", 100.0 / 3}, {"100/3 = 33.4", 33.4},

        {"318.6 / -41.4", REFUSED("same angle twice")}, {"-30/330", REFUSED("same angle twice")},
        {"30 Grad", REFUSED("could mean 27° or 30°")}, {"36·9", TWO_READINGS},
        {"pi + 30", REFUSED("has a unit")}, {"30 NE", NONSENSE}, {"N 30 S", NONSENSE},
        {"N 120 E", NONSENSE}, {"N 30 O", NONSENSE}, {"30 E", NONSENSE}, {"30 px", NONSENSE},
        {"45°75'", NONSENSE}, {"45°30", NONSENSE}, {"45:30", NONSENSE}, {"330 (-30)", NONSENSE},
        {"30 or 330", NONSENSE}, {"30, 40", NONSENSE}, {"3 -4", NONSENSE}, {"±30", NONSENSE},
        {"(3,4)", REFUSED("a point")}, {"x = 3, y = 4", NONSENSE}, {"2x = 30", NONSENSE},
        {"-θ = 30", NONSENSE}, {"twenty-five", REFUSED("\"twenty\" is not understood")},
        {"atan(3/4)", REFUSED("worked out")}, {"pi/0", REFUSED("divides by zero")},
        {"1e99", REFUSED("out of range")}, {"", NONSENSE}, {"pie", NONSENSE}, {"*pi", NONSENSE},
        {"pi/pi", NONSENSE}, {"1,2,3", NONSENSE}, {"1..2", NONSENSE}, {"1.2.3", NONSENSE},
        {"--1", NONSENSE}, {"nan", NONSENSE}, {"%s%n", NONSENSE},
        {"3O", NONSENSE}, {"turn left", NONSENSE}, {"30° 40°", NONSENSE},
        {"π/4°", REFUSED("could mean radians")}};
    static const Row IN_MATHS[] = {
        {"N 30° E", 60}, {"north", 90}, {"up", 90}, {"30 clockwise", -30}, {"left 150", 150}};
    static const Row AFTER_A_TURN[] = {{"330 clockwise", 330}, {"330 left", TWO_READINGS}};
    CHECK_ANSWERS(TOPIC_BEARING, CONVENTION_COMPASS, ROWS);
    CHECK_ANSWERS(TOPIC_BEARING, CONVENTION_MATHS, IN_MATHS);
    CHECK_ANSWERS(TOPIC_TURN, CONVENTION_COMPASS, AFTER_A_TURN);
}

/* Nobody gives an angle as a small number divided by π, so 1/2pi is half of π. */
TEST(angles_as_a_textbook_writes_them)
{
    static const Row ROWS[] = {
        {"-10°36''", -10.01}, {"45º30’", 45.5}, {"–pi/2", -90}, {"—π", -180}, {"−45°", -45},
        {"3π/4", 135}, {"(3/4)π", 135}, {"3/4 pi", 135}, {"-(2π)/3 rad", -120}, {"¾π", 135},
        {"22½°", 22.5}, {"2·π", 360}, {"pi*2", 360}, {"τ/4", 90}, {"1ᶜ", 180 / PI},
        {"1/2 rad", 90 / PI}, {"360°/8", 45}, {"3(π/4)", 135}, {"2*45", 90}, {"1/2pi", 90},
        {"1/(2 pi)", 1 / (2 * PI)}, {"100 gradians", 90},

        {"100 grad", TWO_READINGS}, {"45°61'", NONSENSE}, {"45.5°30'", NONSENSE},
        {"pi pi", NONSENSE}, {"/2", NONSENSE}, {"()", NONSENSE}, {"4 5", NONSENSE},
        {"-", NONSENSE}, {")2(", NONSENSE}};
    CHECK_ANSWERS(TOPIC_BEARING, CONVENTION_COMPASS, ROWS);
}

TEST(turns)
{
    static const Row ROWS[] = {
        {"left 150", -150}, {"150 left", -150}, {"150° to the right", 150}, {"150CW", 150},
        {"150 counter clockwise", -150}, {"150 Counter-Clockwise", -150}, {"ccw 150", -150},
        {"150 anticlockwise", -150}, {"150 anti clock wise", -150}, {"150°, clockwise", 150},
        {"-150° (anticlockwise)", -150}, {"turn left by 150 degrees", -150}, {"left: 150", -150},
        {"a left turn of 150°", -150}, {"150° left turn", -150}, {"150 turn left", -150},
        {"150 left turn", -150}, {"a 90° turn", 90}, {"turn = -150", -150},
        {"quarter turn left", -90}, {"½ turn clockwise", 180}, {"150° nach links", -150},
        {"150° gegen den Uhrzeigersinn", -150}, {"150° à gauche", -150}, {"150 Влево", -150},
        {"150° sentido antihorario", -150}, {"逆时针150度", -150}, {"25 - 275 + 360", 110},

        {"-150 clockwise", REFUSED("could mean 150° or -150°")}, {"+150 left", TWO_READINGS},
        {"left 150 right", NONSENSE}, {"150 up", REFUSED("does not apply")}, {"NE", NONSENSE},
        {"quarter left turn", NONSENSE}, {"eft 150", NONSENSE}, {"not left 150", NONSENSE}};
    static const Row IN_MATHS[] = {{"left 150", 150}, {"150 cw", -150}, {"-150 clockwise", -150}};
    CHECK_ANSWERS(TOPIC_ARC, CONVENTION_COMPASS, ROWS);
    CHECK_ANSWERS(TOPIC_ARC, CONVENTION_MATHS, IN_MATHS);
}

TEST(radians)
{
    static const Row ROWS[] = {
        {"5,498", 5.498 * 180 / PI}, {"2.618 rad", 2.618 * 180 / PI}, {"2,618ᶜ", 2.618 * 180 / PI},
        {"5π/6", 150}, {"5 pi / 6", 150}, {"5/6 π", 150}, {"5/6pi", 150}, {"(5/6)π", 150},
        {"(5π)/6", 150}, {"⅚π", 150}, {"5·π/6", 150}, {"5*Math.PI/6", 150}, {"5п/6", 150},
        {"5(π/6)", 150}, {"1 1/2 pi", 270}, {"1½π", 270}, {"1,5π", 270}, {"2π - π/6", 330},
        {"two pi over three", 120}, {"three quarters pi", 135}, {"150π/180", 150},
        {"150° × π/180", 150}, {"150° = 5π/6", 150}, {"5π/6 radians", 150}, {"5πrad/6", 150},
        {"3pi by 4", 135}, {"2/π rad", 360 / PI / PI},
        {"π + 1", 180 + 180 / PI}, {"5π/6 = 2.6", 150}, {"5π/6 = 2.7", 2.7 * 180 / PI},
        {"150°", REFUSED("in degrees")}, {"150 grados", REFUSED("in degrees")}, {"NW", NONSENSE}};
    CHECK_ANSWERS(TOPIC_RADIANS, CONVENTION_COMPASS, ROWS);
}

TEST(numbers_and_lengths)
{
    static const Row ROWS[] = {
        {"9,849", 9.849}, {"1,732", 1.732}, {"1,234.5", 1234.5}, {"9.8 units", 9.8}, {"9.8px", 9.8},
        {"sqrt(81+16)", ROOT_97}, {"√(9² + 4²)", ROOT_97}, {"sqrt((-9)^2+4**2)", ROOT_97},
        {"root 97", ROOT_97}, {"square root of 97", ROOT_97}, {"Wurzel aus 97", ROOT_97},
        {"97^0.5", ROOT_97}, {"97^(1/2)", ROOT_97}, {"\\sqrt{97}", ROOT_97},
        {"d = √97 ≈ 9.8", ROOT_97}, {"|AB| = 9,8", 9.8}, {"r=38.2", 38.2}, {"240/(2π)", 120 / PI},
        {"−√3/2", -ROOT_3 / 2}, {"-sqrt(3)/2", -ROOT_3 / 2}, {"(root 3) / 2", ROOT_3 / 2},
        {"SQRT3÷2", ROOT_3 / 2}, {"½√3", ROOT_3 / 2}, {"1/2 √3", ROOT_3 / 2},
        {"√(3/4)", ROOT_3 / 2}, {"minus root three over two", -ROOT_3 / 2}, {"-(1/2)", -0.5},
        {"1/√2", 1 / ROOT_2}, {"2*√2", 2 * ROOT_2}, {"√3-√2", ROOT_3 - ROOT_2}, {"-half", -0.5},
        {"sin 150° = 1/2", 0.5}, {"0.6(4)+0.8(-3)", 0}, {"0.333...", 0.333},
        {"1 by root 2", 1 / ROOT_2},

        {"1/2√3", TWO_READINGS}, {"240/2π", TWO_READINGS}, {"√9²+4²", TWO_READINGS},
        {"√81+16", REFUSED("could mean 25 or 9.848858")}, {"97^1/2", REFUSED("needs brackets")},
        {"sin 150", REFUSED("worked out")}, {"sqrt(3/2", REFUSED("brackets")}, {"d² = 97", NONSENSE},
        {"√(-1)", REFUSED("negative")}, {"30°", REFUSED("an angle")}, {"9.8 left", NONSENSE},
        {"9.8 kg", NONSENSE}, {"9.85cm", 9.85}, {"50%", NONSENSE}, {"√", NONSENSE}, {"2 3", NONSENSE},
        {"1/", NONSENSE}, {"()", NONSENSE}, {"3:4", NONSENSE}, {"9,81 dp", NONSENSE}};
    CHECK_ANSWERS(TOPIC_DISTANCE, CONVENTION_COMPASS, ROWS);
}

TEST(sides)
{
    static const Row Y_DOWN[] = {
        {"3 left", -3}, {"right 3", 3}, {"3,4 units to its left", -3.4}, {"-3 (left)", -3},
        {"-3 right", TWO_READINGS}, {"3 behind", NONSENSE}, {"3 clockwise", NONSENSE}};
    static const Row Y_UP[] = {{"3 left", 3}, {"3 to the right", -3}};
    static const Row AHEAD[] = {
        {"4.2 behind", -4.2}, {"4.2 in front", 4.2}, {"ahead by 4", 4}, {"4 left", NONSENSE}};
    CHECK_ANSWERS(TOPIC_SIDE, CONVENTION_COMPASS, Y_DOWN);
    CHECK_ANSWERS(TOPIC_SIDE, CONVENTION_MATHS, Y_UP);
    CHECK_ANSWERS(TOPIC_AHEAD, CONVENTION_MATHS, AHEAD);
}

TEST(pairs)
{
    static const Row ROWS[] = {
        {"3,4", 3, 4}, {"2.5,-3", 2.5, -3}, {"(2.5, -3)", 2.5, -3}, {"2.5 -3", 2.5, -3},
        {"2,5; -3", 2.5, -3}, {"2,5, -3", 2.5, -3}, {"[ 2.5 , -3 ]", 2.5, -3}, {"(3; 4)", 3, 4},
        {"2,5 3,5", 2.5, 3.5}, {"-9,2,0,9", -9.2, 0.9}, {"100,100", 100, 100}, {"<3, 4>", 3, 4},
        {"P(3|4)", 3, 4}, {"(2.5/-3)", 2.5, -3}, {"A'(3, 4)", 3, 4}, {"A' = (3, 4).", 3, 4},
        {"（３，４）", 3, 4}, {"3、4", 3, 4}, {"3 and 4", 3, 4}, {"(x, y) = (3, 4)", 3, 4},
        {"x, y = 3, 4", 3, 4}, {"x=-9.2, y=0.9", -9.2, 0.9}, {"x = -9,2 y = 0,9", -9.2, 0.9},
        {"y=0.9, x=-9.2", -9.2, 0.9}, {"X: 3; Y: 4", 3, 4}, {"x3y4", 3, 4}, {"(x=3, y=4)", 3, 4},
        {"x' ≈ 3 and y' ≈ 4", 3, 4}, {"dx = 3, dy = 4", 3, 4}, {"x = 6/2 = 3, y = 4", 3, 4},
        {"3i + 4j", 3, 4}, {"-3i-4j", -3, -4}, {"4j + 3i", 3, 4}, {"3 left, 4 up", -3, -4},
        {"down 4 right 3", 3, 4}, {"sqrt(3)/2, 1/2", ROOT_3 / 2, 0.5}, {"(1/2, 3)", 0.5, 3},
        {"(-√2/2,√2/2)", -ROOT_2 / 2, ROOT_2 / 2}, {"(3, 4)/5", 0.6, 0.8},
        {"(9, -4)/sqrt(97)", 9 / ROOT_97, -4 / ROOT_97}, {"1 1/2, 2", 1.5, 2},
        {"minus 3, minus 4", -3, -4}, {"(3.1, 4.2) (1 dp)", 3.1, 4.2}, {"0,914; -0,406", 0.914, -0.406},

        {"1,2,3", REFUSED("could mean (1; 2.3) or (1.2; 3)")}, {"3", REFUSED("write x and y")},
        {"3.4", NONSENSE}, {"3/4", NONSENSE}, {"1 + 2", NONSENSE}, {"3 4 5", NONSENSE},
        {"3, 4, 5", NONSENSE}, {"x=3, x=4", NONSENSE}, {"y=3, 4", NONSENSE}, {"3,,4", NONSENSE},
        {"3 left, 4 right", NONSENSE}, {"-3 right, 4 up", NONSENSE}, {"5, 30°", NONSENSE},
        {"(1,", NONSENSE}, {"-(3, 4)", NONSENSE}, {"2(3, 4)", NONSENSE}, {"(3, 4)/0", NONSENSE},
        {"(3, 4)/5+1", NONSENSE}, {"x = 3,4", NONSENSE}, {"(2,5/-3)", TWO_READINGS}};
    static const Row Y_UP[] = {{"3 left, 4 up", -3, 4}};
    CHECK_ANSWERS(TOPIC_STEP, CONVENTION_COMPASS, ROWS);
    CHECK_ANSWERS(TOPIC_STEP, CONVENTION_MATHS, Y_UP);
}

TEST(the_values_of_the_pages)
{
    static const struct {
        PageId page;
        const char *key;
        Row row;
    } ROWS[] = {
        {PAGE_CIRCLE, "angle", {"left 150", -150}}, {PAGE_CIRCLE, "angle", {"2,5", 2.5}},
        {PAGE_CIRCLE, "angle", {"2, 2", 135}}, {PAGE_CIRCLE, "angle", {"(2,2)", 135}},
        {PAGE_CIRCLE, "angle", {"2 -2", 45}}, {PAGE_CIRCLE, "angle", {"1/2, 1/2", 135}},
        {PAGE_CIRCLE, "angle", {"(30)", 30}}, {PAGE_CIRCLE, "angle", {"1 1/2", 1.5}},
        {PAGE_CIRCLE, "angle", {"1,080", REFUSED("could mean 1.08° or 1080°")}},
        {PAGE_CIRCLE, "radians", {"5,498", 5.498 * 180 / PI}},
        {PAGE_CIRCLE, "radians", {"90°", 90}}, {PAGE_CIRCLE, "speed", {"√2", ROOT_2}},
        {PAGE_CIRCLE, "speed", {"2,500 px/tick", 2.5}},
        {PAGE_CIRCLE, "speed", {"-1", REFUSED("must be from 0")}},
        {PAGE_ARC, "turn", {"pi/60", 3}}, {PAGE_ARC, "turn", {"2½° a tick", 2.5}},
        {PAGE_POINTS, "to", {"260,490", 260, 490}}, {PAGE_POINTS, "to", {"1,500; 3", TWO_READINGS}},
        {PAGE_POINTS, "to", {"12,345; 3", 12.345, 3}},
        {PAGE_POINTS, "to", {"99999, 3", REFUSED("out of range")}}};
    /* clang-format on */
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Lab lab = lab_default();
        Problem problem;
        lab.page = ROWS[i].page;
        const Field *field = field_find(lab.page, ROWS[i].key);
        bool read = field_set(&lab, field, ROWS[i].row.text, &problem);
        sa_vec2 value = {0, 0};
        memcpy(&value, (char *)&lab + field->offset,
               field->type == FIELD_POINT ? sizeof value : sizeof value.x);
        wrong += !is_as_expected(&ROWS[i].row, read, value, &problem);
    }
    assert_int_equal(wrong, 0);
}

/* Whatever a jumble is read as, the way in which that is shown must read as the same answer. */
TEST(any_jumble_is_refused_or_read_as_what_is_shown)
{
    static const char *const PIECES[] = {
        "1", "25", "500", "0.5", ",", ", ", " ",    "-", "+", "/", "(",    ")",  "√", "π", "°",
        "'", "x",  "y",   "=",   "^", "½",  "left", "N", "E", ";", "turn", "dp", "²", "of"};
    Random random = {7};
    int read = 0;
    for (int i = 0; i < 6000; i++) {
        LabQuestion question = question_make(1 + i % (TOPIC_COUNT - 1), i % 3, 1, 0);
        char text[128] = "";
        for (int left = 1 + random_below(&random, 7); left > 0; left--)
            str_append(text, sizeof text, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
        Problem problem;
        sa_vec2 first;
        sa_vec2 again;
        if (!question_read(&question, text, &first, &problem)) {
            assert_contains(problem.message, "your answer is");
            continue;
        }
        read++;
        assert_true(question_read(&question, question_show_answer(&question, first).text, &again,
                                  &problem));
        assert_near(sa_distance(first, again), 0, 0.01 + 1e-6 * sa_length(first));
    }
    assert_true(read > 100);
}

RUN_TESTS(CASE(directions), CASE(angles_as_a_textbook_writes_them), CASE(turns), CASE(radians),
          CASE(numbers_and_lengths), CASE(sides), CASE(pairs), CASE(the_values_of_the_pages),
          CASE(any_jumble_is_refused_or_read_as_what_is_shown))
