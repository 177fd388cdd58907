#include "view/hud/offers.h"

#include "base/strings.h"
#include "sim/upgrades.h"
#include "ui/lettering.h"
#include "view/builds.h"
#include "view/icons.h"
#include "view/livery.h"
#include "view/notation.h"
#include "view/scene/banner.h"
#include "view/scene/figure.h"

enum {
    COUNTDOWN_SECONDS = 10 /* The last seconds in which to choose are counted down. */
};

/* In UI units: the height of an upgrade's title, and the size of the icon that shows a ship while
 * it is under a card. */
static const float TITLE_HEIGHT = 28, SHIP_SIZE = 13;

/* Whether taking an upgrade gives the player a set bonus. */
static bool gives_bonus(BonusProgress progress)
{
    return progress.is_step && progress.held >= progress.needed;
}

/* The cards of one ship. */

static float measure_offer(const Ui *ui, float width, const void *about)
{
    return TITLE_HEIGHT * ui->unit + ui_paragraph_height(ui, width, TEXT_SMALL, about);
}

/* Says whether an upgrade is new or a further level, and how near it brings a set bonus. */
static void draw_offer_notes(const Ui *frame, const World *world, int index, Box box, float fade)
{
    Ui ui = ui_scaled(frame, 1);
    ui.clear_zones = NULL;
    const Theme *theme = ui.theme;
    const int level = shown_chooser(world)->levels[index] + 1;
    const BonusProgress progress = bonus_progress(world->arena, shown_chooser(world), index);
    const bool unlocks = gives_bonus(progress);
    char first[NAME_SIZE] = "", second[2 * TEXT_SIZE] = "";
    if (level == 1)
        str_copy(first, sizeof first, "New");
    else
        str_append(first, sizeof first, "Level %d", level);
    if (unlocks)
        str_append(second, sizeof second, "Gives %s!", upgrade_title(progress.bonus));
    else if (progress.bonus && level < progress.least_level)
        str_append(second, sizeof second, "Level %d counts for %s", progress.least_level,
                   upgrade_title(progress.bonus));
    else if (progress.bonus)
        str_append(second, sizeof second, "%d of %d for %s", progress.held, progress.needed,
                   upgrade_title(progress.bonus));
    float height =
        ui_line_height(&ui, TEXT_SMALL) + ui_paragraph_height(&ui, box.width, TEXT_SMALL, second);
    ui_take(&ui, &box, fmaxf(0, box.height - height - 2) / 2 / ui.unit);
    ui_paragraph(&ui, &box,
                 (Style){TEXT_SMALL, level == 1 ? theme->good : theme->text, ALIGN_LEFT, fade},
                 first);
    Rgb color = progress.is_step ? theme->text : theme->dim;
    ui_paragraph(&ui, &box, (Style){TEXT_SMALL, unlocks ? theme->accent : color, ALIGN_LEFT, fade},
                 second);
}

static void draw_offer(const Ui *wanted, const World *world, int index, Box words, float fade)
{
    const Upgrade *upgrade = &world->arena->upgrades[index];
    const int level = shown_chooser(world)->levels[index] + 1;
    const char *about = upgrade_about_level(upgrade, level);
    Ui ui = ui_fitted(wanted, words, measure_offer, about);
    ui.clear_zones = NULL; /* The text must be read in time, so it does not fade near bodies. */
    /* A card that is much higher than its words has them in its middle. */
    if (words.height > words.width)
        ui_take(&ui, &words,
                fmaxf(0, words.height - measure_offer(&ui, words.width, about)) / 2 / ui.unit);
    Style title = {20, upgrade_icon_color(ui.theme, upgrade), ALIGN_CENTRE, fade,
                   0.94f * words.width};
    const UpgradeLabel label = upgrade_label(upgrade, level);
    if (ui.compact && ui_text_width(&ui, TEXT_SMALL, label.text) > title.room)
        ui_paragraph(&ui, &words, (Style){TEXT_SMALL, title.color, ALIGN_CENTRE, fade}, label.text);
    else if (ui_is_narrow(&ui)) /* Only some titles would fit in the wider lettering. */
        ui_text(&ui, box_centre(ui_take(&ui, &words, TITLE_HEIGHT)),
                ui_fit(&ui, (Style){TEXT_BODY, title.color, ALIGN_CENTRE, fade, title.room},
                       label.text),
                label.text);
    else
        lettering_draw_rimmed(&ui, box_centre(ui_take(&ui, &words, TITLE_HEIGHT)), title,
                              label.text);
    /* On a narrow screen, let the text run past the card's edge instead of cutting it. */
    words.height = INFINITY;
    ui_paragraph(&ui, &words, (Style){TEXT_SMALL, ui.theme->text, ALIGN_CENTRE, fade}, about);
}

/* The cards of several ships. */

/* In UI units: the width of a ship's icon, the height of a ship's line, and the room under the
 * banner that the instruction takes. */
static const float SHIP_WIDTH = 20, LINE_HEIGHT = 20, INSTRUCTION = 54;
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
    const bool unlocks = gives_bonus(progress);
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
static void draw_crew_offers(const Ui *frame, Camera camera, const World *world, float fade)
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

/* What is drawn for any number of ships. */

/* Draws a ship icon on top of an upgrade's text while the ship is under it, so that the player does
 * not lose the ship. */
static void lift_ship(const Ui *ui, Camera camera, const World *world, int index)
{
    const Pool *ship = world_ship(world);
    const bool is_alone = world->state.player_count == 1;
    sa_vec2 at = camera_to_screen(camera, body_between_ticks(ship, index, ui->blend));
    float heading = camera_heading(camera, heading_between_ticks(ship, index, ui->blend));
    float size = SHIP_SIZE * ui->plain_unit;
    for (int i = 0; i < shown_chooser(world)->choice.count; i++) {
        Box words = (is_alone ? gates_words : gates_card)(ui, camera, world, i);
        if (!box_holds(box_inset(words, -size), at))
            continue;
        canvas_disc(ui->canvas, at, 1.3f * size, (Pen){ui->theme->outside, 0.95f});
        canvas_ring(ui->canvas, at, 1.3f * size,
                    ui_pen(ui, livery_color_or(ui->theme, world, index, ui->theme->across), 1.2f));
        if (is_alone)
            ship_icon_draw(ui, at, heading, size, ui->theme->text);
        else
            livery_icon_draw(ui, index, at, heading, size);
    }
}

/* The instruction goes under the banner, in the half of the arena that has no gates. Like the
 * banner, it does not grow with the size of text. */
static void draw_instruction(const Ui *ui, Camera camera, const World *world, float fade)
{
    const Ui plain = ui_scaled(ui, 1);
    const Box banner = banner_place(ui, camera, world);
    Box box = {banner.x, banner.y + banner.height, banner.width, camera.box.height};
    /* In a turned arena, it goes past the next gate's notes or the banner's second line. */
    if (camera.is_turned && world->state.player_count == 1)
        box.y += 0.24f * camera.box.height;
    else if (camera.is_turned)
        ui_take(&plain, &box, 20);
    int seconds = notation_seconds_left(CHOICE_TICKS - shown_chooser(world)->choice.age);
    Style style = {22, ui->theme->text, ALIGN_CENTRE, fade, 0.9f * box.width};
    if (camera.is_turned && seconds <= COUNTDOWN_SECONDS) { /* There is room for only one line. */
        ui_print(&plain, box_centre(ui_take(&plain, &box, 30)),
                 ui_style(TEXT_SMALL, ui->theme->accent, ALIGN_CENTRE), "The lowest is yours in %d",
                 seconds);
        return;
    }
    lettering_draw(&plain, box_centre(ui_take(&plain, &box, 30)), style, "Fly through a gate");
    if (seconds <= COUNTDOWN_SECONDS)
        ui_print(&plain, box_centre(ui_take(&plain, &box, 24)),
                 ui_style(TEXT_BODY, ui->theme->accent, ALIGN_CENTRE), "or %s in %d",
                 gate_by_default(world, shown_chooser(world)) == 0 ? "the first is yours"
                                                                   : "you follow your partner",
                 seconds);
}

void offers_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &shown_chooser(world)->choice;
    float fade = 1 - gates_opening(world, ui->blend);
    if (choice->count == 0 || fade == 1)
        return;
    if (world->state.player_count > 1)
        draw_crew_offers(ui, camera, world, fade);
    for (int i = 0; world->state.player_count == 1 && i < choice->count; i++) {
        Box notes = gates_notes(ui, camera, world, i);
        if (notes.width > 0)
            draw_offer_notes(ui, world, choice->upgrades[i], notes, fade);
        draw_offer(ui, world, choice->upgrades[i], gates_words(ui, camera, world, i), fade);
    }
    FOR_EACH_PLAYER (player, world)
        lift_ship(ui, camera, world, player->body);
    draw_instruction(ui, camera, world, fade);
}
