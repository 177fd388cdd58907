/* A Kind describes one kind of body, such as the player's ship, one sort of chaser, or the shots of
 * one weapon. It is made from one section of an arena file, and all bodies of that kind share it.
 *
 * Most fields hold the key of the same name, which the table in keys.c describes in full. The
 * values of most enums are in the order of their words in keys.c. */
#ifndef ARENA_KIND_H
#define ARENA_KIND_H

#include "arena/limits.h"
#include "base/random.h"
#include "shortarc/angle.h"

#include <stdbool.h>
#include <stdint.h>

/* The part that a kind plays in the game. It follows from the type of its section. */
typedef enum {
    ROLE_PLAYER,
    ROLE_CHASER,
    ROLE_ALLY,
    ROLE_SHOT,
    ROLE_PICKUP
} Role;

/* What happens to a body at the arena's border. With EDGES_OPEN it can leave the arena. */
typedef enum {
    EDGES_STOP,
    EDGES_WRAP,
    EDGES_BOUNCE,
    EDGES_OPEN
} Edges;

/* Whether the border holds a body inside the arena. */
static inline bool edges_are_closed(Edges edges)
{
    return edges == EDGES_STOP || edges == EDGES_BOUNCE;
}

/* How the player's input moves the ship. */
typedef enum {
    CONTROL_ROTATE,   /* left and right turn the ship, and thrust moves it */
    CONTROL_CRUISE,   /* each key press turns one step, and thrust starts or stops the ship */
    CONTROL_THROTTLE, /* the ship always moves, and thrust and down change its speed */
    CONTROL_FOUR_WAY, /* the keys move the ship up, down, left and right */
    CONTROL_POINTER,  /* the ship moves to the pointer */
    CONTROL_AIM,      /* the ship stands still and faces the pointer */
    CONTROL_ORDERS    /* there is no ship, and clicks give orders to the allies */
} Control;

/* The direction in which a chaser or an ally fires. */
typedef enum {
    AIM_TARGET, /* straight at its target */
    AIM_LEAD,   /* where its target will be if that flies straight on */
    AIM_AHEAD,  /* along its own heading */
    AIM_SPIN,   /* the way that its spinning shape faces */
    AIM_CURVE   /* where the ship will be if the player repeats the recent keys */
} Aim;

/* The shape that a body is drawn as. Collisions always use a circle. */
typedef enum {
    SHAPE_CIRCLE,
    SHAPE_SQUARE,
    SHAPE_ROCK
} Shape;

/* Whether a sprite's pixels are drawn as sharp squares. AUTO means yes for a small sprite. */
typedef enum {
    PIXEL_ART_AUTO,
    PIXEL_ART_YES,
    PIXEL_ART_NO
} PixelArt;

/* Small decorations that can be added to the drawing of a body. */
typedef enum {
    ORNAMENT_FINS,
    ORNAMENT_RING,
    ORNAMENT_SPIKES,
    ORNAMENT_CORE,
    ORNAMENT_CHEVRON,
    ORNAMENT_CROSS,
    ORNAMENT_CELLS
} Ornament;

/* Large glass-like decorations on a chaser. They take no part in collisions. */
typedef enum {
    MANTLE_NONE,
    MANTLE_PLOUGH,
    MANTLE_SPINE,
    MANTLE_WINGS,
    MANTLE_COMB,
    MANTLE_SCYTHES,
    MANTLE_CORONA
} Mantle;

/* A sound that the bodies of a kind make from time to time. */
typedef enum {
    VOICE_NONE,
    VOICE_GROAN
} Voice;

/* A sound or music file that the arena names. */
typedef struct {
    char name[TEXT_SIZE]; /* The sound file's name, without a folder, or empty for none. */
    int line; /* The arena's line that names it, for messages. It is -n for the nth --set. */
} SoundFileName;

/* What happens when a chaser touches the ship: nothing, the chaser stops, or a life is lost. */
typedef enum {
    TOUCH_NONE,
    TOUCH_STOP,
    TOUCH_HURT
} Touch;

/* Where a chaser spawns: at its x and y, anywhere on the border, or at the one place on the border
 * that its kind shares, which is called a gate. */
typedef enum {
    ENTER_ANYWHERE,
    ENTER_BORDER,
    ENTER_GATE
} Entrance;

/* How a chaser, an ally or a pickup chooses the heading that it steers toward. */
typedef enum {
    BEHAVIOR_CHASE,       /* heads for its target */
    BEHAVIOR_FLEE,        /* heads away from its target */
    BEHAVIOR_INTERCEPT,   /* heads for the point where it can meet its target */
    BEHAVIOR_HIT_AND_RUN, /* chases until it is in range, and then flees for a while */
    BEHAVIOR_ORBIT,       /* circles its target at its range */
    BEHAVIOR_DRIFT,       /* keeps its heading */
    BEHAVIOR_STAND_OFF,   /* chases, and stops at its range */
    BEHAVIOR_FOLLOW,      /* follows the link before it in a tail */
    BEHAVIOR_CUT,         /* heads for the ship's wake, and cuts it short */
    BEHAVIOR_WANDER,      /* takes a random heading every few seconds */
} Behavior;

/* A route: the points that a body travels to, in order. */
typedef struct {
    int count;
    sa_vec2 points[MAX_WAYPOINTS];
} Waypoints;

/* What a body does at the last point of its route. */
typedef enum {
    ROUTE_STOPS,
    ROUTE_REPEATS,
    ROUTE_VANISHES
} RouteEnd;

/* The directions in which a body is able to turn. */
typedef enum {
    TURNS_BOTH,
    TURNS_LEFT,
    TURNS_RIGHT
} Turns;

/* A reference from one section to another, by name. */
typedef struct {
    char name[NAME_SIZE]; /* the other section's name, as the file gives it */
    int index;            /* its index in the Arena's array for its type, or NO_KIND for "none" */
} Link;

/* A number of bodies of one kind, such as "6 drone". */
typedef struct {
    int count;
    Link kind;
} Squad;

/* A list of squads, such as "6 drone, 2 dart". */
typedef struct {
    int count;
    Squad list[MAX_SQUADS];
} Squads;

/* A custom shape. Each corner has an angle from the body's heading, in degrees, and a `reach`,
 * which is its distance from the centre as a share of the body's radius. */
typedef struct {
    int count;
    struct {
        float angle, reach;
    } corners[MAX_CORNERS];
} Outline;

/* The move that damages an armoured chaser. A chaser with WEAK_TO_ALL has no armour. */
typedef enum {
    WEAK_TO_ALL,
    WEAK_TO_BREAK,
    WEAK_TO_WRECK,
    WEAK_TO_LOOP
} Weakness;

/* How several ships are arranged when they start. */
typedef enum {
    FORMATION_ROW, /* side by side */
    FORMATION_RING /* evenly spaced round the middle of the arena */
} Formation;

/* A field is zero if the kind's role has no key for it. */
typedef struct {
    char name[NAME_SIZE]; /* the section's name, in lower case */
    Role role;

    /* How each body starts and moves. A body gets its own random value from each Range. */
    Range x, y;    /* the starting position, in pixels */
    Range heading; /* the starting heading, in compass degrees */
    Range speed;   /* the speed, in pixels a tick */
    Range turn;    /* the most that the body turns, in degrees a tick */
    Range radius;  /* the radius of the collision circle, in pixels */
    Edges edges;   /* what happens to the body at the arena's border */
    bool can_grow; /* an upgrade changes the radius, so a body may be wider than `radius` */
    Link weapon;   /* the weapon that the body fires, or that a pickup gives */

    /* How many bodies there are, and how they spawn. */
    int count;           /* the number of bodies at the start of the game */
    int pool;            /* the most bodies of this kind that can be alive at once */
    Entrance enter;      /* where new bodies appear */
    float gate;          /* the width in pixels of the place where bodies enter, for ENTER_GATE */
    float safe_distance; /* a body spawns at least this many pixels from the ship */
    float spacing;       /* a body tries to spawn this many pixels from others of its kind */
    int pour;            /* bodies that enter in each tick with ENTER_GATE, or 0 for all at once */
    float commit;        /* a hunter stops steering within this many pixels of its target */
    bool leads_curve;    /* a hunter heads for where the ship will be if it keeps its recent turn */
    int warning;         /* ticks for which a spawn point is marked before the body appears */
    int stay;            /* ticks until a body vanishes, or 0 for never */
    bool respawn;        /* each body that is removed is replaced */

    /* The player: how the ship responds to input. */
    Control control;
    float inertia;      /* the share of its velocity that the ship keeps from tick to tick */
    float throttle;     /* the change of speed in each tick, for CONTROL_THROTTLE */
    Range speed_limits; /* the lowest and highest speed that the throttle can set */
    bool glide;         /* the ship moves to the pointer at its speed, and does not jump */
    float turn_start;   /* degrees turned in the first tick of a key press */
    int turn_ramp;      /* ticks over which the turn grows from turn_start to turn */
    float brake;        /* the share of its speed that the ship keeps while it brakes */
    float brake_turn;   /* multiplies the ship's turn while it brakes */
    float idle;         /* the share of its speed that the ship has without thrust */
    float lean;         /* the share of turn that is added to right turns and taken off left ones */
    int lives;          /* the player's lives at the start, or those that a pickup gives */
    int most_lives;     /* waves and pickups give no lives beyond this number */
    int grace;          /* ticks for which the ship cannot be hurt after losing a life */
    int guard;          /* kills in one loop that earn a guard against one hit, or 0 for never */
    float blast;        /* losing a life removes the chasers within this many pixels */
    int wake;           /* the wake's length, in ticks of the ship's path */
    int stale_turn;     /* the ticks of turning one way after which the wake is lost, or 0 */
    int loop_damage;    /* the damage that a loop deals to each chaser inside it */
    bool keeps_wake;    /* a loop that is not wide spends only its own part of the wake */
    float loop_reach;   /* a loop closes when the ship is within this many pixels of its wake */

    /* The player: what matters only in a game with several ships. */
    Formation formation;
    float start_spacing;     /* pixels between neighbours in FORMATION_ROW */
    int shared_loop_factor;  /* the key `shared-loop-damage`; with 0 there are no shared loops */
    float shared_loop_reach; /* two wakes join where they are within this many pixels */
    int out_time;            /* ticks for which a ship is out after a hit, or 0 for never */
    float beacon_speed;      /* how fast a ship that is out drifts toward the arena's middle */

    /* Chasers, allies and pickups: how they steer and aim. */
    Behavior behavior;
    /* the kind that the body takes as its target; for the default, see sim/targets.h */
    Link target;
    Waypoints route; /* if it has any points, the body follows it in place of its behaviour */
    RouteEnd route_end;
    float range; /* pixels that a body keeps from its target, or a weapon's firing range */
    int retreat; /* ticks for which BEHAVIOR_HIT_AND_RUN flees */
    float sight; /* the body waits until its target is within this many pixels; 0 never waits */
    float
        friction; /* the speed that the body loses in each tick; a push sets such a body rolling */
    float dodge;  /* the body dodges shots that come at it from within this many pixels */
    float pressure; /* how strongly the body is pushed out of crowded places */
    Range spin;     /* degrees a tick by which the body's shape and shields rotate */
    Aim aim;
    Turns turns;
    float detour; /* the body steers round walls that are within this many pixels ahead */
    float jam;    /* the ship's turn is halved within this many pixels of the body */
    float shy;    /* the body veers off while within this many degrees of the ship's nose */
    int patience; /* ticks for which the player must be predictable before the body fires */

    /* Chasers and allies: the damage that they take and deal, and what they leave behind. */
    int health; /* the total damage that kills the body */
    int score;  /* points for killing the body, or for collecting a pickup */
    Touch touch;
    bool vulnerable;  /* the touch of a harmful chaser damages this ally */
    float shield;     /* the width in degrees of each arc that stops shots */
    int shields;      /* the number of shield arcs, which are evenly spaced round the body */
    bool crash;       /* the body dies when it hits a wall or a closed border */
    bool boss;        /* the body survives touching the ship, and has a health bar */
    int park_score;   /* points for each tick that the ship stands in the body's turning circle */
    int spin_out;     /* ticks for which the body spins out after it misses the ship */
    int wreck_damage; /* the damage that the spun body deals to each chaser that it hits */
    int recovery;     /* ticks of immunity to loops, wrecks and rules after damage from one */
    char like[TEXT_SIZE]; /* the earlier section whose keys this one started from, or empty */
    Weakness weakness;    /* the key `weak-to`: the one move that gets through the body's armour */
    int weak_damage;      /* the health that each such move takes */
    int opening;          /* the other damage that the body then accepts, until it has recovered */
    bool collide;         /* two bodies that both have `collide` die when they touch */
    bool wire;         /* a wire that hurts the ship joins this link of a tail to the one before */
    bool wary;         /* the body does not spin out by missing a ship that cannot be hurt */
    Squads launch;     /* the chasers that the body sends out at intervals */
    int launch_ticks;  /* ticks from one launch to the next */
    Squads split;      /* the chasers that appear where the body is killed */
    Link captured_as;  /* in versus, a loop turns the body into this kind, which its ship owns */
    float rally;       /* in versus, each break adds this share to the body's speed and turn */
    Squads tail;       /* the chain of chasers that spawns with the body */
    Squads drop;       /* the pickups that a kill may leave; the counts are relative odds */
    float drop_chance; /* the probability that a kill leaves a pickup */
    int duration;      /* ticks for which a pickup's weapon lasts, or 0 for no limit */

    /* Weapons: how shots are fired. */
    int reload;          /* ticks from one firing to the next */
    int volley;          /* the number of shots that are fired at once */
    float muzzle;        /* pixels from the shooter's centre to where a shot appears */
    float spread;        /* degrees over which the shots of a volley are spread */
    float aim_error;     /* the largest random error in a shot's heading, in degrees */
    float inherit;       /* the share of the shooter's speed that is added to the shot's */
    int charge;          /* ticks that a full charge takes, or 0 if the weapon does not charge */
    float charge_speed;  /* multiplies the speed of a fully charged shot */
    float charge_damage; /* multiplies the damage of a fully charged shot */

    /* Weapons: how a shot flies and hits. */
    int life;      /* ticks for which a shot flies */
    int damage;    /* the health that a shot takes from a body, or a chaser from an ally */
    int pierce;    /* the number of bodies that a shot can kill and still fly on */
    float drag;    /* the speed that a shot loses in each tick */
    float windage; /* the share of the arena's wind that acts on a shot */
    bool breach;   /* shots pass through shields */

    /* How the body looks and sounds. These fields do not affect play. */
    char title[TEXT_SIZE];  /* the name on screen, or empty; see kind_title */
    char advice[TEXT_SIZE]; /* a tip that is shown when this kind takes the last life */
    uint32_t color;         /* 0xRRGGBB */
    float line;             /* the length in pixels of the line that shows the heading */
    int trail;              /* ticks for which the body's path stays visible */
    float road;             /* the width in pixels of the road that is drawn along the route */
    Shape shape;
    unsigned ornaments; /* a bit for each Ornament that the key `trim` lists */
    Outline outline;
    Mantle mantle;
    int corners;     /* the number of corners of a SHAPE_ROCK */
    float roughness; /* how far a rock's corners stray from its circle, as a share of the radius */
    Voice voice;
    SoundFileName sound; /* played when the weapon fires, the chaser dies or the pickup is taken */

    /* The sprite sheet, which is drawn in place of the shape. */
    char sprite[TEXT_SIZE]; /* the sheet's file name, or empty for no sprite */
    int sprite_line;        /* the line that names the sheet, for messages; -n for the nth --set */
    int frames, frame_rows; /* the number of frames in the sheet, and of rows of frames */
    /* the space between frames and round them all, in the sheet's pixels */
    int frame_gap, frame_margin;
    int frame_ticks; /* ticks for which each frame is shown */
    PixelArt pixel_art;
    float sprite_size;    /* the longer side of a drawn frame, as a multiple of the radius */
    float sprite_heading; /* the way that the picture faces in the sheet, in compass degrees */
} Kind;

/* Whether a kind is a chaser or an ally. Such units behave alike, but are on different teams. */
static inline bool kind_is_unit(const Kind *kind)
{
    return kind->role == ROLE_CHASER || kind->role == ROLE_ALLY;
}

/* Whether a kind's bodies are steered in each tick. A pickup is steered only if it moves or
 * spins. */
static inline bool kind_is_steered(const Kind *kind)
{
    bool moves =
        kind->speed.high > 0 || kind->friction > 0 || kind->spin.low != 0 || kind->spin.high != 0;
    return kind_is_unit(kind) || (kind->role == ROLE_PICKUP && moves);
}

/* Whether a kind is a hunter, which steers at its target and so can overshoot it. */
static inline bool kind_hunts(const Kind *kind)
{
    return kind->behavior == BEHAVIOR_CHASE || kind->behavior == BEHAVIOR_INTERCEPT ||
           kind->behavior == BEHAVIOR_HIT_AND_RUN || kind->behavior == BEHAVIOR_FOLLOW;
}

/* The kind's name on screen: its title if it has one, and otherwise its section's name. */
static inline const char *kind_title(const Kind *kind)
{
    return kind->title[0] ? kind->title : kind->name;
}

/* Whether a kind's bodies come through their gate as a stream, and not all at once. */
static inline bool kind_pours(const Kind *kind)
{
    return kind->pour > 0 && kind->enter == ENTER_GATE;
}

#endif
