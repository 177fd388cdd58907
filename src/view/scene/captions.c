#include "view/scene/captions.h"

#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "text/number.h"

/* In ticks. */
enum {
    LIFE = 70,
    FADE = 20
};

static int kills_of_loop(const World *world)
{
    int kills = 0;
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == EVENT_LOOPED && world->events.list[i].value > kills)
            kills = world->events.list[i].value;
    return kills;
}

static Caption caption_for(const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    Caption caption = {.at = event.at,
                       .good_news = event.type == EVENT_PICKED_UP ||
                                    event.type == EVENT_WAVE_CLEARED ||
                                    event.type == EVENT_UPGRADED};
    char *text = caption.text;
    size_t size = sizeof caption.text;

    if (event.type == EVENT_OVERSHOOT)
        str_append(text, size, "%s ×%d", world->has_spin_outs ? "break" : "overshoot",
                   world->state.player.multiplier);
    else if (event.type == EVENT_WRECKED)
        str_append(text, size, "wreck +%s", number_grouped(event.value).text);
    else if (event.type == EVENT_LOOP_PAID)
        str_append(text, size, "loop of %s +%s", number_grouped(kills_of_loop(world)).text,
                   number_grouped(event.value).text);
    else if (event.type == EVENT_WAVE_CLEARED)
        str_append(text, size, "cleared +%s", number_grouped(event.value).text);
    else if (event.type == EVENT_UPGRADED)
        str_copy(text, size, upgrade_title(&world->arena->upgrades[event.value]));
    else if (event.type == EVENT_FROM_BEHIND)
        str_append(text, size, "from behind +%s", number_grouped(event.value).text);
    else if (event.type == EVENT_CRASHED)
        str_append(text, size, "into the wall +%s", number_grouped(event.value).text);
    else if (caption.good_news && kind->weapon.index != NO_KIND)
        str_copy(text, size, world->arena->kinds[kind->weapon.index].name);
    else if (caption.good_news)
        str_append(text, size, kind->lives > 0 ? "extra life" : "+%s",
                   number_grouped(event.value).text);
    return caption;
}

void captions_tick(Captions *captions, const World *world)
{
    for (int i = captions->count - 1; i >= 0; i--)
        if (++captions->list[i].age >= LIFE)
            captions->count = i;
    for (int i = 0; i < world->events.count; i++) {
        Caption caption = caption_for(world, world->events.list[i]);
        if (!caption.text[0])
            continue;
        memmove(captions->list + 1, captions->list, (MAX_CAPTIONS - 1) * sizeof caption);
        captions->list[0] = caption;
        captions->count += captions->count < MAX_CAPTIONS;
    }
}

/* An older caption gives way where a newer one would cover it. */
void captions_draw(const Captions *captions, const Ui *ui, Camera camera)
{
    Box taken[MAX_CAPTIONS] = {{0}};
    Box room = box_inset(camera.box, 8 * ui->unit);
    for (int i = 0; i < captions->count; i++) {
        const Caption *caption = &captions->list[i];
        sa_vec2 at = camera_to_screen(camera, caption->at);
        Box box = {0, 0, ui_text_width(ui, TEXT_SMALL, caption->text),
                   ui_line_height(ui, TEXT_SMALL)};
        box.x = clamp(at.x - box.width / 2, room.x, room.x + room.width - box.width);
        /* Clear of the figures above, and of a boss's health below. */
        float start = fminf(at.y - 34 * ui->unit, room.y + room.height - 62 * ui->unit);
        box.y =
            fmaxf(start - ((float)caption->age + ui->blend) / 4 * ui->unit, room.y + 56 * ui->unit);
        bool covered = false;
        for (int newer = 0; newer < i; newer++)
            covered |= box_overlaps(box, taken[newer]);
        if (covered)
            continue;
        taken[i] = box;
        Style style = {TEXT_SMALL, caption->good_news ? ui->theme->good : ui->theme->accent,
                       ALIGN_CENTRE, clamp((float)(caption->age - (LIFE - FADE)) / FADE, 0, 1)};
        ui_text(ui, box_centre(box), style, caption->text);
    }
}
