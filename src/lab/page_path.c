/* Six ways from A to B, side by side, and under them the shortest turning path. */
#include "lab/page_path.h"
#include "lab/pages.h"
#include "lab/shortest.h"
#include "ui/diagram.h"

enum {
    COLUMNS = 3,
    ROWS = 2
};

static const float SHARE_FOR_WAYS = 0.66f; /* of the height */

static const struct {
    const char *name, *rule;
} WAYS[WAY_COUNT] = {
    {"steps in x and y", "x ± speed, y ± speed: fast diagonals"},
    {"interpolation", "A + (B − A) × tick / 60, however far"},
    {"unit vector", NULL},
    {"limited turning", "turn toward B, then step"},
    {"chasing", "aim where the moving B is"},
    {"leading", NULL},
};

static void work_rule(const Lab *lab, Calculation *calculation, Way way)
{
    sa_vec2 aim;
    if (way == WAY_UNIT && lab->speed >= 0.001f)
        calculation_add(calculation, DIM("  distance / speed = %s / %s"),
                        FIXED(sa_distance(lab->from, lab->to), 2), SHORT(lab->speed, 3));
    else if (way == WAY_LEAD && sa_lead(lab->from, lab->speed, lab->to, lab->velocity, &aim) &&
             sa_length(aim) < 1e6f)
        calculation_add(calculation, DIM("  aim where they meet: (%s, %s)"), FIXED(aim.x, 1),
                        FIXED(aim.y, 1));
    else
        calculation_add(calculation, DIM("  %s"),
                        WAYS[way].rule ? WAYS[way].rule : "too slow to reach B");
}

static void work(const Lab *lab, Calculation *calculation)
{
    work_wrapping(calculation, "heading", lab->heading);
    for (Way way = 0; way < WAY_COUNT; way++) {
        int ticks = journey_ticks(lab, way);
        if (ticks == NEVER)
            calculation_add(calculation, "%s: " WARNING("not in ten minutes"), WAYS[way].name);
        else
            calculation_add(calculation, "%s: " GOOD("%d tick%s"), WAYS[way].name, ticks,
                            ticks == 1 ? "" : "s");
        work_rule(lab, calculation, way);
    }
    if (!lab->brief)
        shortest_work(lab, calculation);
}

static void write_code(const Lab *lab, Buffer *out)
{
    journey_write_code(lab, out);
    if (lab->textbook || lab->has_arrival)
        shortest_write_code(lab, out);
}

static Box cell_of(Box board, int way)
{
    int row = way / COLUMNS;
    board.height *= SHARE_FOR_WAYS;
    return (Box){board.x + board.width * (float)(way % COLUMNS) / COLUMNS,
                 board.y + board.height * (float)row / ROWS, board.width / COLUMNS,
                 board.height / ROWS};
}

/* All share one scale. The board keeps the plot of the first cell. */
static Plot plot_of(const Board *board, int way)
{
    Plot plot = board->plot;
    plot.box.x += cell_of(board->box, way).x - board->box.x;
    plot.box.y += cell_of(board->box, way).y - board->box.y;
    return plot;
}

static Plot fit(const Lab *lab, const Ui *ui, Box cell, const Journey *journeys)
{
    float distance = sa_distance(lab->from, lab->to);
    float reach = distance > 0 ? fminf(20, distance / 2) : 20;
    sa_vec2 points[WAY_COUNT * (JOURNEY_POINTS + 2) + 3] = {
        lab->to, sa_sub(lab->from, sa_vec(reach, reach)), sa_add(lab->from, sa_vec(reach, reach))};
    int count = 3;
    for (int way = 0; way < WAY_COUNT; way++)
        for (int i = 0; i < journeys[way].count; i++)
            points[count++] = journeys[way].path[i];
    ui_take(ui, &cell, 38);
    Plot plot = plot_fit(box_inset(cell, 3 * ui->unit), points, count, 10 * ui->unit);
    plot.y_up = lab_y_is_up(lab);
    return plot;
}

static void draw_journey(const Lab *lab, const Ui *ui, Plot plot, Way way, const Journey *journey,
                         int tick)
{
    const Theme *theme = ui->theme;
    Rgb color = journey->ticks == NEVER ? theme->warning : theme->good;
    Labels labels = {.room = plot.box};
    sa_vec2 a = plot_to_screen(plot, lab->from);
    sa_vec2 b = plot_to_screen(plot, lab->to);
    tick = tick < journey->shown ? tick : journey->shown;
    sa_vec2 target = plot_to_screen(plot, journey_target(lab, way, tick));

    Style style = ui_style(TEXT_SMALL, theme->text, ALIGN_CENTRE);
    ui_text(ui, sa_vec(box_centre(plot.box).x, plot.box.y - 28 * ui->unit), style, WAYS[way].name);
    style.color = color;
    sa_vec2 under_name = sa_vec(box_centre(plot.box).x, plot.box.y - 11 * ui->unit);
    if (journey->ticks == NEVER)
        ui_text(ui, under_name, style, "never arrives");
    else
        ui_print(ui, under_name, style, "%d tick%s", journey->ticks,
                 journey->ticks == 1 ? "" : "s");
    plot_draw_grid(plot, ui, false);

    canvas_clip(ui->canvas, plot.box);
    diagram_dashes(ui, b, plot_to_screen(plot, journey_target(lab, way, journey->shown)),
                   ui_pen(ui, theme->accent, 1));
    for (int i = 1; i < journey->count; i++)
        canvas_line(ui->canvas, plot_to_screen(plot, journey->path[i - 1]),
                    plot_to_screen(plot, journey->path[i]), ui_pen(ui, color, 1.5f));
    handle_draw(ui, a, theme->text);
    handle_draw(ui, b, theme->accent);
    canvas_ring(ui->canvas, target, 5.5f * ui->unit, ui_pen(ui, theme->accent, 1.2f));
    int reached = journey->shown > 0 ? tick * (journey->count - 1) / journey->shown : 0;
    canvas_disc(ui->canvas, plot_to_screen(plot, journey->path[reached]), 3.5f * ui->unit,
                ui_pen(ui, color, 1));
    labels_put(&labels, ui, a, 180, theme->text, "A");
    labels_put(&labels, ui, b, 0, theme->accent, "B");
    canvas_unclip(ui->canvas);
}

static void draw(const Lab *lab, const Ui *wanted, Board *board)
{
    const float widest_row = 410; /* in units: the names of three ways */
    Ui ui = ui_capped_in(wanted, board->box, widest_row, 1);
    Journey journeys[WAY_COUNT];
    int longest = (int)fminf(ceilf(shortest_ticks(lab)), MAX_JOURNEY_TICKS);
    for (Way way = 0; way < WAY_COUNT; way++) {
        journeys[way] = journey_make(lab, way);
        longest = journeys[way].shown > longest ? journeys[way].shown : longest;
    }
    if (!board->dragging)
        board->plot = fit(lab, &ui, cell_of(board->box, 0), journeys);

    int tick = lab->time % (longest + REST_TICKS) - REST_TICKS;
    for (Way way = 0; way < WAY_COUNT; way++)
        draw_journey(lab, &ui, plot_of(board, way), way, &journeys[way], tick < 0 ? longest : tick);
    Box rest = board->box;
    ui_take(&ui, &rest, SHARE_FOR_WAYS * rest.height / ui.unit);
    shortest_draw(lab, &ui, rest, (float)(tick < 0 ? longest : tick));
}

static int drag(Lab *lab, const Board *board, sa_vec2 at, int field)
{
    if (board->pressed_at.y > board->box.y + SHARE_FOR_WAYS * board->box.height)
        return -1; /* the shortest path has a scale of its own, which follows the others */
    Board cell = *board;
    for (int way = 0; way < WAY_COUNT; way++)
        if (box_holds(cell_of(board->box, way), board->pressed_at))
            cell.plot = plot_of(board, way);
    return drag_from_or_to(lab, &cell, at, field);
}

const Page PATH_PAGE = {"Ways to get there",      .moves = true, .work = work, .draw = draw,
                        .write_code = write_code, .drag = drag};
