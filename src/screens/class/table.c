#include "screens/class/table.h"

#include <string.h>

#include "base/strings.h"
#include "ui/scroll.h"

/* In UI units: the space above and below a row's text, and at its two sides. */
static const float PADDING = 2.5f, SIDE = 6;

/* In characters: the least and the most space between two columns, the room for the arrow beside
 * a heading, the most that a column's text may take, and the least that the file's column needs. */
enum {
    LEAST_GAP = 2,
    MOST_GAP = 5,
    ARROW_ROOM = 2,
    WIDEST_COLUMN = 30,
    NARROWEST_FILE = 14
};

/* In pixels, from a row's left side. A column that is left out has no width. */
typedef struct {
    bool is_stacked; /* There is no room for columns. */
    float x[CELL_COUNT], width[CELL_COUNT];
} Columns;

static int characters_in(const char *text)
{
    return font_columns(text, strlen(text));
}

/* Each column is as wide as its longest text. If that is too much, the less important columns are
 * left out. A student's own page still shows them. */
static Columns fit_columns(const Rows *rows, const Ui *ui, float width)
{
    static const ClassCell EXPENDABLE[] = {CELL_SEED, CELL_FILE, CELL_TIME};
    const float character = ui_text_width(ui, TEXT_SMALL, " ");
    int widths[CELL_COUNT], spare = (int)(width / character) + LEAST_GAP, shown = CELL_COUNT;
    for (ClassCell cell = 0; cell < CELL_COUNT; cell++) {
        widths[cell] = characters_in(CELL_HEADINGS[cell]) + ARROW_ROOM;
        for (int i = 0; i < rows->count; i++)
            widths[cell] = SDL_max(widths[cell], characters_in(rows->list[i].cells[cell]));
    }
    const int longest_file = widths[CELL_FILE];
    for (ClassCell cell = 0; cell < CELL_COUNT; cell++) {
        widths[cell] = SDL_min(widths[cell], cell == CELL_FILE ? NARROWEST_FILE : WIDEST_COLUMN);
        spare -= widths[cell] + LEAST_GAP;
    }
    for (int i = 0; i < COUNT_OF(EXPENDABLE) && spare < 0; i++, shown--) {
        spare += widths[EXPENDABLE[i]] + LEAST_GAP;
        widths[EXPENDABLE[i]] = 0;
    }
    Columns columns = {spare < 0};
    const int for_file = widths[CELL_FILE] ? SDL_min(spare, longest_file - widths[CELL_FILE]) : 0;
    const int gap = SDL_min(MOST_GAP, LEAST_GAP + (spare - for_file) / shown);
    widths[CELL_FILE] += for_file;
    for (int cell = 0, x = 0; cell < CELL_COUNT; cell++) {
        columns.x[cell] = (float)x * character;
        columns.width[cell] = (float)widths[cell] * character;
        x += widths[cell] ? widths[cell] + gap : 0;
    }
    return columns;
}

static Box inside_row(const Ui *ui, Box row)
{
    const float side = roundf(SIDE * ui->unit);
    return (Box){row.x + side, row.y, row.width - 2 * side, row.height};
}

static void draw_headings(TablePlaces *places, const Columns *columns, const ClassList *list,
                          const Ui *ui, Box *box)
{
    const Box row = ui_take(ui, box, 24);
    canvas_fill(ui->canvas, row, ui->theme->frame, 0.45f);
    for (ClassCell cell = 0; cell < CELL_COUNT; cell++) {
        const Box place = {inside_row(ui, row).x + columns->x[cell], row.y, columns->width[cell],
                           row.height};
        const bool is_sorted = cell == list->sorted_by;
        const char *arrow = list->is_reversed ? " ↑" : " ↓";
        if (place.width == 0)
            continue;
        ui_print(ui, sa_vec(place.x, box_centre(place).y),
                 ui_style(TEXT_SMALL, is_sorted ? ui->theme->accent : ui->theme->text, ALIGN_LEFT),
                 "%s%s", CELL_HEADINGS[cell], is_sorted ? arrow : "");
        if (!ui->touch) /* A heading is too small to tap, so touch sorts with a button. */
            places->headings[cell] = place;
    }
}

static Rgb color_of(const Row *row, ClassCell cell, const Theme *theme)
{
    if (cell == CELL_CHECK && row_is_alarming(row))
        return theme->warning;
    if (cell == CELL_CHECK)
        return row->findings ? theme->text : theme->good;
    return cell == CELL_NAME || cell == CELL_RESULT ? theme->text : theme->dim;
}

/* The texts that are wrapped under a row's first line. */
typedef struct {
    char cells[3 * TEXT_SIZE]; /* The cells that have no column. */
    const char *texts[3];
} Paragraphs;

static void gather(Paragraphs *paragraphs, const Row *row, const Columns *columns)
{
    char *cells = paragraphs->cells;
    *paragraphs = (Paragraphs){"", {cells, buffer_text(&row->warnings), buffer_text(&row->notes)}};
    if (row->file->work == WORK_NONE && (columns->is_stacked || columns->width[CELL_FILE] == 0))
        str_copy(cells, sizeof paragraphs->cells, row->cells[CELL_FILE]);
    else if (columns->is_stacked)
        str_append(cells, sizeof paragraphs->cells, "%s: %s", row->cells[CELL_WORK],
                   row->cells[CELL_RESULT]);
}

static Box paragraph_box(const Ui *ui, Box row, const Columns *columns)
{
    const float indent = columns->is_stacked ? 0 : ui_text_width(ui, TEXT_SMALL, "  ");
    Box box = inside_row(ui, row);
    box.x += indent;
    box.width -= indent;
    return box;
}

static float text_height(const Row *row, const Columns *columns, const Ui *ui, Box box)
{
    Paragraphs paragraphs;
    float height = ui_line_height(ui, TEXT_SMALL);
    gather(&paragraphs, row, columns);
    for (int i = 0; i < COUNT_OF(paragraphs.texts); i++)
        height += ui_paragraph_height(ui, paragraph_box(ui, box, columns).width, TEXT_SMALL,
                                      paragraphs.texts[i]);
    return height;
}

static void draw_first_line(const Row *row, const Columns *columns, const Ui *ui, Box line)
{
    const float y = box_centre(line).y;
    if (columns->is_stacked) {
        const char *check = row->cells[CELL_CHECK];
        const float room = line.width - ui_text_width(ui, TEXT_SMALL, check) - SIDE * ui->unit;
        ui_text(ui, sa_vec(line.x, y), (Style){TEXT_SMALL, ui->theme->text, .room = fmaxf(1, room)},
                row->cells[CELL_NAME]);
        ui_text(ui, sa_vec(line.x + line.width, y),
                ui_style(TEXT_SMALL, color_of(row, CELL_CHECK, ui->theme), ALIGN_RIGHT), check);
        return;
    }
    for (ClassCell cell = 0; cell < CELL_COUNT; cell++)
        if (columns->width[cell] > 0)
            ui_text(
                ui, sa_vec(line.x + columns->x[cell], y),
                (Style){TEXT_SMALL, color_of(row, cell, ui->theme), .room = columns->width[cell]},
                row->cells[cell]);
}

static void draw_row(const Row *row, const Columns *columns, const Ui *ui, Box box)
{
    const Rgb colors[] = {ui->theme->dim, ui->theme->warning, ui->theme->dim};
    Paragraphs paragraphs;
    gather(&paragraphs, row, columns);
    if (row_is_alarming(row))
        canvas_fill(ui->canvas, (Box){box.x, box.y, 2 * ui->unit, box.height}, ui->theme->warning,
                    1);
    box.y += roundf((box.height - text_height(row, columns, ui, box)) / 2);
    Box line = inside_row(ui, box), below = paragraph_box(ui, box, columns);
    line.height = ui_line_height(ui, TEXT_SMALL);
    below.y += line.height;
    draw_first_line(row, columns, ui, line);
    for (int i = 0; i < COUNT_OF(paragraphs.texts); i++)
        ui_paragraph(ui, &below, ui_style(TEXT_SMALL, colors[i], ALIGN_LEFT), paragraphs.texts[i]);
}

TablePlaces table_draw(const Rows *rows, const ClassList *list, const Ui *ui, Box box, int reveal)
{
    TablePlaces places = {0};
    const Columns columns = fit_columns(rows, ui, inside_row(ui, box).width);
    const int selected = rows_selected(rows, list);
    if (!columns.is_stacked)
        draw_headings(&places, &columns, list, ui, &box);
    box = scroll_begin(ui, box);
    for (int i = 0; i < rows->count; i++) {
        const float height = text_height(&rows->list[i], &columns, ui, box) / ui->unit;
        const Box row = ui_take(ui, &box, ui_tap_size(ui, height + 2 * PADDING));
        if (i == selected)
            scroll_reveal(ui, row, reveal);
        if (ui_visible(ui, row).height == 0 || places.shown == MAX_SHOWN_ROWS)
            continue;
        places.first_shown = i - places.shown;
        places.rows[places.shown++] = ui_target(ui, row);
        if (i == selected && !ui->touch)
            canvas_fill(ui->canvas, row, ui->theme->accent, 0.14f);
        else if (i % 2 == 1)
            canvas_fill(ui->canvas, row, ui->theme->frame, 0.16f);
        draw_row(&rows->list[i], &columns, ui, row);
    }
    scroll_end(ui);
    return places;
}
