#include "screens/notices.h"

#include <stdio.h>
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"

static const double SECONDS_SHOWN = 8;
static const float PADDING = 7; /* the space round a notice's text, in UI units */

static void drop(Notices *notices, int index)
{
    notices->count--;
    memmove(notices->list + index, notices->list + index + 1,
            (size_t)(notices->count - index) * sizeof notices->list[0]);
}

/* Writes a message as it is to be shown. A message that is too long loses its start, because the
 * start is a path and the end is the cause. */
static void write_shown(char shown[NOTICE_SIZE], const char *text)
{
    size_t length = strlen(text);
    str_copy(shown, NOTICE_SIZE, length < NOTICE_SIZE ? text : text + length - (NOTICE_SIZE - 1));
    host_reword(shown, NOTICE_SIZE);
}

void notices_pin(Notices *notices, const char *text)
{
    if (*text)
        fprintf(stderr, "%s\n", text);
    write_shown(notices->pinned, text);
}

/* Returns the index of the notice with this text, or the count if there is none. */
static int index_of(const Notices *notices, const char *text)
{
    char shown[NOTICE_SIZE];
    int index = 0;
    write_shown(shown, text);
    while (index < notices->count && strcmp(notices->list[index].text, shown) != 0)
        index++;
    return index;
}

void notices_show(Notices *notices, const char *text)
{
    int index = index_of(notices, text);
    if (index < notices->count)
        drop(notices, index);
    else if (notices->count == MAX_NOTICES)
        drop(notices, 0);
    write_shown(notices->list[notices->count].text, text);
    notices->list[notices->count++].seconds_left = SECONDS_SHOWN;
}

void notices_add(Notices *notices, const char *text)
{
    if (!*text)
        return;
    if (index_of(notices, text) == notices->count)
        fprintf(stderr, "shortarc: %s\n", text);
    notices_show(notices, text);
}

void notices_copy(Notices *notices, const char *text)
{
    CopyResult result = host_copy(text);
    Problem notice;
    problem_set(&notice, STATUS_DONE, "%s: %s",
                result == COPY_DONE ? "Copied" : "The clipboard would not take this", text);
    if (result != COPY_ASKED)
        notices_add(notices, notice.message);
}

bool notices_age(Notices *notices, double seconds)
{
    int before = notices->count;
    for (int i = 0; i < notices->count; i++)
        notices->list[i].seconds_left -= seconds;
    while (notices->count > 0 && notices->list[0].seconds_left <= 0)
        drop(notices, 0);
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
