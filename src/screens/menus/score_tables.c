/* The Scores screen, which shows every top ten. The table that was played most recently is listed
 * first, and the tables of trials come after all the others. */
#include "screens/menus/score_tables.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "screens/menu.h"
#include "store/replay_folder.h"
#include "ui/lettering.h"
#include "ui/scroll.h"
#include "view/notation.h"

/* In UI units: the page's width, a table's width with all its columns and with only its scores, the
 * widths of the columns for waves and dates, and the gap between the menu and the table. A table
 * that has less than its full width leaves out the dates first, and then the waves. */
static const float PAGE_WIDTH = 830, TABLE_WIDTH = 400, UNDATED_WIDTH = 222, WAVE_WIDTH = 80,
                   DATE_WIDTH = 98, GAP = 24;
static const float LEAST_HEIGHT = 370, AROUND_MENU = 120;

enum {
    NO_ROW = -1
};

typedef struct {
    Table table;
    uint64_t newest;     /* the id of the table's latest score */
    bool older;          /* a table of the same name has been played since, under other rules */
    ReleaseName release; /* the last release that had its rules, if they have changed since */
} Listed;

typedef struct {
    Screen screen;
    Menu menu; /* the tables, and then Back */
    int count;
    Listed *tables;
    int row;              /* the score that is chosen in the table, or NO_ROW */
    Box rows[TABLE_SIZE]; /* where the scores were last drawn */
    bool is_alone;        /* the table was drawn in place of the menu, as on a compact screen */
    char chosen_path[PATH_SIZE];
} ScoreTables;

/* Returns the height of a table's row, in UI units. */
static float row_height(const Ui *ui, Box box)
{
    return clamp(floorf(box.height / TABLE_SIZE) / ui->unit, 19, 24);
}

/* A compact screen has no rows for the places that are empty. */
static void draw_rows(const Ui *ui, Box box, Table table, uint64_t lit_id, float height)
{
    for (int i = 0; i < (ui->compact ? table.count : TABLE_SIZE); i++) {
        Box row = ui_take(ui, &box, height);
        const Score *score = i < table.count ? &table.first[i] : NULL;
        float y = box_centre(row).y;
        Rgb color = score && score->id == lit_id ? ui->theme->accent : ui->theme->text;
        ui_print(ui, sa_vec(row.x + 20 * ui->unit, y),
                 ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT), "%d", i + 1);
        if (!score) {
            canvas_fill(ui->canvas, (Box){row.x + 34 * ui->unit, y, row.width - 34 * ui->unit, 1},
                        ui->theme->frame, 0.5f);
            continue;
        }
        ui_text(ui, sa_vec(row.x + 34 * ui->unit, y), ui_style(TEXT_BODY, color, ALIGN_LEFT),
                score->initials);
        NumberText value =
            score->timed ? notation_time((int)score->value) : number_grouped(score->value);
        /* A very long score takes the place of the other columns. */
        float spare = ui_text_width(ui, TEXT_SMALL, value.text) <= 146 * ui->unit
                          ? (row.width + 1) / ui->unit - UNDATED_WIDTH
                          : 0;
        bool has_wave = score->wave > 0 && score->wave < 1000 && spare >= WAVE_WIDTH;
        bool dated = spare >= DATE_WIDTH + (has_wave ? WAVE_WIDTH : 0);
        float end = dated || has_wave ? UNDATED_WIDTH * ui->unit : row.width;
        Style style = {TEXT_BODY, color, ALIGN_RIGHT, .room = end - 74 * ui->unit};
        ui_text(ui, sa_vec(row.x + end, y), ui_fit(ui, style, value.text), value.text);
        if (has_wave)
            ui_print(ui, sa_vec(row.x + (UNDATED_WIDTH + WAVE_WIDTH) * ui->unit, y),
                     ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT), "wave %d", score->wave);
        if (dated)
            ui_text(ui, sa_vec(row.x + row.width, y),
                    ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT), score->date);
    }
}

void score_table_draw(const Ui *ui, Box box, Table table, uint64_t lit_id)
{
    draw_rows(ui, box, table, lit_id, row_height(ui, box));
}

/* Writes what sets a table apart from the arena's others, as in "hard/moth, 3 ships". */
static void describe_variant(const Score *score, char *text, size_t size)
{
    const char *variant = score->difficulty;
    if (variant[0] == '-' || score_is_of_trial(score))
        variant += 1 + (variant[1] == '/'); /* past the sign for no difficulty, or for a trial */
    const int before = (int)strlen(variant) - (int)strlen("2-ships");
    str_copy(text, size, variant);
    if (before < 0 || !str_ends_with(variant, "-ships"))
        return;
    text[SDL_max(0, before - 1)] = '\0';
    str_append(text, size, "%s%c ships", before > 0 ? ", " : "", variant[before]);
}

static MenuItem tables_item(const void *screen, int index)
{
    const ScoreTables *tables = (const ScoreTables *)screen;
    if (index == tables->count)
        return (MenuItem){.label = "Back"};
    const Score *best = tables->tables[index].table.first;
    char variant[2 * NAME_SIZE];
    describe_variant(best, variant, sizeof variant);
    MenuItem item = {.label = best->title};
    const Listed *listed = &tables->tables[index];
    if (listed->release.text[0])
        str_append(item.value, sizeof item.value, "%s (%s)", variant, listed->release.text);
    else
        str_append(item.value, sizeof item.value, "%s%s", variant,
                   listed->older ? " (other rules)" : "");
    return item;
}

static Table chosen_table(const ScoreTables *tables)
{
    return tables->menu.selected < tables->count ? tables->tables[tables->menu.selected].table
                                                 : (Table){0};
}

static Request watch_score(ScoreTables *tables, Profile *profile, Notices *notices,
                           const Score *score)
{
    char *path = tables->chosen_path;
    if (replays_path(profile->folder, REPLAY_OF_SCORE, score->id, path) && path_exists(path))
        return (Request){REQUEST_WATCH_FILE, SCREEN_SCORES, path};
    notices_show(notices, "That score has no replay.");
    return request_none();
}

static Request take_in_table(ScoreTables *tables, Profile *profile, Notices *notices, Nav nav)
{
    Table table = chosen_table(tables);
    if (nav == NAV_LEFT || nav == NAV_BACK || table.count == 0)
        tables->row = NO_ROW;
    else if (nav == NAV_UP || nav == NAV_DOWN)
        tables->row = (tables->row + (nav == NAV_UP ? table.count - 1 : 1)) % table.count;
    else if (nav == NAV_CHOOSE)
        return watch_score(tables, profile, notices, &table.first[tables->row]);
    return request_none();
}

static Request tables_event(Screen *screen, Context *context, const SDL_Event *event)
{
    ScoreTables *tables = (ScoreTables *)screen;
    bool clicks = is_left_click(event);
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN) {
        const int row =
            clicks || event->type == SDL_MOUSEMOTION
                ? box_at(tables->rows, chosen_table(tables).count, controls_point(event))
                : NO_ROW;
        if (row == NO_ROW && tables->is_alone)
            return request_none();
        tables->row = row;
    }
    if (tables->row != NO_ROW)
        return take_in_table(tables, context->profile, context->notices,
                             clicks ? NAV_CHOOSE : devices_nav(context->devices, event));
    Nav nav = menu_event(&tables->menu, context, event);
    if ((nav == NAV_CHOOSE || nav == NAV_RIGHT) && chosen_table(tables).count > 0)
        tables->row = 0;
    else if (nav == NAV_BACK || nav == NAV_CHOOSE)
        return request_close();
    return request_none();
}

static void draw_table(ScoreTables *tables, const Ui *ui, Box box)
{
    const Table table = chosen_table(tables);
    const float height = ui_tap_size(ui, row_height(ui, box));
    Box rest = box;
    uint64_t chosen = 0;
    for (int i = 0; i < table.count; i++) {
        const Box row = ui_take(ui, &rest, height);
        chosen = i == tables->row ? table.first[i].id : chosen;
        tables->rows[i] = ui_target(ui, row);
        if (i == tables->row && ui->compact)
            scroll_reveal(ui, row, i);
        if (i == tables->row || (ui->touch && i % 2 == 0))
            canvas_fill(ui->canvas,
                        (Box){row.x - 4 * ui->unit, row.y, row.width + 8 * ui->unit, row.height},
                        ui->theme->frame, i == tables->row ? 0.5f : 0.2f);
    }
    draw_rows(ui, box, table, chosen, height);
}

/* Draws the menu or, once a table has been chosen, that table. */
static void draw_compact(ScoreTables *tables, const Devices *devices, const Ui *ui)
{
    if (tables->is_alone != (tables->row != NO_ROW))
        *ui->scroll = (Scroll){0};
    tables->is_alone = tables->row != NO_ROW;
    Box box = menu_page(ui, devices, TABLE_WIDTH,
                        tables->is_alone ? chosen_table(tables).first->title : "Scores");
    if (tables->is_alone) {
        menu_note(ui, &box, 1, ui->theme->dim, "Choose a score to watch its replay.");
        draw_table(tables, ui, box);
        return;
    }
    if (tables->count == 0)
        menu_note(ui, &box, 1, ui->theme->dim,
                  "No scores yet. Finish a game, and the first place is yours.");
    menu_draw(&tables->menu, ui, box, tables_item, tables);
}

/* Draws an empty top ten with a message, for a player who has no scores yet. */
static void draw_no_scores(const Ui *ui, Box left, Box right)
{
    score_table_draw(ui, right, (Table){0}, 0);
    ui_take(ui, &left, 2 * MENU_ROW);
    lettering_draw(ui, sa_vec(left.x, box_centre(ui_take(ui, &left, 34)).y),
                   (Style){TEXT_LARGE, ui->theme->text, .room = left.width}, "No scores yet.");
    ui_paragraph(ui, &left, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT),
                 "Finish a game, and the first place is yours.");
}

static void tables_draw(Screen *screen, Context *context, const Ui *ui)
{
    ScoreTables *tables = (ScoreTables *)screen;
    memset(tables->rows, 0, sizeof tables->rows);
    if (ui->compact) {
        draw_compact(tables, context->devices, ui);
        return;
    }
    tables->is_alone = false;
    Box box = menu_page_of_height(
        ui, context->devices,
        sa_vec(PAGE_WIDTH, fmaxf(LEAST_HEIGHT, AROUND_MENU + (float)tables->menu.count * MENU_ROW)),
        tables->row == NO_ROW ? "Scores" : "Watch a replay");
    float width = (ui_room(ui).x < PAGE_WIDTH ? UNDATED_WIDTH : TABLE_WIDTH) * ui->unit;
    Box right = {box.x + box.width - width, box.y, width, box.height};
    box.width -= width + (ui_room(ui).x < PAGE_WIDTH ? GAP / 2 : GAP) * ui->unit;
    menu_draw(&tables->menu, ui, box, tables_item, screen);
    if (tables->menu.selected < tables->count)
        draw_table(tables, ui, right);
    else if (tables->count == 0)
        draw_no_scores(ui, box, right);
}

static void tables_free(Screen *screen)
{
    free(((ScoreTables *)screen)->tables);
}

static int newest_first(const void *left, const void *right)
{
    bool first_is_trial = score_is_of_trial(((const Listed *)left)->table.first);
    if (first_is_trial != score_is_of_trial(((const Listed *)right)->table.first))
        return first_is_trial ? 1 : -1;
    uint64_t a = ((const Listed *)left)->newest;
    uint64_t b = ((const Listed *)right)->newest;
    return (a < b) - (a > b);
}

static void list_tables(ScoreTables *tables, const Scores *scores)
{
    for (int i = 0; i < scores->count; i += scores_table(scores, &scores->list[i]).count) {
        if (scores_table_is_continued(scores, &scores->list[i]))
            continue;
        Listed *listed = &tables->tables[tables->count++];
        listed->table = scores_table(scores, &scores->list[i]);
        listed->release = score_past_release(&scores->list[i]);
        for (int place = 0; place < listed->table.count; place++)
            listed->newest = SDL_max(listed->newest, listed->table.first[place].id);
    }
    qsort(tables->tables, (size_t)tables->count, sizeof(Listed), newest_first);
    for (int i = 0; i < tables->count; i++) {
        const Score *score = tables->tables[i].table.first;
        for (const Listed *newer = tables->tables; newer < tables->tables + i; newer++)
            tables->tables[i].older |= !newer->release.text[0] &&
                                       str_same(newer->table.first->title, score->title) &&
                                       str_same(newer->table.first->difficulty, score->difficulty);
    }
}

static Request tables_open(Screen *screen, Context *context)
{
    ScoreTables *tables = (ScoreTables *)screen;
    profile_update_scores(context->profile, NULL);
    tables->row = NO_ROW;
    tables->tables = calloc((size_t)context->profile->scores.count + 1, sizeof(Listed));
    if (tables->tables)
        list_tables(tables, &context->profile->scores);
    tables->menu.count = tables->count + 1;
    return request_none();
}

const ScreenType SCORES_SCREEN = {
    .size = sizeof(ScoreTables),
    .open = tables_open,
    .event = tables_event,
    .draw = tables_draw,
    .free = tables_free,
};
