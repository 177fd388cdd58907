#include "support/drawn.h"

#include <string.h>

#include "base/strings.h"
#include "support/check.h"

static Drawn record;

static void saw_text(void *context, const char *text, Box box, int size, bool cut)
{
    (void)context;
    assert_true(record.piece_count < COUNT_OF(record.pieces));
    Piece *piece = &record.pieces[record.piece_count++];
    *piece = (Piece){.box = box, .size = size, .cut = cut};
    str_copy(piece->text, sizeof piece->text, text);
}

static void saw_target(void *context, Box box)
{
    (void)context;
    assert_true(record.target_count < COUNT_OF(record.targets));
    record.targets[record.target_count++] = box;
}

Ui drawn_begin(int width, int height)
{
    Problem problem;
    if (!record.font)
        record.font = must_exist(font_open(&problem), &problem);
    canvas_begin(&record.canvas, width, height);
    Ui ui = ui_begin(&record.canvas, record.font, 1);
    ui.watcher = (TextWatcher){saw_text, NULL, saw_target};
    record.piece_count = record.target_count = 0;
    return ui;
}

const Drawn *drawn(void)
{
    return &record;
}

const char *drawn_text(const char *after_each)
{
    static char all[16384];
    all[0] = '\0';
    for (int i = 0; i < record.piece_count; i++)
        str_append(all, sizeof all, "%s%s", record.pieces[i].text, after_each);
    return all;
}

const Piece *drawn_piece(const char *text)
{
    for (int i = record.piece_count - 1; i >= 0; i--)
        if (strcmp(record.pieces[i].text, text) == 0)
            return &record.pieces[i];
    return NULL;
}

const Piece *drawn_under(const Piece *piece, float slack)
{
    for (const Piece *other = record.pieces; other < piece; other++)
        if (box_overlaps(box_inset(piece->box, slack), other->box))
            return other;
    return NULL;
}

void drawn_drop_font(void)
{
    font_close(record.font);
    record.font = NULL;
}
