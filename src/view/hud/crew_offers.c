#include "view/hud/crew_offers.h"

#include "base/strings.h"
#include "sim/upgrades.h"
#include "ui/lettering.h"
#include "view/builds.h"
#include "view/icons.h"
#include "view/livery.h"
#include "view/scene/banner.h"
#include "view/scene/props.h"

/* In UI units: the height of an entry's title, the width of a ship's icon, the height of a ship's
 * line, and the room under the banner that the instruction takes. */
static const float TITLE_HEIGHT = 28, SHIP_WIDTH = 20, LINE_HEIGHT = 20, INSTRUCTION = 54;
static const float NARROW_CARD = 170; /* A card with less width than this is narrow. */

/* One level of one upgrade, and the ships to which a gate gives it. */
typedef struct {
    const Upgrade *upgrade;
    int level;
    PlayerSet ships;
} Entry;

static Entry entry_for(const World *world, const Player *player, int gate)
{
    const int index = player->choice.upgrades[gate];
    return (Entry){&world->arena->upgrades[index], player->levels[index] + 1, player_bit(player)};
}

static const char *about_of(const Entry *entry)
{
    return upgrade_about_level(entry->upgrade, entry->level);
}

/* Lists what one of the cards' gates gives, and returns the number of entries. A ship that has a
 * different number of gates has them in other places, and is on no card. */
static int list_entries(const World *world, int gate, Entry entries[MAX_PLAYERS])
{
    int count = 0;
    FOR_EACH_PLAYER (player, world) {
        if (player->choice.count != shown_chooser(world)->choice.count)
            continue;
        const Entry entry = entry_for(world, player, gate);
        int same = 0;
        while (same < count &&
               (entries[same].upgrade != entry.upgrade || entries[same].level != entry.level))
            same++;
        if (same == count)
            entries[count++] = entry;
        entries[same].ships |= entry.ships;
    }
    return count;
}

/* Draws the icons of an entry's ships from `at` rightward, and returns the x at which they end. */
static float draw_ships(const Ui *ui, sa_vec2 at, PlayerSet ships, float fade)
{
    for (int ship = 0; ship < MAX_PLAYERS; ship++) {
        if (!(ships >> ship & 1))
            continue;
        livery_icon_draw(ui, ship, polar(at, 90, SHIP_WIDTH * ui->unit / 2), 0,
                         9.5f * ui->unit * (1 - fade));
        at.x += SHIP_WIDTH * ui->unit;
    }
    return at.x;
}

static void draw_title(const Ui *ui, Box row, const Entry *entry, PlayerSet ships, float fade)
{
    const float icon = 0.85f * row.height, end = row.x + row.width;
    sa_vec2 at = sa_vec(row.x, box_centre(row).y);
    at.x = draw_ships(ui, at, ships, fade) + (ships ? 4 * ui->unit : 0);
    upgrade_icon_draw(ui, entry->upgrade, sa_vec(end - icon / 2, at.y), icon * (1 - fade));
    lettering_draw_rimmed(ui, at,
                          (Style){17, upgrade_icon_color(ui->theme, entry->upgrade), ALIGN_LEFT,
                                  fade, end - icon - 4 * ui->unit - at.x},
                          upgrade_label(entry->upgrade, entry->level).text);
}

/* On a card that is too narrow for one row, the title is wrapped under the icons. */
static void draw_narrow_entry(const Ui *ui, Box *card, const Entry *entry, float fade)
{
    const Box row = ui_take(ui, card, TITLE_HEIGHT);
    const float icon = 0.85f * row.height;
    draw_ships(ui, sa_vec(row.x, box_centre(row).y), entry->ships, fade);
    upgrade_icon_draw(ui, entry->upgrade, sa_vec(row.x + row.width - icon / 2, box_centre(row).y),
                      icon * (1 - fade));
    ui_paragraph(
        ui, card,
        (Style){TEXT_SMALL, upgrade_icon_color(ui->theme, entry->upgrade), ALIGN_LEFT, fade},
        upgrade_label(entry->upgrade, entry->level).text);
}

/* The entries have their descriptions only if there is room for all, and it returns whether there
 * was. An entry that is alone has its ships in a row of their own. */
static bool draw_card(const Ui *ui, Box card, const World *world, int gate, float fade)
{
    Entry entries[MAX_PLAYERS];
    const int count = list_entries(world, gate, entries);
    if (ui->compact && card.width < fminf(card.height, NARROW_CARD * ui->unit) && count <= 2) {
        for (int i = 0; i < count; i++)
            draw_narrow_entry(ui, &card, &entries[i], fade);
        const char *about = count == 1 ? about_of(&entries[0]) : "";
        const bool fits =
            count == 1 && ui_paragraph_height(ui, card.width, TEXT_SMALL, about) < card.height;
        if (fits)
            ui_paragraph(ui, &card, (Style){TEXT_SMALL, ui->theme->text, ALIGN_LEFT, fade}, about);
        return fits;
    }
    if (count == 1)
        draw_ships(ui, sa_vec(card.x, box_centre(ui_take(ui, &card, TITLE_HEIGHT)).y),
                   entries[0].ships, fade);
    const float titles = (float)count * TITLE_HEIGHT * ui->unit;
    float abouts = 0;
    for (int i = 0; i < count; i++)
        abouts += ui_paragraph_height(ui, card.width, TEXT_SMALL, about_of(&entries[i]));
    const bool is_described = titles + abouts < card.height;
    const float spare = (card.height - titles - (is_described ? abouts : 0)) / (float)(count + 1);
    for (int i = 0; i < count; i++) {
        card.y += count > 1 ? spare : 0;
        draw_title(ui, ui_take(ui, &card, TITLE_HEIGHT), &entries[i],
                   count > 1 ? entries[i].ships : 0, fade);
        if (is_described)
            ui_paragraph(ui, &card, (Style){TEXT_SMALL, ui->theme->text, ALIGN_LEFT, fade},
                         about_of(&entries[i]));
    }
    return is_described;
}

static int nearest_gate(const World *world, const Player *player)
{
    const Choice *choice = &player->choice;
    const sa_vec2 ship = ship_position(world, player);
    int nearest = 0;
    for (int i = 1; i < choice->count; i++)
        if (sa_distance(ship, segment_at(choice->gates[i], 0.5f)) <
            sa_distance(ship, segment_at(choice->gates[nearest], 0.5f)))
            nearest = i;
    return nearest;
}

/* Says what a ship's nearest gate gives, as far as that gate's card does not. `described` has a bit
 * for each card that has its descriptions. */
static void describe_nearest(char *text, size_t size, const World *world, const Player *player,
                             unsigned described)
{
    const int gate = nearest_gate(world, player);
    const Entry entry = entry_for(world, player, gate);
    const BonusProgress progress =
        bonus_progress(world->arena, player, player->choice.upgrades[gate]);
    const bool unlocks = progress.is_step && progress.held >= progress.needed;
    const bool is_on_card =
        (described >> gate & 1) && player->choice.count == shown_chooser(world)->choice.count;
    if (unlocks)
        str_append(text, size, "%s gives %s!", upgrade_title(entry.upgrade),
                   upgrade_title(progress.bonus));
    else if (!is_on_card)
        str_append(text, size, "%s%s", upgrade_title(entry.upgrade),
                   about_of(&entry)[0] ? ":" : "");
    if (!is_on_card)
        str_append(text, size, " %s", about_of(&entry));
}

static void draw_line(const Ui *ui, Box row, const Player *player, const char *text, float fade)
{
    const float icon = (SHIP_WIDTH + 4) * ui->unit;
    const float width = fminf(row.width - icon, ui_text_width(ui, TEXT_SMALL, text));
    const sa_vec2 at = sa_vec(box_centre(row).x - (width - icon) / 2, box_centre(row).y);
    ui_shade(ui, (Box){at.x, at.y - 2 * ui->unit, width, 4 * ui->unit}, 0.4f * (1 - fade));
    livery_icon_draw(ui, player->body, polar(at, 270, 0.6f * icon), 0, 8 * ui->unit * (1 - fade));
    ui_text(ui, at,
            (Style){TEXT_SMALL,
                    rgb_mix(livery_color(ui->theme, player->body), ui->theme->text, 0.3f),
                    ALIGN_LEFT, fade, row.width - icon},
            text);
}

/* Where the cards are small there is room for only one ship's line, which is wrapped. It is under
 * the instruction or, if the banner is low in a wide arena, above the banner. */
static void draw_only_line(const Ui *ui, Camera camera, const World *world, unsigned described,
                           float fade)
{
    const Player *player = shown_chooser(world);
    char text[4 * TEXT_SIZE] = "";
    describe_nearest(text, sizeof text, world, player, described);
    Box box = banner_place(ui, camera, world);
    const float height = ui_paragraph_height(ui, box.width, TEXT_SMALL, text);
    if (camera.is_turned || box.y < box_centre(camera.box).y)
        box.y += box.height + (INSTRUCTION + (camera.is_turned ? LINE_HEIGHT : 0)) * ui->unit;
    else
        box.y -= height;
    box.height = height;
    ui_paragraph(ui, &box,
                 (Style){TEXT_SMALL, livery_color(ui->theme, player->body), ALIGN_CENTRE, fade},
                 text);
}

/* There is so much to show that none of it grows with the size of text. */
void crew_offers_draw(const Ui *frame, Camera camera, const World *world, float fade)
{
    Ui ui = ui_scaled(frame, 1);
    ui.clear_zones = NULL;
    unsigned described = 0;
    for (int i = 0; i < shown_chooser(world)->choice.count; i++)
        if (draw_card(&ui, box_inset(gates_card(&ui, camera, world, i), 6 * ui.unit), world, i,
                      fade))
            described |= 1u << i;

    if (gates_have_small_cards(&ui, camera)) {
        draw_only_line(&ui, camera, world, described, fade);
        return;
    }
    const Box banner = banner_place(&ui, camera, world);
    Box lines = box_inset(camera.box, 6 * ui.unit);
    lines.y = banner.y < box_centre(camera.box).y
                  ? banner.y + banner.height + INSTRUCTION * ui.unit
                  : banner.y - LINE_HEIGHT * ui.unit * (float)world->state.player_count;
    FOR_EACH_PLAYER (player, world) {
        const Box row = ui_take(&ui, &lines, LINE_HEIGHT);
        char text[4 * TEXT_SIZE] = "";
        if (player->choice.count > 0)
            describe_nearest(text, sizeof text, world, player, described);
        else
            str_append(text, sizeof text, "%s is ready", livery_name(player->body));
        if (text[0])
            draw_line(&ui, row, player, text, fade);
    }
}
