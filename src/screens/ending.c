/* After the last blow of a win: the arena goes dark, and every loop of the game is drawn again
 * where it was flown. */
#include "base/strings.h"
#include "screens/menu.h"
#include "screens/screens.h"
#include "ui/lettering.h"

/* In ticks from the win. */
enum {
    DUSK = 110,
    DARK = 170,
    DRAWN = 500,
    TICKS_OF_A_LOOP = 50,
    WORDS = 230,
    WORDS_SHOWN = 290
};

typedef struct {
    Screen screen;
    const Album *album;
    int age;
} Finale;

static float share_between(float age, float from, float to)
{
    return clamp((age - from) / (to - from), 0, 1);
}

/* The fire key may still be being tapped, so it does nothing until all is shown. */
static void ending_event(Screen *screen, Game *game, const SDL_Event *event)
{
    const Bindings *bindings = &game->settings.bindings;
    Nav nav = controls_nav(bindings, event);
    bool wants_on = nav == NAV_CHOOSE || nav == NAV_BACK || event->type == SDL_MOUSEBUTTONDOWN;
    bool fires =
        bindings_pressed(bindings, event) == COMMAND_FIRE || event->type == SDL_MOUSEBUTTONDOWN;
    screen->closed = wants_on && ((Finale *)screen)->age >= (fires ? WORDS_SHOWN : DUSK);
}

static void ending_tick(Screen *screen, Game *game)
{
    (void)game;
    Finale *finale = (Finale *)screen;
    finale->age += finale->age < DRAWN + TICKS_OF_A_LOOP;
}

static void draw_loops(const Album *album, const Ui *ui, Camera camera, float age)
{
    const KeptLoop *best = album_best(album);
    for (int i = 0; i < album->count; i++) {
        const KeptLoop *loop = &album->loops[i];
        float begins = DARK + (float)(DRAWN - DARK) * (float)i / (float)album->count;
        float share = share_between(age, begins, begins + TICKS_OF_A_LOOP);
        float weight = sqrtf((float)loop->kills / (float)best->kills);
        Rgb color = ui->theme->color_blind ? ui->theme->across
                                           : rgb_add(loop->color, rgb_mix(0, loop->color, 0.3f));
        kept_loop_trace(loop, ui, camera, share,
                        (Pen){rgb_mix(ui->theme->text, color, share), 0.45f + 0.55f * weight,
                              (0.8f + 1.6f * weight) * ui->plain_unit, 7 * weight * ui->plain_unit,
                              BLEND_LIGHTEN});
        if (loop == best)
            kept_loop_trace(loop, ui, camera, share,
                            (Pen){ui->theme->accent, 1, 3 * ui->plain_unit, 14 * ui->plain_unit,
                                  BLEND_LIGHTEN});
    }
}

static void ending_draw(Screen *screen, Game *game, const Ui *ui)
{
    const Finale *finale = (const Finale *)screen;
    const World *world = game->run->world;
    float age = (float)finale->age;
    float fade = 1 - share_between(age, WORDS, WORDS_SHOWN);
    canvas_fill(ui->canvas, ui->screen, ui->theme->outside, 0.93f * share_between(age, DUSK, DARK));
    Box box = box_inset(ui->screen, 18 * ui->unit);
    Hints hints = {0};
    hints_add(&hints, game->device == DEVICE_PAD ? "A" : "Enter", NULL, "go on");
    hints_draw(ui, &box, &hints, ALIGN_CENTRE, fade);

    char tally[TEXT_SIZE] = "";
    str_append(tally, sizeof tally, "%s breaks  ·  %s wrecks  ·  %s loops",
               number_grouped(world->state.spinouts).text,
               number_grouped(world->state.wreck_kills).text,
               number_grouped(world->state.loops).text);
    ui_text(ui, box_centre(ui_take_bottom(ui, &box, 34)),
            ui_fit(ui, (Style){TEXT_BODY, ui->theme->accent, ALIGN_CENTRE, fade, box.width}, tally),
            tally);
    char heading[2 * TEXT_SIZE] = "";
    str_append(heading, sizeof heading, "%s complete", world->arena->title);
    lettering_draw_glowing(ui, box_centre(ui_take(ui, &box, 58)),
                           (Style){44, ui->theme->text, ALIGN_CENTRE, fade, box.width}, heading);
    ui_paragraph(ui, &box, (Style){TEXT_BODY, ui->theme->dim, ALIGN_CENTRE, fade},
                 world->arena->ending);
    ui_take(ui, &box, 12);
    draw_loops(finale->album, ui,
               camera_fit(sa_vec(world->arena->width, world->arena->height), box), age);
}

void ending_open(Game *game, const Album *album)
{
    game_push(game, &(Finale){{ending_event, ending_tick, ending_draw}, album}, sizeof(Finale));
}
