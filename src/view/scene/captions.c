#include "view/scene/captions.h"

#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "text/number.h"
#include "ui/lettering.h"

/* In ticks. */
enum {
    LIFE = 80,
    FADE = 20,
    COUNTING = 24,
    SWELLING = 8
};

static int kills_of_loop(const World *world)
{
    int kills = 0;
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == EVENT_LOOPED && world->events.list[i].value > kills)
            kills = world->events.list[i].value;
    return kills;
}

/* Returns whether the event has one. */
static bool caption_for(Caption *caption, const Chain *chain, const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    *caption = (Caption){event.type, .points = event.value, .at = event.at};
    char *words = caption->words;
    switch (event.type) {
    case EVENT_OVERSHOOT:
        str_append(words, NAME_SIZE, "%s ×%d", world->has_spin_outs ? "break" : "overshoot",
                   world->state.player.multiplier);
        caption->points = 0;
        return true;
    case EVENT_WRECKED:
        str_append(words, NAME_SIZE, chain->length > 1 ? "chain of %d" : "wreck", chain->length);
        caption->points = chain->points;
        return true;
    case EVENT_LOOP_PAID:
        caption->count = kills_of_loop(world);
        return true;
    case EVENT_UPGRADED:
        str_copy(words, NAME_SIZE, upgrade_title(&world->arena->upgrades[event.value]));
        caption->points = 0;
        return true;
    case EVENT_PICKED_UP:
        if (kind->weapon.index != NO_KIND)
            str_copy(words, NAME_SIZE, world->arena->kinds[kind->weapon.index].name);
        else if (kind->lives > 0)
            str_copy(words, NAME_SIZE, "extra life");
        return true;
    case EVENT_WAVE_CLEARED:
        return str_copy(words, NAME_SIZE, "cleared");
    case EVENT_FROM_BEHIND:
        return str_copy(words, NAME_SIZE, "from behind");
    case EVENT_CRASHED:
        return str_copy(words, NAME_SIZE, "into the wall");
    default:
        return false;
    }
}

/* A chain has one caption, which takes the place of its last. */
static void add(Captions *captions, Caption caption, bool goes_on)
{
    int moved = captions->count < MAX_CAPTIONS ? captions->count : MAX_CAPTIONS - 1;
    for (int i = captions->count - 1; i >= 0; i--)
        if (goes_on && captions->list[i].cause == caption.cause)
            moved = i;
    memmove(captions->list + 1, captions->list, (size_t)moved * sizeof caption);
    captions->list[0] = caption;
    captions->count += moved == captions->count;
}

void captions_tick(Captions *captions, const Chain *chain, const World *world)
{
    for (int i = captions->count - 1; i >= 0; i--)
        if (++captions->list[i].age >= LIFE)
            captions->count = i;
    for (int i = 0; i < world->events.count; i++) {
        Caption caption;
        if (caption_for(&caption, chain, world, world->events.list[i]))
            add(captions, caption, caption.cause == EVENT_WRECKED && chain->length > 1);
    }
}

static Rgb color_of(const Theme *theme, EventType cause)
{
    if (cause == EVENT_LOOP_PAID)
        return theme->text;
    return cause == EVENT_WRECKED || cause == EVENT_CRASHED || cause == EVENT_FROM_BEHIND
               ? theme->accent
               : theme->good;
}

/* An older caption gives way where a newer one would cover it. */
void captions_draw(const Captions *captions, const Ui *ui, Camera camera)
{
    Box taken[MAX_CAPTIONS] = {{0}};
    Box room = box_inset(camera.box, 16 * ui->unit);
    for (int i = 0; i < captions->count; i++) {
        const Caption *caption = &captions->list[i];
        float age = (float)caption->age + ui->blend;
        bool is_haul = caption->count > 0;
        double counted = is_haul ? clamp(age / COUNTING, 0, 1) : 1;
        NumberText haul = number_grouped((int64_t)ceil(counted * caption->count));
        const char *words = is_haul ? haul.text : caption->words;
        char points[NAME_SIZE] = "";
        if (caption->points > 0)
            str_append(points, sizeof points, "+%s",
                       number_grouped((int64_t)(counted * (double)caption->points)).text);

        float size = is_haul ? 22 + 9 * log2f(fminf((float)caption->count, 64)) : TEXT_BODY;
        Box box = {0, 0,
                   fmaxf(lettering_width(ui, size, words), lettering_width(ui, TEXT_SMALL, points)),
                   (size + TEXT_SMALL + 2) * ui->unit};
        sa_vec2 at = camera_to_screen(camera, caption->at);
        at.y -= is_haul ? box.height / 2 : box.height + (20 + age / 5) * ui->unit;
        box.x = clamp(at.x - box.width / 2, room.x, room.x + room.width - box.width);
        box.y = clamp(at.y, room.y, room.y + room.height - box.height);
        bool covered = false;
        for (int newer = 0; newer < i; newer++)
            covered |= !is_haul && box_overlaps(box, taken[newer]);
        if (covered)
            continue;
        taken[i] = box;
        Style style = {size * (0.7f + 0.3f * clamp(age / SWELLING, 0, 1)),
                       color_of(ui->theme, caption->cause), ALIGN_CENTRE,
                       clamp((age - (LIFE - FADE)) / FADE, 0, 1)};
        lettering_draw_rimmed(ui, box_centre(ui_take(ui, &box, size)), style, words);
        style.size = TEXT_SMALL;
        style.color = ui->theme->accent;
        lettering_draw_rimmed(ui, box_centre(box), style, points);
    }
}
