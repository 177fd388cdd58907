/* The table of every key that an arena file can have.
 *
 * To add a key, give it a row in KEYS, and a field in arena.h, kind.h, rule.h, upgrade.h or
 * challenge.h. Then run `build/test_reference --write`, which updates docs/arena-reference.md.
 * Users read each description on its own there, so it must name its subject and its unit. */
#include "arena/keys.h"

const char *const SECTION_NAMES[] = {
    "arena", "player",  "chaser", "ally",       "pickup", "weapon",  "wave",  "difficulty", "wall",
    "act",   "upgrade", "hull",   "checkpoint", "rule",   "counter", "twist", NULL};

/* The words that a file uses for the values of each enum. Each list is in the order of its enum. */
const char *const EDGE_NAMES[] = {"stop", "wrap", "bounce", "open", NULL};
static const char *const GOALS[] = {"none", "clear", "score", "survive", "course", "loop", NULL};
const char *const MEDAL_NAMES[] = {"none", "bronze", "silver", "gold", NULL};
static const char *const CONTROLS[] = {"rotate",  "cruise", "throttle", "four-way",
                                       "pointer", "aim",    "orders",   NULL};
static const char *const AIMS[] = {"target", "lead", "ahead", "spin", "curve", NULL};
static const char *const SHAPES[] = {"circle", "square", "rock", NULL};
static const char *const PIXEL_ARTS[] = {"auto", "yes", "no", NULL};
static const char *const TURNS[] = {"both", "left", "right", NULL};
static const char *const TRIGGERS[] = {"gun",  "turn",     "reversal",  "brake",
                                       "bump", "spin-out", "loop-kill", NULL};
static const char *const PATTERNS[] = {"squares", "triangles", "rings", "hexagons", NULL};
static const char *const MANTLES[] = {"none", "plough",  "spine",  "wings",
                                      "comb", "scythes", "corona", NULL};
static const char *const PACES[] = {"evenly", "in-turn", NULL};
static const char *const ORNAMENTS[] = {"fins",    "ring",  "spikes", "core",
                                        "chevron", "cross", "cells",  NULL};
static const char *const FORMATIONS[] = {"row", "ring", NULL};
static const char *const DEADLY_WAKES[] = {"none", "rivals", "all", NULL};
static const char *const RANKINGS[] = {"none", "score", "time", NULL};
static const char *const VOICES[] = {"none", "groan", NULL};
static const char *const GUIDES[] = {"bearing", "parts", "range", "aim", NULL};
static const char *const FORMULAS[] = {"none", "unit-vector", "length", "velocity", "parts",  "arc",
                                       "step", "bearing",     "polar",  "drift",    "rotate", NULL};
const char *const TOPIC_NAMES[] = {"none",     "step", "radians", "exact", "bearing",
                                   "distance", "unit", "turn",    "arc",   "radius",
                                   "rotate",   "lead", "ahead",   "side",  NULL};
const char *const CONVENTION_NAMES[] = {"compass", "maths", "screen", NULL};
static const char *const ENTRANCES[] = {"anywhere", "border", "gate", NULL};
static const char *const TOUCHES[] = {"none", "stop", "hurt", NULL};
static const char *const BEHAVIORS[] = {"chase", "flee",   "intercept", "hit-and-run",
                                        "orbit", "drift",  "stand-off", "follow",
                                        "cut",   "wander", NULL};
static const char *const ROUTE_ENDS[] = {"stop", "repeat", "vanish", NULL};
static const char *const READOUTS[] = {
    "heading",    "chaser", "bearing", "distance", "unit-vector", "status",    "speed", "charge",
    "wind",       "allies", "health",  "ai",       "chasers",     "shots",     "time",  "score",
    "multiplier", "weapon", "wave",    "goal",     "lives",       "time-left", "medal", NULL};
const char *const EVENT_NAMES[] = {
    "timer", "kill",     "hit",        "touch",     "pickup",     "vanish",   "arrive",  "spin-out",
    "wreck", "loop",     "checkpoint", "life-lost", "wave-start", "wave-end", "upgrade", "gun",
    "turn",  "reversal", "brake",      "bump",      "press",      "click",    "thrust",  NULL};
const char *const EFFECT_NAMES[] = {
    "damage", "spin-out", "push",     "remove", "spawn", "fire", "score", "life", "guard", "ram",
    "loop",   "offer",    "end-wave", "win",    "lose",  "heal", "slow",  "move", NULL};
static const char *const CAUSES[] = {"shot", "loop",  "wreck", "crash", "touch", "burn",
                                     "rule", "clear", "clock", "break", NULL};
const char *const WEAKNESS_NAMES[] = {"all", "break", "wreck", "loop", NULL};
const char *const WAVE_GOAL_NAMES[] = {"clear",  "kills", "loop",   "breaks",
                                       "wrecks", "gates", "escort", NULL};
const char *const CHALLENGE_NAMES[] = {"none", "brain", "bot", NULL};
const char *const OPPONENT_NAMES[] = {"novice", "ordinary", "good", "ace", NULL};
static const char *const TESTS[] = {"goal", "face", "catch", "escape", "orbit", NULL};
static const char *const RULE_PLACES[] = {"event", "ship", "entry", "pointer", "point", NULL};
static const char *const RULE_AIMS[] = {"ahead", "mirrored", "body", "outward", "nearest", NULL};

/* Sets of section types, for the keys whose field is in Kind. */
enum {
    PLAYER = 1 << SECTION_PLAYER,
    CHASER = 1 << SECTION_CHASER,
    WEAPON = 1 << SECTION_WEAPON,
    PICKUP = 1 << SECTION_PICKUP,
    ALLY = 1 << SECTION_ALLY,
    UNITS = CHASER | ALLY, /* bodies that steer themselves */
    SHIPS = PLAYER | UNITS,

    FAR = 1000000,  /* the limit of a distance, an angle or a score that has no natural one */
    LONG = 1000000, /* the limit of a duration in ticks, which is over four hours */
};

/* These give a row its section types and the offset of its field. */
#define ARENA(field) 1 << SECTION_ARENA, offsetof(Arena, field)
#define WAVE(field) 1 << SECTION_WAVE, offsetof(Wave, field)
#define WALL(field) 1 << SECTION_WALL, offsetof(WallKind, field)
#define CHECKPOINT(field) 1 << SECTION_CHECKPOINT, offsetof(Checkpoint, field)
#define ACT(field) 1 << SECTION_ACT, offsetof(Act, field)
#define UPGRADE(field) 1 << SECTION_UPGRADE, offsetof(Upgrade, field)
#define RULE(field) 1 << SECTION_RULE, offsetof(Rule, field)
#define COUNTER(field) 1 << SECTION_COUNTER, offsetof(Counter, field)
#define HULL(field) 1 << SECTION_HULL, offsetof(Hull, field)
#define TWIST(field) 1 << SECTION_TWIST, offsetof(Twist, field)
#define KIND(sections, field) sections, offsetof(Kind, field)

/* These give a row its type of value and its limits. REAL and WHOLE are plain numbers.
 * ANGLE also accepts a unit such as 30°, TICKS seconds such as 2s, PIXELS a length such as 40px,
 * and SHARE a percentage. RANGE, ANGLES and PLACES are REAL, ANGLE and PIXELS that also accept
 * A..B. */
#define REAL(low, high) .type = KEY_REAL, .rule = {NUMBER_REAL, low, high}
#define ANGLE(low, high) .type = KEY_REAL, .rule = {NUMBER_ANGLE, low, high}
#define RANGE(low, high) .type = KEY_RANGE, .rule = {NUMBER_REAL, low, high}
#define ANGLES(low, high) .type = KEY_RANGE, .rule = {NUMBER_ANGLE, low, high}
#define WHOLE(low, high) .type = KEY_WHOLE, .rule = {NUMBER_WHOLE, low, high}
#define TICKS(low, high) .type = KEY_WHOLE, .rule = {NUMBER_TICKS, low, high}
#define PIXELS(low, high) .type = KEY_REAL, .rule = {NUMBER_PIXELS, low, high}
#define PLACES(low, high) .type = KEY_RANGE, .rule = {NUMBER_PIXELS, low, high}
#define SHARE(low, high) .type = KEY_REAL, .rule = {NUMBER_SHARE, low, high}
#define SWITCH .type = KEY_SWITCH
#define CHOICE(list) .type = KEY_CHOICE, .choices = (list)
#define FLAGS(list) .type = KEY_FLAGS, .choices = (list)
#define COLOR .type = KEY_COLOR
#define TEXT .type = KEY_TEXT
#define NAMES(section) .type = KEY_SQUADS, .refers_to = (section)
#define SQUADS NAMES(SECTION_CHASER)
#define COUNTS(low) NAMES(SECTION_COUNTER), .rule = {NUMBER_WHOLE, low, MAX_COUNT}
#define KINDS .type = KEY_KINDS
#define OUTLINE .type = KEY_OUTLINE
#define LINK(section) .type = KEY_LINK, .refers_to = (section)

/* NEEDS names what a key depends on. LOOKS marks a key that changes no rule of the game, and
 * TOGETHER one that changes no rule of a game with one ship. */
#define NEEDS(need) .needs = NEED_##need
#define LOOKS .only_looks = true
#define TOGETHER .only_together = true

/* Each row has the key's name, its field, its default, its description and its type. */
const Key KEYS[] = {
    /* The arena */
    {"base", ARENA(base), "",
     "The built-in arena that this file starts from, such as `sortie` or `sortie@2.0`. The file "
     "then needs only the keys that it changes.",
     TEXT, LOOKS},
    {"title", ARENA(title), NULL, "The arena's name on screen. Default: the file's name.", TEXT,
     LOOKS},
    {"about", ARENA(about), "",
     "A one-line description of the arena, which is shown in lists of arenas.", TEXT, LOOKS},
    {"lesson", ARENA(lesson), "",
     "Text that says what the arena teaches. It makes the arena a lesson, which is shown with a "
     "teaching panel beside it.",
     TEXT, LOOKS},
    {"ending", ARENA(ending), "", "The text that the result screen shows after a win.", TEXT,
     LOOKS},
    {"order", ARENA(order), "1000",
     "The arena's position in lists of arenas. Lower numbers come first.", WHOLE(0, FAR), LOOKS},
    {"width", ARENA(width), "640", "The arena's width, in pixels.", PIXELS(16, MAX_SIDE)},
    {"height", ARENA(height), "480", "The arena's height, in pixels.", PIXELS(16, MAX_SIDE)},
    {"edges", ARENA(edges), "stop",
     "What happens to a body at the arena's border: it stays inside (`stop`), comes in on the far "
     "side (`wrap`), is reflected (`bounce`), or may leave (`open`).",
     CHOICE(EDGE_NAMES)},
    {"goal", ARENA(goal), "none",
     "What the player must do to win: outlast the waves and leave no chaser alive (`clear`), reach "
     "`target` points (`score`), stay alive until the `time-limit` (`survive`), cross every "
     "checkpoint in order (`course`), or kill `target` chasers in one loop (`loop`). With `none`, "
     "only a rule can win the game.",
     CHOICE(GOALS)},
    {"target", ARENA(target), "10",
     "With `goal = score`, the score that wins. With `goal = loop`, the number of chasers that one "
     "loop must kill.",
     WHOLE(1, FAR), NEEDS(TARGET)},
    {"time-limit", ARENA(time_limit), "none",
     "The game ends at this tick. It is then won if the goal is `survive`, and otherwise lost. "
     "With `none` there is no limit.",
     TICKS(0, LONG)},
    {"seed", ARENA(seed), NULL,
     "Fixes the random seed, so that every ranked game of the arena is the same. Default: a new "
     "seed for each game.",
     WHOLE(0, 999999999)},
    {"bronze", ARENA(medals[MEDAL_BRONZE]), "none",
     "The result that earns a bronze medal: a win within this many ticks or, with `ranking = "
     "score`, at least this score.",
     TICKS(0, FAR), LOOKS, NEEDS(TRIAL)},
    {"silver", ARENA(medals[MEDAL_SILVER]), "none",
     "The result that earns a silver medal: a win within this many ticks or, with `ranking = "
     "score`, at least this score.",
     TICKS(0, FAR), LOOKS, NEEDS(TRIAL)},
    {"gold", ARENA(medals[MEDAL_GOLD]), "none",
     "The result that earns a gold medal: a win within this many ticks or, with `ranking = score`, "
     "at least this score.",
     TICKS(0, FAR), LOOKS, NEEDS(TRIAL)},
    {"ranking", ARENA(ranking), NULL,
     "Whether the arena's top ten is ordered by the highest score (`score`) or by the fastest win "
     "(`time`). With `none` it has no top ten. Default: `time` if there is a goal other than "
     "`survive`; otherwise `score` if anything can hurt the player, or a `time-limit` or a rule "
     "can end the game; otherwise `none`.",
     CHOICE(RANKINGS)},
    {"wind", ARENA(wind), "0",
     "The wind's strength: the speed, in pixels a tick, that it adds to each shot's velocity in "
     "every tick.",
     REAL(0, 10), NEEDS(SHOTS)},
    {"wind-heading", ARENA(wind_heading), "90",
     "The direction that the wind blows toward, in compass degrees.", ANGLE(-FAR, FAR),
     NEEDS(WIND)},
    {"try", ARENA(exercise), "",
     "A suggestion for the learner to try, which is shown in the lesson's panel.", TEXT, LOOKS,
     NEEDS(LESSON)},
    {"formula", ARENA(formula), "none",
     "The formula that the lesson's panel shows, filled in with numbers from the running game. It "
     "works out the direction from the first chaser to the ship (`unit-vector`), the distance "
     "between them (`length`), a direction times a speed (`velocity`), the x and y of the ship's "
     "velocity (`parts`), a chaser's shorter turn (`arc`), the ship's move in one tick (`step`), a "
     "heading from atan2 (`bearing`), the corners of the ship's `outline` (`polar`), wind and drag "
     "on a shot (`drift`), or a rotated point (`rotate`).",
     CHOICE(FORMULAS), LOOKS, NEEDS(LESSON)},
    {"questions", ARENA(questions), "none",
     "The topic of the maths practice questions that the lesson offers. The questions come from "
     "the lab, which is the game's calculator for vectors and angles. They ask for x and y from a "
     "length and an angle (`step`), an angle in `radians`, an `exact` sine, cosine or tangent, the "
     "`bearing` or `distance` between two points, a `unit` vector, a heading after a `turn`, the "
     "shorter `arc`, a turning `radius`, a turned point (`rotate`), the aim at a moving target "
     "(`lead`), or a dot (`ahead`) or cross (`side`) product.",
     CHOICE(TOPIC_NAMES), LOOKS, NEEDS(LESSON)},
    {"convention", ARENA(convention), "compass",
     "How angles are shown on screen: clockwise from up (`compass`), anticlockwise from the right "
     "(`maths`), or clockwise from the right (`screen`). Arena files and traces always use "
     "`compass`.",
     CHOICE(CONVENTION_NAMES), LOOKS},
    {"guides", ARENA(guides), "none",
     "Guide lines to draw on the arena: the line between the first chaser and the ship "
     "(`bearing`), the x and y parts of the ship's velocity (`parts`), the range of allies "
     "(`range`), or where the ship is aiming (`aim`).",
     FLAGS(GUIDES), LOOKS},
    {"readouts", ARENA(readouts), "ai, chasers, score, lives",
     "The live numbers to show on screen. `heading`, `speed`, `charge` and `weapon` are the "
     "ship's. `chaser` is the first chaser's heading; `bearing`, `distance` and `unit-vector` lead "
     "from it to the ship, and `status` says whether they touch. `chasers`, `allies` and `shots` "
     "count those bodies, and `health` is the first ally's. `ai` says whether the chasers are "
     "switched on, `goal` shows the progress toward it, and `medal` the one to aim for. The "
     "default also gains `goal` for a course or a loop goal, `time-left` with a time limit, and "
     "`medal` in a trial.",
     FLAGS(READOUTS), LOOKS},
    {"color", ARENA(ground.color), "#2c52b0",
     "The colour of the arena's floor. In a wave that belongs to an act, the act's colour is used "
     "instead.",
     COLOR, LOOKS},
    {"haze-color", ARENA(ground.haze), "#5a2ac0",
     "A second colour, which tints one side of the arena's floor.", COLOR, LOOKS},
    {"pattern", ARENA(ground.pattern), "squares", "The pattern of lines on the arena's floor.",
     CHOICE(PATTERNS), LOOKS},
    {"rose", ARENA(rose), "no", "Draws a compass rose on the arena's floor.", SWITCH, LOOKS},

    {"music", ARENA(music.file.name), "no",
     "`yes` plays music that grows more intense as the danger grows, and `no` plays none. It can "
     "also name a WAV, Ogg Vorbis or MP3 file, or a built-in theme: `title`, `general`, "
     "`first-act`, `second-act`, `third-act`, `boss` or `crowd`.",
     TEXT, LOOKS},
    {"impact", ARENA(impact), "no",
     "Turns on the stronger visual effects: more light, and big hits that shake the picture and "
     "freeze it for a few ticks.",
     SWITCH, LOOKS},
    {"ready", ARENA(ready), "no",
     "The game does not start until the player presses a key. A trial, which is an arena with "
     "medals, always waits in this way.",
     SWITCH, LOOKS},
    {"coach", ARENA(coach), "no",
     "The game begins with hints that teach the keys or, if any chaser has `spin-out`, how to make "
     "hunters spin out and how to close a loop.",
     SWITCH, LOOKS},

    {"fluid", ARENA(fluid), "no",
     "Makes the force of `pressure`, which pushes bodies out of crowded places, vary smoothly from "
     "place to place, so that a dense crowd does not form stripes.",
     SWITCH, NEEDS(PRESSURE)},

    /* Scoring */
    {"overshoot", ARENA(overshoot), "0",
     "A hunter whose circle passes the moving ship within this many pixels has overshot, which "
     "raises the score multiplier by 1. If any chaser has `spin-out`, only spin-outs raise the "
     "multiplier. With 0 there is no multiplier, and nothing spins out by missing.",
     PIXELS(0, MAX_SIDE), NEEDS(HUNTER)},
    {"overshoot-score", ARENA(overshoot_score), "0",
     "The points, times the score multiplier, for making a hunter miss. If any chaser has "
     "`spin-out`, only a miss that spins a hunter out counts. Above a multiplier of 1, a miss "
     "within 20 ticks of the multiplier's last change earns nothing.",
     WHOLE(0, FAR), NEEDS(OVERSHOOT)},
    {"dodge-speed", ARENA(dodge_speed), "0",
     "Hunters do not spin out by missing a ship that is slower than this, in pixels a tick.",
     REAL(0, MAX_SPEED), NEEDS(SPINNERS)},
    {"fresh-turn", ARENA(fresh_turn), "0",
     "Hunters do not spin out by missing a ship that has turned one way for more than this many "
     "ticks. With 0 there is no limit.",
     TICKS(0, LONG), NEEDS(SPINNERS)},
    {"break-ticks", ARENA(break_ticks), "0",
     "A spin-out raises the score multiplier, earns `overshoot-score` and counts as a break only "
     "if the ship has been turning for at least this many ticks.",
     TICKS(0, LONG), NEEDS(SPINNERS)},
    {"top-multiplier", ARENA(top_multiplier), "9",
     "The highest value of the score multiplier. Losing a life resets the multiplier to 1.",
     WHOLE(1, 100), NEEDS(OVERSHOOT)},
    {"multiplier-time", ARENA(multiplier_time), "600",
     "The score multiplier drops by 1 each time that this many ticks pass without an overshoot or "
     "a spin-out that counts toward it.",
     TICKS(1, LONG), NEEDS(OVERSHOOT)},
    {"behind-bonus", ARENA(behind_bonus), "1",
     "Multiplies the score of a chaser that is killed by a shot from behind.", WHOLE(1, 100)},
    {"wall-bonus", ARENA(wall_bonus), "1",
     "Multiplies the score of a chaser that dies by its `crash`, or in a wreck: a death that is "
     "caused by a spin-out or by `collide`.",
     WHOLE(1, 100), NEEDS(CRASHES)},

    {"loop-bonus", ARENA(loop_bonus), "0",
     "Each further kill in one loop scores this share of the chaser's `score` more than the kill "
     "before it, up to ten times that score.",
     SHARE(0, 10), NEEDS(WAKE)},
    {"loop-size", ARENA(loop_size), "0",
     "A loop earns the full `loop-bonus` only if its area is at least that of a circle with this "
     "radius, in pixels. A smaller loop earns less, in proportion to its area. A loop is wide if "
     "it has at least half that area.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},

    /* Several ships. The digest has the number of ships itself, and not the keys that choose it. */
    {"players", ARENA(usual_players), "1",
     "The number of ships in a game, unless `--players` gives another.", WHOLE(1, MAX_PLAYERS),
     LOOKS},
    {"fewest-players", ARENA(fewest_players), "1", "The fewest ships that a game may have.",
     WHOLE(1, MAX_PLAYERS), LOOKS},
    {"most-players", ARENA(most_players), NULL,
     "The most ships that a game may have. Default: the value of `players`.", WHOLE(1, MAX_PLAYERS),
     LOOKS},
    {"partner-enemies", ARENA(partner_enemies), "0",
     "Each ship after the first adds this share to the counts in a wave's `spawn` and `keep`, "
     "except those of bosses, and to each chaser's `pour`.",
     SHARE(0, 10), NEEDS(PLAYERS), TOGETHER},
    {"partner-targets", ARENA(partner_targets), "0",
     "Each ship after the first adds this share to the `target` of each wave, unless its goal is "
     "`gates` or `loop`.",
     SHARE(0, 10), NEEDS(PLAYERS), TOGETHER},
    {"partner-boss-health", ARENA(partner_boss_health), "0",
     "Each ship after the first adds this share to the `health` of each boss.", SHARE(0, 10),
     NEEDS(PLAYERS), TOGETHER},
    {"partner-escort-health", ARENA(partner_escort_health), "0",
     "Each ship after the first adds this share to the `health` of each ally that a wave escorts.",
     SHARE(0, 10), NEEDS(PLAYERS), TOGETHER},
    {"hunters-switch", ARENA(hunters_switch), "no",
     "A hunter that a ship has spun out leaves that ship alone, and hunts the nearest of the "
     "others. This lasts until another ship spins it out.",
     SWITCH, NEEDS(PLAYERS), TOGETHER},

    /* Versus */
    {"first-to", ARENA(first_to), "0",
     "Makes the ships rivals, who play a match of rounds. The last ship flying wins a round, and "
     "the first to win this many rounds wins the match. With 0 the ships are partners.",
     WHOLE(0, 1000), NEEDS(PLAYERS), TOGETHER},
    {"catch-up", ARENA(catch_up), "0",
     "A ship that has won at least this many rounds fewer than the leader starts a round with one "
     "more life. With 0, no ship does.",
     WHOLE(0, 1000), NEEDS(VERSUS), TOGETHER},
    {"hit-lives", ARENA(hit_lives), "0",
     "A ship that hits a rival gains this many lives, up to its `most-lives`, unless it has none "
     "left. This rewards attack.",
     WHOLE(0, 100), NEEDS(VERSUS), TOGETHER},
    {"countdown", ARENA(countdown), "120",
     "The ticks for which nothing moves at the start of each round of a match. The ships can turn "
     "on the spot.",
     TICKS(0, LONG), NEEDS(VERSUS), TOGETHER},
    {"round-pause", ARENA(round_pause), "90",
     "The ticks for which the winner of a round flies on, before the next round's countdown.",
     TICKS(1, LONG), NEEDS(VERSUS), TOGETHER},
    {"close-after", ARENA(close_after), "0",
     "When a round's fight has lasted this many ticks, a circular border begins to close in from "
     "the arena's corners. With 0 it never does.",
     TICKS(0, LONG), NEEDS(VERSUS), TOGETHER},
    {"close-over", ARENA(close_over), "1200",
     "The ticks that the closing border takes to reach the middle of the arena.", TICKS(1, LONG),
     NEEDS(CLOSING), TOGETHER},
    {"outside-time", ARENA(outside_time), "60",
     "A ship is hit when it has been outside the closing border for more than this many ticks in a "
     "row.",
     TICKS(0, LONG), NEEDS(CLOSING), TOGETHER},

    /* Waves */
    {"repeat", ARENA(repeat), "none",
     "After the last wave, play goes back to this wave, so that the waves never end.",
     LINK(SECTION_WAVE)},
    {"growth", ARENA(growth), "0",
     "Each time the waves repeat, every count in a wave's `spawn` grows by this share of its first "
     "value.",
     SHARE(0, 10), NEEDS(REPEAT)},
    {"speedup", ARENA(speedup), "0",
     "Each time the waves repeat, the speed and turn of new chasers grow by this share of their "
     "first values.",
     SHARE(0, 10), NEEDS(REPEAT)},
    {"fresh-waves", ARENA(fresh_waves), "no",
     "Each wave starts with no enemies left over. A wave is cleared when its last boss is dead or, "
     "if it has no boss, when only kinds in its `keep` are still alive. If every kind in its "
     "`spawn` is also in its `keep`, the number spawned of each kind must be killed. All chasers "
     "and their shots vanish when the wave ends.",
     SWITCH},
    {"clear-lives", ARENA(clear_lives), "0",
     "The extra lives that the player gets for clearing a wave before its `time` runs out.",
     WHOLE(0, 9)},
    {"haste-bonus", ARENA(haste_bonus), "0",
     "When a wave is cleared, the points for each second that remains of its `time` or, if it has "
     "no `time`, that remains until its `overtime`. The points are multiplied by the score "
     "multiplier.",
     WHOLE(0, FAR)},
    {"enemy-speed", ARENA(enemy_speed), "1",
     "Multiplies both the speed and the turn of every chaser, so that its turning circle stays "
     "about the same size.",
     SHARE(0, 10)},
    {"enemy-count", ARENA(enemy_count), "1",
     "Multiplies every count in a wave's `spawn`, except the counts of bosses.", SHARE(0, 10)},
    {"wave-offers", ARENA(wave_offers), "yes",
     "Upgrades are offered between waves. With `no`, they are offered only by rules.", SWITCH},
    {"missed-gates", ARENA(missed_gates), "3",
     "The number of upgrades on offer after a wave whose `goal` was missed, but was at least half "
     "met. If less was met, nothing is offered.",
     WHOLE(0, 3), NEEDS(WAVE_GOALS)},
    {"slots", ARENA(slots), "0",
     "Once the player has taken this many different upgrades, only further levels of those are "
     "offered. Upgrades that are `owned` do not count. With 0 there is no limit.",
     WHOLE(0, MAX_UPGRADES)},
    {"rounds", ARENA(rounds), "1",
     "The number of rounds. A round is one whole game of the arena, and winning it unlocks the "
     "next. Each round after the first adds the next [twist], if there is one.",
     WHOLE(1, MAX_ROUNDS)},
    {"round-speed", ARENA(round_speed), "0",
     "The amount that each round after the first adds to `enemy-speed`.", SHARE(0, 1),
     NEEDS(ROUNDS)},
    {"round-count", ARENA(round_count), "0",
     "The amount that each round after the first adds to `enemy-count`.", SHARE(0, 1),
     NEEDS(ROUNDS)},
    {"title", WAVE(title), "", "The wave's name, which is shown when the wave begins.", TEXT,
     LOOKS},
    {"spawn", WAVE(spawn), "none", "The chasers that the wave brings, as in `6 drone, 2 dart`.",
     SQUADS},
    {"like", WAVE(like), "",
     "Starts the wave as a copy of an earlier one in the file. It must be the section's first key.",
     TEXT, LOOKS},
    {"gift", WAVE(gift), "none", "The pickups that appear when the wave begins.",
     NAMES(SECTION_PICKUP)},
    {"rest", WAVE(rest), "0",
     "The pause, in ticks, between the start of the wave and the first chaser of its `spawn`.",
     TICKS(0, LONG)},
    {"over", WAVE(over), "0",
     "The chasers of the wave's `spawn` arrive spread over this many ticks. With 0 they all arrive "
     "at once.",
     TICKS(0, LONG)},
    {"pace", WAVE(pace), "evenly",
     "With `evenly`, all items of the wave's `spawn` trickle in together. With `in-turn`, the "
     "items arrive one after another, each as one group.",
     CHOICE(PACES), NEEDS(OVER)},
    {"time", WAVE(time), "0",
     "The next wave begins this many ticks after this one began, even if this one is not cleared. "
     "With 0 the next wave begins only when this one is cleared.",
     TICKS(0, LONG), NEEDS(NEXT_WAVE)},
    {"lives", WAVE(lives), "0", "The extra lives that the player gets when the wave begins.",
     WHOLE(0, 9)},
    {"weapon", WAVE(weapon), "none", "The weapon that the player has from this wave on.",
     LINK(SECTION_WEAPON)},

    {"slot", WAVE(slot), "0",
     "Waves with the same slot number are alternatives: the seed chooses one of them to play. A "
     "wave with 0 is always played.",
     WHOLE(0, FAR)},
    {"keep", WAVE(keep), "none",
     "Chasers that are replaced as they die, so that these numbers stay alive. This lasts until "
     "all of the wave's `spawn` has arrived or, with a `goal` or `fresh-waves`, until the wave "
     "ends.",
     SQUADS},
    {"rest-until-kill", WAVE(rest_until_kill), "no",
     "The player's first kill in the wave ends the wave's `rest` early.", SWITCH},
    {"overtime", WAVE(overtime), "0",
     "Overtime begins after this many ticks of the wave. In overtime, dodges and kills score "
     "nothing, except that a boss is still worth its plain `score`. Every chaser also gains 2% of "
     "speed and 4% of turn each second. With 0 there is no overtime.",
     TICKS(0, LONG)},
    {"act", WAVE(act), "none",
     "The act that the wave belongs to. An act gives a group of waves their floor and their walls.",
     LINK(SECTION_ACT)},
    {"goal", WAVE(goal), "clear",
     "What clears the wave: leaving no chaser alive (`clear`), killing `target` chasers (`kills`), "
     "killing that many in one wide loop (`loop`), making that many hunters spin out by turning "
     "(`breaks`), wrecking that many hunters (`wrecks`), flying through that many gates (`gates`), "
     "or keeping the ally in `escort` alive to the end of its route (`escort`).",
     CHOICE(WAVE_GOAL_NAMES)},
    {"target", WAVE(target), "1",
     "The number that the wave's `goal` asks for. For `kills` and `loop` it grows as the counts in "
     "`spawn` do, with `enemy-count` and `growth`.",
     WHOLE(1, FAR), NEEDS(COUNTED_GOAL)},
    {"escort", WAVE(escort), "none",
     "The ally that sets out along its `route` when the wave begins, and leaves when it ends.",
     LINK(SECTION_ALLY), NEEDS(ESCORT_GOAL)},
    {"offer", WAVE(offer), "none",
     "Up to three upgrades that are offered when the wave is cleared, in place of random ones. "
     "They are never offered at random, and they take no slot.",
     NAMES(SECTION_UPGRADE), NEEDS(NEXT_WAVE)},
    {"training", WAVE(training), "no",
     "Makes this a training wave. Training waves come before wave 1, in the file's order. They "
     "cost no lives and earn nothing, and the action `skip` leaves them all.",
     SWITCH},
    {"deadly-wakes", WAVE(deadly_wakes), "none",
     "Whose wakes hit a ship that touches them during the wave: nobody's (`none`), those of its "
     "`rivals`, or `all`, which includes its own. With `all`, wakes close no loops.",
     CHOICE(DEADLY_WAKES), NEEDS(WAKE)},
    {"about", WAVE(about), "",
     "A line that says what is special about the wave, as the ground of a round of a match.", TEXT,
     LOOKS, NEEDS(VERSUS)},
    {"victory", WAVE(victory), "no",
     "Once the wave has been cleared, the game counts as won, however it ends. With `repeat`, this "
     "lets the player go on after a win.",
     SWITCH},

    /* Challenges, in which each wave is a case */
    {"challenge", ARENA(challenge), "none",
     "Makes the arena a challenge, which tests a program: a `brain` that steers the first chaser, "
     "or a `bot` that flies the first ship. Each wave is then a case, and the game is won only if "
     "every case passes.",
     CHOICE(CHALLENGE_NAMES)},
    {"opponent", ARENA(opponent), "novice",
     "The skill level of the pilot that flies the other ships of a challenge.",
     CHOICE(OPPONENT_NAMES), NEEDS(OPPONENT)},
    {"opponent-lives", ARENA(opponent_lives), "0",
     "The lives that the other ships of a challenge have in each round. With 0 they have the "
     "player's `lives`.",
     WHOLE(0, MAX_LIVES), NEEDS(OPPONENT)},
    {"short-way", ARENA(short_way), "yes",
     "Whether a brain is told where its target is by the short way across a seam, which may be a "
     "place outside the arena. With `no` it is told the target's own position.",
     SWITCH},
    {"test", WAVE(plan.test), "goal",
     "What the program's body must do to pass the case: meet the wave's `goal`, point at the "
     "target (`face`), touch it (`catch`), get away from it (`escape`), or go once round it "
     "(`orbit`).",
     CHOICE(TESTS), NEEDS(CHALLENGE)},
    {"x", WAVE(plan.x), NULL,
     "Where the program's body begins the case, in pixels from the left. Default: the middle.",
     PLACES(0, MAX_SIDE), NEEDS(CHALLENGE)},
    {"y", WAVE(plan.y), NULL,
     "Where the program's body begins the case, in pixels from the top. Default: the middle.",
     PLACES(0, MAX_SIDE), NEEDS(CHALLENGE)},
    {"heading", WAVE(plan.heading), "0..360",
     "The heading with which the program's body begins the case, in compass degrees.",
     ANGLES(-FAR, FAR), NEEDS(CHALLENGE)},
    {"bearing", WAVE(plan.bearing), "0..360",
     "The direction from the program's body to its target when the case begins, in compass "
     "degrees.",
     ANGLES(-FAR, FAR), NEEDS(CHALLENGE)},
    {"distance", WAVE(plan.distance), "200",
     "The distance from the program's body to its target when the case begins, in pixels.",
     PLACES(0, MAX_SIDE), NEEDS(CHALLENGE)},
    {"target-heading", WAVE(plan.target_heading), "0..360",
     "The target's heading when the case begins, in compass degrees.", ANGLES(-FAR, FAR),
     NEEDS(CHALLENGE)},
    {"rotate", WAVE(plan.rotate), "0",
     "An angle in degrees that is added to the case's `heading`, `bearing` and `target-heading`, "
     "so that the whole case is turned.",
     ANGLES(-FAR, FAR), NEEDS(CHALLENGE)},
    {"target-speed", WAVE(plan.target_speed), "0",
     "The speed of the ship that is a brain's target, in pixels a tick.", PLACES(0, MAX_SPEED),
     NEEDS(BRAIN)},
    {"target-turn", WAVE(plan.target_turn), "0",
     "The ship that is a brain's target turns toward the brain's chaser by up to this many degrees "
     "a tick. With 0 it flies straight.",
     ANGLE(0, 180), NEEDS(BRAIN)},
    {"range", WAVE(plan.range), "100",
     "The distance from the target, in pixels, that `test = escape` must reach and that `test = "
     "orbit` must keep.",
     PIXELS(0, MAX_SIDE), NEEDS(CHALLENGE)},
    {"within", WAVE(plan.within), "1",
     "The error that is allowed: in degrees for `test = face`, and in pixels for `test = orbit`.",
     REAL(0, MAX_SIDE), NEEDS(CHALLENGE)},
    {"hold", WAVE(plan.hold), "20",
     "With `test = face`, the ticks for which the body must point at the target without a break.",
     TICKS(1, LONG), NEEDS(CHALLENGE)},
    {"spare-turn", WAVE(plan.spare_turn), "0",
     "With `test = face`, the case fails if the body turns this many degrees more than the shorter "
     "arc. With 0 there is no limit.",
     ANGLE(0, FAR), NEEDS(CHALLENGE)},
    {"spare-time", WAVE(plan.spare_time), "0",
     "With `test = catch`, the case fails if it takes this many ticks more than a straight flight "
     "to the first place where the target can be met. With 0 only the wave's `time` limits it.",
     TICKS(0, LONG), NEEDS(CHALLENGE)},
    {"most-shots", WAVE(plan.most_shots), "0",
     "The case fails if a bot fires more shots than this. With 0 there is no limit.",
     WHOLE(0, LONG), NEEDS(CHALLENGE)},

    /* Twists */
    {"title", TWIST(title), "", "The twist's name on screen.", TEXT, LOOKS},
    {"about", TWIST(about), "", "A one-line description of what the twist changes.", TEXT, LOOKS},

    /* Acts */
    {"title", ACT(title), "", "The act's name, which is shown with each of its waves.", TEXT,
     LOOKS},
    {"color", ACT(color), "#2a4675", "The colour of the floor during the act.", COLOR, LOOKS},
    {"haze-color", ACT(haze), "#3a2a8a",
     "A second colour, which tints one side of the floor during the act.", COLOR, LOOKS},
    {"pattern", ACT(pattern), "squares", "The pattern of lines on the floor during the act.",
     CHOICE(PATTERNS), LOOKS},

    /* Walls */
    {"count", WALL(count), "1", "The number of walls of this kind.", WHOLE(0, MAX_WALLS)},
    {"x", WALL(x), NULL,
     "The x of the wall's first end, in pixels. For a pillar or a wall with a `length`, it is the "
     "x of the centre. Default: anywhere.",
     PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"y", WALL(y), NULL,
     "The y of the wall's first end, in pixels. For a pillar or a wall with a `length`, it is the "
     "y of the centre. Default: anywhere.",
     PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"x2", WALL(x2), NULL,
     "The x of the wall's second end, in pixels. Without `x2`, `y2` or a `length`, the wall is a "
     "round pillar.",
     PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"y2", WALL(y2), NULL,
     "The y of the wall's second end, in pixels. Set both `x2` and `y2`, or neither.",
     PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"length", WALL(length), "0",
     "The length, in pixels, of a wall that is centred on `x` and `y`.", PLACES(0, MAX_SIDE),
     NEEDS(ONE_END)},
    {"heading", WALL(heading), "0..360",
     "The direction along which a wall with a `length` lies, in compass degrees.",
     ANGLES(-FAR, FAR), NEEDS(LENGTH)},
    {"radius", WALL(radius), "10",
     "Half the wall's thickness, or the radius of a pillar, in pixels.", PLACES(0, MAX_SIDE / 4.0)},
    {"deadly", WALL(deadly), "no", "A ship that touches the wall is hit.", SWITCH},
    {"pull", WALL(pull), "0",
     "The wall's gravity: the speed, in pixels a tick, that it adds in every tick to a ship or a "
     "shot that is 100 pixels from its centre line. At twice the distance the pull is a quarter of "
     "this. A negative value pushes. A ship gathers that speed only if it has `inertia`.",
     REAL(-10, 10)},
    {"safe-distance", WALL(safe_distance), "0",
     "The wall is placed at least this many pixels from the ship. If no such place is found, the "
     "wall is omitted.",
     PIXELS(0, MAX_SIDE)},
    {"spacing", WALL(spacing), "0",
     "The wall is placed at least this many pixels from the walls before it. If no such place is "
     "found, the wall is omitted.",
     PIXELS(0, MAX_SIDE)},
    {"act", WALL(act), "none",
     "The wall exists only during the waves of this act, and is placed again for each of them. "
     "With `none` it exists for the whole game.",
     LINK(SECTION_ACT)},
    {"color", WALL(color), "#5f86c8", "The wall's colour.", COLOR, LOOKS},

    /* Checkpoints */
    {"x", CHECKPOINT(x), NULL,
     "The x of the first end of the checkpoint's line, in pixels. This key is required.",
     PIXELS(-MAX_SIDE, 2 * MAX_SIDE)},
    {"y", CHECKPOINT(y), NULL,
     "The y of the first end of the checkpoint's line, in pixels. This key is required.",
     PIXELS(-MAX_SIDE, 2 * MAX_SIDE)},
    {"x2", CHECKPOINT(x2), NULL,
     "The x of the second end of the checkpoint's line, in pixels. This key is required.",
     PIXELS(-MAX_SIDE, 2 * MAX_SIDE)},
    {"y2", CHECKPOINT(y2), NULL,
     "The y of the second end of the checkpoint's line, in pixels. This key is required.",
     PIXELS(-MAX_SIDE, 2 * MAX_SIDE)},

    /* Hulls */
    {"title", HULL(title), "", "The hull's name on screen. Default: the section's name.", TEXT,
     LOOKS},
    {"about", HULL(about), "",
     "A one-line description of how the hull flies. A hull is a version of the ship that the "
     "player can choose.",
     TEXT, LOOKS},
    {"earned-at", HULL(earned_at), "0",
     "The player unlocks the hull by reaching this wave in a ranked run.", WHOLE(0, FAR), LOOKS,
     NEEDS(NO_EARNING_RULE)},
    {"earned-by", HULL(earned_by), "none",
     "The player unlocks the hull when this rule fires in a ranked run. It replaces `earned-at`.",
     LINK(SECTION_RULE), LOOKS},
    {"earned-how", HULL(earned_how), "",
     "What the player must do to make the rule in `earned-by` fire, as in `Take 500 in one loop`.",
     TEXT, LOOKS, NEEDS(EARNING_RULE)},

    /* Upgrades */
    {"title", UPGRADE(title), "", "The upgrade's name on screen. Default: the section's name.",
     TEXT, LOOKS},
    {"about", UPGRADE(about), "", "A one-line description of what the upgrade does.", TEXT, LOOKS},
    {"next", UPGRADE(next), "",
     "A one-line description of what a further level changes, for the card that offers level 2 or "
     "higher. Default: `about`.",
     TEXT, LOOKS},
    {"show", UPGRADE(show), "yes",
     "With `no`, the upgrade is left out wherever the player's build is shown. This suits a choice "
     "that changes nothing, in a wave's `offer`.",
     SWITCH, LOOKS},
    {"last", UPGRADE(last), "",
     "A one-line description of what the highest level changes, for the card that offers it. "
     "Default: `next`.",
     TEXT, LOOKS},
    {"picture", UPGRADE(picture), "none",
     "The upgrade's icon, as a list of strokes in a square from -10 to 10: `line X Y X2 Y2`, "
     "`arrow X Y X2 Y2`, `arc X Y RADIUS FROM SWEEP`, `dot X Y RADIUS`, `ship X Y HEADING` or `foe "
     "X Y HEADING`.",
     .type = KEY_SKETCH, LOOKS},
    {"color", UPGRADE(color), "#62e6a8",
     "The colour of the gate that the player flies through to take the upgrade.", COLOR, LOOKS},
    {"owned", UPGRADE(owned), "no",
     "The player has the upgrade from the start of the game or, if it `requires` others, as soon "
     "as those are held.",
     SWITCH},
    {"levels", UPGRADE(levels), "1",
     "The number of times that the upgrade can be taken. Each level applies its numbers again.",
     WHOLE(1, MAX_LEVELS)},
    {"requires", UPGRADE(required), "none",
     "The upgrades that the player must hold before this one is offered. A count before a name is "
     "the level that is needed.",
     NAMES(SECTION_UPGRADE)},
    {"requires-count", UPGRADE(enough), "0",
     "How many of the upgrades in `requires` the player must hold before this upgrade is offered. "
     "With 0 all of them are needed.",
     WHOLE(0, MAX_SQUADS), NEEDS(REQUIRES)},
    {"lives", UPGRADE(lives), "0",
     "The extra lives that the upgrade gives. They may take the player above `most-lives`.",
     WHOLE(0, 9)},
    {"weapon", UPGRADE(weapon), "none", "An extra weapon that the upgrade gives to the ship.",
     LINK(SECTION_WEAPON)},
    {"trigger", UPGRADE(trigger), "gun",
     "When the upgrade's weapon fires: while the fire key is held (`gun`), in a turn of 8 ticks or "
     "more (`turn`), when a turn of 45 ticks or more ends (`reversal`), while the down key is held "
     "(`brake`), when the ship meets a wall or a closed border (`bump`), when it makes a hunter "
     "spin out (`spin-out`), or outward from each chaser that a loop kills (`loop-kill`).",
     CHOICE(TRIGGERS), NEEDS(OWN_GUN)},
    {"angle", UPGRADE(angle), "0",
     "The direction in which the upgrade's weapon fires, in degrees clockwise from the ship's "
     "heading. It is mirrored while the ship turns left.",
     ANGLE(-360, 360), NEEDS(OWN_GUN)},
    {"speed", UPGRADE(short_forms.speed), "0", "Increases the ship's speed by this share.",
     SHARE(-0.9, 4)},
    {"turn", UPGRADE(short_forms.turn), "0", "Increases the ship's rate of turn by this share.",
     SHARE(-0.9, 4)},
    {"fire-rate", UPGRADE(perks.fire_rate), "0",
     "Increases the rate of fire of the ship's main weapon by this share.", SHARE(0, 10)},
    {"pierce", UPGRADE(short_forms.pierce), "0",
     "Each of the ship's shots can kill this many more chasers and still fly on.", WHOLE(0, 10)},
    {"curve", UPGRADE(perks.curve), "0",
     "For their first 40 ticks, the ship's shots curve at this share of the rate at which the ship "
     "was turning when it fired.",
     SHARE(0, 4)},
    {"homing", UPGRADE(perks.homing), "0",
     "The ship's shots turn toward the nearest enemy by this many more degrees a tick.",
     ANGLE(0, 180)},
    {"ricochet", UPGRADE(perks.ricochet), "0",
     "Each of the ship's shots bounces off walls or borders this many times.", WHOLE(0, 100)},
    {"wake", UPGRADE(short_forms.wake), "0", "Makes the ship's wake last this many ticks longer.",
     TICKS(0, MAX_WAKE), NEEDS(WAKE)},
    {"loop-damage", UPGRADE(short_forms.loop_damage), "0",
     "Adds this much to the damage that a loop deals to each chaser inside it.", WHOLE(0, FAR),
     NEEDS(WAKE)},
    {"loop-reach", UPGRADE(short_forms.loop_reach), "0",
     "Adds this many pixels to the player's `loop-reach`, which is how close the ship must come to "
     "its wake to close a loop.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},
    {"burn", UPGRADE(perks.burn), "0",
     "The ship's wake deals 1 damage to an unshielded chaser that touches it. It burns one chaser "
     "at a time, up to this many times a second in all.",
     REAL(0, 60), NEEDS(WAKE)},
    {"echo", UPGRADE(short_forms.echo), "0",
     "Each loop deals its damage a second time, this many ticks after it closed.", TICKS(0, LONG),
     NEEDS(WAKE)},
    {"well", UPGRADE(perks.well), "0",
     "For three seconds after a loop closes, nearby chasers are pulled toward its middle at this "
     "many pixels a tick. Bosses and spun hunters are not pulled.",
     REAL(0, MAX_SPEED), NEEDS(WAKE)},
    {"shockwave", UPGRADE(short_forms.shockwave), "0",
     "When a loop kills, the hunters within this many pixels of the ship spin out. Bosses do not.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},
    {"guard", UPGRADE(short_forms.guard), "0",
     "A loop that kills at least this many chasers gives the ship a guard, which absorbs the next "
     "hit.",
     WHOLE(0, FAR), NEEDS(WAKE)},
    {"spin-out", UPGRADE(perks.spin_out), "0",
     "Each hunter that spins out stays out of control for this many ticks more than its own "
     "`spin-out` says.",
     TICKS(0, LONG), NEEDS(SPINNERS)},
    {"overshoot", UPGRADE(perks.overshoot), "0",
     "Hunters spin out when they miss the ship by up to this many pixels more than the arena's "
     "`overshoot`.",
     PIXELS(0, MAX_SIDE), NEEDS(SPINNERS)},
    {"blast", UPGRADE(short_forms.blast), "0",
     "When a hunter is wrecked, it deals 1 damage to every chaser within this many pixels.",
     PIXELS(0, MAX_SIDE), NEEDS(SPINNERS)},
    {"domino", UPGRADE(short_forms.domino), "0",
     "When a hunter is wrecked, the hunters within this many pixels of it spin out. Bosses do not.",
     PIXELS(0, MAX_SIDE), NEEDS(SPINNERS)},
    {"magnet", UPGRADE(perks.magnet), "0",
     "A spun hunter turns toward the nearest chaser ahead of it by this many degrees a tick. A "
     "boss does not.",
     ANGLE(0, 180), NEEDS(SPINNERS)},
    {"field", UPGRADE(perks.field), "0",
     "Hunters within this many pixels of the ship turn at half their usual rate.",
     PIXELS(0, MAX_SIDE), NEEDS(SPINNERS)},
    {"ram", UPGRADE(short_forms.ram), "0",
     "For this many ticks after the ship makes a hunter spin out, the ship cannot be hurt, and in "
     "each tick it deals 1 damage to every chaser that it touches, except bosses.",
     TICKS(0, LONG), NEEDS(SPINNERS)},

    /* Rules */
    {"on", RULE(on), NULL,
     "The event that the rule waits for. The Events section of the arena reference says when each "
     "one happens. This key is required.",
     CHOICE(EVENT_NAMES)},
    {"of", RULE(of), "none",
     "The event counts only if it happens to one of these kinds. Default: any chaser or pickup "
     "that it can happen to, but the player for `touch`. A `timer` with `of` fires for each body "
     "of these kinds.",
     KINDS},
    {"with", RULE(with), "none",
     "For `touch`, the kinds that are touched; the default is any chaser. For `kill`, `hit` and "
     "`life-lost`, the event counts only if one of these weapons or bodies did the harm.",
     KINDS},
    {"by", RULE(by), "none",
     "A `kill` or a `hit` counts only if the damage came from one of these: a `shot`, a `loop`, a "
     "`wreck`, a `break` of a chaser that is `weak-to` it, a `crash`, the wake's `burn`, a `rule`, "
     "or the `touch` of a ramming ship or of a chaser on an ally. A `wave-end` counts only if the "
     "wave was cleared (`clear`), or was missed (`clock`).",
     FLAGS(CAUSES), NEEDS(CAUSED_EVENT)},
    {"least", RULE(least), "0",
     "The event counts only if its number is at least this: the kills of a loop, the damage of a "
     "hit, the ticks of a turn, or the number of a wave, a checkpoint or a level.",
     WHOLE(0, MAX_BODIES), NEEDS(NUMBERED_EVENT)},
    {"left", RULE(left), "2000000",
     "The event counts only if at most this many bodies of the kinds in `of` are still alive or "
     "waiting to appear. With 0 the rule waits for the last one.",
     WHOLE(0, MAX_BODIES), NEEDS(OF)},
    {"health-at-most", RULE(health_at_most), "100%",
     "The event counts only if its body has at most this share of its kind's `health`. For a "
     "`hit`, this is the health that the hit leaves.",
     SHARE(0, 1), NEEDS(OF)},
    {"if-at-least", RULE(if_at_least), "none",
     "The event counts only if each of these counters is at least this high, as in `3 coins`.",
     COUNTS(0)},
    {"if-at-most", RULE(if_at_most), "none",
     "The event counts only if each of these counters is at most this high, as in `0 flags`.",
     COUNTS(0)},
    {"spend", RULE(spend), "none",
     "The rule's price, as in `3 coins`. The rule fires only if the counters hold that much and "
     "there is room for all that it spawns. The price is then taken from them.",
     COUNTS(0)},
    {"set", RULE(set), "none", "The rule gives these counters these values, as in `0 coins`.",
     COUNTS(0)},
    {"add", RULE(add), "none",
     "The rule adds these numbers to these counters, as in `1 coins` or `-2 fuel`.",
     COUNTS(-MAX_COUNT)},
    {"during", RULE(during), "none", "The rule is active only during this wave.",
     LINK(SECTION_WAVE)},
    {"chain", RULE(chain), "yes",
     "With `no`, the rule ignores events that the effects of rules caused.", SWITCH},
    {"upgrade", RULE(upgrade), "none",
     "The rule is active only for a player who holds this upgrade.", LINK(SECTION_UPGRADE)},
    {"level", RULE(level), "1", "The rule is active only once its upgrade has reached this level.",
     WHOLE(1, MAX_LEVELS), NEEDS(UPGRADE)},
    {"every", RULE(every), "1",
     "The rule fires once in this many events. For a `timer`, this is the number of ticks from one "
     "firing to the next.",
     TICKS(1, LONG)},
    {"more", RULE(more), "0", "Each time that the rule fires, its `every` grows by this much.",
     TICKS(0, LONG)},
    {"chance", RULE(chance), "1",
     "The probability that the rule fires when all of its conditions are met.", SHARE(0, 1)},
    {"cooldown", RULE(cooldown), "0",
     "The least number of ticks from one firing of the rule to the next. Events in between are "
     "ignored.",
     TICKS(0, LONG)},
    {"times", RULE(times), "0",
     "The rule fires at most this many times in a game. With 0 there is no limit.", WHOLE(0, FAR)},
    {"limit", RULE(limit), "0",
     "The rule fires at most this many times in one tick. With 0 there is no limit.",
     WHOLE(0, FAR)},
    {"delay", RULE(delay), "0", "The rule's effects happen this many ticks after its event.",
     TICKS(0, LONG)},
    {"restart", RULE(restart), "no",
     "When the rule fires again, the effects of its earlier firings that have not happened yet are "
     "cancelled.",
     SWITCH},
    {"do", RULE(effects), NULL,
     "The effect that the rule has, or a list of several. The Effects section of the arena "
     "reference says what each one does. This key is required, unless the rule changes a counter.",
     FLAGS(EFFECT_NAMES)},
    {"at", RULE(at), NULL,
     "Where the rule's effects happen: where the event happened (`event`), at the `ship`, at the "
     "`pointer`, or at the rule's `x` and `y` (`point`). With `entry`, spawned bodies enter as "
     "their kind usually does. Default: `entry` for a wave's events and a `timer` without `of`, "
     "and otherwise `event`.",
     CHOICE(RULE_PLACES)},
    {"to", RULE(to), "entry",
     "Where `move` puts a body: where its kind enters (`entry`), or one of the other places that "
     "`at` can name.",
     CHOICE(RULE_PLACES), NEEDS(MOVE)},
    {"x", RULE(x), "0", "The distance of the rule's `point` from the arena's left side, in pixels.",
     PIXELS(0, MAX_SIDE), NEEDS(POINT)},
    {"y", RULE(y), "0", "The distance of the rule's `point` from the arena's top, in pixels.",
     PIXELS(0, MAX_SIDE), NEEDS(POINT)},
    {"scatter", RULE(scatter), "0",
     "The bodies that the rule spawns appear at random within this many pixels of its place.",
     PIXELS(0, FAR), NEEDS(SPAWN)},
    {"pace", RULE(pace), "50%",
     "The share of its speed that a slowed body has. With 0 it stands still.", SHARE(0, 1),
     NEEDS(SLOW)},
    {"radius", RULE(radius), "0",
     "The rule acts on the bodies within this many pixels of the place that `at` chooses. With 0 "
     "it acts on every body of the kinds in `only`, or without `only` on the body that the event "
     "happened to.",
     PIXELS(0, FAR), NEEDS(BODY_EFFECT)},
    {"only", RULE(only), "none",
     "The kinds that the rule acts on: within its `radius`, or everywhere if it has none. Default "
     "with a `radius`: all chasers, but `damage` is then the only effect that reaches a boss.",
     KINDS, NEEDS(BODY_EFFECT)},
    {"amount", RULE(amount), "1",
     "The damage, the health, the points or the lives that the rule gives, or the pixels a tick by "
     "which it pushes. A negative amount takes points or lives away, or pulls.",
     REAL(-FAR, FAR), NEEDS(AMOUNT)},
    {"duration", RULE(duration), "0",
     "The number of ticks for which `ram` or `slow` lasts, or for which any other effect on bodies "
     "happens again in every tick.",
     TICKS(0, LONG), NEEDS(LASTING_EFFECT)},
    {"what", RULE(what), "none",
     "The bodies that the rule spawns, as in `2 spore`, and the weapons that it fires.",
     NAMES(ANY_KIND), NEEDS(WHAT)},
    {"aim", RULE(aim), "ahead",
     "Where the rule fires: along the ship's heading (`ahead`), the same with `angle` mirrored in "
     "a left turn (`mirrored`), along the heading of the event's body (`body`), away from the ship "
     "or from a loop that kills (`outward`), or at the nearest enemy within the weapon's `range` "
     "(`nearest`).",
     CHOICE(RULE_AIMS), NEEDS(FIRE)},
    {"angle", RULE(angle), "0", "The degrees, clockwise, that are added to the rule's `aim`.",
     ANGLE(-360, 360), NEEDS(FIRE)},
    {"hostile", RULE(hostile), "no",
     "The shots that the rule fires are the enemy's, so they hurt the ship and its allies.", SWITCH,
     NEEDS(FIRE)},
    {"reloads", RULE(reloads), "no",
     "After the rule has fired a weapon, the rule ignores its event until that weapon's `reload` "
     "has passed.",
     SWITCH, NEEDS(FIRE)},
    {"gates", RULE(gates), "3", "The number of upgrades that the rule offers to choose from.",
     WHOLE(1, 3), NEEDS(OFFER)},
    {"title", RULE(title), "",
     "A few words that appear at the place of the rule's effects. If the rule loses the game, the "
     "result screen shows them as the cause.",
     TEXT, LOOKS},
    {"bad-news", RULE(bad_news), "no",
     "The rule's caption is drawn in the colour of a warning. That of a rule that loses the game, "
     "or takes points or lives, always is.",
     SWITCH, LOOKS},
    {"meter", RULE(meter), "",
     "The label of a readout that counts toward the rule's next firing, as in `Gems 7/10`.", TEXT,
     LOOKS},
    {"show", RULE(show), "yes", "With `no`, the rule makes no ring, caption or sound of its own.",
     SWITCH, LOOKS},

    /* Counters */
    {"start", COUNTER(start), "0", "The counter's value when the game begins.",
     WHOLE(0, MAX_COUNT)},
    {"most", COUNTER(most), "1000000", "The counter's highest value. Its lowest is 0.",
     WHOLE(1, MAX_COUNT)},
    {"title", COUNTER(title), "",
     "The label of the counter's readout. Default: the section's name.", TEXT, LOOKS},
    {"shared", COUNTER(is_shared), "no",
     "All the ships have one value of the counter. Otherwise each has its own.", SWITCH,
     NEEDS(PLAYERS), TOGETHER},
    {"show", COUNTER(show), "yes", "With `no`, the counter is not shown among the readouts.",
     SWITCH, LOOKS},

    /* Where a body starts, and how it moves */
    {"count", KIND(UNITS | PICKUP, count), "1",
     "The number of bodies of this kind at the start of the game.", WHOLE(0, MAX_BODIES)},
    {"x", KIND(SHIPS | PICKUP, x), NULL,
     "The x at which the body starts, in pixels from the left. Default: the centre for the player, "
     "and anywhere for other bodies.",
     PLACES(-FAR, FAR), NEEDS(PLACE)},
    {"y", KIND(SHIPS | PICKUP, y), NULL,
     "The y at which the body starts, in pixels from the top. Default: the centre for the player, "
     "and anywhere for other bodies.",
     PLACES(-FAR, FAR), NEEDS(PLACE)},
    {"heading", KIND(PLAYER, heading), "0",
     "The ship's heading at the start, in compass degrees: 0 is up, and 90 is right.",
     ANGLES(-FAR, FAR)},
    {"heading", KIND(UNITS, heading), "0..360",
     "The body's heading when it appears, in compass degrees: 0 is up, and 90 is right. Unless "
     "this is set, a body with a `route` faces along it.",
     ANGLES(-FAR, FAR), NEEDS(PLACE)},
    {"speed", KIND(PLAYER, speed), "4", "The ship's speed, in pixels a tick.", PLACES(0, MAX_SPEED),
     NEEDS(MOVING_SHIP)},
    {"speed", KIND(UNITS, speed), "2", "The body's speed, in pixels a tick.", PLACES(0, MAX_SPEED)},
    {"speed", KIND(PICKUP, speed), "0",
     "The pickup's speed, in pixels a tick. With 0 it stays where it is.", PLACES(0, MAX_SPEED)},
    {"friction", KIND(UNITS | PICKUP, friction), "0",
     "The speed, in pixels a tick, that the body loses in each tick. A body with friction is a "
     "ball: it drifts whatever its `behavior`, and a rule's `push` sets it rolling.",
     REAL(0, MAX_SPEED)},
    {"heading", KIND(PICKUP, heading), NULL,
     "The pickup's heading when it appears, in compass degrees. Default: any heading if it has a "
     "`speed`, and otherwise 0.",
     ANGLES(-FAR, FAR)},
    {"turn", KIND(PICKUP, turn), NULL,
     "The most that the pickup can turn, in degrees a tick. Default: 180, so that it can face any "
     "way at once.",
     ANGLES(0, FAR), NEEDS(SPEED)},
    {"turn", KIND(SHIPS, turn), "3",
     "The most that the body can turn, in degrees a tick. With 180 or more it can face any way at "
     "once.",
     ANGLES(0, FAR)},
    {"radius", KIND(SHIPS | PICKUP, radius), "3",
     "The radius, in pixels, of the circle that is used for the body's collisions. It may be at "
     "most a quarter of the arena's shorter side.",
     PLACES(0, MAX_SIDE / 4.0)},
    {"edges", KIND(SHIPS | PICKUP, edges), NULL,
     "What happens to this kind of body at the arena's border: it stays inside (`stop`), comes in "
     "on the far side (`wrap`), is reflected (`bounce`), or may leave (`open`). Default: the "
     "arena's `edges`.",
     CHOICE(EDGE_NAMES)},
    {"weapon", KIND(SHIPS | PICKUP, weapon), "none",
     "The weapon that the body fires. For a pickup, it is the weapon that the player gets.",
     LINK(SECTION_WEAPON)},

    /* The player */
    {"control", KIND(PLAYER, control), "rotate",
     "How the ship is flown. With `rotate`, left and right turn it and thrust moves it. With "
     "`cruise`, each press turns it a step, and thrust starts or stops it. With `throttle` it "
     "always moves, and thrust and down change its speed. With `four-way` the keys move it up, "
     "down, left and right. With `pointer` it goes to the pointer, and with `aim` it stands and "
     "faces the pointer. With `orders` there is no ship, and clicks command the allies.",
     CHOICE(CONTROLS)},
    {"lives", KIND(PLAYER, lives), "3",
     "The number of lives that the player starts with. The game is lost when none is left.",
     WHOLE(1, FAR)},
    {"most-lives", KIND(PLAYER, most_lives), "1000000",
     "Waves, pickups and rules give no extra lives once the player has this many.",
     WHOLE(1, MAX_LIVES)},
    {"grace", KIND(PLAYER, grace), "120",
     "After the player loses a life, the ship cannot be hurt for this many ticks.", TICKS(0, LONG)},
    {"blast", KIND(PLAYER, blast), "0",
     "When the player loses a life, all chasers within this many pixels of the ship are removed, "
     "except bosses. They score nothing.",
     PIXELS(0, MAX_SIDE)},

    {"wake", KIND(PLAYER, wake), "0",
     "The length of the ship's wake, in ticks: the wake covers the path that the ship flew in that "
     "time. Flying back into the wake closes a loop. With 0 there is no wake.",
     TICKS(0, MAX_WAKE)},
    {"stale-turn", KIND(PLAYER, stale_turn), "0",
     "The ship has no wake while it has been turning one way for more than this many ticks, so it "
     "cannot close loop after loop by circling. With 0 there is no limit.",
     TICKS(0, LONG), NEEDS(WAKE)},
    {"loop-damage", KIND(PLAYER, loop_damage), "1",
     "The damage that a loop deals to each chaser inside it. Shields do not stop it.",
     WHOLE(0, FAR), NEEDS(WAKE)},
    {"guard", KIND(PLAYER, guard), "0",
     "A loop that kills at least this many chasers gives the ship a guard, which absorbs the next "
     "hit. With 0 it never does.",
     WHOLE(0, MAX_BODIES), NEEDS(WAKE)},
    {"keep-wake", KIND(PLAYER, keeps_wake), "no",
     "A loop that is not wide, such as the curl of a break, spends only its own part of the wake, "
     "so the older part can still close a greater loop. A loop is wide if it has at least half the "
     "area of a circle with the radius `loop-size`.",
     SWITCH, NEEDS(WAKE)},
    {"loop-reach", KIND(PLAYER, loop_reach), "0",
     "A loop closes when the ship's circle comes within this many pixels of its wake.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},
    {"formation", KIND(PLAYER, formation), "row",
     "How several ships start. With `row` they are side by side, centred on `x` and `y`. With "
     "`ring` the first is at `x` and `y`, and the others have its place and heading turned about "
     "the middle of the arena, in equal steps.",
     CHOICE(FORMATIONS), NEEDS(PLAYERS), TOGETHER},
    {"start-spacing", KIND(PLAYER, start_spacing), "60",
     "The distance between ships that start in a row, in pixels. The first ship is on the left, or "
     "with a negative distance on the right.",
     PIXELS(-MAX_SIDE, MAX_SIDE), NEEDS(ROW), TOGETHER},
    {"shared-loop-damage", KIND(PLAYER, shared_loop_factor), "0",
     "Lets the wakes of two ships close one loop between them, which deals this many times the "
     "damage of an ordinary loop. With 0 there are no shared loops.",
     WHOLE(0, 100), NEEDS(SHARED_WAKES), TOGETHER},
    {"shared-loop-reach", KIND(PLAYER, shared_loop_reach), "0",
     "Two wakes join where they come within this many pixels of each other. It is never less than "
     "the reach of the ship's own loops.",
     PIXELS(0, MAX_SIDE), NEEDS(SHARED_LOOPS), TOGETHER},
    {"out-time", KIND(PLAYER, out_time), "0",
     "In a game with several ships, a ship that is hit is out for this many ticks, and then "
     "returns at the cost of a life. A partner's loop round its beacon brings it back at once, for "
     "nothing. With 0 a hit costs a life, and the ship flies on.",
     TICKS(0, LONG), NEEDS(PLAYERS), TOGETHER},
    {"beacon-speed", KIND(PLAYER, beacon_speed), "1",
     "The speed at which the beacon of a ship that is out drifts toward the middle of the arena, "
     "in pixels a tick.",
     REAL(0, MAX_SPEED), NEEDS(OUT_TIME), TOGETHER},
    {"inertia", KIND(PLAYER, inertia), "0",
     "The share of its velocity that the ship keeps from one tick to the next. Higher values make "
     "it slide more.",
     SHARE(0, 1), NEEDS(MOVING_SHIP)},
    {"turn-start", KIND(PLAYER, turn_start), "1",
     "The ship's turn, in degrees, in the first tick in which a turn key is held.", ANGLE(0, 180),
     NEEDS(RAMP)},
    {"turn-ramp", KIND(PLAYER, turn_ramp), "0",
     "While a turn key is held, the ship's turn grows from `turn-start` to `turn` over this many "
     "ticks. With 0 it turns at the full rate at once.",
     TICKS(0, LONG), NEEDS(ROTATE)},
    {"brake", KIND(PLAYER, brake), "1",
     "The share of its speed that the ship keeps while the down key is held. With 1 there is no "
     "brake.",
     SHARE(0, 1), NEEDS(ROTATE)},
    {"brake-turn", KIND(PLAYER, brake_turn), "1",
     "Multiplies the ship's turn while the down key is held.", REAL(0, 10), NEEDS(ROTATE)},
    {"idle", KIND(PLAYER, idle), "0",
     "The share of its speed at which the ship moves while the thrust key is not held.",
     SHARE(0, 1), NEEDS(ROTATE)},
    {"lean", KIND(PLAYER, lean), "0",
     "The ship turns faster to the right, and slower to the left, by this share of its `turn`.",
     SHARE(-1, 1), NEEDS(ROTATE)},
    {"throttle", KIND(PLAYER, throttle), "0.1",
     "How much the ship's speed, in pixels a tick, rises in each tick in which the thrust key is "
     "held, or falls while the down key is held.",
     REAL(0, MAX_SPEED), NEEDS(THROTTLE)},
    {"speed-limits", KIND(PLAYER, speed_limits), "1..20",
     "The lowest and the highest speed that the throttle can set, in pixels a tick.",
     RANGE(0, MAX_SPEED), NEEDS(THROTTLE)},
    {"glide", KIND(PLAYER, glide), "no",
     "The ship moves toward the pointer at its `speed`, instead of jumping to it.", SWITCH,
     NEEDS(POINTER)},

    /* Chasers and allies */
    {"behavior", KIND(UNITS | PICKUP, behavior), "chase",
     "How the body steers: toward its target (`chase`), away from it (`flee`), to where it can "
     "meet it (`intercept`), toward it until within `range` and then away (`hit-and-run`), round "
     "it at `range` (`orbit`), straight on (`drift`), toward it until it stops at `range` "
     "(`stand-off`), behind the link before it in a `tail` (`follow`), at the ship's wake to cut "
     "it short (`cut`), or at random (`wander`).",
     CHOICE(BEHAVIORS), NEEDS(SPEED)},
    {"target", KIND(UNITS | PICKUP, target), "none",
     "`player`, or the name of a chaser, ally or pickup. The body's target is the nearest body of "
     "that kind. With `none`, or while no such body is alive, a chaser takes the nearest of the "
     "ship and the allies, an ally the nearest chaser, and a pickup the ship.",
     LINK(ANY_KIND), NEEDS(SPEED)},
    {"route", KIND(UNITS | PICKUP, route), "none",
     "Points that the body travels to in order, in place of its `behavior`, as in `50 400, 600 "
     "400`. Unless `x` and `y` are set, it starts at the first point.",
     .type = KEY_ROUTE, NEEDS(SPEED)},
    {"route-end", KIND(UNITS | PICKUP, route_end), "stop",
     "What the body does at the last point of its `route`: it stops, heads for the first point "
     "again (`repeat`), or vanishes.",
     CHOICE(ROUTE_ENDS), NEEDS(ROUTE)},
    {"vulnerable", KIND(ALLY, vulnerable), NULL,
     "A chaser with `touch = hurt` that touches the ally deals its `damage` to it, and is removed "
     "unless it is a boss. Default: `yes` if any chaser has this ally as its `target`.",
     SWITCH},
    {"damage", KIND(CHASER, damage), "1",
     "The health that the chaser takes from a `vulnerable` ally that it touches.", WHOLE(0, FAR),
     NEEDS(VULNERABLE)},
    {"touch", KIND(CHASER, touch), "none",
     "What happens when the chaser touches the ship: nothing (`none`), the chaser stops against it "
     "(`stop`), or the player loses a life and the chaser is removed unless it is a boss (`hurt`).",
     CHOICE(TOUCHES)},
    {"range", KIND(UNITS | PICKUP, range), NULL,
     "The distance from its target, in pixels, at which the body orbits, stands off, follows, or "
     "begins to flee in `hit-and-run`. Default: its weapon's `range` if the file sets that, and "
     "otherwise 100.",
     PIXELS(0, FAR), NEEDS(RANGE)},
    {"retreat", KIND(UNITS | PICKUP, retreat), "60",
     "The number of ticks for which the body flees before it attacks again.", TICKS(1, LONG),
     NEEDS(HIT_AND_RUN)},
    {"health", KIND(UNITS, health), "1", "The total damage that it takes to kill the body.",
     WHOLE(1, FAR)},
    {"score", KIND(CHASER | PICKUP, score), "1",
     "The points for killing the chaser, which the score multiplier multiplies, or for collecting "
     "the pickup, which it does not.",
     WHOLE(0, FAR)},
    {"pressure", KIND(UNITS, pressure), "0",
     "How strongly the body is pushed from crowded places toward emptier ones. With 1, a large "
     "crowd flows like a liquid.",
     REAL(0, 100)},

    {"sight", KIND(UNITS | PICKUP, sight), "0",
     "The body does not move while its target is more than this many pixels away. With 0 there is "
     "no limit.",
     PIXELS(0, FAR)},
    {"dodge", KIND(UNITS, dodge), "0",
     "The body steers aside from an enemy shot that is heading for it from within this many "
     "pixels.",
     PIXELS(0, FAR), NEEDS(SHOTS)},
    {"aim", KIND(UNITS, aim), "target",
     "Where the body fires: at its target (`target`), where the target will be if it flies "
     "straight (`lead`), along its own heading (`ahead`), the way that its spinning shape faces "
     "(`spin`), or where the ship will be if it repeats its recent keys (`curve`).",
     CHOICE(AIMS), NEEDS(WEAPON)},
    {"turns", KIND(UNITS, turns), "both",
     "Whether the body can turn both ways, only to the left, or only to the right.", CHOICE(TURNS)},
    {"detour", KIND(UNITS | PICKUP, detour), "0",
     "The body steers round a wall that blocks its way within this many pixels.",
     PIXELS(0, MAX_SIDE), NEEDS(WALLS)},
    {"shy", KIND(CHASER, shy), "0",
     "While the chaser is within this many degrees of straight ahead of the ship, it steers to "
     "pass wide, so that it can attack from behind.",
     ANGLE(0, 180)},
    {"patience", KIND(CHASER, patience), "0",
     "The chaser fires only once the player has been predictable for this many ticks, by standing "
     "still, holding the same keys or repeating a pattern of keys.",
     TICKS(0, 10000), NEEDS(WEAPON)},
    {"jam", KIND(CHASER, jam), "0",
     "The ship turns at half its usual rate while it is within this many pixels of the chaser.",
     PIXELS(0, MAX_SIDE)},
    {"wire", KIND(CHASER, wire), "no",
     "When the chaser is a link of a `tail`, its target is the link before it, and a wire joins "
     "the two. Touching the wire costs the player a life.",
     SWITCH},
    {"launch", KIND(CHASER, launch), "none",
     "The chasers that this chaser sends out, once in every `launch-ticks` ticks.", SQUADS},
    {"launch-ticks", KIND(CHASER, launch_ticks), "120",
     "The number of ticks from one `launch` of the chaser to its next.", TICKS(1, LONG),
     NEEDS(LAUNCH)},
    {"spin", KIND(UNITS | PICKUP, spin), "0",
     "The rate at which the body's shape and shields rotate, in degrees a tick. Its heading is not "
     "affected.",
     ANGLES(-180, 180)},
    {"split", KIND(CHASER, split), "none",
     "The chasers that appear where this chaser is killed, as in `2 spore`.", SQUADS},
    {"captured-as", KIND(CHASER, captured_as), "none",
     "In a match, a loop does not damage this chaser, but turns it into a chaser of this kind, "
     "which belongs to the ship that closed the loop. It may name its own section. Ships' shots "
     "pass through a chaser that can be captured and cannot hurt.",
     LINK(SECTION_CHASER), NEEDS(VERSUS), TOGETHER},
    {"rally", KIND(CHASER, rally), "0",
     "In a match, each spin-out raises the chaser's speed and turn by this share.", SHARE(0, 1),
     NEEDS(RALLY), TOGETHER},
    {"tail", KIND(CHASER, tail), "none",
     "A chain of chasers that appears together with this chaser. Give the links `behavior = "
     "follow`.",
     SQUADS},
    {"drop", KIND(CHASER, drop), "none",
     "When the chaser is killed, it leaves one pickup from this list. The counts are the relative "
     "odds of each.",
     NAMES(SECTION_PICKUP)},
    {"drop-chance", KIND(CHASER, drop_chance), "1",
     "The probability that the chaser leaves a pickup when it is killed.", SHARE(0, 1),
     NEEDS(DROP)},
    {"shield", KIND(SHIPS, shield), "0",
     "The width, in degrees, of an arc on the body that stops shots. The arc faces forward, or "
     "rotates with the body's `spin`.",
     ANGLE(0, 360)},
    {"shields", KIND(SHIPS, shields), "1",
     "The number of shield arcs, which are evenly spaced round the body.", WHOLE(1, 12),
     NEEDS(SHIELD)},
    {"crash", KIND(CHASER, crash), "no",
     "The chaser dies when it hits a wall, or a border that stops or bounces it.", SWITCH,
     NEEDS(CLOSED_EDGES)},
    {"spin-out", KIND(CHASER, spin_out), "0",
     "When the chaser misses the ship by less than the arena's `overshoot`, it spins out: it flies "
     "straight for this many ticks, and cannot hurt the ship.",
     TICKS(0, LONG), NEEDS(OVERSHOOT)},
    {"wreck-damage", KIND(CHASER, wreck_damage), "1",
     "The damage that the chaser deals, while it is spun out, to each chaser that it hits. A spun "
     "boss takes this damage itself when it hits a wall.",
     WHOLE(0, FAR), NEEDS(SPIN_OUT)},
    {"commit", KIND(CHASER, commit), "0",
     "The chaser stops steering, and flies straight, while it is within this many pixels of its "
     "target.",
     PIXELS(0, MAX_SIDE), NEEDS(SPIN_OUT)},
    {"lead-curve", KIND(CHASER, leads_curve), "no",
     "The chaser steers to intercept the ship, on the assumption that the ship keeps its recent "
     "speed and rate of turn.",
     SWITCH, NEEDS(SPIN_OUT)},
    {"wary", KIND(CHASER, wary), "no",
     "The chaser does not spin out by missing a ship that is still safe after a hit.", SWITCH,
     NEEDS(SPIN_OUT)},
    {"recovery", KIND(CHASER, recovery), "0",
     "After a loop, a wreck or a rule has damaged the chaser, none of those can damage it again "
     "for this many ticks. With `weak-to`, it is the least time between two hits of that move.",
     TICKS(0, LONG)},
    {"like", KIND(UNITS, like), "",
     "Starts the section as a copy of an earlier one of the same type. It must be the section's "
     "first key. A later change to the original, such as by `--set`, does not reach the copy.",
     TEXT, LOOKS},
    {"weak-to", KIND(CHASER, weakness), "all",
     "Gives the chaser armour, which only one move gets through: a turn that makes it spin out "
     "(`break`), a `wreck`, or a wide `loop`. With `all` it has no armour.",
     CHOICE(WEAKNESS_NAMES)},
    {"weak-damage", KIND(CHASER, weak_damage), "1",
     "The health that the move in `weak-to` takes from the chaser, at most once in its `recovery`.",
     WHOLE(1, FAR), NEEDS(ARMOUR)},
    {"opening", KIND(CHASER, opening), "0",
     "After the move in `weak-to`, the chaser's armour and shield are open during its `recovery`, "
     "until it has taken this much further damage of any sort.",
     WHOLE(0, FAR), NEEDS(RECOVERING_ARMOUR)},
    {"collide", KIND(CHASER, collide), "no",
     "When two chasers that both have `collide` touch each other, both die.", SWITCH},
    {"park-score", KIND(CHASER, park_score), "0",
     "The points for each tick in which the ship stands still inside one of the chaser's two "
     "turning circles, which are the tightest circles that it can fly to its left and to its "
     "right.",
     WHOLE(0, 1000)},
    {"boss", KIND(CHASER, boss), "no",
     "Makes the chaser a boss. It survives touching the ship, its health is shown as a bar, and "
     "effects such as the player's `blast` spare it.",
     SWITCH},
    {"stay", KIND(CHASER | PICKUP, stay), "0",
     "The body vanishes this many ticks after it appears. With 0 it stays.", TICKS(0, LONG)},

    /* Pickups */
    {"lives", KIND(PICKUP, lives), "0",
     "The extra lives that the player gets for collecting the pickup.", WHOLE(0, 9)},
    {"duration", KIND(PICKUP, duration), "0",
     "The number of ticks for which the player keeps the pickup's weapon. With 0 there is no time "
     "limit. Losing a life always takes the weapon away.",
     TICKS(0, LONG), NEEDS(WEAPON)},

    /* How they arrive */
    {"pool", KIND(UNITS | PICKUP, pool), NULL,
     "The most bodies of this kind that can be alive at once. Further ones wait for room, or never "
     "appear if they come from a `launch`, a `tail`, a `drop` or a rule. Default: enough for all "
     "that the file can bring at once.",
     WHOLE(0, MAX_BODIES)},
    {"enter", KIND(CHASER, enter), "anywhere",
     "Where the chaser appears: at its `x` and `y` (`anywhere`), at a random point of the border "
     "(`border`), or with the others of its kind at one place on the border (`gate`).",
     CHOICE(ENTRANCES)},
    {"gate", KIND(CHASER, gate), "100",
     "The width, in pixels, of the gate, which is the place on the border where chasers of this "
     "kind enter together.",
     PIXELS(0, MAX_SIDE), NEEDS(GATE)},
    {"pour", KIND(CHASER, pour), "0",
     "The number of chasers that come through the gate in each tick, multiplied by `enemy-count`. "
     "Their `warning` then marks the gate only once. With 0 they all come at once.",
     WHOLE(0, MAX_BODIES), NEEDS(GATE)},
    {"safe-distance", KIND(CHASER | PICKUP, safe_distance), "0",
     "The body appears at least this many pixels from the ship.", PIXELS(0, MAX_SIDE)},
    {"spacing", KIND(CHASER, spacing), "0",
     "Where it can, the chaser appears at least this many pixels from the first 64 others of its "
     "kind, and half as far from walls.",
     PIXELS(0, MAX_SIDE)},
    {"warning", KIND(CHASER, warning), "0",
     "The place where the chaser will appear is marked for this many ticks beforehand.",
     TICKS(0, 600)},
    {"respawn", KIND(CHASER | PICKUP, respawn), "no",
     "Each body of this kind that dies, vanishes or is collected is replaced by a new one.",
     SWITCH},

    /* Weapons */
    {"speed", KIND(WEAPON, speed), "5", "The speed of the weapon's shots, in pixels a tick.",
     PLACES(0, MAX_SPEED)},
    {"inherit", KIND(WEAPON, inherit), "1",
     "The share of the shooter's speed that is added to the speed of each shot.", SHARE(0, 10)},
    {"life", KIND(WEAPON, life), "80",
     "The number of ticks for which a shot flies before it vanishes.", TICKS(1, LONG)},
    {"reload", KIND(WEAPON, reload), "10",
     "The least number of ticks from one firing of the weapon to the next.", TICKS(1, LONG)},
    {"muzzle", KIND(WEAPON, muzzle), "20",
     "A shot appears this many pixels from the shooter's centre, in the direction of fire.",
     PIXELS(0, MAX_SPEED)},
    {"radius", KIND(WEAPON, radius), "2", "The radius of the weapon's shots, in pixels.",
     PLACES(0, MAX_SIDE / 4.0)},
    {"pool", KIND(WEAPON, pool), "50",
     "The most shots of this weapon that can be in flight at once, from all who fire it. The "
     "weapon does not fire while there are that many.",
     WHOLE(0, MAX_SHOTS)},
    {"edges", KIND(WEAPON, edges), NULL,
     "What happens to the weapon's shots at the arena's border: they go no further (`stop`), come "
     "in on the far side (`wrap`), are reflected (`bounce`), or leave (`open`). Default: `wrap` if "
     "the arena wraps, and otherwise `open`.",
     CHOICE(EDGE_NAMES)},
    {"damage", KIND(WEAPON, damage), "1",
     "The health that one shot takes from the chaser or ally that it hits. A hit on the ship costs "
     "one life, whatever the damage.",
     WHOLE(1, FAR)},
    {"volley", KIND(WEAPON, volley), "1", "The number of shots that the weapon fires at once.",
     WHOLE(1, 360)},
    {"spread", KIND(WEAPON, spread), "0",
     "The width, in degrees, of the fan that a volley fills. It is divided into equal parts, and "
     "one shot flies along the middle of each. With 360 the shots form a ring.",
     ANGLE(0, 360), NEEDS(VOLLEY)},
    {"pierce", KIND(WEAPON, pierce), "0",
     "The number of bodies that one shot can kill and still fly on.", WHOLE(0, MAX_PIERCE)},

    {"range", KIND(WEAPON, range), "1000000",
     "Chasers, allies and rules with `aim = nearest` fire the weapon only at a target within this "
     "many pixels.",
     PIXELS(0, FAR), NEEDS(UNIT_SHOOTER)},
    {"turn", KIND(WEAPON, turn), "0",
     "The weapon's shots turn toward the nearest enemy by this many degrees a tick. With 0 they do "
     "not home.",
     ANGLES(0, FAR)},
    {"breach", KIND(WEAPON, breach), "no", "The weapon's shots pass through shields.", SWITCH,
     NEEDS(SHIELDS_ABOUT)},
    {"aim-error", KIND(WEAPON, aim_error), "0",
     "Each shot misses its aim by a random angle of up to this many degrees to either side.",
     ANGLE(0, 180)},
    {"drag", KIND(WEAPON, drag), "0",
     "The speed, in pixels a tick, that a shot loses in each tick. A shot vanishes when it stops.",
     REAL(0, MAX_SPEED)},
    {"windage", KIND(WEAPON, windage), "1",
     "The share of the arena's `wind` that acts on the weapon's shots.", SHARE(0, 10), NEEDS(WIND)},
    {"charge", KIND(WEAPON, charge), "0",
     "The number of ticks that the weapon takes to charge fully. If it is above 0, the player "
     "holds the fire key to charge, and releases it to shoot.",
     TICKS(0, LONG), NEEDS(OWN_WEAPON)},
    {"charge-speed", KIND(WEAPON, charge_speed), "3",
     "Multiplies the speed of a fully charged shot. A partly charged shot gains in proportion.",
     REAL(1, 100), NEEDS(CHARGE)},
    {"charge-damage", KIND(WEAPON, charge_damage), "3",
     "Multiplies the damage of a fully charged shot. A partly charged shot gains in proportion, "
     "and its damage is rounded down.",
     REAL(1, 100), NEEDS(CHARGE)},

    /* The look */
    {"title", KIND(CHASER, title), "",
     "What the chaser is called in messages on screen, as in `a dart`. Default: the section's "
     "name.",
     TEXT, LOOKS},
    {"advice", KIND(CHASER, advice), "",
     "A tip on how to beat the chaser, which is shown when it takes the player's last life.", TEXT,
     LOOKS},
    {"color", KIND(PLAYER, color), "#c80000", "The ship's colour.", COLOR, LOOKS},
    {"color", KIND(CHASER, color), "#0275fa", "The chaser's colour.", COLOR, LOOKS},
    {"color", KIND(WEAPON, color), "#c0c000", "The colour of the weapon's shots.", COLOR, LOOKS},
    {"color", KIND(ALLY | PICKUP, color), "#62e6a8", "The colour of the ally or the pickup.", COLOR,
     LOOKS},
    {"line", KIND(SHIPS, line), "20",
     "The length, in pixels, of the line that shows the body's heading. Unless this is set, a body "
     "with a `sprite` has no line.",
     PIXELS(0, MAX_SPEED), LOOKS},
    {"line", KIND(WEAPON, line), "3", "The length, in pixels, of the line that a shot is drawn as.",
     PIXELS(0, MAX_SPEED), LOOKS},
    {"trail", KIND(SHIPS, trail), "30",
     "The number of ticks for which the body's path stays visible behind it.", TICKS(0, 240),
     LOOKS},
    {"trail", KIND(WEAPON, trail), "3",
     "The number of ticks for which a shot's path stays visible behind it.", TICKS(0, 240), LOOKS},
    {"road", KIND(UNITS | PICKUP, road), "0",
     "The width, in pixels, of a road that is drawn on the floor along the body's `route`.",
     PIXELS(0, MAX_SIDE), LOOKS, NEEDS(ROUTE)},
    {"shape", KIND(SHIPS, shape), "circle",
     "The shape that the body is drawn as. A `rock` is an uneven polygon, which `corners` and "
     "`roughness` describe. Collisions always use the body's circle.",
     CHOICE(SHAPES), LOOKS, NEEDS(NO_SPRITE)},
    {"outline", KIND(SHIPS | PICKUP, outline), "none",
     "A custom shape for the body, as a list of corners such as `0 1.5, 140 1, 220 1`. Each is an "
     "angle from the body's heading, and a distance from its centre as a multiple of its radius.",
     OUTLINE, LOOKS, NEEDS(NO_SPRITE)},
    {"trim", KIND(SHIPS, ornaments), "none",
     "Ornaments that are added to the drawing of the body: two swept-back `fins`, a `ring`, twelve "
     "`spikes`, a pulsing `core`, a `chevron` in front, a diagonal `cross`, or three small circles "
     "inside (`cells`).",
     FLAGS(ORNAMENTS), LOOKS, NEEDS(NO_SPRITE)},
    {"mantle", KIND(CHASER, mantle), "none",
     "Large glass-like decorations on the chaser, which take no part in collisions: a wedge in "
     "front (`plough`), a hood with a backbone that joins its `tail` (`spine`), a pair of "
     "`wings`, a honeycomb (`comb`), swept blades and a forked tail (`scythes`), or a ring of "
     "flames (`corona`). A boss loses some each time that it splits into another boss.",
     CHOICE(MANTLES), LOOKS},
    {"corners", KIND(SHIPS, corners), "10",
     "The number of corners of a body that is drawn as a rock.", WHOLE(3, MAX_CORNERS), LOOKS,
     NEEDS(ROCK)},
    {"roughness", KIND(SHIPS, roughness), "0.3",
     "The corners of a rock lie inside or outside its circle by up to this share of its radius.",
     SHARE(0, 1), LOOKS, NEEDS(ROCK)},
    {"sprite", KIND(SHIPS | PICKUP, sprite), "",
     "The file name of a PNG or SVG sprite sheet, which is drawn in place of the body's shape.",
     TEXT, LOOKS},
    {"frames", KIND(SHIPS | PICKUP, frames), "1",
     "The number of animation frames in the sprite sheet, counting all of its rows.", WHOLE(1, 256),
     LOOKS, NEEDS(SPRITE)},
    {"frame-rows", KIND(SHIPS | PICKUP, frame_rows), "1",
     "The number of rows of frames in the sprite sheet. The last row need not be full.",
     WHOLE(1, 256), LOOKS, NEEDS(FRAMES)},
    {"frame-gap", KIND(SHIPS | PICKUP, frame_gap), "0",
     "The gap between two frames of the sprite sheet, in the sheet's pixels.", WHOLE(0, 4096),
     LOOKS, NEEDS(FRAMES)},
    {"frame-margin", KIND(SHIPS | PICKUP, frame_margin), "0",
     "The margin between the sprite sheet's edge and its frames, in the sheet's pixels.",
     WHOLE(0, 4096), LOOKS, NEEDS(SPRITE)},
    {"pixel-art", KIND(SHIPS | PICKUP, pixel_art), "auto",
     "Whether the sprite's pixels are drawn as sharp squares. `auto` means `yes` for a PNG whose "
     "frames measure 32 pixels or less, and otherwise `no`.",
     CHOICE(PIXEL_ARTS), LOOKS, NEEDS(SPRITE)},
    {"frame-ticks", KIND(SHIPS | PICKUP, frame_ticks), "8",
     "The number of ticks for which each frame of the sprite is shown.", TICKS(1, LONG), LOOKS,
     NEEDS(FRAMES)},
    {"sprite-size", KIND(SHIPS | PICKUP, sprite_size), "3",
     "The size at which the sprite is drawn: the longer side of a frame, as a multiple of the "
     "body's `radius`.",
     REAL(0.1, 20), LOOKS, NEEDS(SPRITE)},
    {"sprite-heading", KIND(SHIPS, sprite_heading), "0",
     "The direction that the picture faces in the sprite sheet, in compass degrees.",
     ANGLE(-FAR, FAR), LOOKS, NEEDS(SPRITE)},
    {"voice", KIND(UNITS, voice), "none",
     "With `groan`, bodies of this kind groan from time to time. With `none` they make no sound of "
     "their own.",
     CHOICE(VOICES), LOOKS},
    {"sound", KIND(CHASER | PICKUP | WEAPON, sound.name), "",
     "The name of a WAV, Ogg Vorbis or MP3 file. It plays when the weapon fires, the chaser dies "
     "or the pickup is taken.",
     TEXT, LOOKS},
};

const int KEY_COUNT = COUNT_OF(KEYS);
_Static_assert(COUNT_OF(KEYS) <= MAX_KEYS, "raise MAX_KEYS");
