#include "view/look.h"

#include "base/problem.h"

static bool is_enemy_weapon(const Arena *arena, const Kind *weapon)
{
    for (const Kind *kind = arena->kinds; kind < arena->kinds + arena->kind_count; kind++)
        if (kind->role == ROLE_CHASER && kind->weapon.index == weapon - arena->kinds)
            return true;
    return false;
}

/* Whether an enemy has a strong blue, green or violet in a game where those are the colours of the
 * ships (see livery.h). It is then drawn in a warm colour instead. */
static bool is_mistaken_for_ship(const Arena *arena, const Kind *kind)
{
    const int greyish = 64; /* The most by which the channels of a grey may differ. */
    const int red = (int)(kind->color >> 16), green = (int)(kind->color >> 8 & 0xff),
              blue = (int)(kind->color & 0xff);
    const int cool = green > blue ? green : blue, other = green + blue - cool;
    return arena->players > 1 && cool > red && cool - (red < other ? red : other) > greyish &&
           (kind->role == ROLE_CHASER || (kind->role == ROLE_SHOT && is_enemy_weapon(arena, kind)));
}

/* In the colour-blind palette, a body's colour shows its side: enemies are orange, and friends are
 * blue or white. All common kinds of colour blindness can tell blue from orange, and the sides also
 * differ in brightness. Kinds can still be told apart by their shapes. */
Rgb look_color(Look look, const Arena *arena, const Kind *kind)
{
    static const Rgb ENEMIES[] = {0xf09800, 0xffb830, 0xe8801c};
    static const Rgb WARM[] = {0xf040b0, 0xffc830, 0xff4838};
    if (!look.color_blind)
        return is_mistaken_for_ship(arena, kind) ? WARM[(kind - arena->kinds) % COUNT_OF(WARM)]
                                                 : kind->color;
    if (kind->role == ROLE_CHASER)
        return ENEMIES[(kind - arena->kinds) % COUNT_OF(ENEMIES)];
    if (kind->role == ROLE_SHOT)
        return is_enemy_weapon(arena, kind) ? 0xff5000 : 0xc8ecff;
    return kind->role == ROLE_PLAYER ? 0xffffff : 0x56b4e9;
}

const Theme *look_theme(Look look)
{
    return look.color_blind ? &THEME_COLOR_BLIND : &THEME_DARK;
}

Rgb look_color_in(const Theme *theme, const Arena *arena, const Kind *kind)
{
    Rgb color = look_color((Look){.color_blind = theme->color_blind}, arena, kind);
    return theme->light ? rgb_inverted_lightness(color) : color;
}
