#include "screens/results/result_page.h"

#include "base/strings.h"
#include "screens/screens.h"
#include "screens/unlocks.h"
#include "ui/lettering.h"
#include "ui/menu.h"
#include "view/hud/recap.h"
#include "view/icons.h"
#include "view/notation.h"

/* In units. */
static const float MENU_WIDTH = 220, TABLE_WIDTH = 320, LEAST_DIAL = 190, GAP = 26,
                   MENU_HEIGHT = 5 * MENU_ROW, BODY_HEIGHT = 240, FIGURES_HEIGHT = 68,
                   UPGRADES_HEIGHT = 42, NEWS_HEIGHT = 76;
static const float FULL_HEIGHT = 496;

static const Hull *next_hull(const Game *game)
{
    const Arena *arena = game->run->arena;
    const ArenaProgress progress = earning_feats(game);
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (!progress_has_hull(&progress, hull) && !game->run->practice)
            return hull;
    return NULL;
}

static void draw_verdict(const ResultPage *page, const Ui *ui, Box *box)
{
    const Run *run = page->game->run;
    char text[TEXT_SIZE] = "";
    if (page->place == 1) {
        lettering_draw_glowing(ui, box_centre(ui_take(ui, box, 26)),
                               ui_style(TEXT_LARGE, ui->theme->accent, ALIGN_CENTRE),
                               "A new best!");
        return;
    }
    if (run->practice && run->arena->ranking != RANKING_NONE)
        str_append(text, sizeof text, "Practice: %s", run->practice);
    else if (page->place > 1)
        str_append(text, sizeof text, "Number %d in the top ten", page->place);
    ui_paragraph(ui, box,
                 ui_style(TEXT_SMALL, page->place ? ui->theme->good : ui->theme->dim, ALIGN_CENTRE),
                 text);
}

static void draw_heading(const ResultPage *page, const Ui *ui, Box *box)
{
    const World *world = page->game->run->world;
    bool won = world->state.outcome == OUTCOME_WON;
    bool is_roomy = box->height > 430 * ui->unit;
    Epilogue epilogue = epilogue_of(world);
    lettering_draw_glowing(ui, box_centre(ui_take(ui, box, is_roomy ? 56 : 38)),
                           ui_style(is_roomy ? 46 : TEXT_HEADING,
                                    won ? ui->theme->accent : ui->theme->warning, ALIGN_CENTRE),
                           won ? "You win" : "Game over");
    ui_paragraph(ui, box, ui_style(TEXT_BODY, ui->theme->text, ALIGN_CENTRE), epilogue.cause);
    ui_paragraph(ui, box,
                 ui_style(TEXT_SMALL, won ? ui->theme->text : ui->theme->dim, ALIGN_CENTRE),
                 epilogue.more);
    ui_take(ui, box, is_roomy ? 14 : 4);
}

/* Under the menu: the place in the table, and the hull that has been earned or is next. */
static void draw_news(const ResultPage *page, const Ui *ui, Box box)
{
    const Game *game = page->game;
    char earned[2 * TEXT_SIZE] = "";
    if (game->earned[0])
        str_append(earned, sizeof earned, "Earned: %s. The Hangar is under More.", game->earned);
    else if (next_hull(game))
        str_append(earned, sizeof earned, "Reach wave %d to earn the %s.",
                   next_hull(game)->earned_at, hull_title(next_hull(game)));
    draw_verdict(page, ui, &box);
    ui_paragraph(
        ui, &box,
        ui_style(TEXT_SMALL, game->earned[0] ? ui->theme->good : ui->theme->dim, ALIGN_CENTRE),
        earned);
}

/* A label with its figure under it, taken off the left of a row. */
static void draw_figure(const Ui *ui, Box *row, float width, const char *label, NumberText value,
                        Style style)
{
    sa_vec2 at = sa_vec(row->x + width / 2, row->y + 14 * ui->unit);
    style.room = width - 10 * ui->unit;
    ui_text(ui, at, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE), label);
    lettering_draw(ui, polar(at, 180, 27 * ui->unit), style, value.text);
    row->x += width;
    row->width -= width;
}

/* The score, or the time where that is what counts, is counted up. */
static void draw_figures(const ResultPage *page, const Ui *ui, Box box)
{
    ui_panel(ui, box, ui->theme->across, 1);
    box = (Box){box.x + 10 * ui->unit, box.y, box.width - 20 * ui->unit, box.height};
    const Run *run = page->game->run;
    const WorldState *state = &run->world->state;
    const Player *player = world_player(run->world);
    Style style = ui_style(20, ui->theme->text, ALIGN_CENTRE);
    bool timed = page->score.timed && state->outcome == OUTCOME_WON;
    NumberText time = notation_time(state->tick);
    NumberText score = number_grouped(
        page->opening < 1 ? (int64_t)((double)player->score * page->opening) : player->score);
    draw_figure(ui, &box, 0.32f * box.width, timed ? "time" : "score", timed ? time : score,
                ui_style(TEXT_HEADING, ui->theme->accent, ALIGN_CENTRE));
    float width = box.width / (run->world->has_spin_outs ? 5 : 3.4f);
    draw_figure(ui, &box, width, state->wave > 0 ? "wave" : "kills",
                number_grouped(state->wave > 0 ? state->wave : player->kills), style);
    draw_figure(ui, &box, width, timed ? "score" : "time", timed ? score : time, style);
    if (run->world->has_spin_outs) {
        draw_figure(ui, &box, width, "breaks", number_grouped(player->spinouts), style);
        draw_figure(ui, &box, width, "wrecks", number_grouped(player->wreck_kills), style);
        draw_figure(ui, &box, width, "loops", number_grouped(player->loops), style);
    } else if (run->arena->overshoot > 0) {
        draw_figure(ui, &box, box.width, "from out-turning", number_grouped(player->turn_score),
                    style);
    } else {
        draw_figure(ui, &box, box.width, "shots fired", number_grouped(player->shots), style);
    }
}

static void draw_best_loop(const ResultPage *page, const Ui *ui, Box box)
{
    const KeptLoop *best = gallery_best(page->gallery);
    Box caption = ui_take_bottom(ui, &box, 30);
    float radius = fminf(box.width, box.height) / 2;
    sa_vec2 centre = box_centre(box);
    char text[NAME_SIZE] = "";
    str_append(text, sizeof text, "Best loop: %s", number_grouped(best->kills).text);
    kept_loop_draw(best, ui, page->game->run->arena, centre, radius, page->opening);
    lettering_draw(ui, sa_vec(centre.x, centre.y + radius + 20 * ui->unit),
                   (Style){18, ui->theme->across, ALIGN_CENTRE, .room = caption.width}, text);
}

static void draw_upgrades(const Ui *ui, Box row, const World *world)
{
    const Player *player = world_player(world);
    float step = fminf(1.25f * row.height, row.width / (float)player->upgrade_count);
    for (int i = 0; i < player->upgrade_count; i++)
        upgrade_icon_draw(
            ui, &world->arena->upgrades[player->upgrades[i]],
            polar(box_centre(row), 90, step * ((float)i - (float)(player->upgrade_count - 1) / 2)),
            0.62f * step);
}

static Box take_right(const Ui *ui, Box *box, float width)
{
    Box right = {box->x + box->width - width * ui->unit, box->y, width * ui->unit, box->height};
    box->width -= (width + GAP) * ui->unit;
    return right;
}

Box result_page_draw(const ResultPage *page, const Ui *ui, const Hints *hints)
{
    const World *world = page->game->run->world;
    Table table = scores_table(&page->game->scores, &page->score);
    sa_vec2 room = sa_sub(ui_room(ui), sa_vec(36, 20));
    bool has_loops = gallery_best(page->gallery) != NULL;

    /* Where there is no room for both, the table is shown only to one who is in it. */
    bool both_fit = room.x >= MENU_WIDTH + LEAST_DIAL + TABLE_WIDTH + 2 * GAP;
    bool shows_table = table.count > 0 && (both_fit || !has_loops || page->place > 0);
    bool shows_loop = has_loops && (both_fit || !shows_table);
    bool has_upgrades = world_player(world)->upgrade_count > 0;
    sa_vec2 size = sa_vec(fminf(room.x, shows_table && shows_loop ? 860 : 680),
                          fminf(room.y, FULL_HEIGHT - (has_upgrades ? 0 : UPGRADES_HEIGHT)));
    if (!shows_table && !shows_loop)
        size.y = fminf(size.y, FULL_HEIGHT - 60);
    size = sa_scale(size, ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};

    canvas_fill(ui->canvas, ui->screen, ui->theme->outside,
                (world->arena->lesson[0] ? 0.7f : 0.5f) * clamp(0.4f + 3 * page->opening, 0, 1));
    hints_draw(ui, &box, hints, ALIGN_CENTRE, 0);
    draw_heading(page, ui, &box);
    draw_figures(page, ui, ui_take(ui, &box, FIGURES_HEIGHT));
    ui_take(ui, &box, box.height > BODY_HEIGHT * ui->unit ? 16 : 6);
    if (has_upgrades && box.height > (BODY_HEIGHT + UPGRADES_HEIGHT - 20) * ui->unit)
        draw_upgrades(ui, ui_take_bottom(ui, &box, UPGRADES_HEIGHT), world);
    box.height = fminf(box.height, (BODY_HEIGHT + 10) * ui->unit);
    if (shows_table)
        score_table_draw(ui, take_right(ui, &box, TABLE_WIDTH), table, page->score.id);
    if (shows_loop)
        draw_best_loop(
            page, ui,
            take_right(ui, &box,
                       shows_table ? box.width / ui->unit - MENU_WIDTH - GAP : TABLE_WIDTH));
    draw_news(
        page, ui,
        ui_take_bottom(ui, &box,
                       clamp(box.height / ui->unit - MENU_HEIGHT, NEWS_HEIGHT, NEWS_HEIGHT + 20)));
    return (Box){box_centre(box).x - MENU_WIDTH * ui->unit / 2, box.y, MENU_WIDTH * ui->unit,
                 box.height};
}
