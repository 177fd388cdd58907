/* The Trials screen. It shows the built-in trials as a grid of small maps, each with its medal. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/menu.h"
#include "sim/simulation.h"
#include "ui/lettering.h"
#include "ui/scroll.h"
#include "view/icons.h"
#include "view/menu_art.h"

enum {
    COLUMNS = 6,
    MAX_TRIALS = 4 * COLUMNS,
    /* Each map shows its trial at this tick, when the first enemies have come. */
    PREVIEW_TICKS = 48
};

/* In UI units: the page's size, the height of the selected trial's details, the gap between two
 * trials' tiles, and the height of a tile's label. */
static const float WIDTH = 830, HEIGHT = 524, DETAILS = 124, GAP = 5, LABEL = 20;
/* A tile's least width and its height on a compact screen. */
static const sa_vec2 COMPACT_TILE = {128, 104};

typedef struct {
    char path[PATH_SIZE];
    TrialMedal award;
    Score blank_score; /* It names the trial's table of scores. */
    Arena *arena;
    World *world;
    Box box; /* where the tile was last drawn */
} Tile;

typedef struct {
    Screen screen;
    int count, selected;
    int columns; /* how many columns of tiles were last drawn */
    Tile tiles[MAX_TRIALS];
} Trials;

static void select_tile(Trials *trials, Audio *audio, int index)
{
    if (index < 0 || index == trials->selected)
        return;
    trials->selected = index;
    audio_play(audio, SOUND_MENU, 0);
}

static int tile_at(const Trials *trials, sa_vec2 point)
{
    for (int i = 0; i < trials->count; i++)
        if (box_holds(trials->tiles[i].box, point))
            return i;
    return -1;
}

static Nav nav_of(Trials *trials, const Devices *devices, Audio *audio, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        select_tile(trials, audio, tile_at(trials, controls_point(event)));
    if (event->type != SDL_MOUSEBUTTONDOWN)
        return devices_nav(devices, event);
    if (event->button.button == SDL_BUTTON_RIGHT)
        return NAV_BACK;
    int index = tile_at(trials, controls_point(event));
    select_tile(trials, audio, index);
    return index >= 0 && event->button.button == SDL_BUTTON_LEFT ? NAV_CHOOSE : NAV_NONE;
}

static Request trials_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Trials *trials = (Trials *)screen;
    const int steps[NAV_BACK + 1] = {[NAV_LEFT] = -1,
                                     [NAV_RIGHT] = 1,
                                     [NAV_UP] = -trials->columns,
                                     [NAV_DOWN] = trials->columns};
    Nav nav = nav_of(trials, context->devices, context->audio, event);
    if (nav == NAV_BACK)
        return request_close();
    if (nav == NAV_CHOOSE)
        return request_play(trials->tiles[trials->selected].path);
    select_tile(trials, context->audio,
                (trials->selected + steps[nav] + COLUMNS * trials->count) % trials->count);
    return request_none();
}

static Medal medal_of(const Profile *profile, const Tile *tile)
{
    return medals_best(&profile->medals, &tile->award);
}

static void draw_tile(const Profile *profile, const Ui *ui, const Tile *tile, Box box,
                      bool selected)
{
    const Theme *theme = ui->theme;
    Medal medal = medal_of(profile, tile);
    Box plan = box;
    canvas_fill(ui->canvas, plan,
                rgb_mix(theme->outside, selected ? theme->across : theme->frame, 0.25f), 1);
    Box label = ui_take_bottom(ui, &plan, LABEL);
    canvas_fill(ui->canvas, plan, rgb_mix(theme->outside, tile->arena->ground.color, 0.22f), 1);
    minimap_draw(ui, plan, tile->world);
    Style style = {TEXT_SMALL, selected ? theme->text : theme->dim, ALIGN_CENTRE,
                   .room = label.width};
    ui_text(ui, box_centre(label), style, tile->arena->title);
    if (selected)
        canvas_frame(ui->canvas, box, ui_pen(ui, theme->across, 2.2f));
    if (medal != MEDAL_NONE)
        medal_draw(ui, sa_vec(plan.x + plan.width - 13 * ui->unit, plan.y + 13 * ui->unit),
                   11 * ui->unit, medal, true);
}

static void draw_tiles(Trials *trials, const Profile *profile, const Ui *ui, Box box)
{
    const int columns = trials->columns =
        ui->compact ? (int)clamp(box.width / ui->unit / COMPACT_TILE.x, 1, COLUMNS) : COLUMNS;
    const int rows = (trials->count + columns - 1) / columns;
    if (ui->compact)
        box = ui_take(ui, &box, COMPACT_TILE.y * (float)rows);
    sa_vec2 size = sa_vec(box.width / (float)columns, box.height / (float)rows);
    for (int i = 0; i < trials->count; i++) {
        int row = i / columns;
        Box cell = {box.x + (float)(i % columns) * size.x, box.y + (float)row * size.y, size.x,
                    size.y};
        if (ui->compact && i == trials->selected)
            scroll_reveal(ui, cell, i);
        cell = box_inset(cell, GAP * ui->unit / 2);
        trials->tiles[i].box = ui_target(ui, cell);
        draw_tile(profile, ui, &trials->tiles[i], cell, i == trials->selected);
    }
}

static void draw_details(const Profile *profile, const Ui *ui, Box box, const Tile *tile)
{
    const Arena *arena = tile->arena;
    Table table = scores_table(&profile->scores, &tile->blank_score);
    ui_take(ui, &box, 8);
    ui_take_bottom(ui, &box, 6);
    Box plan = {box.x + GAP * ui->unit / 2, box.y, box.height * 16 / 9, box.height};
    minimap_draw(ui, plan, tile->world);
    box.x += plan.width + 18 * ui->unit;
    box.width -= plan.width + 22 * ui->unit;

    Box row = ui_take(ui, &box, 32);
    lettering_draw(ui, sa_vec(row.x, box_centre(row).y),
                   (Style){24, ui->theme->text, .room = 0.6f * row.width}, arena->title);
    if (table.count > 0)
        ui_print(ui, sa_vec(row.x + row.width, box_centre(row).y),
                 ui_style(TEXT_BODY, ui->theme->good, ALIGN_RIGHT), "best %s",
                 medal_figure(arena, table.first->value).text);
    medal_draw_row(ui, ui_take_bottom(ui, &box, 28), arena, medal_of(profile, tile));
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->text, ALIGN_LEFT), arena->about);
}

/* Draws how many gold, silver and bronze medals the player has, leftward from `at`. */
static void draw_tally(const Trials *trials, const Profile *profile, const Ui *ui, sa_vec2 at)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        int count = 0;
        for (int i = 0; i < trials->count; i++)
            count += medal_of(profile, &trials->tiles[i]) == medal;
        at.x -= 62 * ui->unit;
        medal_draw(ui, sa_vec(at.x + 12 * ui->unit, at.y), 10 * ui->unit, medal, count > 0);
        lettering_draw(ui, sa_vec(at.x + 29 * ui->unit, at.y),
                       ui_style(18, ui->theme->text, ALIGN_LEFT), number_grouped(count).text);
    }
}

static void trials_draw(Screen *screen, Context *context, const Ui *frame)
{
    Trials *trials = (Trials *)screen;
    Ui ui = ui_capped(frame, 700, 430);
    Box box = menu_page_of_height(&ui, context->devices, sa_vec(WIDTH, HEIGHT), "Trials");
    if (ui.compact) {
        /* There are no details, because a tap begins a trial, which then explains itself. */
        draw_tally(trials, context->profile, &ui,
                   sa_vec(box.x + box.width, box_centre(ui_take(&ui, &box, 30)).y));
    } else {
        draw_tally(trials, context->profile, &ui, sa_vec(box.x + box.width, box.y - 29 * ui.unit));
        draw_details(context->profile, &ui, ui_take_bottom(&ui, &box, DETAILS),
                     &trials->tiles[trials->selected]);
    }
    draw_tiles(trials, context->profile, &ui, box);
}

static void trials_free(Screen *screen)
{
    Trials *trials = (Trials *)screen;
    for (int i = 0; i < trials->count; i++) {
        world_destroy(trials->tiles[i].world);
        free(trials->tiles[i].arena);
    }
}

static void add_tile(Trials *trials, const CatalogEntry *entry)
{
    Problem ignored;
    Tile tile = {.arena = arena_load(entry->path, (Overrides){0}, &ignored)};
    tile.world = tile.arena ? world_create(tile.arena, (uint64_t)tile.arena->seed) : NULL;
    if (!tile.world) {
        free(tile.arena);
        return;
    }
    for (int tick = 0; tick < PREVIEW_TICKS && tile.arena->goal != GOAL_COURSE; tick++)
        world_tick(tile.world, (Actions){0});
    tile.blank_score = score_for(tile.arena);
    str_copy(tile.path, sizeof tile.path, entry->path);
    tile.award = trial_medal_for(tile.arena, entry->name);
    trials->tiles[trials->count++] = tile;
}

/* Returns the trial to select at first: the one that was just played, or else the first of those
 * with the worst medal. */
static int first_choice(const Trials *trials, const Profile *profile, const Run *run)
{
    int choice = 0;
    for (int i = 0; i < trials->count; i++) {
        if (run && strcmp(run->path, trials->tiles[i].path) == 0)
            return i;
        if (medal_of(profile, &trials->tiles[i]) < medal_of(profile, &trials->tiles[choice]))
            choice = i;
    }
    return choice;
}

static Request trials_open(Screen *screen, Context *context)
{
    Trials *trials = (Trials *)screen;
    Catalog catalog;
    Problem problem;

    profile_update_scores(context->profile, NULL);
    profile_update_medals(context->profile, NULL);
    catalog_of_series(&catalog, SERIES_TRIALS, &problem);
    for (int i = 0; i < catalog.count && trials->count < MAX_TRIALS; i++)
        add_tile(trials, &catalog.entries[i]);
    catalog_free(&catalog);
    trials->columns = COLUMNS;
    trials->selected = first_choice(trials, context->profile, context->session->run);
    if (trials->count > 0)
        return request_none();

    notices_add(context->notices, "The trials are missing from the game's arenas folder.");
    return request_close();
}

const ScreenType TRIALS_SCREEN = {
    .size = sizeof(Trials),
    .open = trials_open,
    .event = trials_event,
    .draw = trials_draw,
    .free = trials_free,
};
