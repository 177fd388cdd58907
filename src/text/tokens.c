#include "text/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/encoding.h"

/* The spellings of one token have "|" between them. A space in a spelling also matches a hyphen or
 * nothing, so "counter clockwise" covers three ways to write it. The longest match is taken.
 *
 * The table omits a word if it means different things in different languages. For example, O is
 * east in German and west in French. */
static const struct {
    TokenType type;
    double value;
    const char *spellings;
} VOCABULARY[] = {
    {TOKEN_COUNT, 0, "zero|nought"},
    {TOKEN_COUNT, 1, "one"},
    {TOKEN_COUNT, 2, "two"},
    {TOKEN_COUNT, 3, "three"},
    {TOKEN_COUNT, 4, "four"},
    {TOKEN_COUNT, 5, "five"},
    {TOKEN_COUNT, 6, "six"},
    {TOKEN_COUNT, 7, "seven"},
    {TOKEN_COUNT, 8, "eight"},
    {TOKEN_COUNT, 9, "nine"},
    {TOKEN_COUNT, 10, "ten"},
    {TOKEN_COUNT, 11, "eleven"},
    {TOKEN_COUNT, 12, "twelve"},
    {TOKEN_FRACTION, 1.0 / 2, "½"},
    {TOKEN_FRACTION, 1.0 / 3, "⅓"},
    {TOKEN_FRACTION, 2.0 / 3, "⅔"},
    {TOKEN_FRACTION, 1.0 / 4, "¼"},
    {TOKEN_FRACTION, 3.0 / 4, "¾"},
    {TOKEN_FRACTION, 1.0 / 6, "⅙"},
    {TOKEN_FRACTION, 5.0 / 6, "⅚"},
    {TOKEN_FRACTION, 1.0 / 8, "⅛"},
    {TOKEN_FRACTION, 3.0 / 8, "⅜"},
    {TOKEN_FRACTION, 5.0 / 8, "⅝"},
    {TOKEN_FRACTION, 7.0 / 8, "⅞"},
    {TOKEN_PART, 1, "full|whole"},
    {TOKEN_PART, 1.0 / 2, "half|halves"},
    {TOKEN_PART, 1.0 / 3, "third|thirds"},
    {TOKEN_PART, 1.0 / 4, "quarter|quarters"},
    {TOKEN_PART, 1.0 / 6, "sixth|sixths"},
    {TOKEN_PART, 1.0 / 8, "eighth|eighths"},
    {TOKEN_PI, 1, "pi|π|𝜋|ℼ|\\pi|math.pi|пи|п"},
    {TOKEN_PI, 2, "tau|τ"},

    {TOKEN_PLUS, 0, "+|plus|positive"},
    {TOKEN_MINUS, 0, "-|minus|negative|neg|moins|menos|meno|eksi|минус|负|マイナス"},
    {TOKEN_TIMES, 0, "*|×|∗|times|of"},
    {TOKEN_RAISED_DOT, 0, "·|⋅|∙|•"},
    {TOKEN_DIVIDE, 0, "/|÷|⁄|∕|over|by|divided by"},
    {TOKEN_POWER, 0, "^|**"},
    {TOKEN_EXPONENT, 2, "²|squared"},
    {TOKEN_EXPONENT, 3, "³|cubed"},
    {TOKEN_ROOT, 0,
     "√|sqrt|\\sqrt|math.sqrt|rt|root|root of|square root|square root of|sqrt of|wurzel|wurzel aus|"
     "racine|racine de|raíz|raiz|raíz de|raiz de|radice|radice di|корень|корень из|根号|ルート"},
    {TOKEN_FUNCTION, 0, "sin|sen|cos|tan|tg|asin|acos|atan|arcsin|arccos|arctan|arctg"},
    {TOKEN_OPEN, 0, "(|[|{|<|⟨|〈"},
    {TOKEN_CLOSE, 0, ")|]|}|>|⟩|〉"},
    {TOKEN_EQUALS, 0, "=|≈|≃|≅|≒|≐|:|->|=>|→|is|equals"},
    {TOKEN_COMMA, 0, ",|、|،"},
    {TOKEN_SEMICOLON, 0, ";|؛"},
    {TOKEN_AND, 0, "and|&|und|et|и"},

    {TOKEN_DEGREES, 0,
     "°|º|˚|⁰|∘|ᵒ|^o|^\\circ|deg|degs|degree|degrees|degré|degrés|degres|grado|grados|gradi|grau|"
     "graus|graden|grader|stopni|derece|град|градус|градуса|градусов|度|도|درجة"},
    {TOKEN_RADIANS, 0, "rad|rads|radian|radians|radianes|radianos|radianti|ᶜ|рад|радиан|弧度"},
    {TOKEN_ANGLE_UNIT, 360,
     "turns|rev|revs|revolution|revolutions|circle|tour|tours|vuelta|vueltas"},
    {TOKEN_ANGLE_UNIT, 0.9, "gon|gradian|gradians"},
    {TOKEN_TURN, 360, "turn"},
    {TOKEN_GRAD, 0.9, "grad"},
    {TOKEN_MINUTES, 0, "'|′|’|‘|´|`|min|minute|minutes"},
    {TOKEN_SECONDS, 0, "\"|″|”|“|''|′′|’’|´´|sec|second|seconds"},
    {TOKEN_LENGTH_UNIT, 0,
     "px|pixel|pixels|unit|units|squares|unidades|unités|mm|cm|m|km|metres|meters"},
    {TOKEN_ROUNDING, 0, "dp|d.p|decimal place|decimal places|sf|s.f|sig fig|sig figs"},

    {TOKEN_CLOCKWISE, 1,
     "clock wise|cw|↻|im uhrzeigersinn|sens horaire|horaire|sentido horario|horario|horário|"
     "orario|по часовой|по часовой стрелке|顺时针|時計回り"},
    {TOKEN_CLOCKWISE, -1,
     "anti clock wise|counter clock wise|acw|ccw|↺|gegen den uhrzeigersinn|sens anti horaire|"
     "anti horaire|sentido anti horario|anti horario|anti horário|anti orario|против часовой|"
     "против часовой стрелки|逆时针|反時計回り"},
    {TOKEN_RIGHT, 1,
     "right|rechts|nach rechts|droite|à droite|derecha|a la derecha|direita|à direita|destra|"
     "вправо|направо|右"},
    {TOKEN_RIGHT, -1,
     "left|links|nach links|gauche|à gauche|izquierda|a la izquierda|esquerda|à esquerda|sinistra|"
     "влево|налево|左"},
    {TOKEN_UP, 1, "up|upward|upwards"},
    {TOKEN_UP, -1, "down|downward|downwards"},
    {TOKEN_AHEAD, 1, "ahead|in front|forward|forwards"},
    {TOKEN_AHEAD, -1, "behind|back|backward|backwards"},

    {TOKEN_COMPASS, 0, "n|north"},
    {TOKEN_COMPASS, 45, "ne|north east"},
    {TOKEN_COMPASS, 90, "e|east"},
    {TOKEN_COMPASS, 135, "se|south east"},
    {TOKEN_COMPASS, 180, "s|south"},
    {TOKEN_COMPASS, 225, "sw|south west"},
    {TOKEN_COMPASS, 270, "w|west"},
    {TOKEN_COMPASS, 315, "nw|north west"},
    {TOKEN_X, 0, "x|х"},
    {TOKEN_AXIS, 0, "dx|Δx|i|î"},
    {TOKEN_AXIS, 1, "y|у|dy|Δy|j|ĵ"},
    {TOKEN_FILLER, 0,
     "a|an|the|to|it|its|it's|due|about|around|roughly|approx|approximately|ca|~|∠|answer|ans|"
     "angle|heading|bearing|distance|radius|length|/tick|per tick|a tick|!|?|…|。"},
};

/* ---- Characters ---- */

enum {
    ASCII_END = 0x80,
    MAX_LENGTH = 256 /* the longest text that can be split into tokens, in bytes */
};

/* The ranges of characters that are read as ASCII characters. Each maps onto a range that starts at
 * `plain`. */
static const struct {
    uint32_t first, last;
    char plain;
} LOOKALIKES[] = {
    {0xff01, 0xff5e, '!'}, /* the full-width forms of East Asian keyboards */
    {0x660, 0x669, '0'},   /* Arabic digits */
    {0x6f0, 0x6f9, '0'},   /* Persian digits */
    {0x966, 0x96f, '0'},   /* Devanagari digits */
    {0x9e6, 0x9ef, '0'},   /* Bengali digits */
    {0x66b, 0x66b, '.'},   /* the Arabic decimal separator */
};

static bool is_among(const char *characters, uint32_t code)
{
    while (*characters)
        if (utf8_next(&characters) == code)
            return true;
    return false;
}

static uint32_t plain_form(uint32_t code)
{
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++)
        if (code >= LOOKALIKES[i].first && code <= LOOKALIKES[i].last)
            return (uint32_t)LOOKALIKES[i].plain + code - LOOKALIKES[i].first;
    if (is_among("\t\u00a0\u2009\u202f\u3000", code))
        return ' ';
    return is_among("−–—‒‐‑﹣⁻", code) ? '-' : code;
}

/* Returns the form in which two characters are compared, so that letter case does not matter. */
static uint32_t folded(uint32_t code)
{
    if (code < ASCII_END)
        return (uint32_t)char_lower((char)code);
    uint32_t capital = character_capital(code);
    return capital ? capital : code;
}

/* Whether a character is a Latin or a Cyrillic letter. Greek letters are symbols here, and Chinese
 * and Japanese have no spaces between words, so each of those characters can be a token by
 * itself. */
static bool is_in_words(uint32_t code)
{
    if (code < ASCII_END)
        return char_is_letter((char)code);
    return (code >= 0xc0 && code <= 0x24f && !is_among("×÷", code)) ||
           (code >= 0x400 && code <= 0x4ff);
}

static bool word_is_next(const char *text)
{
    return *text && is_in_words(utf8_next(&text));
}

/* ---- Words and signs ---- */

/* Steps both cursors over as much as a text and a spelling have in common. */
static void match(const char **text, const char **spelling)
{
    while (**text && **spelling && **spelling != '|') {
        const char *next_text = *text;
        const char *next_spelling = *spelling;
        uint32_t wanted = utf8_next(&next_spelling);
        if (wanted == ' ')
            next_text += strspn(next_text, " -");
        else if (folded(utf8_next(&next_text)) != folded(wanted))
            return;
        *text = next_text;
        *spelling = next_spelling;
    }
}

static const char *next_spelling(const char *spelling)
{
    const char *bar = strchr(spelling, '|');
    return bar ? bar + 1 : NULL;
}

/* Whether the text from `start` to `end` stops in the middle of a word, as "pi" does in "pie". */
static bool cuts_a_word(const char *start, const char *end)
{
    uint32_t last = 0;
    while (start < end)
        last = utf8_next(&start);
    return is_in_words(last) && word_is_next(end);
}

/* Reads the longest word or sign that is known, or else one that is not. Returns its end. */
static const char *read_word(const char *text, Token *token)
{
    const char *longest = text;
    for (int i = 0; i < COUNT_OF(VOCABULARY); i++) {
        for (const char *at = VOCABULARY[i].spellings; at; at = next_spelling(at)) {
            const char *end = text;
            match(&end, &at);
            if ((*at && *at != '|') || end <= longest || cuts_a_word(text, end))
                continue;
            longest = end;
            token->type = VOCABULARY[i].type;
            token->value = VOCABULARY[i].value;
        }
    }
    if (longest > text)
        return longest;
    token->type = *text == '|' ? TOKEN_SEMICOLON : TOKEN_NAME; /* as in the point (3|4) */
    do
        utf8_next(&longest);
    while (cuts_a_word(text, longest));
    return longest;
}

bool tokens_know_start(const char *text)
{
    for (int i = 0; i < COUNT_OF(VOCABULARY); i++) {
        for (const char *at = VOCABULARY[i].spellings; at; at = next_spelling(at)) {
            const char *end = text;
            match(&end, &at);
            if (!*end)
                return true;
        }
    }
    return false;
}

/* ---- The list of tokens ---- */

static const char DIGITS[] = "0123456789";

/* Returns the end of the number at the start of a text, or the start if there is none. */
static const char *digits_end(const char *text)
{
    const char *end = text + strspn(text, DIGITS);
    if (*end == '.' && char_is_digit(end[1]))
        end += 1 + strspn(end + 1, DIGITS);
    if (end == text || char_lower(*end) != 'e')
        return end;
    const char *exponent = end + 1 + (end[1] == '-' || end[1] == '+');
    return char_is_digit(*exponent) ? exponent + strspn(exponent, DIGITS) : end;
}

/* Reads the token at *cursor, and steps over it. Returns false for a number that is too long. */
static bool read_token(const char **cursor, Token *token)
{
    const char *start = *cursor;
    const char *end = digits_end(start);
    if (end > start) {
        token->type = TOKEN_DIGITS;
    } else if (*start == '.') { /* it ends a sentence, or a short form such as "deg." */
        token->type = TOKEN_FILLER;
        end++;
    } else {
        end = read_word(start, token);
    }
    bool fits = str_append(token->text, sizeof token->text, "%.*s", (int)(end - start), start);
    if (token->type == TOKEN_DIGITS)
        token->value = strtod(token->text, NULL);
    /* The hyphen in "three-quarters" or "half-turn" is not a minus. */
    if ((token->type == TOKEN_COUNT || token->type == TOKEN_PART) && *end == '-')
        end += word_is_next(end + 1);
    *cursor = end;
    return fits || token->type != TOKEN_DIGITS;
}

bool tokens_read(const char *text, Tokens *tokens)
{
    char plain[MAX_LENGTH + 4] = "";
    while (*text && strlen(plain) < MAX_LENGTH)
        utf8_append(plain, plain_form(utf8_next(&text)));
    tokens->count = 0;
    bool spaced = false;
    for (const char *at = plain; *at;) {
        Token token = {.spaced = spaced};
        if (*at == ' ') {
            spaced = true;
            at++;
        } else if (!read_token(&at, &token) || tokens->count == MAX_TOKENS) {
            return false;
        } else if (token.type != TOKEN_FILLER) {
            tokens->list[tokens->count++] = token;
            spaced = false;
        }
    }
    return !*text;
}

const Token *span_at(Span span, int index)
{
    static const Token END = {TOKEN_END};
    index += index < 0 ? span_length(span) : 0;
    return index >= 0 && index < span_length(span) ? &span.first[index] : &END;
}
