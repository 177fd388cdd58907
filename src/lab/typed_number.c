/* The part of typed.h that reads a number with fractions and square roots in it. */
#include <string.h>

#include "base/strings.h"
#include "lab/typed.h"

enum {
    MAX_BRACKETS = 4
};

/* A product that is being read. Each open bracket has one. */
typedef struct {
    double value;
    bool negative, rooted, dividing; /* what has been said of the next factor */
    bool wants_factor;
} Product;

static const Product EMPTY = {.value = 1, .wants_factor = true};

static bool take_digits(char **text, double *value)
{
    Problem ignored;
    char digits[MAX_TYPED_LENGTH] = "";
    size_t length = strspn(*text, "0123456789.,");
    *value = 0.5;
    if (length == 0)
        return str_take(text, "½");
    str_append(digits, sizeof digits, "%.*s", (int)length, *text);
    *text += length;
    return number_read(digits, "", (NumberRule){NUMBER_REAL, 0, 1e9}, value, &ignored);
}

static bool add_factor(Product *product, double factor)
{
    if (!product->wants_factor || (product->rooted && factor < 0) ||
        (product->dividing && factor == 0))
        return false;
    factor = product->rooted ? sqrt(factor) : factor;
    factor = product->negative ? -factor : factor;
    product->value = product->dividing ? product->value / factor : product->value * factor;
    product->negative = product->rooted = product->wants_factor = false;
    return true;
}

/* Takes a sign that may stand here, if the text starts with one. */
static bool take_sign(char **text, Product *product)
{
    char *at = *text = number_plain_minus(*text);
    if (!product->rooted &&
        (str_take(&at, "√") || str_take(&at, "sqrt") || str_take(&at, "root"))) {
        if (product->dividing && !product->wants_factor)
            return false; /* 1/2√3 could mean two things */
        product->rooted = true;
    } else if (product->wants_factor) {
        if (product->negative || product->rooted || (*at != '-' && *at != '+'))
            return false;
        product->negative = *at++ == '-';
    } else {
        product->dividing = str_take(&at, "/") || str_take(&at, "÷") || str_take(&at, "⁄");
        if (!product->dividing && !str_take(&at, "*") && !str_take(&at, "×") && !str_take(&at, "·"))
            return false;
    }
    product->wants_factor = true;
    *text = at;
    return true;
}

static bool read_product(char *text, double *value)
{
    Product products[MAX_BRACKETS + 1] = {EMPTY};
    int open = 0;
    for (; *text; text += strspn(text, " ")) {
        Product *product = &products[open];
        double factor = 0;
        if (take_sign(&text, product))
            continue;
        if (open < MAX_BRACKETS && str_take(&text, "(")) {
            products[++open] = EMPTY;
        } else if (open > 0 && !product->wants_factor && str_take(&text, ")")) {
            if (!add_factor(&products[--open], product->value))
                return false;
        } else if (!take_digits(&text, &factor) || !add_factor(product, factor)) {
            return false;
        }
    }
    *value = products[0].value;
    return open == 0 && !products[0].wants_factor;
}

bool typed_number(const char *text, const char *what, NumberRule rule, double *value,
                  Problem *problem)
{
    if (number_read(text, what, rule, value, problem))
        return true;
    char copy[MAX_TYPED_LENGTH];
    double product = 0;
    bool fits = str_copy(copy, sizeof copy, text);
    str_lower(copy);
    if (!fits || !read_product(str_trim(copy), &product) ||
        !(product >= rule.low && product <= rule.high))
        return false;
    *value = product;
    return true;
}
