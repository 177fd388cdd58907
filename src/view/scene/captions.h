/* Words that say why a bonus came, on clear floor near where it did. A chain of wrecks keeps count,
 * and a loop counts its haul. */
#ifndef VIEW_SCENE_CAPTIONS_H
#define VIEW_SCENE_CAPTIONS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/scene/effects.h"

enum {
    MAX_CAPTIONS = 6
};

typedef struct {
    EventType cause;
    char words[NAME_SIZE]; /* may be empty */
    int count;             /* of a loop's kills; it is counted up to */
    int rank;              /* how large that is shown */
    int64_t points;
    sa_vec2 at; /* its middle, in the arena */
    int age;
} Caption;

/* Starts as all zeros. */
typedef struct {
    int count;
    Caption list[MAX_CAPTIONS]; /* newest first */
} Captions;

/* The chain is as it stands after this tick's events. */
void captions_tick(Captions *captions, const Chain *chain, const World *world);
void captions_draw(const Captions *captions, const Ui *ui, Camera camera);

#endif
