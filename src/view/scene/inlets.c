#include "view/scene/inlets.h"

enum {
    CHEVRONS = 4,
    TICKS_PER_CHEVRON = 22
};

static const float TICKS_AHEAD = 26; /* the chevrons run as far as a body goes in this time */

void draw_stream_warning(const Ui *ui, Camera camera, const Kind *kind, const SpawnWarning *warning,
                         Pen pen)
{
    sa_vec2 at = camera_to_screen(camera, warning->at);
    float left = (float)warning->ticks_left - ui->blend;
    float length = 60 * ui->unit + TICKS_AHEAD * kind->speed.high * camera.scale;
    pen.width = 2.6f * ui->unit;
    pen.alpha = 1;
    canvas_arc(ui->canvas, at, 16 * ui->unit, 0, 360 * left / (float)kind->warning, pen);
    for (int i = 0; i < CHEVRONS; i++) {
        float out = ((float)i + 1 - fmodf(left / TICKS_PER_CHEVRON, 1)) / CHEVRONS;
        sa_vec2 tip = polar(at, warning->heading, 20 * ui->unit + out * length);
        pen.alpha = sa_sin(180 * out);
        for (int side = -1; side <= 1; side += 2)
            canvas_line(ui->canvas, tip,
                        polar(tip, warning->heading + 130 * (float)side, 20 * ui->unit), pen);
    }
}
