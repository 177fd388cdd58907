/* Splits a short piece of typed maths, such as "θ ≈ ¼ turn left", into tokens: its numbers, signs
 * and words. All the ways to write one thing give the same token, whatever the keyboard, the letter
 * case or the language, so that the code which reads the tokens needs to know only one of them.
 *
 * To teach the game another word or sign, add it to the table in tokens.c. */
#ifndef TEXT_TOKENS_H
#define TEXT_TOKENS_H

#include <stdbool.h>

typedef enum {
    TOKEN_END,
    TOKEN_DIGITS,   /* digits, which may have a decimal point and an exponent */
    TOKEN_COUNT,    /* a whole number as a word: three */
    TOKEN_FRACTION, /* a fraction as one sign: ¾ */
    TOKEN_PART,     /* a fraction as a word, which a count multiplies: quarters */
    TOKEN_PI,       /* `value` times π */

    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_TIMES,
    TOKEN_RAISED_DOT, /* a multiplication sign, or a decimal point */
    TOKEN_DIVIDE,
    TOKEN_POWER,
    TOKEN_EXPONENT, /* a raised digit: ² */
    TOKEN_ROOT,
    TOKEN_FUNCTION, /* the name of a trigonometric function */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_EQUALS,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_AND,

    TOKEN_DEGREES,
    TOKEN_RADIANS,
    TOKEN_ANGLE_UNIT, /* any other unit, which is `value` degrees */
    TOKEN_TURN,       /* a unit of 360 degrees, or only the word, as in "turn left 30" */
    TOKEN_GRAD,       /* a gradian in English, but a degree in German */
    TOKEN_MINUTES,
    TOKEN_SECONDS,
    TOKEN_LENGTH_UNIT,
    TOKEN_ROUNDING, /* the end of a note such as "to 1 d.p." */

    /* For these four, `value` is 1 for the way that the name says, and −1 for its opposite. */
    TOKEN_CLOCKWISE,
    TOKEN_RIGHT,
    TOKEN_UP,
    TOKEN_AHEAD,

    TOKEN_COMPASS, /* a point of the compass, which is `value` degrees clockwise from north */
    TOKEN_X,       /* the letter x, which is also used as a multiplication sign */
    TOKEN_AXIS,    /* any other name for x (`value` is 0) or y (`value` is 1) */
    TOKEN_NAME,    /* a word or a sign that is not known */
    TOKEN_FILLER   /* a word that changes nothing, such as "about". It is left out of the list. */
} TokenType;

typedef struct {
    TokenType type;
    double value;
    bool spaced;   /* a space comes before it */
    char text[24]; /* as it was written, with plain digits. A longer word is cut short. */
} Token;

enum {
    MAX_TOKENS = 64
};

typedef struct {
    int count;
    Token list[MAX_TOKENS];
} Tokens;

/* Some of the tokens of a list: those from `first` up to, but not including, `end`. */
typedef struct {
    const Token *first, *end;
} Span;

/* Returns false if the text is too long, or has a number with too many digits. */
bool tokens_read(const char *text, Tokens *tokens);

/* Whether a known word or sign begins with this text. */
bool tokens_know_start(const char *text);

static inline int span_length(Span span)
{
    return (int)(span.end - span.first);
}

/* Returns the token at an index. A negative index counts from the end, so −1 is the last token.
 * Outside the span, the token is a TOKEN_END. */
const Token *span_at(Span span, int index);

#endif
