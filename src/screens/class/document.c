#include "screens/class/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/strings.h"
#include "ui/scroll.h"

/* In UI units: the space of a gap, the size of a bar, and the room for the text beside a bar. */
static const float GAP = 9, BAR_WIDTH = 260, BAR_HEIGHT = 9, BESIDE_BAR = 470;

void document_add(Document *document, Tone tone, const char *format, ...)
{
    char text[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    str_make_printable(text);
    Paragraph *paragraphs = text[0] ? array_with_room(document->paragraphs, document->count,
                                                      &document->room, sizeof *paragraphs)
                                    : NULL;
    if (!paragraphs)
        return;
    document->paragraphs = paragraphs;
    paragraphs[document->count] = (Paragraph){document->texts.size, tone, document->wants_gap};
    buffer_add(&document->texts, text, strlen(text) + 1);
    document->count += !document->texts.out_of_memory;
    document->wants_gap = false;
}

void document_gap(Document *document)
{
    document->wants_gap = document->count > 0;
}

void document_add_bar(Document *document, Tally tally)
{
    if (document->count > 0)
        document->paragraphs[document->count - 1].tally = tally;
}

/* The part for right answers is thinner, so that the parts can be told apart without colour. */
static void draw_bar(Tally tally, const Ui *ui, Box line)
{
    const float each = fminf(line.width, BAR_WIDTH * ui->unit) /
                       (float)(tally.wrong + tally.skipped + tally.right);
    const struct {
        int count;
        Rgb color;
        float height;
    } parts[] = {{tally.wrong, ui->theme->warning, BAR_HEIGHT},
                 {tally.skipped, ui->theme->dim, BAR_HEIGHT},
                 {tally.right, ui->theme->good, BAR_HEIGHT / 3}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Box part = {line.x, box_centre(line).y - parts[i].height * ui->unit / 2,
                          each * (float)parts[i].count, parts[i].height * ui->unit};
        if (parts[i].count > 0)
            canvas_fill(ui->canvas, part, parts[i].color, 1);
        line.x += part.width;
    }
}

static void draw_paragraph(const Paragraph *paragraph, const char *text, const Ui *ui, Box *box)
{
    const Theme *theme = ui->theme;
    const Rgb colors[] = {theme->text,    theme->dim,    theme->good,
                          theme->warning, theme->accent, theme->across};
    const float size = paragraph->tone == TONE_HEADING ? TEXT_BODY : TEXT_SMALL;
    const Tally tally = paragraph->tally;
    const bool has_bar = tally.wrong + tally.skipped + tally.right > 0;
    const bool is_beside = has_bar && box->width >= (BESIDE_BAR + BAR_WIDTH) * ui->unit;
    const float width = is_beside ? BESIDE_BAR * ui->unit : box->width;
    ui_take(ui, box, paragraph->follows_gap ? GAP : 0);
    Box place = ui_take(ui, box, ceilf(ui_paragraph_height(ui, width, size, text)) / ui->unit);
    if (is_beside)
        draw_bar(tally, ui, (Box){place.x + width, place.y, place.width - width, place.height});
    else if (has_bar)
        draw_bar(tally, ui, ui_take(ui, box, 2 * BAR_HEIGHT));
    place.width = width;
    if (ui_visible(ui, place).height > 0)
        ui_paragraph(ui, &place, ui_style(size, colors[paragraph->tone], ALIGN_LEFT), text);
}

void document_draw(const Document *document, const Ui *ui, Box box)
{
    box = scroll_begin(ui, box);
    for (int i = 0; i < document->count; i++)
        draw_paragraph(&document->paragraphs[i],
                       document->texts.bytes + document->paragraphs[i].start, ui, &box);
    scroll_end(ui);
}

void document_free(Document *document)
{
    buffer_free(&document->texts);
    free(document->paragraphs);
    *document = (Document){0};
}
