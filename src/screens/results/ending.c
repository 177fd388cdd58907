/* The screen that celebrates a win. The floor is cleared, and the best loops of the game are drawn
 * again with what they caught. */
#include "base/strings.h"
#include "screens/menu.h"
#include "ui/lettering.h"

/* The times of the stages of the ending's animation, in ticks from the win. TICKS_OF_A_LOOP is a
 * length: how long one loop takes to draw. */
enum {
    DUSK = 110,
    DARK = 170,
    DRAWN = 350,
    TICKS_OF_A_LOOP = 50,
    WORDS = 140,
    WORDS_SHOWN = 290
};

enum {
    MAX_LOOPS = 3
};

static const float CAPTION_HEIGHT = 48; /* the height of the caption at the bottom, in UI units */

typedef struct {
    Screen screen;
    int age;
} EndingScreen;

static float share_between(float age, float from, float to)
{
    return clamp((age - from) / (to - from), 0, 1);
}

/* Closes the screen on a key or a click. The player may still be tapping fire, so that key and the
 * mouse are ignored until the text has appeared. */
static Request ending_event(Screen *screen, Context *context, const SDL_Event *event)
{
    const Bindings *bindings = &context->devices->settings->bindings;
    Nav nav = controls_nav(bindings, event);
    bool wants_on = nav == NAV_CHOOSE || nav == NAV_BACK || event->type == SDL_MOUSEBUTTONDOWN;
    bool fires =
        bindings_pressed(bindings, event) == COMMAND_FIRE || event->type == SDL_MOUSEBUTTONDOWN;
    bool leaves = wants_on && ((EndingScreen *)screen)->age >= (fires ? WORDS_SHOWN : DUSK);
    return leaves ? request_close() : request_none();
}

static Request ending_tick(Screen *screen, Context *context)
{
    (void)context;
    EndingScreen *ending = (EndingScreen *)screen;
    ending->age += ending->age < DRAWN + TICKS_OF_A_LOOP;
    return request_none();
}

static void draw_loop(const KeptLoop *loop, const Ui *ui, const Arena *arena, Box box, float share)
{
    Box caption = ui_take_bottom(ui, &box, CAPTION_HEIGHT);
    float radius = 0.48f * fminf(box.width, box.height);
    kept_loop_draw(loop, ui, arena, sa_vec(box_centre(box).x, box.y + box.height - radius),
                   radius * fminf(1, 0.7f + share), share);
    char text[NAME_SIZE] = "";
    str_append(text, sizeof text, "Loop of %s", number_grouped(loop->kills).text);
    ui_shade(ui, box_inset(caption, 6 * ui->unit), 0.8f * share);
    ui_take(ui, &caption, 4);
    lettering_draw(ui, box_centre(ui_take(ui, &caption, 26)),
                   (Style){20, ui->theme->across, ALIGN_CENTRE, 1 - share, caption.width}, text);
    if (loop->wave > 0)
        ui_print(ui, box_centre(caption),
                 (Style){TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE, 1 - share}, "wave %d",
                 loop->wave);
}

/* Draws the game's best loops as on a podium: the best is in the middle, and is the largest and the
 * last to be drawn. */
static void draw_loops(const LoopGallery *gallery, const Ui *ui, const Arena *arena, Box box,
                       float age)
{
    static const struct {
        float left, width; /* as shares of the box */
    } PLACES[MAX_LOOPS] = {{0.31f, 0.38f}, {0.03f, 0.27f}, {0.7f, 0.27f}};
    const KeptLoop *loop = gallery_best(gallery);
    for (int i = 0; i < MAX_LOOPS && loop; i++, loop = gallery_next_best(gallery, loop)) {
        float begins = DRAWN - (float)(DRAWN - DARK) * (float)(i + 1) / MAX_LOOPS;
        float share = share_between(age, begins, begins + TICKS_OF_A_LOOP);
        Box place = {box.x + PLACES[i].left * box.width, box.y, PLACES[i].width * box.width,
                     box.height};
        if (ui_is_narrow(ui)) /* The best is above the other two. */
            place = i == 0 ? (Box){box.x, box.y, box.width, 0.58f * box.height}
                           : (Box){box.x + (float)(i - 1) * box.width / 2,
                                   box.y + 0.58f * box.height, box.width / 2, 0.42f * box.height};
        if (share > 0)
            draw_loop(loop, ui, arena, place, share);
    }
}

static void ending_draw(Screen *screen, Context *context, const Ui *ui)
{
    const EndingScreen *ending = (const EndingScreen *)screen;
    const World *world = context->session->run->world;
    float age = (float)ending->age;
    float fade = 1 - share_between(age, WORDS, WORDS + TICKS_OF_A_LOOP);
    canvas_fill(ui->canvas, ui->screen, ui->theme->outside, 0.15f * share_between(age, DUSK, DARK));
    Box box = box_inset(ui->screen, 18 * ui->unit);
    Hints hints = {0};
    hints_add(&hints, context->devices->last_used == DEVICE_PAD ? "A" : "Enter", NULL, "go on");
    if (age >= WORDS)
        hints_add_button(&hints, SDL_SCANCODE_RETURN, "Go on");
    hints_draw(ui, &box, &hints, ALIGN_CENTRE, fade);

    char tally[TEXT_SIZE] = "";
    str_append(tally, sizeof tally,
               ui_is_narrow(ui) ? "%s breaks · %s wrecks · %s loops"
                                : "%s breaks  ·  %s wrecks  ·  %s loops",
               number_grouped(world_totals(world).spinouts).text,
               number_grouped(world_totals(world).wreck_kills).text,
               number_grouped(world_totals(world).loops).text);
    ui_text(ui, box_centre(ui_take_bottom(ui, &box, 34)),
            ui_fit(ui, (Style){TEXT_BODY, ui->theme->accent, ALIGN_CENTRE, fade, box.width}, tally),
            tally);
    char heading[2 * TEXT_SIZE] = "";
    str_append(heading, sizeof heading, "%s complete", world->arena->title);
    lettering_draw_glowing(ui, box_centre(ui_take(ui, &box, 58)),
                           (Style){44, ui->theme->text, ALIGN_CENTRE, fade, box.width}, heading);
    char words[TEXT_SIZE] = "";
    if (run_fell_after_winning(context->session->run))
        str_append(words, sizeof words, "You won, flew on, and fell in wave %d. The win stands.",
                   world->state.wave);
    else
        str_copy(words, sizeof words, world->arena->ending);
    ui_paragraph(ui, &box, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, fade}, words);
    if (context->session->gallery->count > 0)
        lettering_draw(ui, box_centre(ui_take(ui, &box, 44)),
                       (Style){TEXT_BODY, ui->theme->accent, ALIGN_CENTRE, fade},
                       "Your finest loops");
    draw_loops(context->session->gallery, ui, world->arena, box, age);
}

const ScreenType ENDING_SCREEN = {
    .size = sizeof(EndingScreen),
    .event = ending_event,
    .tick = ending_tick,
    .draw = ending_draw,
};
