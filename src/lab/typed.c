#include "lab/typed.h"

#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "text/expression.h"
#include "text/number.h"
#include "view/notation.h"

/* ---- Collecting the readings of a text ---- */

typedef struct {
    double x, y;
} Reading;

/* How likely a reading is to be what was meant. Only the likeliest that are found are kept. */
typedef enum {
    RANK_NONE,
    RANK_OUT_OF_RANGE,
    RANK_UNUSUAL,
    RANK_USUAL
} Rank;

typedef struct {
    const Wanted *wanted;
    Habits habits; /* the meanings of ambiguous notation that are being tried */
    Rank rank;
    int count; /* how many different readings were found; two are enough to refuse the text */
    Reading readings[2];
    const char *why; /* the cause of a failure, or NULL */
} Search;

static Rank rank_of(const Wanted *wanted, Reading reading)
{
    double y = wanted->kind == TYPED_PAIR ? reading.y : reading.x;
    if (fmin(reading.x, y) < wanted->low || fmax(reading.x, y) > wanted->high)
        return RANK_OUT_OF_RANGE;
    return fmax(fabs(reading.x), fabs(y)) > wanted->usual ? RANK_UNUSUAL : RANK_USUAL;
}

static void found(Search *search, Reading reading)
{
    const double rounding = 1e-9;
    Rank rank = rank_of(search->wanted, reading);
    if (rank > search->rank) {
        search->rank = rank;
        search->count = 0;
    }
    Reading first = search->readings[0];
    bool is_new =
        search->count == 0 || fabs(reading.x - first.x) + fabs(reading.y - first.y) > rounding;
    if (rank == search->rank && is_new && search->count < COUNT_OF(search->readings))
        search->readings[search->count++] = reading;
}

static bool evaluate(Search *search, Span span, Unit unit, double *value)
{
    Evaluation result = expression_evaluate(span, unit, search->habits);
    if (result.valid && result.says_degrees && search->wanted->refuses_degrees)
        result = (Evaluation){.why = "that is in degrees"};
    search->why = search->why ? search->why : result.why;
    *value = result.value;
    return result.valid;
}

/* ---- Spans of tokens ---- */

static TokenType type_at(Span span, int index)
{
    return span_at(span, index)->type;
}

static bool drop_first(Span *span, TokenType type)
{
    bool is_there = type_at(*span, 0) == type;
    span->first += is_there;
    return is_there;
}

static bool drop_last(Span *span, TokenType type)
{
    bool is_there = type_at(*span, -1) == type;
    span->end -= is_there;
    return is_there;
}

/* Returns the first token whose type is from `low` to `high`, or NULL. */
static const Token *find(Span span, TokenType low, TokenType high)
{
    for (const Token *token = span.first; token < span.end; token++)
        if (token->type >= low && token->type <= high)
            return token;
    return NULL;
}

static bool has_number(Span span)
{
    return find(span, TOKEN_DIGITS, TOKEN_PI) != NULL;
}

static int depth_change(const Token *token)
{
    return (token->type == TOKEN_OPEN) - (token->type == TOKEN_CLOSE);
}

static bool brackets_match(Span span)
{
    int depth = 0;
    for (const Token *token = span.first; token < span.end; token++)
        depth += depth_change(token);
    return depth == 0;
}

/* Returns the bracket that closes the one with which a span starts, or NULL. */
static const Token *closing_bracket(Span span)
{
    int depth = 0;
    for (const Token *token = span.first; type_at(span, 0) == TOKEN_OPEN && token < span.end;
         token++)
        if ((depth += depth_change(token)) == 0)
            return token;
    return NULL;
}

/* ---- Labels, working and notes ---- */

static bool is_name(const Token *token)
{
    return token->type >= TOKEN_COMPASS && token->type <= TOKEN_NAME;
}

/* Whether the text before an equals sign can be ignored without changing what follows it. A label
 * such as θ or (x, y) can, and so can working such as atan(3/4). But "2x", "-θ" and "d²" cannot. */
static bool is_label_or_working(Span span)
{
    if (has_number(span))
        return !is_name(span_at(span, -1));
    for (const Token *token = span.first; token < span.end; token++)
        if (!is_name(token) && !depth_change(token) && token->type != TOKEN_COMMA &&
            token->type != TOKEN_SEMICOLON && token->type != TOKEN_MINUTES &&
            token->type != TOKEN_TURN && token->type != TOKEN_FUNCTION)
            return false;
    return true;
}

/* Removes the labels and the working before a result, as in "d = √97 ≈ 9.8". */
static Span without_working(Span span)
{
    for (const Token *sign; (sign = find(span, TOKEN_EQUALS, TOKEN_EQUALS));) {
        Span before = {span.first, sign};
        bool is_ratio = strcmp(sign->text, ":") == 0 && has_number(before);
        if (is_ratio || !brackets_match(before) || !is_label_or_working(before))
            break;
        span.first = sign + 1;
    }
    return span;
}

/* Removes a note on rounding from the end, as in "9.8 (1 d.p.)". */
static Span without_note(Span span)
{
    Span rest = span;
    bool bracketed = drop_last(&rest, TOKEN_CLOSE);
    if (!drop_last(&rest, TOKEN_ROUNDING) ||
        !(drop_last(&rest, TOKEN_DIGITS) || drop_last(&rest, TOKEN_COUNT)) ||
        !(bracketed ? drop_last(&rest, TOKEN_OPEN) : rest.end->spaced))
        return span;
    drop_last(&rest, TOKEN_COMMA);
    return rest;
}

/* ---- Words that give a way, such as "left" ---- */

/* An amount, and the word of direction, such as "left", that came before or after it. */
typedef struct {
    Span amount;
    const Token *way; /* the word of direction, or NULL if there is none */
} Phrase;

static bool is_way(const Token *token)
{
    return token->type >= TOKEN_CLOCKWISE && token->type <= TOKEN_AHEAD;
}

/* Takes apart phrases such as "turn left by 30", "left: 30", "-30° (left)" and "30° left turn". */
static Phrase phrase_of(Span span)
{
    const Token *way = NULL;
    drop_first(&span, TOKEN_TURN);
    if (is_way(span_at(span, 0))) {
        way = span.first++;
        drop_first(&span, TOKEN_TURN);
        drop_first(&span, TOKEN_EQUALS);
    }
    if (str_same(span_at(span, 0)->text, "of") || str_same(span_at(span, 0)->text, "by"))
        span.first++;
    Span rest = span;
    bool bracketed = drop_last(&rest, TOKEN_CLOSE);
    /* In "quarter left turn" the last word is the unit, so it is dropped only after digits. */
    if (type_at(rest, -3) == TOKEN_DEGREES || (span_length(rest) == 3 && rest.first->value > 4))
        drop_last(&rest, TOKEN_TURN);
    if (way || !is_way(span_at(rest, -1)))
        return (Phrase){span, way};
    way = --rest.end;
    if (bracketed && !drop_last(&rest, TOKEN_OPEN))
        return (Phrase){span};
    drop_last(&rest, TOKEN_COMMA);
    return (Phrase){rest, way};
}

/* Returns the sign, 1 or −1, that a word of direction such as "left" or "behind" puts on a single
 * value. Returns 0 if the word does not suit the wanted value. */
static double sign_of(const Wanted *wanted, const Token *way)
{
    double right = wanted->convention == CONVENTION_MATHS ? -1 : 1;
    bool is_angle = wanted->kind == TYPED_TURN || wanted->kind == TYPED_DIRECTION;
    if (way->type == TOKEN_AHEAD)
        return wanted->kind == TYPED_AHEAD ? way->value : 0;
    if (way->type == TOKEN_RIGHT && wanted->kind == TYPED_SIDE)
        return way->value * right;
    return is_angle && way->type != TOKEN_UP ? way->value * right : 0;
}

/* Whether the sign of an amount contradicts its word, as in "-30 right" where right is positive. */
static bool signs_disagree(Span amount, double value, double sign)
{
    return sign > 0 ? value < 0 : value > 0 && type_at(amount, 0) == TOKEN_PLUS;
}

/* ---- Single values ---- */

static Unit unit_of(const Wanted *wanted)
{
    if (wanted->kind != TYPED_TURN && wanted->kind != TYPED_DIRECTION)
        return UNIT_NONE;
    return wanted->in_radians ? UNIT_RADIANS : UNIT_DEGREES;
}

static void found_heading(Search *search, double heading)
{
    found(search, (Reading){notation_angle((float)heading, search->wanted->convention)});
}

/* Reads the angle by which a bearing turns from one point of the compass toward the next. */
static void read_bearing(Search *search, const Token *from, Span amount, const Token *toward)
{
    double quarter = remainder(toward->value - from->value, 360);
    double degrees = 0;
    if (fabs(quarter) == 90 && evaluate(search, amount, UNIT_DEGREES, &degrees) && degrees >= 0 &&
        degrees <= 90)
        found_heading(search, from->value + copysign(degrees, quarter));
}

/* Reads "north-west", "up", "N 30° E" or "30° east of north". */
static void read_compass(Search *search, Span span)
{
    const Token *first = span_at(span, 0);
    const Token *last = span_at(span, -1);
    if (span_length(span) == 1 && first->type == TOKEN_COMPASS)
        found_heading(search, first->value);
    else if (span_length(span) == 1 && first->type == TOKEN_UP)
        found_heading(search, 90 - 90 * first->value);
    else if (first->type == TOKEN_COMPASS && last->type == TOKEN_COMPASS)
        read_bearing(search, first, (Span){first + 1, last}, last);
    else if (type_at(span, -3) == TOKEN_COMPASS && type_at(span, -2) == TOKEN_TIMES &&
             last->type == TOKEN_COMPASS)
        read_bearing(search, last, (Span){first, last - 2}, last - 2);
}

/* If a text ends with an exact value and then its rounding, as "-√2/2 = -0.71" does, returns the
 * text without the rounding. The exact value is the better answer. */
static Span without_rounding(const Search *search, Span span)
{
    Span result = without_working(span);
    const Token *digits = span_at(result, -1);
    const char *point = strchr(digits->text, '.');
    bool is_decimal = digits->type == TOKEN_DIGITS && point && digits->value != 0 &&
                      span_length(result) == 1 + (type_at(result, 0) == TOKEN_MINUS);
    if (!is_decimal || result.first == span.first)
        return span;
    Span before = {span.first, result.first - 1};
    Unit unit = unit_of(search->wanted);
    Evaluation exact = expression_evaluate(without_working(before), unit, search->habits);
    Evaluation rounded = expression_evaluate(result, unit, search->habits);
    double half_a_digit =
        0.5 * pow(10, -(double)strlen(point + 1)) * fabs(rounded.value / digits->value);
    bool agrees =
        exact.valid && !exact.says_degrees && fabs(exact.value - rounded.value) <= half_a_digit;
    return agrees ? before : span;
}

static void read_single(Search *search, Span span)
{
    const Wanted *wanted = search->wanted;
    span = without_working(without_rounding(search, span));
    if (closing_bracket(span) && closing_bracket(span) == span.end - 1 && span_length(span) == 5 &&
        type_at(span, 2) == TOKEN_COMMA) {
        search->why = "that looks like a point";
        return;
    }
    if (wanted->kind == TYPED_DIRECTION && !wanted->refuses_degrees)
        read_compass(search, span);
    Phrase phrase = phrase_of(span);
    if (unit_of(wanted) == UNIT_NONE)
        drop_last(&phrase.amount, TOKEN_LENGTH_UNIT);
    double value = 0;
    if (!evaluate(search, phrase.amount, unit_of(wanted), &value))
        return;
    double sign = phrase.way ? sign_of(wanted, phrase.way) : 1;
    if (sign == 0) {
        search->why = "that direction does not apply here";
        return;
    }
    if (phrase.way)
        found(search, (Reading){sign * fabs(value)});
    if (!phrase.way || wanted->follows_turn || signs_disagree(phrase.amount, value, sign))
        found(search, (Reading){value});
}

/* ---- Pairs ---- */

enum {
    ANY_AXIS = -1
};

typedef struct {
    double value;
    int axis; /* 0 for x, 1 for y, or ANY_AXIS if the text does not say */
} Coordinate;

static bool is_axis(const Token *token)
{
    return token->type == TOKEN_X || token->type == TOKEN_AXIS;
}

/* Reads one half of a pair: "3", "x = 3", "3i" or "3 left". */
static bool read_coordinate(Search *search, Span span, Coordinate *coordinate)
{
    coordinate->axis = ANY_AXIS;
    if (is_axis(span_at(span, 0))) {
        coordinate->axis = (int)span.first++->value;
        drop_first(&span, TOKEN_MINUTES); /* x' is the new x */
        span = without_working(span);
    } else if (type_at(span, -1) == TOKEN_AXIS) {
        coordinate->axis = (int)(--span.end)->value;
    }
    Phrase phrase = phrase_of(span);
    drop_last(&phrase.amount, TOKEN_LENGTH_UNIT);
    if (!evaluate(search, phrase.amount, UNIT_NONE, &coordinate->value))
        return false;
    if (!phrase.way)
        return true;
    bool vertical = phrase.way->type == TOKEN_UP;
    double sign = phrase.way->value * (vertical && !search->wanted->y_is_up ? -1 : 1);
    if ((!vertical && phrase.way->type != TOKEN_RIGHT) || coordinate->axis == !vertical ||
        signs_disagree(phrase.amount, coordinate->value, sign))
        return false;
    *coordinate = (Coordinate){sign * fabs(coordinate->value), vertical};
    return true;
}

/* Reads two spans as the coordinates of a pair. Either both must name their axis, or neither,
 * because "x = 3,4" may mean only that x is 3.4. */
static void read_halves(Search *search, Span first, Span second, double divisor)
{
    Coordinate a;
    Coordinate b;
    if (!read_coordinate(search, first, &a) || !read_coordinate(search, second, &b))
        return;
    if (a.axis == 1 && b.axis == 0)
        found(search, (Reading){b.value / divisor, a.value / divisor});
    else if ((a.axis == 0 && b.axis == 1) || (a.axis == ANY_AXIS && b.axis == ANY_AXIS))
        found(search, (Reading){a.value / divisor, b.value / divisor});
}

/* Whether y could begin at a token that has no separator before it, as in "3 -4" or "3i+4j". */
static bool could_begin_y(Span rest)
{
    const Token *token = rest.first;
    bool is_operator = (token->type == TOKEN_PLUS || token->type == TOKEN_MINUS) &&
                       span_at(rest, 1)->spaced && !token->text[1];
    return (token->spaced && !is_operator) || token[-1].type == TOKEN_AXIS || is_axis(token);
}

/* Tries every place at which a span could be split into x and y. */
static void read_split(Search *search, Span span, double divisor)
{
    for (const Token *token = span.first; token < span.end; token++) {
        Span before = {span.first, token};
        if (token->type >= TOKEN_COMMA && token->type <= TOKEN_AND)
            read_halves(search, before, (Span){token + 1, span.end}, divisor);
        else if (token > span.first && could_begin_y((Span){token, span.end}))
            read_halves(search, before, (Span){token, span.end}, divisor);
    }
}

/* Reads "(3, 4)", with a name before it as in "A'(3, 4)" or a divisor after it as in "(3, 4)/5". */
static void read_bracketed(Search *search, Span span)
{
    if (is_name(span_at(span, 0)) && utf8_length(span.first->text) == 1)
        span.first++;
    drop_first(&span, TOKEN_MINUTES);
    const Token *close = closing_bracket(span);
    if (!close)
        return;
    Span inside = {span.first + 1, close};
    Span after = {close + 1, span.end};
    double divisor = 1;
    drop_last(&after, TOKEN_LENGTH_UNIT);
    if (drop_first(&after, TOKEN_DIVIDE)) {
        bool is_one_factor = span_length(after) <= 1 + (type_at(after, 0) == TOKEN_ROOT) ||
                             (type_at(after, 0) == TOKEN_ROOT &&
                              closing_bracket((Span){after.first + 1, after.end}) == after.end - 1);
        if (!is_one_factor || !evaluate(search, after, UNIT_NONE, &divisor) || divisor == 0)
            return;
    } else if (span_length(after) > 0) {
        return;
    }
    read_split(search, inside, divisor);
    /* German schools write a point as (3/4). */
    const Token *slash = find(inside, TOKEN_DIVIDE, TOKEN_DIVIDE);
    if (slash && close == span.end - 1 &&
        !find((Span){slash + 1, close}, TOKEN_DIVIDE, TOKEN_DIVIDE))
        read_halves(search, (Span){inside.first, slash}, (Span){slash + 1, close}, 1);
}

static void read_pair(Search *search, Span span)
{
    /* In "y = 4, x = 3" the first label belongs to one coordinate, and in "P = 3, 4" to both. */
    const Token *sign = find(span, TOKEN_EQUALS, TOKEN_EQUALS);
    Span label = {span.first, sign ? sign : span.first};
    drop_last(&label, TOKEN_MINUTES);
    if (!is_axis(span_at(label, -1)) || span_length(label) > 1)
        span = without_working(span);
    read_split(search, span, 1);
    read_bracketed(search, span);
}

/* ---- Reading a text ---- */

static Search search_tokens(const Tokens *tokens, const Wanted *wanted)
{
    Search search = {wanted};
    Span span = without_note((Span){tokens->list, tokens->list + tokens->count});
    for (; search.habits <= ALL_HABITS; search.habits++)
        (wanted->kind == TYPED_PAIR ? read_pair : read_single)(&search, span);
    return search;
}

static NumberText shown(const Wanted *wanted, Reading reading)
{
    NumberText text = {""};
    if (wanted->kind == TYPED_PAIR)
        str_append(text.text, sizeof text.text, "(%.7g; %.7g)", reading.x + 0, reading.y + 0);
    else
        str_append(text.text, sizeof text.text, "%.7g%s", reading.x + 0,
                   unit_of(wanted) == UNIT_NONE ? "" : "°");
    return text;
}

static const char *advice_for(const Wanted *wanted)
{
    if (wanted->kind == TYPED_PAIR)
        return "write x and y with a comma between them, such as 3, -4";
    if (wanted->refuses_degrees)
        return "write radians, as 3pi/4 or 2.356";
    if (unit_of(wanted) == UNIT_NONE)
        return "write one number, as 2.5, -1/2 or sqrt(97)";
    return "write an angle as 45, -30, 45°30', 3pi/4 or 0.6 rad";
}

/* Fails with a message that names the cause, as far as it is known. */
static bool refuse(const char *text, const Tokens *tokens, const Search *search, Problem *problem)
{
    Span span = {tokens->list, tokens->list + tokens->count};
    const Token *unknown = find(without_working(span), TOKEN_NAME, TOKEN_NAME);
    char cause[80] = "";
    if (!brackets_match(span))
        str_copy(cause, sizeof cause, ", but its brackets do not match");
    else if (find(without_working(span), TOKEN_FUNCTION, TOKEN_FUNCTION))
        str_copy(cause, sizeof cause, ", but sines, cosines and tangents must be worked out");
    else if (unknown)
        str_append(cause, sizeof cause, ", but \"%s\" is not understood", unknown->text);
    else if (search->why)
        str_append(cause, sizeof cause, ", but %s", search->why);
    return wrong_input(problem, "%s is \"%.40s\"%s; %s", search->wanted->what, text, cause,
                       advice_for(search->wanted));
}

bool typed_read(const char *text, const Wanted *wanted, sa_vec2 *value, Problem *problem)
{
    Tokens tokens;
    if (!tokens_read(text, &tokens))
        return wrong_input(problem, "%s is too long; %s", wanted->what, advice_for(wanted));
    Search search = search_tokens(&tokens, wanted);
    if (search.count == 0)
        return refuse(text, &tokens, &search, problem);
    if (search.rank == RANK_OUT_OF_RANGE)
        return wrong_input(problem, "%s is %.40s, out of range; %s must be from %.10g to %.10g%s",
                           wanted->what, text, wanted->kind == TYPED_PAIR ? "x and y" : "it",
                           wanted->low, wanted->high,
                           unit_of(wanted) == UNIT_NONE ? "" : " degrees");
    if (search.count > 1)
        return wrong_input(
            problem, "%s is \"%.40s\", which could mean %s or %s; write the one that you mean",
            wanted->what, text, shown(wanted, search.readings[0]).text,
            shown(wanted, search.readings[1]).text);
    *value = sa_vec((float)search.readings[0].x + 0, (float)search.readings[0].y + 0);
    return true;
}

bool typed_is_pair(const char *text)
{
    Tokens tokens;
    return tokens_read(text, &tokens) &&
           search_tokens(&tokens, &(Wanted){TYPED_DIRECTION}).count == 0 &&
           search_tokens(&tokens, &(Wanted){TYPED_PAIR}).count > 0;
}
