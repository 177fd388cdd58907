/* A new key is one row here, one field in arena.h and one row in docs/arenas.md. */
#include "arena/keys.h"

const char *const SECTION_NAMES[] = {"arena",   "player", "chaser",     "ally", "pickup",
                                     "weapon",  "wave",   "difficulty", "wall", "act",
                                     "upgrade", "hull",   NULL};

/* Each list is in the order of its enum. */
const char *const EDGE_NAMES[] = {"stop", "wrap", "bounce", "open", NULL};
static const char *const GOALS[] = {"none", "clear", "score", NULL};
static const char *const CONTROLS[] = {"rotate",  "cruise", "throttle", "four-way",
                                       "pointer", "aim",    "orders",   NULL};
static const char *const AIMS[] = {"target", "lead", "ahead", "spin", "curve", NULL};
static const char *const SHAPES[] = {"circle", "square", "rock", NULL};
static const char *const PIXEL_ARTS[] = {"auto", "yes", "no", NULL};
static const char *const TURNS[] = {"both", "left", "right", NULL};
static const char *const TRIGGERS[] = {"gun",  "turn",     "reversal",  "brake",
                                       "bump", "spin-out", "loop-kill", NULL};
static const char *const PACES[] = {"evenly", "in-turn", NULL};
static const char *const ORNAMENTS[] = {"fins",    "ring",  "spikes", "core",
                                        "chevron", "cross", "cells",  NULL};
static const char *const RANKINGS[] = {"none", "score", "time", NULL};
static const char *const VOICES[] = {"none", "groan", NULL};
static const char *const GUIDES[] = {"bearing", "parts", "range", "aim", NULL};
static const char *const FORMULAS[] = {"none", "unit-vector", "length", "velocity", "parts",  "arc",
                                       "step", "bearing",     "polar",  "drift",    "rotate", NULL};
const char *const CONVENTION_NAMES[] = {"compass", "maths", "screen", NULL};
static const char *const ENTRANCES[] = {"anywhere", "border", "gate", NULL};
static const char *const TOUCHES[] = {"none", "stop", "hurt", NULL};
static const char *const BEHAVIORS[] = {"chase", "flee",      "intercept", "hit-and-run", "orbit",
                                        "drift", "stand-off", "follow",    "cut",         NULL};
static const char *const READOUTS[] = {
    "heading", "chaser",     "bearing", "distance", "unit-vector", "status", "speed",
    "charge",  "wind",       "allies",  "ai",       "chasers",     "shots",  "time",
    "score",   "multiplier", "weapon",  "wave",     "lives",       NULL};

enum {
    PLAYER = 1 << SECTION_PLAYER,
    CHASER = 1 << SECTION_CHASER,
    WEAPON = 1 << SECTION_WEAPON,
    PICKUP = 1 << SECTION_PICKUP,
    ALLY = 1 << SECTION_ALLY,
    UNITS = CHASER | ALLY, /* bodies that steer themselves */
    SHIPS = PLAYER | UNITS,

    FAR = 1000000,  /* pixels, degrees or points */
    LONG = 1000000, /* ticks: over four hours */
};

#define ARENA(field) 1 << SECTION_ARENA, offsetof(Arena, field)
#define WAVE(field) 1 << SECTION_WAVE, offsetof(Wave, field)
#define WALL(field) 1 << SECTION_WALL, offsetof(WallKind, field)
#define ACT(field) 1 << SECTION_ACT, offsetof(Act, field)
#define UPGRADE(field) 1 << SECTION_UPGRADE, offsetof(Upgrade, field)
#define HULL(field) 1 << SECTION_HULL, offsetof(Hull, field)
#define KIND(sections, field) sections, offsetof(Kind, field)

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
#define SQUADS .type = KEY_SQUADS, .refers_to = SECTION_CHASER
#define OUTLINE .type = KEY_OUTLINE
#define NEEDS(need) .needs = NEED_##need
#define LOOKS .only_looks = true
#define LINK(section) .type = KEY_LINK, .refers_to = (section)

const Key KEYS[] = {
    /* The arena */
    {"title", ARENA(title), NULL, "Its name on screen. Default: the file's name.", TEXT, LOOKS},
    {"about", ARENA(about), "", "One line on what it is, for lists.", TEXT, LOOKS},
    {"lesson", ARENA(lesson), "",
     "What it teaches. An arena that has this is a lesson, with a panel beside it.", TEXT, LOOKS},
    {"ending", ARENA(ending), "", "What the result says after a win.", TEXT, LOOKS},
    {"order", ARENA(order), "1000", "Its place in lists, lowest first.", WHOLE(0, FAR), LOOKS},
    {"width", ARENA(width), "640", "In pixels.", PIXELS(16, MAX_SIDE)},
    {"height", ARENA(height), "480", "In pixels.", PIXELS(16, MAX_SIDE)},
    {"edges", ARENA(edges), "stop", "What the border does to a body.", CHOICE(EDGE_NAMES)},
    {"goal", ARENA(goal), "none", "How the game is won.", CHOICE(GOALS)},
    {"target", ARENA(target), "10", "The score that wins.", WHOLE(1, FAR), NEEDS(GOAL_SCORE)},
    {"ranking", ARENA(ranking), NULL,
     "What its top ten goes by. Default: `time` if it has a goal, `score` if anything can hurt, "
     "else `none`.",
     CHOICE(RANKINGS)},
    {"wind", ARENA(wind), "0", "What the wind adds to a shot's velocity in each tick.", REAL(0, 10),
     NEEDS(SHOTS)},
    {"wind-heading", ARENA(wind_heading), "90", "Where it blows to.", ANGLE(-FAR, FAR),
     NEEDS(WIND)},
    {"try", ARENA(exercise), "", "One thing to try, in a lesson's panel.", TEXT, LOOKS,
     NEEDS(LESSON)},
    {"formula", ARENA(formula), "none", "The formula that a lesson shows, with the live numbers.",
     CHOICE(FORMULAS), LOOKS, NEEDS(LESSON)},
    {"convention", ARENA(convention), "compass",
     "How angles are shown. Files and traces always use `compass`.", CHOICE(CONVENTION_NAMES),
     LOOKS},
    {"guides", ARENA(guides), "none",
     "Lines drawn on the arena: the bearing, the velocity's parts, allies' range, the aim.",
     FLAGS(GUIDES), LOOKS},
    {"readouts", ARENA(readouts), "ai, chasers, score, lives", "The live figures on screen.",
     FLAGS(READOUTS), LOOKS},
    {"rose", ARENA(rose), "no", "Draws a compass rose.", SWITCH, LOOKS},

    {"music", ARENA(music), "no", "Plays music that builds with the danger.", SWITCH, LOOKS},
    {"impact", ARENA(impact), "no", "A big hit shakes the picture, and stills it for a few ticks.",
     SWITCH, LOOKS},
    {"coach", ARENA(coach), "no",
     "The first wave teaches the keys or, where there are spin-outs, the moves.", SWITCH, LOOKS},

    /* Scoring */
    {"overshoot", ARENA(overshoot), "0",
     "A hunter that misses the moving player by less than this raises the multiplier; 0 for no "
     "multiplier.",
     PIXELS(0, MAX_SIDE), NEEDS(HUNTER)},
    {"overshoot-score", ARENA(overshoot_score), "0", "Points for that.", WHOLE(0, FAR),
     NEEDS(OVERSHOOT)},
    {"dodge-speed", ARENA(dodge_speed), "0",
     "Nothing spins out on a ship that is slower than this.", REAL(0, MAX_SPEED), NEEDS(SPINNERS)},
    {"fresh-turn", ARENA(fresh_turn), "0",
     "Nor on one that has turned one way for longer than this; 0 for no limit.", TICKS(0, LONG),
     NEEDS(SPINNERS)},
    {"break-ticks", ARENA(break_ticks), "0",
     "A spin-out raises the multiplier only if the ship has been turning for this long.",
     TICKS(0, LONG), NEEDS(SPINNERS)},
    {"top-multiplier", ARENA(top_multiplier), "9",
     "The highest that it goes. Losing a life resets it.", WHOLE(1, 100), NEEDS(OVERSHOOT)},
    {"multiplier-time", ARENA(multiplier_time), "600",
     "It drops by one after this many ticks without an overshoot.", TICKS(1, LONG),
     NEEDS(OVERSHOOT)},
    {"behind-bonus", ARENA(behind_bonus), "1", "A kill from behind is worth this many times more.",
     WHOLE(1, 100)},
    {"wall-bonus", ARENA(wall_bonus), "1", "So is a crash or a wreck.", WHOLE(1, 100),
     NEEDS(CRASHES)},

    {"loop-bonus", ARENA(loop_bonus), "0",
     "Each kill in a loop is worth this share more than the one before, up to ten times.",
     SHARE(0, 10), NEEDS(WAKE)},
    {"loop-size", ARENA(loop_size), "0",
     "A loop with less area than a circle of this radius gets that much less of the bonus.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},

    /* Waves */
    {"repeat", ARENA(repeat), "none",
     "The wave to go back to after the last, for a game without end.", LINK(SECTION_WAVE)},
    {"growth", ARENA(growth), "0", "Each repeat brings this share more bodies.", SHARE(0, 10),
     NEEDS(REPEAT)},
    {"speedup", ARENA(speedup), "0",
     "Each repeat makes new chasers this share faster, in speed and in turn.", SHARE(0, 10),
     NEEDS(REPEAT)},
    {"fresh-waves", ARENA(fresh_waves), "no",
     "A wave is cleared when only what it keeps is left, or its last boss is dead. When it ends, "
     "all that is left goes.",
     SWITCH},
    {"clear-lives", ARENA(clear_lives), "0", "Extra lives for clearing a wave before its `time`.",
     WHOLE(0, 9)},
    {"haste-bonus", ARENA(haste_bonus), "0",
     "Points, times the multiplier, for each second of its `time` or `overtime` that is then left.",
     WHOLE(0, FAR)},
    {"enemy-speed", ARENA(enemy_speed), "1",
     "Every chaser's speed and turn are multiplied by this, so its circle stays.", SHARE(0, 10)},
    {"enemy-count", ARENA(enemy_count), "1",
     "So is each count in a wave's `spawn`, but for bosses.", SHARE(0, 10)},
    {"rounds", ARENA(rounds), "1", "A win opens the next round, up to this one.",
     WHOLE(1, MAX_ROUNDS)},
    {"round-speed", ARENA(round_speed), "0",
     "Each round after the first adds this to `enemy-speed`.", SHARE(0, 1), NEEDS(ROUNDS)},
    {"round-count", ARENA(round_count), "0", "And this to `enemy-count`.", SHARE(0, 1),
     NEEDS(ROUNDS)},
    {"title", WAVE(title), "", "Shown as it begins.", TEXT, LOOKS},
    {"spawn", WAVE(spawn), "none", "What it brings.", SQUADS},
    {"rest", WAVE(rest), "0", "Quiet ticks before the first body comes.", TICKS(0, LONG)},
    {"over", WAVE(over), "0", "Its bodies come evenly over this many ticks.", TICKS(0, LONG)},
    {"pace", WAVE(pace), "evenly",
     "With `in-turn`, the items of `spawn` come one after another, each all at once.",
     CHOICE(PACES), NEEDS(OVER)},
    {"time", WAVE(time), "0",
     "The next wave comes after this many ticks, cleared or not; 0 waits for ever.", TICKS(0, LONG),
     NEEDS(NEXT_WAVE)},
    {"lives", WAVE(lives), "0", "Extra lives that it gives.", WHOLE(0, 9)},
    {"weapon", WAVE(weapon), "none", "The player's weapon from this wave on.",
     LINK(SECTION_WEAPON)},

    {"slot", WAVE(slot), "0",
     "Of the waves that have the same number here, the seed chooses one; 0 for a place of its own.",
     WHOLE(0, FAR)},
    {"keep", WAVE(keep), "none",
     "So many of these are kept alive until all of `spawn` has come or, with `fresh-waves`, to the "
     "end.",
     SQUADS},
    {"rest-until-kill", WAVE(rest_until_kill), "no", "The first kill ends its `rest`.", SWITCH},
    {"overtime", WAVE(overtime), "0",
     "After this long nothing but a boss scores, and every chaser gains 2% of speed and 4% of turn "
     "a second; 0 for never.",
     TICKS(0, LONG)},
    {"act", WAVE(act), "none", "The act that it belongs to.", LINK(SECTION_ACT)},

    /* Acts */
    {"title", ACT(title), "", "Shown with each of its waves.", TEXT, LOOKS},
    {"color", ACT(color), "#2a4675", "The colour of its ground.", COLOR, LOOKS},

    /* Walls */
    {"count", WALL(count), "1", "How many there are.", WHOLE(0, MAX_WALLS)},
    {"x", WALL(x), NULL, "One end, or a pillar's centre. Default: anywhere.",
     PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"y", WALL(y), NULL, "Likewise.", PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"x2", WALL(x2), NULL, "Its other end. Default: as `x`, so that it is a pillar.",
     PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"y2", WALL(y2), NULL, "Likewise.", PLACES(-MAX_SIDE, 2 * MAX_SIDE)},
    {"length", WALL(length), "0",
     "In place of `x2` and `y2`: it reaches half this far to each side of `x` and `y`.",
     PLACES(0, MAX_SIDE), NEEDS(ONE_END)},
    {"heading", WALL(heading), "0..360", "The way that it then lies.", ANGLES(-FAR, FAR),
     NEEDS(LENGTH)},
    {"radius", WALL(radius), "10", "Half its thickness.", PLACES(0, MAX_SIDE / 4.0)},
    {"safe-distance", WALL(safe_distance), "0",
     "Where its place is drawn, it keeps this far from the player.", PIXELS(0, MAX_SIDE)},
    {"spacing", WALL(spacing), "0",
     "And this far from other walls. One that finds no such place is left out.",
     PIXELS(0, MAX_SIDE)},
    {"act", WALL(act), "none",
     "It stands only in the waves of this act, and is placed anew for each.", LINK(SECTION_ACT)},
    {"color", WALL(color), "#5f86c8", "Its colour.", COLOR, LOOKS},

    /* Hulls */
    {"title", HULL(title), "", "Its name on screen. Default: the section's.", TEXT, LOOKS},
    {"about", HULL(about), "", "How it flies, in a line.", TEXT, LOOKS},
    {"earned-at", HULL(earned_at), "0", "It is earned by reaching this wave in a ranked run.",
     WHOLE(0, FAR), LOOKS},

    /* Upgrades */
    {"title", UPGRADE(title), "", "Its name on screen. Default: the section's.", TEXT, LOOKS},
    {"about", UPGRADE(about), "", "What it does, in a line.", TEXT, LOOKS},
    {"picture", UPGRADE(picture), "none", "Its small picture.", .type = KEY_SKETCH, LOOKS},
    {"color", UPGRADE(color), "#62e6a8", "The colour of its gate.", COLOR, LOOKS},
    {"owned", UPGRADE(owned), "no", "The player has it from the start.", SWITCH},
    {"lives", UPGRADE(lives), "0", "Extra lives that it gives, whatever `most-lives` says.",
     WHOLE(0, 9)},
    {"weapon", UPGRADE(weapon), "none", "A further weapon.", LINK(SECTION_WEAPON)},
    {"trigger", UPGRADE(trigger), "gun", "What fires that.", CHOICE(TRIGGERS), NEEDS(OWN_GUN)},
    {"angle", UPGRADE(angle), "0", "From the ship's heading; in a turn, toward its inside.",
     ANGLE(-360, 360), NEEDS(OWN_GUN)},
    {"speed", UPGRADE(perks.speed), "0", "The ship's speed grows by this share.", SHARE(-0.9, 4)},
    {"turn", UPGRADE(perks.turn), "0", "So does its turn.", SHARE(-0.9, 4)},
    {"fire-rate", UPGRADE(perks.fire_rate), "0", "So does its gun's rate of fire.", SHARE(0, 10)},
    {"pierce", UPGRADE(perks.pierce), "0", "Its shots kill this many more.", WHOLE(0, 10)},
    {"curve", UPGRADE(perks.curve), "0",
     "Its shots keep this share of the turn that it was making.", SHARE(0, 4)},
    {"homing", UPGRADE(perks.homing), "0", "Its shots home at this many more degrees a tick.",
     ANGLE(0, 180)},
    {"ricochet", UPGRADE(perks.ricochet), "0", "Its shots bounce off this many walls or borders.",
     WHOLE(0, 100)},
    {"wake", UPGRADE(perks.wake), "0", "Its wake is this much longer.", TICKS(0, MAX_WAKE),
     NEEDS(WAKE)},
    {"loop-damage", UPGRADE(perks.loop_damage), "0", "Its loops do this much more.", WHOLE(0, FAR),
     NEEDS(WAKE)},
    {"loop-reach", UPGRADE(perks.loop_reach), "0", "They close from this much further.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},
    {"burn", UPGRADE(perks.burn), "0",
     "Its wake burns up to so many unshielded chasers a second, by 1 each.", REAL(0, 60),
     NEEDS(WAKE)},
    {"echo", UPGRADE(perks.echo), "0", "A loop strikes again after this long.", TICKS(0, LONG),
     NEEDS(WAKE)},
    {"well", UPGRADE(perks.well), "0",
     "For three seconds a loop's middle pulls chasers in at this speed.", REAL(0, MAX_SPEED),
     NEEDS(WAKE)},
    {"shockwave", UPGRADE(perks.shockwave), "0",
     "A loop that kills spins out the hunters within this distance of the ship.",
     PIXELS(0, MAX_SIDE), NEEDS(WAKE)},
    {"guard", UPGRADE(perks.guard), "0",
     "A loop that kills this many gives a guard, which takes the next hit.", WHOLE(0, FAR),
     NEEDS(WAKE)},
    {"spin-out", UPGRADE(perks.spin_out), "0", "Spin-outs last this much longer.", TICKS(0, LONG),
     NEEDS(SPINNERS)},
    {"overshoot", UPGRADE(perks.overshoot), "0", "They happen from this much further.",
     PIXELS(0, MAX_SIDE), NEEDS(SPINNERS)},
    {"blast", UPGRADE(perks.blast), "0",
     "A wrecked hunter does 1 to every chaser within this distance.", PIXELS(0, MAX_SIDE),
     NEEDS(SPINNERS)},
    {"domino", UPGRADE(perks.domino), "0", "A wreck spins out the hunters within this distance.",
     PIXELS(0, MAX_SIDE), NEEDS(SPINNERS)},
    {"magnet", UPGRADE(perks.magnet), "0",
     "A spun hunter turns toward the nearest chaser at this many degrees a tick.", ANGLE(0, 180),
     NEEDS(SPINNERS)},
    {"field", UPGRADE(perks.field), "0",
     "Within this distance of the ship, hunters turn half as fast.", PIXELS(0, MAX_SIDE),
     NEEDS(SPINNERS)},
    {"ram", UPGRADE(perks.ram), "0",
     "For this long after a spin-out, the ship does 1 to what it touches, and is not hurt.",
     TICKS(0, LONG), NEEDS(SPINNERS)},

    /* Where a body starts, and how it moves */
    {"count", KIND(UNITS | PICKUP, count), "1", "How many there are at the start.",
     WHOLE(0, MAX_BODIES)},
    {"x", KIND(SHIPS | PICKUP, x), NULL,
     "Where it starts. Default: the centre for the player, anywhere for the rest.",
     PLACES(-FAR, FAR), NEEDS(PLACE)},
    {"y", KIND(SHIPS | PICKUP, y), NULL, "Likewise; y grows downward.", PLACES(-FAR, FAR),
     NEEDS(PLACE)},
    {"heading", KIND(PLAYER, heading), "0", "At the start: 0 is up, 90 is right.",
     ANGLES(-FAR, FAR)},
    {"heading", KIND(UNITS, heading), "0..360", "At the start: 0 is up, 90 is right.",
     ANGLES(-FAR, FAR), NEEDS(PLACE)},
    {"speed", KIND(PLAYER, speed), "4", "Pixels a tick.", PLACES(0, MAX_SPEED), NEEDS(MOVING_SHIP)},
    {"speed", KIND(UNITS, speed), "2", "Pixels a tick.", PLACES(0, MAX_SPEED)},
    {"turn", KIND(SHIPS, turn), "3", "Degrees a tick; 180 or more turns on the spot.",
     ANGLES(0, FAR)},
    {"radius", KIND(SHIPS | PICKUP, radius), "3",
     "Of the circle that hits use; at most a quarter of the shorter side.",
     PLACES(0, MAX_SIDE / 4.0)},
    {"edges", KIND(SHIPS, edges), NULL, "Its own edge rule. Default: the arena's.",
     CHOICE(EDGE_NAMES)},
    {"weapon", KIND(SHIPS | PICKUP, weapon), "none", "What it fires; for a pickup, what it gives.",
     LINK(SECTION_WEAPON)},

    /* The player */
    {"control", KIND(PLAYER, control), "rotate", "How the keys and the pointer move it.",
     CHOICE(CONTROLS)},
    {"lives", KIND(PLAYER, lives), "3", "The game is lost when none is left.", WHOLE(1, FAR)},
    {"most-lives", KIND(PLAYER, most_lives), "1000000", "Extra lives stop at this many.",
     WHOLE(1, MAX_LIVES)},
    {"grace", KIND(PLAYER, grace), "120", "Safe ticks after losing a life.", TICKS(0, LONG)},

    {"wake", KIND(PLAYER, wake), "0", "For how long its path can be closed into a loop.",
     TICKS(0, MAX_WAKE)},
    {"loop-damage", KIND(PLAYER, loop_damage), "1",
     "What each chaser inside a loop takes, shielded or not.", WHOLE(0, FAR), NEEDS(WAKE)},
    {"loop-reach", KIND(PLAYER, loop_reach), "0",
     "A loop closes from this much further than the ship's radius.", PIXELS(0, MAX_SIDE),
     NEEDS(WAKE)},
    {"inertia", KIND(PLAYER, inertia), "0",
     "The share of its velocity that it keeps from tick to tick.", SHARE(0, 1), NEEDS(MOVING_SHIP)},
    {"turn-start", KIND(PLAYER, turn_start), "1", "The turn in the first tick of a press.",
     ANGLE(0, 180), NEEDS(RAMP)},
    {"turn-ramp", KIND(PLAYER, turn_ramp), "0",
     "The tick of a press in which the turn reaches `turn`; 0 for at once.", TICKS(0, LONG),
     NEEDS(ROTATE)},
    {"brake", KIND(PLAYER, brake), "1", "The share of its speed that is left while `down` is held.",
     SHARE(0, 1), NEEDS(ROTATE)},
    {"brake-turn", KIND(PLAYER, brake_turn), "1", "The turn is multiplied by this meanwhile.",
     REAL(0, 10), NEEDS(ROTATE)},
    {"idle", KIND(PLAYER, idle), "0", "The share of its speed that it has without thrust.",
     SHARE(0, 1), NEEDS(ROTATE)},
    {"lean", KIND(PLAYER, lean), "0",
     "It turns this share faster to the right, and as much slower to the left.", SHARE(-1, 1),
     NEEDS(ROTATE)},
    {"throttle", KIND(PLAYER, throttle), "0.1", "The change of speed a tick.", REAL(0, MAX_SPEED),
     NEEDS(THROTTLE)},
    {"speed-limits", KIND(PLAYER, speed_limits), "1..20", "The lowest and highest speed.",
     RANGE(0, MAX_SPEED), NEEDS(THROTTLE)},
    {"glide", KIND(PLAYER, glide), "no", "It follows at its `speed`, not at once.", SWITCH,
     NEEDS(POINTER)},

    /* Chasers and allies */
    {"behavior", KIND(UNITS, behavior), "chase", "Which heading it wants.", CHOICE(BEHAVIORS)},
    {"touch", KIND(CHASER, touch), "none", "What happens when it meets the player.",
     CHOICE(TOUCHES)},
    {"range", KIND(UNITS, range), NULL,
     "The distance at which it orbits, stands off, follows, or turns to run. Default: its weapon's "
     "`range` "
     "if given, else 100.",
     PIXELS(0, FAR), NEEDS(RANGE)},
    {"retreat", KIND(UNITS, retreat), "60", "Ticks for which `hit-and-run` flees.", TICKS(1, LONG),
     NEEDS(HIT_AND_RUN)},
    {"health", KIND(UNITS, health), "1", "The damage that kills it.", WHOLE(1, FAR)},
    {"score", KIND(CHASER | PICKUP, score), "1", "Points for a kill, or for picking it up.",
     WHOLE(0, FAR)},
    {"pressure", KIND(UNITS, pressure), "0",
     "How hard it is pushed out of a crowd; 1 makes a tide.", REAL(0, 100)},

    {"sight", KIND(UNITS, sight), "0",
     "It stays put while its target is further than this; 0 sees everything.", PIXELS(0, FAR)},
    {"dodge", KIND(UNITS, dodge), "0",
     "It steps aside from a shot that is coming from within this distance.", PIXELS(0, FAR),
     NEEDS(SHOTS)},
    {"aim", KIND(UNITS, aim), "target",
     "Which way it fires: at its target, ahead of it, along its heading, along its spin, or ahead "
     "on the ship's curve.",
     CHOICE(AIMS), NEEDS(WEAPON)},
    {"turns", KIND(UNITS, turns), "both", "The ways in which it can turn.", CHOICE(TURNS)},
    {"detour", KIND(UNITS, detour), "0",
     "It steers round a wall that is in its way within this distance.", PIXELS(0, MAX_SIDE),
     NEEDS(WALLS)},
    {"shy", KIND(CHASER, shy), "0",
     "Within this angle of the ship's nose it sheers off, so as to come again from behind.",
     ANGLE(0, 180)},
    {"patience", KIND(CHASER, patience), "0",
     "It holds its fire until the ship has stood still, or held or repeated its keys, for this "
     "long.",
     TICKS(0, 10000), NEEDS(WEAPON)},
    {"jam", KIND(CHASER, jam), "0", "Within this distance of it, the ship's turn is halved.",
     PIXELS(0, MAX_SIDE)},
    {"wire", KIND(CHASER, wire), "no",
     "As a link of a `tail`, it is tied to the one before by a wire that hurts, and takes that one "
     "as its target.",
     SWITCH},
    {"launch", KIND(CHASER, launch), "none", "What it sends out now and then.", SQUADS},
    {"launch-ticks", KIND(CHASER, launch_ticks), "120", "How often.", TICKS(1, LONG),
     NEEDS(LAUNCH)},
    {"spin", KIND(UNITS, spin), "0",
     "Degrees a tick by which its shape turns, whatever its heading.", ANGLES(-180, 180)},
    {"split", KIND(CHASER, split), "none", "What is left where it is killed.", SQUADS},
    {"tail", KIND(CHASER, tail), "none",
     "A chain that is born with it. Give the links `behavior = follow`.", SQUADS},
    {"drop", KIND(CHASER, drop), "none",
     "It leaves one of these pickups; the counts are their odds.", .type = KEY_SQUADS,
     .refers_to = SECTION_PICKUP},
    {"drop-chance", KIND(CHASER, drop_chance), "1", "The share of kills that leave one.",
     SHARE(0, 1), NEEDS(DROP)},
    {"shield", KIND(UNITS, shield), "0",
     "The width of an arc that stops shots, in front or turning with its `spin`.", ANGLE(0, 360)},
    {"shields", KIND(UNITS, shields), "1", "How many such arcs are spaced round it.", WHOLE(1, 12),
     NEEDS(SHIELD)},
    {"crash", KIND(CHASER, crash), "no", "A wall or a closed border kills it.", SWITCH,
     NEEDS(CLOSED_EDGES)},
    {"spin-out", KIND(CHASER, spin_out), "0",
     "When it misses the player within `overshoot`, it flies straight and helpless for this long.",
     TICKS(0, LONG), NEEDS(OVERSHOOT)},
    {"wreck-damage", KIND(CHASER, wreck_damage), "1",
     "What it gives meanwhile to each chaser that it touches. A boss takes this from a wall.",
     WHOLE(0, FAR), NEEDS(SPIN_OUT)},
    {"wary", KIND(CHASER, wary), "no", "It does not spin out on a player who is safe after a hit.",
     SWITCH, NEEDS(SPIN_OUT)},
    {"collide", KIND(CHASER, collide), "no", "Two that both have this die when they touch.",
     SWITCH},
    {"boss", KIND(CHASER, boss), "no", "A touch does not spend it, and its health is shown.",
     SWITCH},
    {"stay", KIND(CHASER | PICKUP, stay), "0",
     "It vanishes after this many ticks; 0 stays for ever.", TICKS(0, LONG)},

    /* Pickups */
    {"lives", KIND(PICKUP, lives), "0", "Extra lives that it gives.", WHOLE(0, 9)},
    {"duration", KIND(PICKUP, duration), "0",
     "How long its weapon lasts; 0 for good. Losing a life ends it too.", TICKS(0, LONG),
     NEEDS(WEAPON)},

    /* How they arrive */
    {"pool", KIND(UNITS, pool), NULL,
     "Alive at once; more wait for room. Default: all that the file can bring.",
     WHOLE(0, MAX_BODIES)},
    {"enter", KIND(CHASER, enter), "anywhere",
     "By `x` and `y`, along the border, or together at one place on it.", CHOICE(ENTRANCES)},
    {"gate", KIND(CHASER, gate), "100", "The width of that place.", PIXELS(0, MAX_SIDE),
     NEEDS(GATE)},
    {"safe-distance", KIND(CHASER | PICKUP, safe_distance), "0",
     "It appears no nearer to the player than this.", PIXELS(0, MAX_SIDE)},
    {"warning", KIND(CHASER, warning), "0",
     "Its place is marked for this many ticks before it appears.", TICKS(0, 600)},
    {"respawn", KIND(CHASER | PICKUP, respawn), "no", "Each that goes is replaced.", SWITCH},

    /* Weapons */
    {"speed", KIND(WEAPON, speed), "5", "Of a shot, in pixels a tick.", PLACES(0, MAX_SPEED)},
    {"inherit", KIND(WEAPON, inherit), "1",
     "The share of the shooter's speed that is added to the shot's.", SHARE(0, 10)},
    {"life", KIND(WEAPON, life), "80", "How many moves a shot makes.", TICKS(1, LONG)},
    {"reload", KIND(WEAPON, reload), "10", "Ticks from one shot to the next.", TICKS(1, LONG)},
    {"muzzle", KIND(WEAPON, muzzle), "20", "A shot is born this far ahead of the shooter.",
     PIXELS(0, MAX_SPEED)},
    {"radius", KIND(WEAPON, radius), "2", "Of a shot.", PLACES(0, MAX_SIDE / 4.0)},
    {"pool", KIND(WEAPON, pool), "50", "Shots alive at once; a full pool holds fire.",
     WHOLE(0, MAX_SHOTS)},
    {"edges", KIND(WEAPON, edges), NULL,
     "For its shots. Default: `wrap` where the arena wraps, else `open`.", CHOICE(EDGE_NAMES)},
    {"damage", KIND(WEAPON, damage), "1", "The health that a hit takes.", WHOLE(1, FAR)},
    {"volley", KIND(WEAPON, volley), "1", "Shots fired at once.", WHOLE(1, 360)},
    {"spread", KIND(WEAPON, spread), "0", "A volley shares this angle evenly; 360 is a ring.",
     ANGLE(0, 360), NEEDS(VOLLEY)},
    {"pierce", KIND(WEAPON, pierce), "0", "How many bodies a shot can kill and still fly on.",
     WHOLE(0, MAX_PIERCE)},

    {"range", KIND(WEAPON, range), "1000000",
     "Chasers and allies fire it at a target within this distance.", PIXELS(0, FAR),
     NEEDS(UNIT_SHOOTER)},
    {"turn", KIND(WEAPON, turn), "0",
     "Above 0, a shot homes on the nearest enemy at this many degrees a tick.", ANGLES(0, FAR)},
    {"breach", KIND(WEAPON, breach), "no", "Its shots go through shields.", SWITCH,
     NEEDS(SHIELDS_ABOUT)},
    {"aim-error", KIND(WEAPON, aim_error), "0", "Each shot goes up to this far to either side.",
     ANGLE(0, 180)},
    {"drag", KIND(WEAPON, drag), "0",
     "The speed that a shot loses in each tick. One that has halted is gone.", REAL(0, MAX_SPEED)},
    {"windage", KIND(WEAPON, windage), "1", "The share of the wind that a shot feels.",
     SHARE(0, 10), NEEDS(WIND)},
    {"charge", KIND(WEAPON, charge), "0",
     "Ticks to a full charge. If above 0, the player holds to charge and lets go to fire.",
     TICKS(0, LONG), NEEDS(OWN_WEAPON)},
    {"charge-speed", KIND(WEAPON, charge_speed), "3", "A full charge multiplies the speed by this.",
     REAL(1, 100), NEEDS(CHARGE)},
    {"charge-damage", KIND(WEAPON, charge_damage), "3",
     "A full charge multiplies the damage by this.", REAL(1, 100), NEEDS(CHARGE)},

    /* The look */
    {"title", KIND(CHASER, title), "",
     "What it is called on screen, as in `a dart`. Default: its name.", TEXT, LOOKS},
    {"advice", KIND(CHASER, advice), "", "How to beat it; shown when it has taken the last life.",
     TEXT, LOOKS},
    {"color", KIND(PLAYER, color), "#c80000", "Its colour.", COLOR, LOOKS},
    {"color", KIND(CHASER, color), "#0275fa", "Its colour.", COLOR, LOOKS},
    {"color", KIND(WEAPON, color), "#c0c000", "Its colour.", COLOR, LOOKS},
    {"color", KIND(ALLY | PICKUP, color), "#62e6a8", "Its colour.", COLOR, LOOKS},
    {"line", KIND(SHIPS, line), "20", "The length of its direction line.", PIXELS(0, MAX_SPEED),
     LOOKS},
    {"line", KIND(WEAPON, line), "3", "The length of a shot.", PIXELS(0, MAX_SPEED), LOOKS},
    {"trail", KIND(SHIPS, trail), "30", "Ticks for which its path stays visible.", TICKS(0, 240),
     LOOKS},
    {"trail", KIND(WEAPON, trail), "3", "Ticks for which a shot's path stays visible.",
     TICKS(0, 240), LOOKS},
    {"shape", KIND(SHIPS, shape), "circle", "How it is drawn. Hits always use the circle.",
     CHOICE(SHAPES), LOOKS, NEEDS(NO_SPRITE)},
    {"outline", KIND(SHIPS, outline), "none", "A shape of its own, from polar points.", OUTLINE,
     LOOKS, NEEDS(NO_SPRITE)},
    {"trim", KIND(SHIPS, ornaments), "none", "What is added to its circle.", FLAGS(ORNAMENTS),
     LOOKS, NEEDS(NO_SPRITE)},
    {"corners", KIND(SHIPS, corners), "10", "Of a rock.", WHOLE(3, MAX_CORNERS), LOOKS,
     NEEDS(ROCK)},
    {"roughness", KIND(SHIPS, roughness), "0.3",
     "A rock's corners stray from its circle by up to this share.", SHARE(0, 1), LOOKS,
     NEEDS(ROCK)},
    {"sprite", KIND(SHIPS | PICKUP, sprite), "", "The file name of a PNG or SVG sheet.", TEXT,
     LOOKS},
    {"frames", KIND(SHIPS | PICKUP, frames), "1", "How many there are in the sheet.", WHOLE(1, 256),
     LOOKS, NEEDS(SPRITE)},
    {"frame-rows", KIND(SHIPS | PICKUP, frame_rows), "1",
     "The rows that they are in; the last need not be full.", WHOLE(1, 256), LOOKS, NEEDS(FRAMES)},
    {"frame-gap", KIND(SHIPS | PICKUP, frame_gap), "0", "The pixels between two frames.",
     WHOLE(0, 4096), LOOKS, NEEDS(FRAMES)},
    {"frame-margin", KIND(SHIPS | PICKUP, frame_margin), "0", "The pixels round all the frames.",
     WHOLE(0, 4096), LOOKS, NEEDS(SPRITE)},
    {"pixel-art", KIND(SHIPS | PICKUP, pixel_art), "auto",
     "Its pixels stay sharp squares. With `auto`, in a PNG whose frames are 32 pixels or less.",
     CHOICE(PIXEL_ARTS), LOOKS, NEEDS(SPRITE)},
    {"frame-ticks", KIND(SHIPS | PICKUP, frame_ticks), "8", "How long each frame is shown.",
     TICKS(1, LONG), LOOKS, NEEDS(FRAMES)},
    {"sprite-size", KIND(SHIPS | PICKUP, sprite_size), "3", "The longer side of a frame, in radii.",
     REAL(0.1, 20), LOOKS, NEEDS(SPRITE)},
    {"sprite-heading", KIND(SHIPS, sprite_heading), "0",
     "The way that the drawing faces in the sheet.", ANGLE(-FAR, FAR), LOOKS, NEEDS(SPRITE)},
    {"voice", KIND(UNITS, voice), "none", "A sound that it makes now and then.", CHOICE(VOICES),
     LOOKS},
};

const int KEY_COUNT = COUNT_OF(KEYS);
_Static_assert(COUNT_OF(KEYS) <= MAX_KEYS, "raise MAX_KEYS");
