#include "screens/notices.h"

#include <stdio.h>
#include <string.h>

#include "text/words.h"

static const double SECONDS_SHOWN = 8;

static void drop_oldest(Notices *notices)
{
    memmove(notices->list, notices->list + 1, (size_t)--notices->count * sizeof notices->list[0]);
}

void notices_add(Notices *notices, const char *text)
{
    if (!*text)
        return;
    /* Of a long message the end is kept: the start is a path, and the end is the cause. */
    const char *shown = strlen(text) < NOTICE_SIZE ? text : text + strlen(text) - (NOTICE_SIZE - 1);
    if (notices->count == 0 || strcmp(notices->list[notices->count - 1].text, shown) != 0) {
        fprintf(stderr, "shortarc: %s\n", text);
        if (notices->count == MOST_NOTICES)
            drop_oldest(notices);
        words_copy(notices->list[notices->count++].text, NOTICE_SIZE, shown);
    }
    notices->list[notices->count - 1].seconds_left = SECONDS_SHOWN;
}

bool notices_age(Notices *notices, double seconds)
{
    int before = notices->count;
    for (int i = 0; i < notices->count; i++)
        notices->list[i].seconds_left -= seconds;
    while (notices->count > 0 && notices->list[0].seconds_left <= 0)
        drop_oldest(notices);
    return notices->count < before;
}

void notices_draw(const Notices *notices, const Ui *ui)
{
    float padding = 7 * ui->unit;
    Box strip = ui->screen;
    for (int i = 0; i < notices->count; i++) {
        strip.height =
            ui_paragraph_height(ui, strip.width - 2 * padding, TEXT_SMALL, notices->list[i].text) +
            2 * padding;
        canvas_fill(ui->canvas, strip, rgb_mix(ui->theme->panel, ui->theme->warning, 0.22f), 1);
        Box inside = box_inset(strip, padding);
        ui_paragraph(ui, &inside, ui_style(TEXT_SMALL, ui->theme->text, ALIGN_CENTRE),
                     notices->list[i].text);
        strip.y += strip.height + ui->unit;
    }
}
