/* The warning at a gate that is about to pour. */
#ifndef VIEW_SCENE_INLETS_H
#define VIEW_SCENE_INLETS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

/* A ring that runs out, and chevrons that run in from it: further for a faster kind. */
void draw_stream_warning(const Ui *ui, Camera camera, const Kind *kind, const SpawnWarning *warning,
                         Pen pen);

#endif
