/* Captions are the short texts that appear in the arena to say why the player scored, such as
 * "break ×3" or "loop of 12".
 *
 * Each is put near its event, in a place where it hides as little as possible. Call captions_tick
 * after every tick, and captions_draw in every frame. */
#ifndef VIEW_SCENE_CAPTIONS_H
#define VIEW_SCENE_CAPTIONS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/scene/effects.h"
#include "view/scene/word_room.h"

enum {
    MAX_CAPTIONS = 6
};

typedef struct {
    EventType cause;
    char words[NAME_SIZE]; /* The caption's text. It may be empty. */
    int count; /* For a loop: how many it killed. The caption counts up to this number. */
    /* For a loop: its kills as arena_haul_rank rates them, which sets the size of the text. */
    int rank;
    bool is_echo;   /* For a loop: a rule made it strike again. */
    bool is_shared; /* For a loop: two wakes closed it. */
    bool is_bad_news;
    int64_t points;
    sa_vec2 at; /* The middle of the caption, in the arena's coordinates. */
    int age;
    int ship; /* The one of several ships whose colour it has, or NO_PLAYER. */
} Caption;

/* The captions that are being shown. Initialise it to zero. */
typedef struct {
    int count;
    Caption list[MAX_CAPTIONS]; /* The newest caption is first. */
    int progress; /* The wave's progress toward its goal, as it was in the previous tick. */
} Captions;

/* Ages the captions, and adds one for each of this tick's events that needs one. `chain` must
 * already include this tick's wrecks. */
void captions_tick(Captions *captions, const Chain *chain, const World *world);

/* Draws each caption in a place that it claims from `room`. */
void captions_draw(const Captions *captions, const Ui *ui, Camera camera, const World *world,
                   WordRoom *room);

#endif
