#include "screens/notices.h"

#include <stdio.h>
#include <string.h>

#include "base/strings.h"

static const double SECONDS_SHOWN = 8;
static const float PADDING = 7; /* in units */

static void drop_oldest(Notices *notices)
{
    memmove(notices->list, notices->list + 1, (size_t)--notices->count * sizeof notices->list[0]);
}

/* Of a long message the end is kept: the start is a path, and the end is the cause. */
static const char *shown_part(const char *text)
{
    return strlen(text) < NOTICE_SIZE ? text : text + strlen(text) - (NOTICE_SIZE - 1);
}

void notices_pin(Notices *notices, const char *text)
{
    if (*text)
        fprintf(stderr, "%s\n", text);
    str_copy(notices->pinned, NOTICE_SIZE, shown_part(text));
}

static bool is_showing(const Notices *notices, const char *text)
{
    return notices->count > 0 &&
           strcmp(notices->list[notices->count - 1].text, shown_part(text)) == 0;
}

void notices_show(Notices *notices, const char *text)
{
    if (!is_showing(notices, text)) {
        if (notices->count == MAX_NOTICES)
            drop_oldest(notices);
        str_copy(notices->list[notices->count++].text, NOTICE_SIZE, shown_part(text));
    }
    notices->list[notices->count - 1].seconds_left = SECONDS_SHOWN;
}

void notices_add(Notices *notices, const char *text)
{
    if (!*text)
        return;
    if (!is_showing(notices, text))
        fprintf(stderr, "shortarc: %s\n", text);
    notices_show(notices, text);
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

static float strip_height(const Ui *ui, float width, const char *text)
{
    float padding = PADDING * ui->unit;
    return *text ? ui_paragraph_height(ui, width - 2 * padding, TEXT_SMALL, text) + 2 * padding : 0;
}

static void draw_strip(const Ui *ui, Box *strip, const char *text)
{
    strip->height = strip_height(ui, strip->width, text);
    canvas_fill(ui->canvas, *strip, rgb_mix(ui->theme->panel, ui->theme->warning, 0.22f), 1);
    Box inside = box_inset(*strip, PADDING * ui->unit);
    ui_paragraph(ui, &inside, ui_style(TEXT_SMALL, ui->theme->text, ALIGN_CENTRE), text);
    strip->y += strip->height + ui->unit;
}

static float measure_notices(const Ui *ui, float width, const void *content)
{
    const Notices *notices = content;
    float height = strip_height(ui, width, notices->pinned);
    for (int i = 0; i < notices->count; i++)
        height += ui->unit + strip_height(ui, width, notices->list[i].text);
    return height;
}

void notices_draw(const Notices *notices, const Ui *ui)
{
    Box strip = ui->screen;
    Ui fitted = ui_fitted(ui, strip, measure_notices, notices);
    if (notices->pinned[0])
        draw_strip(&fitted, &strip, notices->pinned);
    for (int i = 0; i < notices->count; i++)
        draw_strip(&fitted, &strip, notices->list[i].text);
}
