/* Chooses the renderer, the resolution and the level of detail of the next frame. The player's
 * `detail` setting decides, and if that is automatic, the governor does (see governor.h). */
#ifndef APP_QUALITY_H
#define APP_QUALITY_H

#include "app/app.h"

/* Returns the renderer that the option asks for, or else the setting. */
RendererName quality_renderer(const App *app);

/* Returns the quality for the next frame, and stores its level of detail in the game's Profile. */
Quality quality_choose(App *app);

/* The clock's times during one frame. */
typedef struct {
    double began, sent, shown; /* Before drawing, before window_flip, and after it. */
    bool gpu_was_busy;         /* When this frame began, the GPU had not finished the last one. */
} FrameTimes;

/* Tells the governor how long a frame took, if it is choosing the quality. `rate` is the frames a
 * second that were aimed for. */
void quality_note(App *app, FrameTimes times, double rate);

#endif
