/* The lab's path page. It shows six ways from A to B side by side. Below them is the shortest path
 * that starts and ends on given headings and never turns tighter than the turning circle, which is
 * known as a Dubins path. */
#include "lab/page_path.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "lab/pages.h"
#include "ui/diagram.h"

/* ---- Six ways from A to B ---- */

/* A mover within this distance of B has arrived. This allows for rounding errors. */
static const float SLACK = 0.01f;

typedef struct {
    sa_vec2 at;
    float heading;
} Mover;

/* Where B is after a number of ticks. It moves only for the ways that chase or lead it. */
static sa_vec2 journey_target(const Lab *lab, Way way, int tick)
{
    bool moves = way == WAY_CHASE || way == WAY_LEAD;
    return sa_add(lab->to, sa_scale(lab->velocity, moves ? (float)tick : 0));
}

static sa_vec2 step_of(const Lab *lab, Way way, Mover *mover, int tick)
{
    sa_vec2 aim = journey_target(lab, way, tick);
    sa_vec2 d = sa_sub(aim, mover->at);
    if (way == WAY_STEPS)
        return sa_vec(clamp(d.x, -lab->speed, lab->speed), clamp(d.y, -lab->speed, lab->speed));
    if (way == WAY_LERP)
        return sa_sub(
            sa_add(lab->from, sa_scale(sa_sub(lab->to, lab->from), (float)tick / LERP_TICKS)),
            mover->at);
    if (sa_length(d) <= lab->speed)
        return d;
    if (way == WAY_LEAD)
        sa_lead(mover->at, lab->speed, journey_target(lab, way, tick - 1), lab->velocity, &aim);
    mover->heading = sa_turn_toward(mover->heading, sa_bearing(mover->at, aim),
                                    way == WAY_TURNING ? lab->turn : 180);
    return sa_scale(sa_direction(mover->heading), lab->speed);
}

/* Simulates at most journey->shown ticks, and records points of the path. Returns the tick of
 * arrival, or NEVER. */
static int travel(const Lab *lab, Way way, Journey *journey)
{
    Mover mover = {lab->from, lab_heading_among_points(lab, lab->heading)};
    int stride = journey->shown / JOURNEY_POINTS + 1;
    int tick = 0;
    journey->count = 0;
    for (; tick < journey->shown && sa_distance(mover.at, journey_target(lab, way, tick)) > SLACK;
         tick++) {
        if (tick % stride == 0)
            journey->path[journey->count++] = mover.at;
        mover.at = sa_add(mover.at, step_of(lab, way, &mover, tick + 1));
    }
    journey->path[journey->count++] = mover.at;
    return sa_distance(mover.at, journey_target(lab, way, tick)) > SLACK ? NEVER : tick;
}

static int journey_ticks(const Lab *lab, Way way)
{
    return travel(lab, way, &(Journey){.shown = MAX_JOURNEY_TICKS});
}

Journey journey_make(const Lab *lab, Way way)
{
    Journey journey = {.ticks = journey_ticks(lab, way)};

    /* If it never arrives, show enough to see why: past the direct time, plus a full circle. */
    float direct = sa_distance(lab->from, lab->to) / fmaxf(lab->speed, 0.1f);
    float lap = way == WAY_TURNING && lab->turn >= 0.5f ? 400 / lab->turn : 0;
    journey.shown = journey.ticks == NEVER ? (int)fminf(1.5f * direct + lap + 1, MAX_JOURNEY_TICKS)
                                           : journey.ticks;
    travel(lab, way, &journey);
    return journey;
}

/* Appends C code that calculates the same number of ticks for each way. */
static void journey_write_code(const Lab *lab, Buffer *out)
{
    code_vector(out, "from", lab->from);
    code_vector(out, "to", lab->to);
    code_vector(out, "velocity", lab->velocity);
    buffer_print(out, "    float speed = %s, turn = %s, first_heading = %s; /* compass%s */\n",
                 code_float(lab->speed).text, code_float(lab->turn).text,
                 code_float(lab_heading_among_points(lab, lab->heading)).text,
                 lab->textbook ? ", mirrored as y is up" : "");
    buffer_print(
        out,
        "    enum { STEPS, LERP, UNIT, TURNING, CHASE, LEAD };\n"
        "    const char *names[] = {\"steps in x and y\", \"interpolation\", \"unit vector\",\n"
        "                           \"limited turning\", \"chasing\", \"leading\"};\n\n"
        "    for (int way = STEPS; way <= LEAD; way++) {\n"
        "        sa_vec2 at = from, b = to;\n"
        "        float heading = first_heading;\n"
        "        int tick = 0;\n"
        "        while (sa_distance(at, b) > %gf && ++tick <= %d) {\n"
        "            sa_vec2 was = b;\n"
        "            b = sa_add(to, sa_scale(velocity, way >= CHASE ? (float)tick : 0));\n"
        "            sa_vec2 aim = b, d = sa_sub(b, at);\n"
        "            if (way == STEPS) {\n"
        "                at.x += fmaxf(-speed, fminf(speed, d.x));\n"
        "                at.y += fmaxf(-speed, fminf(speed, d.y));\n"
        "            } else if (way == LERP) {\n"
        "                at = sa_add(from, sa_scale(sa_sub(to, from), (float)tick / %d));\n"
        "            } else if (sa_length(d) <= speed) {\n"
        "                at = b;\n"
        "            } else {\n"
        "                if (way == LEAD)\n"
        "                    sa_lead(at, speed, was, velocity, &aim);\n"
        "                heading = sa_turn_toward(heading, sa_bearing(at, aim), way == TURNING ? "
        "turn : 180);\n"
        "                at = sa_add(at, sa_scale(sa_direction(heading), speed));\n"
        "            }\n"
        "        }\n"
        "        if (tick > %d)\n"
        "            printf(\"%%s: not in ten minutes\\n\", names[way]);\n"
        "        else\n"
        "            printf(\"%%s: %%d ticks\\n\", names[way], tick);\n"
        "    }\n",
        (double)SLACK, MAX_JOURNEY_TICKS, LERP_TICKS, MAX_JOURNEY_TICKS);
}

/* ---- The shortest turning path ---- */

enum {
    PIECES = 3,
    SHORTEST_POINTS = 120
};

static const float WIDEST_RADIUS = 1e6f, ROUNDING = 0.05f;

static bool shortest_exists(const Lab *lab)
{
    return lab->speed >= 0.001f && sa_turning_radius(lab->speed, lab->turn) < WIDEST_RADIUS;
}

static sa_path path_of(const Lab *lab)
{
    return sa_shortest_path(lab->from, lab_heading_among_points(lab, lab->heading), lab->to,
                            lab_heading_among_points(lab, lab->arrival),
                            sa_turning_radius(lab->speed, lab->turn));
}

/* The ticks that the shortest turning path takes, or 0 if there is no such path. */
static float shortest_ticks(const Lab *lab)
{
    return shortest_exists(lab) ? path_of(lab).total / lab->speed : 0;
}

static const char *piece_name(const Lab *lab, float turn)
{
    if (turn == 0)
        return "straight";
    return (turn > 0) == lab->textbook ? "left" : "right";
}

static void shortest_work(const Lab *lab, Calculation *calculation)
{
    if (!shortest_exists(lab)) {
        calculation_add(calculation, "shortest turning path: " WARNING("none"));
        calculation_add(calculation, DIM("  it needs a speed and a turn"));
        return;
    }
    sa_path path = path_of(lab);
    char pieces[CALCULATION_LINE_SIZE] = "";
    for (int i = 0; i < PIECES; i++)
        if (path.length[i] >= ROUNDING)
            str_append(pieces, sizeof pieces, "%s%s %s", pieces[0] ? " + " : "",
                       piece_name(lab, path.turn[i]), FIXED(path.length[i], 1));
    calculation_add(calculation, "shortest turning path: " GOOD("%s ticks"),
                    FIXED(shortest_ticks(lab), 1));
    calculation_add(calculation, DIM("  to end at %s°: length %s, radius %s"),
                    shown_angle(lab->arrival, 2).text, FIXED(path.total, 1), FIXED(path.radius, 1));
    if (pieces[0])
        calculation_add(calculation, DIM("  %s"), pieces);
}

static void shortest_write_code(const Lab *lab, Buffer *out)
{
    if (shortest_exists(lab))
        buffer_print(
            out,
            "\n    float last_heading = %s, radius = sa_turning_radius(speed, turn);\n"
            "    printf(\"shortest turning path: %%.1f ticks\\n\",\n"
            "           sa_path_length(from, first_heading, to, last_heading, radius) / speed);\n",
            code_float(lab_heading_among_points(lab, lab->arrival)).text);
}

/* Draws the full circles that the path's arcs are parts of. */
static void draw_circles(const Ui *ui, Plot plot, sa_path path)
{
    float flown = 0;
    for (int i = 0; i < PIECES; i++) {
        sa_pose pose = sa_path_at(path, flown);
        sa_vec2 centre = polar(pose.at, pose.heading + copysignf(90, path.turn[i]), path.radius);
        if (path.turn[i] != 0 && path.radius * plot.scale < plot.box.width)
            canvas_ring(ui->canvas, plot_to_screen(plot, centre), path.radius * plot.scale,
                        diagram_faint(ui, ui->theme->dim, 0.6f));
        flown += path.length[i];
    }
}

static void draw_end(const Ui *ui, Labels *labels, sa_vec2 at, float heading, bool is_b)
{
    Rgb color = is_b ? ui->theme->accent : ui->theme->text;
    diagram_arrow(ui, at, polar(at, heading, 22 * ui->unit), ui_pen(ui, color, 1.4f));
    canvas_disc(ui->canvas, at, 3.5f * ui->unit, ui_pen(ui, color, 1));
    labels_put(labels, ui, at, heading + 90, color, is_b ? "B" : "A");
}

static void shortest_draw(const Lab *lab, const Ui *ui, Box box, float ticks)
{
    const Theme *theme = ui->theme;
    sa_vec2 title = box_centre(ui_take(ui, &box, 20));
    if (!shortest_exists(lab)) {
        ui_text(ui, title, ui_style(TEXT_SMALL, theme->warning, ALIGN_CENTRE),
                "no shortest turning path");
        return;
    }
    ui_print(ui, title, ui_style(TEXT_SMALL, theme->text, ALIGN_CENTRE),
             "shortest turning path: %s ticks", FIXED(shortest_ticks(lab), 1));
    sa_path path = path_of(lab);
    sa_vec2 points[SHORTEST_POINTS + 1];
    for (int i = 0; i <= SHORTEST_POINTS; i++)
        points[i] = sa_path_at(path, path.total * (float)i / SHORTEST_POINTS).at;
    Plot plot = plot_fit(box_inset(box, 3 * ui->unit), points, SHORTEST_POINTS + 1, 18 * ui->unit);
    plot.y_up = lab_y_is_up(lab);
    plot_draw_grid(plot, ui, false);

    canvas_clip(ui->canvas, plot.box);
    draw_circles(ui, plot, path);
    Pen pen = ui_pen(ui, theme->good, 1.8f);
    for (int i = 0; i < SHORTEST_POINTS; i++)
        canvas_line(ui->canvas, plot_to_screen(plot, points[i]),
                    plot_to_screen(plot, points[i + 1]), pen);
    canvas_disc(ui->canvas, plot_to_screen(plot, sa_path_at(path, ticks * lab->speed).at),
                3.5f * ui->unit, pen);
    Labels labels = {.room = plot.box};
    draw_end(ui, &labels, plot_to_screen(plot, lab->from), lab_heading(lab, lab->heading), false);
    draw_end(ui, &labels, plot_to_screen(plot, lab->to), lab_heading(lab, lab->arrival), true);
    canvas_unclip(ui->canvas);
}

/* ---- The page ---- */

enum {
    COLUMNS = 3,
    ROWS = 2
};

/* the share of the page's height that the plots of the six ways of moving (see Way) take */
static const float SHARE_FOR_WAYS = 0.66f;

static const struct {
    const char *name, *rule;
    const char *short_name; /* for a plot that is too narrow for the name, or NULL */
} WAYS[WAY_COUNT] = {
    {"steps in x and y", "x ± speed, y ± speed: fast diagonals", "x and y"},
    {"interpolation", "A + (B − A) × tick / 60, however far", "interpolate"},
    {"unit vector", NULL},
    {"limited turning", "turn toward B, then step", "turning"},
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

/* The plot for one way's cell. All cells have one scale, so the board stores only the first
 * plot. */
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
    const bool is_cramped =
        ui->compact && WAYS[way].short_name &&
        ui_text_width(ui, TEXT_SMALL, WAYS[way].name) > plot.box.width + 8 * ui->unit;
    ui_text(ui, sa_vec(box_centre(plot.box).x, plot.box.y - 28 * ui->unit), style,
            is_cramped ? WAYS[way].short_name : WAYS[way].name);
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
    const float widest_row = 410; /* UI units that the names of three ways need */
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
        return -1; /* the drawing of the shortest path cannot be dragged */
    Board cell = *board;
    for (int way = 0; way < WAY_COUNT; way++)
        if (box_holds(cell_of(board->box, way), board->pressed_at))
            cell.plot = plot_of(board, way);
    return drag_from_or_to(lab, &cell, at, field);
}

const Page PATH_PAGE = {"Ways to get there",      .moves = true, .work = work, .draw = draw,
                        .write_code = write_code, .drag = drag};
