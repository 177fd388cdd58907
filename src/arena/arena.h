/* An Arena is the content of an arena file, after it has been read and checked: the playing field,
 * the rules of scoring, the waves, and every kind of body. reader.h makes one, and the game never
 * changes it.
 *
 * Most fields hold the key of the same name, which the table in keys.c describes in full. The units
 * are pixels, ticks (60 a second) and compass degrees. A share is a fraction, so 0.5 is a half. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include "arena/challenge.h"
#include "arena/kind.h"
#include "arena/rule.h"
#include "arena/upgrade.h"
#include "base/problem.h"
#include "text/number.h"

/* What the player must do to win. */
typedef enum {
    GOAL_NONE,
    GOAL_CLEAR,
    GOAL_SCORE,
    GOAL_SURVIVE,
    GOAL_COURSE,
    GOAL_LOOP
} Goal;

/* The medals that a time or a score can earn, from the worst to the best. */
typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT
} Medal;

/* How angles are shown. Compass has 0 up and grows clockwise. Maths has 0 to the right and grows
 * anticlockwise. Screen has 0 to the right and grows clockwise. */
typedef enum {
    CONVENTION_COMPASS,
    CONVENTION_MATHS,
    CONVENTION_SCREEN
} Convention;

/* Whether the items of a wave's `spawn` list trickle in together, or arrive one after another. */
typedef enum {
    PACE_EVENLY,
    PACE_IN_TURN
} Pace;

/* Whether an arena's top ten is ordered by the highest score or by the fastest win. */
typedef enum {
    RANKING_NONE,
    RANKING_SCORE,
    RANKING_TIME
} Ranking;

/* The guide lines that a lesson can draw on the arena. */
typedef enum {
    GUIDE_BEARING,
    GUIDE_PARTS,
    GUIDE_RANGE,
    GUIDE_AIM
} Guide;

/* The formulas that a lesson's panel can show with numbers from the running game. */
typedef enum {
    FORMULA_NONE,
    FORMULA_UNIT_VECTOR,
    FORMULA_LENGTH,
    FORMULA_VELOCITY,
    FORMULA_PARTS,
    FORMULA_ARC,
    FORMULA_STEP,
    FORMULA_BEARING,
    FORMULA_POLAR,
    FORMULA_DRIFT,
    FORMULA_ROTATE
} Formula;

/* The topics of the maths practice questions that the lab (the calculator in src/lab) asks. The
 * enum is in this folder because an arena's `questions` key names a topic. */
typedef enum {
    TOPIC_NONE,
    TOPIC_STEP,
    TOPIC_RADIANS,
    TOPIC_EXACT,
    TOPIC_BEARING,
    TOPIC_DISTANCE,
    TOPIC_UNIT,
    TOPIC_TURN,
    TOPIC_ARC,
    TOPIC_RADIUS,
    TOPIC_ROTATE,
    TOPIC_LEAD,
    TOPIC_AHEAD,
    TOPIC_SIDE,
    TOPIC_COUNT
} Topic;

/* The live numbers that can be shown on screen during a game. */
typedef enum {
    READOUT_HEADING,
    READOUT_CHASER,
    READOUT_BEARING,
    READOUT_DISTANCE,
    READOUT_UNIT_VECTOR,
    READOUT_STATUS,
    READOUT_SPEED,
    READOUT_CHARGE,
    READOUT_WIND,
    READOUT_ALLIES,
    READOUT_HEALTH,
    READOUT_AI,
    READOUT_CHASERS,
    READOUT_SHOTS,
    READOUT_TIME,
    READOUT_SCORE,
    READOUT_MULTIPLIER,
    READOUT_WEAPON,
    READOUT_WAVE,
    READOUT_GOAL,
    READOUT_LIVES,
    READOUT_TIME_LEFT,
    READOUT_MEDAL,
    READOUT_COUNT,
} Readout;

/* A [wall] section, from which `count` walls are built. A wall is a thick line with round ends, or
 * a round pillar if it has no length. Each wall gets its own random value from each Range. */
typedef struct {
    int count;             /* the number of walls of this kind */
    Range x, y, x2, y2;    /* the two ends of the wall's centre line, in pixels */
    Range radius;          /* half the wall's thickness, in pixels */
    Range length, heading; /* without x2 and y2: the size and direction of a wall centred on x, y */
    bool has_x2, has_y2;   /* whether the file sets `x2`, and `y2` */
    float safe_distance;   /* the least gap between the wall and the ship, in pixels */
    float spacing;         /* the least gap between the wall and other walls, in pixels */
    Link act;              /* the act during which the wall exists; without one, it always exists */
    bool deadly;           /* a ship that touches the wall is hit */
    float pull;            /* the strength of the wall's gravity: see sim/gravity.h */
    uint32_t color;        /* 0xRRGGBB */
} WallKind;

/* A [checkpoint] section: a line from (x, y) to (x2, y2) that the ship's centre must cross. */
typedef struct {
    char name[NAME_SIZE];
    float x, y, x2, y2;
} Checkpoint;

/* What the player must do to clear a wave. sim/goals.h counts the progress toward it. */
typedef enum {
    WAVE_CLEAR,
    WAVE_KILLS,
    WAVE_LOOP,
    WAVE_BREAKS,
    WAVE_WRECKS,
    WAVE_GATES,
    WAVE_ESCORT
} WaveGoal;

/* Whose wakes hurt a ship that touches them. */
typedef enum {
    WAKES_NONE,
    WAKES_RIVALS,
    WAKES_ALL
} DeadlyWakes;

enum {
    TRAINING_PLACE = -1 /* Wave.place of a training wave, which comes before the first wave. */
};

/* A [wave] section: one stage of a game, and the chasers that arrive in it. */
typedef struct {
    char name[NAME_SIZE]; /* the section's name */
    char title[TEXT_SIZE];
    char like[TEXT_SIZE]; /* the earlier wave whose keys this one started from, or empty */
    Squads spawn;         /* the chasers that the wave brings */
    int rest;             /* ticks before the first chaser of `spawn` arrives */
    int over;             /* ticks over which the arrivals of `spawn` are spread */
    int time;  /* ticks until the next wave begins even if chasers remain, or 0 for no limit */
    int lives; /* extra lives that the player gets when the wave begins */
    Pace pace;
    Link weapon; /* the player's weapon from this wave on */
    int slot;    /* waves with the same number are alternatives; 0 if this one is always played */
    int place;   /* the wave's position in the order of play, from 0; alternatives share one */
    Link act;    /* the act that the wave belongs to */
    Squads keep; /* chasers that are replaced as they die */
    Squads gift; /* pickups that appear when the wave begins */
    /* Once the wave has lasted this many ticks, its chasers keep getting faster, and the player
     * earns no points for killing them, except for bosses. With 0 this never happens. */
    int overtime;
    bool rest_until_kill; /* the first kill in the wave ends the pause of `rest` early */
    WaveGoal goal;
    int target;    /* the number that the goal asks for, before `enemy-count` and `growth` */
    Link escort;   /* the ally that must reach the end of its route, for WAVE_ESCORT */
    Squads offer;  /* the upgrades that are offered after the wave, in place of random ones */
    bool training; /* the wave comes before the game proper, costs no lives and can be skipped */
    bool victory;  /* once the wave is cleared, the game counts as won however it ends */
    DeadlyWakes deadly_wakes;
    char about[TEXT_SIZE]; /* a line that says what is special about a ground of versus */
    CasePlan plan;         /* in a challenge, how the wave is laid out and judged as a case */
} Wave;

/* The pattern of lines on the arena's floor. */
typedef enum {
    PATTERN_SQUARES,
    PATTERN_TRIANGLES,
    PATTERN_RINGS,
    PATTERN_HEXAGONS
} Pattern;

/* An [act] section: a group of waves that share a look and a set of walls. */
typedef struct {
    char title[TEXT_SIZE];
    uint32_t color, haze; /* the floor's colour, and the tint on one side of it, as 0xRRGGBB */
    Pattern pattern;
} Act;

/* A [twist] section: what one round changes from the round before it. The section also holds
 * overrides of other keys. The reader applies those, so they are not stored here. */
typedef struct {
    char title[TEXT_SIZE], about[TEXT_SIZE];
} Twist;

enum {
    MAX_WARNINGS = 40,
    WARNING_SIZE = 320
};

/* A message about something in an arena file that is accepted, but is probably a mistake. */
typedef struct {
    int line; /* a line of the file, -n for the nth --set, or 0 for no place */
    char text[WARNING_SIZE];
} Warning;

/* The warnings about one arena. Initialise it to zero. */
typedef struct {
    int count;
    bool overflowed;            /* there were more warnings than the list can hold */
    Warning list[MAX_WARNINGS]; /* sorted by line */
} Warnings;

/* Adds a warning, unless the list already has the same text for the same line. */
void warnings_add(Warnings *warnings, int line, const char *format, ...) PRINTF_LIKE(3);

/* The built-in themes of the synthesised music. */
typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_GENERAL,
    MUSIC_FIRST_ACT,
    MUSIC_SECOND_ACT,
    MUSIC_THIRD_ACT,
    MUSIC_BOSS,
    MUSIC_CROWD,
    MUSIC_COUNT
} MusicId;

/* What the `music` key asks for. */
typedef struct {
    SoundFileName file;
    MusicId theme; /* The one theme that was named, or MUSIC_NONE. */

    /* The game chooses themes to suit the play. This is true for `yes`, and also for a file, so
     * that a replay that comes without the file still has music. */
    bool is_automatic;
} MusicChoice;

typedef struct {
    /* The playing field. */
    float width, height; /* the arena's size, in pixels */
    Edges edges;         /* the default for what happens to a body at the border */
    float wind;          /* the speed that the wind adds to each shot in each tick */
    float wind_heading;  /* the direction that the wind blows toward, in compass degrees */
    bool fluid;          /* crowd pressure varies smoothly, so that a dense crowd has no stripes */

    /* Winning and scoring. */
    Goal goal;
    int target;     /* the score that wins GOAL_SCORE, or the kills in one loop for GOAL_LOOP */
    int time_limit; /* the tick at which the game ends, or 0 for no limit */
    bool has_seed;  /* whether the file fixes the random seed */
    int seed;
    int medals[MEDAL_COUNT]; /* the ticks or the score that each medal needs; 0 if not offered */
    Ranking ranking;
    float overshoot;     /* a hunter has overshot when it passes the ship within this many pixels */
    int overshoot_score; /* points for each overshoot or spin-out that counts as a dodge */
    int top_multiplier;  /* the highest value of the score multiplier */
    int multiplier_time; /* ticks without a dodge after which the multiplier drops by 1 */
    int behind_bonus;    /* multiplies the score of a chaser that is shot from behind */
    int wall_bonus;      /* multiplies the score of a crash or a wreck */
    float dodge_speed;   /* the least speed at which the ship can make hunters spin out */
    /* Hunters do not spin out by missing a ship that has turned one way for more than this many
     * ticks. With 0 there is no limit. */
    int fresh_turn;
    /* A spin-out raises the multiplier only if the ship has been turning for this many ticks. */
    int break_ticks;
    float loop_bonus; /* each kill in a loop earns this share of its `score` more than the last */
    float loop_size;  /* the radius in pixels of the smallest loop that earns the full bonus */

    /* Waves that repeat without end. */
    Link repeat;   /* the wave that play goes back to after the last one */
    float growth;  /* the share by which each repeat increases the waves' counts */
    float speedup; /* the share by which each repeat increases chasers' speed and turn */

    /* Settings for all waves. */
    bool fresh_waves;  /* all enemies vanish when a wave ends */
    int clear_lives;   /* extra lives for clearing a wave */
    int haste_bonus;   /* points for each second to spare when a wave is cleared */
    float enemy_speed; /* multiplies chasers' speed and turn; includes the round's increase */
    float enemy_count; /* multiplies the waves' counts; includes the round's increase */

    /* Upgrades. */
    bool wave_offers; /* upgrades are offered between waves */
    int missed_gates; /* the upgrades on offer after a wave whose goal was only half met */
    int slots;        /* the most different upgrades that a player can take, or 0 for no limit */

    /* Rounds, which are harder games of the same arena that winning unlocks. */
    int rounds;        /* the number of rounds */
    float round_speed; /* what each round after the first adds to enemy_speed */
    float round_count; /* what each round after the first adds to enemy_count */

    /* Several ships. Each `partner_` field is the share that each ship after the first adds. */
    int usual_players; /* the key `players`: the number of ships unless told otherwise */
    int fewest_players, most_players; /* the numbers of ships that the arena allows */
    float partner_enemies, partner_targets, partner_boss_health, partner_escort_health;
    bool hunters_switch; /* a hunter that a ship has spun out then hunts another ship */

    /* Versus, which sim/versus.h explains. */
    int first_to;     /* the round wins that win the match, or 0 if the ships are partners */
    int catch_up;     /* a ship this many round wins behind the leader gets a life; 0 is never */
    int hit_lives;    /* the lives that a ship gains by hitting a rival */
    int countdown;    /* ticks for which the ships wait at the start of a round */
    int round_pause;  /* ticks from the end of a round's fight to the next countdown */
    int close_after;  /* ticks of fighting after which the border closes in, or 0 for never */
    int close_over;   /* ticks that the border takes to close to nothing */
    int outside_time; /* ticks for which a ship can stay outside the border unharmed */

    /* A challenge, which challenge.h explains. */
    ChallengeType challenge;
    int opponent;       /* the pilot's level in the other ships, as an index in OPPONENT_NAMES */
    int opponent_lives; /* the lives of those ships in each round, or 0 for the player's `lives` */
    bool short_way;     /* a brain is told its target's position the short way across a seam */

    /* What is shown and heard. These fields do not affect play. */
    char title[TEXT_SIZE], about[TEXT_SIZE]; /* the arena's name, and its line in lists */
    char lesson[TEXT_SIZE];   /* what the arena teaches, or empty if it is not a lesson */
    char exercise[TEXT_SIZE]; /* the key `try`: a suggestion in the lesson's panel */
    char ending[TEXT_SIZE];   /* the text that is shown after a win */
    int order;                /* the arena's position in lists, lowest first */
    Formula formula;
    Topic questions; /* the topic of the maths practice questions that go with the lesson */
    Convention convention;
    unsigned readouts; /* a bit for each Readout to show */
    unsigned guides;   /* a bit for each Guide to draw */
    bool rose;         /* a compass rose is drawn on the floor */
    MusicChoice music; /* the music that plays during the game */
    bool impact;       /* the stronger visual effects are on, such as screen shake */
    bool coach;        /* the game begins with hints that teach the keys, or breaks and loops */
    bool ready;        /* the game waits for the player's first key */
    Act ground;        /* the look of the floor when the wave belongs to no act */

    /* What identifies this version of the arena, and so chooses the table for its high scores. */
    char base[TEXT_SIZE];       /* the built-in arena that the file starts from, or empty */
    uint64_t rules;             /* a hash of every key that affects how the game plays */
    uint64_t legacy_rules;      /* the weaker hash that releases 1.0 and 2.0 stored scores under */
    char difficulty[NAME_SIZE]; /* the name of the difficulty that was applied, or empty */
    int hull;                   /* the index in `hulls` of the hull that was applied */
    int round;                  /* the round that is played, counting from 1 */
    int players;                /* the number of ships in the game, from 1 to MAX_PLAYERS */

    /* The file's sections, by type, in the file's order. */
    int difficulty_count;
    char difficulties[MAX_LISTED_DIFFICULTIES][NAME_SIZE]; /* their names, for a menu */
    int wave_count;
    int place_count; /* the number of waves in one game, counting alternatives as one */
    Wave waves[MAX_SECTIONS];
    int upgrade_count;
    Upgrade upgrades[MAX_UPGRADES];
    int rule_count;
    Rule rule_list[MAX_RULES]; /* the file's own rules, then those from short_forms.c */
    unsigned rule_events;      /* a bit for each RuleEvent that some rule waits for */
    unsigned rule_effects;     /* the DO_ bits of all the rules */
    int counter_count;
    Counter counters[MAX_COUNTERS];
    int hull_count;
    Hull hulls[MAX_HULLS];
    int twist_count;
    Twist twists[MAX_ROUNDS - 1]; /* round n has the first n - 1 of these */
    int act_count;
    Act acts[MAX_SECTIONS];
    int wall_kind_count;
    WallKind wall_kinds[MAX_SECTIONS];
    int checkpoint_count;
    Checkpoint checkpoints[MAX_SECTIONS]; /* the ship must cross them in this order */
    int kind_count;
    Kind kinds[MAX_KINDS]; /* the player's kind is always first */

    Warnings warnings;
    /* The names of all the sprite and sound files that the arena uses, in any difficulty or hull. A
     * slash follows each name. */
    char file_names[4 * TEXT_SIZE];
} Arena;

#define FOR_EACH_KIND(kind, arena)                                                                 \
    for (const Kind *kind = (arena)->kinds; (kind) < (arena)->kinds + (arena)->kind_count; (kind)++)

#define FOR_EACH_RULE(rule, arena)                                                                 \
    for (const Rule *rule = (arena)->rule_list; (rule) < (arena)->rule_list + (arena)->rule_count; \
         (rule)++)

static inline sa_vec2 arena_middle(const Arena *arena)
{
    return sa_vec(arena->width / 2, arena->height / 2);
}

/* The greatest radius that a body may have, which is a quarter of the arena's shorter side. */
static inline float arena_largest_radius(const Arena *arena)
{
    return (arena->width < arena->height ? arena->width : arena->height) / 4;
}

/* Whether the ships are rivals, who play a match. */
static inline bool arena_is_versus(const Arena *arena)
{
    return arena->first_to > 0 && arena->players > 1;
}

/* Whether the arena tests a learner's program. */
static inline bool arena_is_challenge(const Arena *arena)
{
    return arena->challenge != CHALLENGE_NONE;
}

/* Returns the index of the first kind of chaser in the file, or NO_KIND. */
static inline int arena_first_chaser(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER)
            return (int)(kind - arena->kinds);
    return NO_KIND;
}

/* Whether the player's input includes the position of the mouse or a finger. */
static inline bool arena_uses_pointer(const Arena *arena)
{
    Control control = arena->kinds[PLAYER_KIND].control;
    return control == CONTROL_POINTER || control == CONTROL_AIM || control == CONTROL_ORDERS;
}

/* Whether the arena has rules, and all come from short_forms.c. Those follow the file's own rules,
 * so it is enough to look at the first. */
static inline bool arena_has_only_short_forms(const Arena *arena)
{
    return arena->rule_list[0].is_short_form;
}

/* Whether a rule waits for a click, or needs to know where the pointer is. */
static inline bool arena_has_pointer_rules(const Arena *arena)
{
    FOR_EACH_RULE (rule, arena)
        if (rule->on == ON_CLICK || rule->at == AT_POINTER || rule->to == AT_POINTER)
            return true;
    return false;
}

/* Whether the arena is played by pointing and clicking, with no ship to fly. */
static inline bool arena_uses_clicks(const Arena *arena)
{
    Control control = arena->kinds[PLAYER_KIND].control;
    return control == CONTROL_AIM || control == CONTROL_ORDERS;
}

/* Whether the player has a ship. With `control = orders` there is only a pointer, which nothing can
 * hunt or harm. */
static inline bool arena_has_ship(const Arena *arena)
{
    return arena->kinds[PLAYER_KIND].control != CONTROL_ORDERS;
}

/* Whether a rule can take one of the player's lives. */
static inline bool rule_can_hurt(const Rule *rule)
{
    const KindSet *victims = rule_acts_on_group(rule) ? &rule->only : &rule->with;
    return ((rule->effects & DO_LIFE) && rule->amount < 0) ||
           ((rule->effects & DO_FIRE) && rule->hostile) ||
           ((rule->effects & DO_DAMAGE) && kind_set_has(victims, PLAYER_KIND));
}

static inline bool arena_has_gravity(const Arena *arena)
{
    for (int i = 0; i < arena->wall_kind_count; i++)
        if (arena->wall_kinds[i].pull != 0)
            return true;
    return false;
}

static inline bool arena_has_hazards(const Arena *arena)
{
    bool has_hazards = arena_is_versus(arena);
    for (int i = 0; i < arena->wall_kind_count; i++)
        has_hazards |= arena->wall_kinds[i].deadly;
    for (int i = 0; i < arena->wave_count; i++)
        has_hazards |= arena->waves[i].deadly_wakes != WAKES_NONE;
    return has_hazards;
}

/* Whether anything can take one of the player's lives. */
static inline bool arena_can_hurt(const Arena *arena)
{
    if (arena_has_hazards(arena))
        return true;
    FOR_EACH_RULE (rule, arena)
        if (rule_can_hurt(rule))
            return true;
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER &&
            (kind->touch == TOUCH_HURT || kind->wire || kind->weapon.index != NO_KIND))
            return true;
    return false;
}

/* Returns the first boss in a wave's `spawn`, or NULL. */
static inline const Kind *wave_boss(const Arena *arena, const Wave *wave)
{
    for (int i = 0; i < wave->spawn.count; i++)
        if (arena->kinds[wave->spawn.list[i].kind.index].boss)
            return &arena->kinds[wave->spawn.list[i].kind.index];
    return NULL;
}

/* Whether any wave has a goal other than to leave no chaser alive. */
static inline bool arena_has_wave_goals(const Arena *arena)
{
    for (int i = 0; i < arena->wave_count; i++)
        if (arena->waves[i].goal != WAVE_CLEAR)
            return true;
    return false;
}

static inline bool arena_has_victory(const Arena *arena)
{
    for (int i = 0; i < arena->wave_count; i++)
        if (arena->waves[i].victory)
            return true;
    return false;
}

static inline bool arena_has_spin_outs(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->spin_out > 0)
            return true;
    return false;
}

/* Whether the arena has room for thousands of chasers of one kind. Kills then come too fast to be
 * shown or heard one by one. */
static inline bool arena_has_crowd(const Arena *arena)
{
    const int crowd = 5000;
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER && kind->pool >= crowd)
            return true;
    return false;
}

/* Returns the number that sets the size of the sound and the visual effect for some kills. It is
 * normally the number of kills, but in an arena with thousands of chasers 500 count as one. */
static inline int arena_haul_rank(const Arena *arena, int kills)
{
    const int as_one = 500;
    return arena_has_crowd(arena) ? (kills + as_one - 1) / as_one : kills;
}

/* Whether the arena is a trial, which has a fixed seed, a ranking and at least one medal. */
static inline bool arena_is_trial(const Arena *arena)
{
    const int *medals = arena->medals;
    return arena->has_seed && arena->ranking != RANKING_NONE &&
           (medals[MEDAL_BRONZE] > 0 || medals[MEDAL_SILVER] > 0 || medals[MEDAL_GOLD] > 0);
}

#endif
