#include "screens/result_page.h"

#include "base/strings.h"
#include "screens/screens.h"
#include "ui/lettering.h"
#include "ui/menu.h"
#include "view/hud/epilogue.h"
#include "view/hud/hud.h"
#include "view/notation.h"
#include "view/sketch.h"

/* In units. */
static const float FIGURES_WIDTH = 250, TABLE_WIDTH = 320, LEAST_DIAL = 190, GAP = 26,
                   MENU_HEIGHT = 3 * MENU_ROW;
static const float FULL_HEIGHT = 490;

static const Hull *next_hull(const Game *game)
{
    const Arena *arena = game->run->arena;
    int reached = progress_of(&game->progress, game->run->path).reached;
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (hull->earned_at > reached && !game->run->practice)
            return hull;
    return NULL;
}

static void draw_verdict(const ResultPage *page, const Ui *ui, Box *box)
{
    const Run *run = page->game->run;
    char text[TEXT_SIZE] = "";
    if (run->practice && run->arena->ranking != RANKING_NONE)
        str_append(text, sizeof text, "Practice: %s", run->practice);
    else if (page->place == 1)
        str_copy(text, sizeof text, "A new best!");
    else if (page->place)
        str_append(text, sizeof text, "Number %d in the top ten", page->place);
    ui_paragraph(ui, box,
                 ui_style(TEXT_SMALL, page->place ? ui->theme->good : ui->theme->dim, ALIGN_CENTRE),
                 text);
}

static void draw_heading(const ResultPage *page, const Ui *ui, Box *box)
{
    const Game *game = page->game;
    bool won = game->run->world->state.outcome == OUTCOME_WON;
    bool is_roomy = box->height > 430 * ui->unit;
    Epilogue epilogue = epilogue_of(game->run->world);
    char earned[2 * TEXT_SIZE] = "";
    if (game->earned[0])
        str_append(earned, sizeof earned, "Earned: %s. See the Hangar.", game->earned);
    else if (next_hull(game))
        str_append(earned, sizeof earned, "Reach wave %d to earn the %s.",
                   next_hull(game)->earned_at, hull_title(next_hull(game)));

    lettering_draw_glowing(ui, box_centre(ui_take(ui, box, is_roomy ? 58 : 38)),
                           ui_style(is_roomy ? 48 : TEXT_HEADING,
                                    won ? ui->theme->good : ui->theme->warning, ALIGN_CENTRE),
                           won ? "You win" : "Game over");
    ui_paragraph(ui, box, ui_style(TEXT_BODY, ui->theme->text, ALIGN_CENTRE), epilogue.cause);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->text, ALIGN_CENTRE), epilogue.more);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->good, ALIGN_CENTRE), earned);
    draw_verdict(page, ui, box);
    Box rule = ui_take(ui, box, is_roomy ? 26 : 10);
    canvas_fill(ui->canvas,
                (Box){rule.x, box_centre(rule).y, rule.width, fmaxf(1, 0.7f * ui->unit)},
                ui->theme->frame, 1);
}

/* The score, or the time where that is what counts, is counted up. */
static void draw_figures(const ResultPage *page, const Ui *ui, Box box)
{
    const Run *run = page->game->run;
    const WorldState *state = &run->world->state;
    Rgb color = ui->theme->text;
    bool timed = page->score.timed && state->outcome == OUTCOME_WON;
    NumberText time = notation_time(state->tick);
    NumberText score = number_grouped(
        page->opening < 1 ? (int64_t)((double)state->score * page->opening) : state->score);
    ui_text(ui, sa_vec(box.x, box_centre(ui_take(ui, &box, 18)).y),
            ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), timed ? "time" : "score");
    lettering_draw_glowing(ui, sa_vec(box.x, box_centre(ui_take(ui, &box, 50)).y),
                           (Style){42, ui->theme->accent, .room = box.width},
                           timed ? time.text : score.text);
    hud_row(ui, &box, state->wave > 0 ? "wave" : "kills",
            number_grouped(state->wave > 0 ? state->wave : state->kills).text, color);
    hud_row(ui, &box, timed ? "score" : "time", timed ? score.text : time.text, color);
    if (run->world->has_spin_outs) {
        hud_row(ui, &box, "spin-outs", number_grouped(state->spinouts).text, color);
        hud_row(ui, &box, "wrecks", number_grouped(state->wreck_kills).text, color);
        hud_row(ui, &box, "loops", number_grouped(state->loops).text, color);
    } else if (run->arena->overshoot > 0) {
        hud_row(ui, &box, "from out-turning", number_grouped(state->turn_score).text, color);
    } else {
        hud_row(ui, &box, "shots fired", number_grouped(state->shots).text, color);
    }
}

static void draw_best_loop(const ResultPage *page, const Ui *ui, Box box)
{
    const KeptLoop *best = album_best(page->album);
    Box caption = ui_take_bottom(ui, &box, 30);
    float radius = fminf(box.width, box.height) / 2;
    sa_vec2 centre = box_centre(box);
    canvas_disc(ui->canvas, centre, radius, (Pen){ui->theme->panel, 0.9f});
    canvas_ring(ui->canvas, centre, radius, ui_pen(ui, ui->theme->frame, 1.2f));
    for (int degrees = 0; degrees < 360; degrees += 5)
        canvas_line(ui->canvas,
                    polar(centre, (float)degrees, radius - (degrees % 30 ? 4.0f : 9.0f) * ui->unit),
                    polar(centre, (float)degrees, radius), ui_pen(ui, ui->theme->frame, 0.8f));
    if (!best) {
        Box words = {centre.x - 0.75f * radius, centre.y - 28 * ui->unit, 1.5f * radius, radius};
        ui_paragraph(ui, &words, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE),
                     "Cross your wake round a flock, and your best loop is drawn here.");
        return;
    }
    char text[NAME_SIZE] = "";
    str_append(text, sizeof text, "Best loop: %s", number_grouped(best->kills).text);
    kept_loop_draw(best, ui, page->game->run->arena, centre, radius, page->opening);
    lettering_draw(ui, sa_vec(centre.x, centre.y + radius + 20 * ui->unit),
                   (Style){18, ui->theme->across, ALIGN_CENTRE, .room = caption.width}, text);
}

static void draw_upgrades(const Ui *ui, Box row, const World *world)
{
    const Player *player = &world->state.player;
    float step = fminf(1.25f * row.height, row.width / (float)player->upgrade_count);
    for (int i = 0; i < player->upgrade_count; i++)
        sketch_draw(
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
    bool has_loops = world_ship(world)->kind->wake > 0;

    /* Where there is no room for both, the table is shown only to one who is in it. */
    bool both_fit = room.x >= FIGURES_WIDTH + LEAST_DIAL + TABLE_WIDTH + 2 * GAP;
    bool shows_table = table.count > 0 && (both_fit || !has_loops || page->place > 0);
    bool shows_loop = has_loops && (both_fit || !shows_table);
    sa_vec2 size = sa_vec(fminf(room.x, shows_table && shows_loop ? 900 : 640),
                          fminf(room.y, shows_loop ? FULL_HEIGHT : FULL_HEIGHT - 50));
    size = sa_scale(size, ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};

    canvas_fill(ui->canvas, ui->screen, ui->theme->outside,
                (world->arena->lesson[0] ? 0.95f : 0.9f) * clamp(0.4f + 3 * page->opening, 0, 1));
    hints_draw(ui, &box, hints, ALIGN_CENTRE, 0);
    draw_heading(page, ui, &box);
    if (world->state.player.upgrade_count > 0 && box.height > 310 * ui->unit)
        draw_upgrades(ui, ui_take_bottom(ui, &box, 46), world);
    if (shows_table)
        score_table_draw(ui, take_right(ui, &box, TABLE_WIDTH), table, page->score.id);
    if (shows_loop)
        draw_best_loop(page, ui, take_right(ui, &box, box.width / ui->unit - FIGURES_WIDTH - GAP));
    box.x += shows_table || shows_loop ? 0 : (box.width - FIGURES_WIDTH * ui->unit) / 2;
    box.width = FIGURES_WIDTH * ui->unit;
    box.height = fminf(box.height, 280 * ui->unit);
    Box menu = ui_take_bottom(ui, &box, MENU_HEIGHT);
    draw_figures(page, ui, box);
    return menu;
}
