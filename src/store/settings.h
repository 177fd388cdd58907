/* What the player has chosen, and settings.ini. See docs/playing.md. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "base/problem.h"
#include "input/bindings.h"

/* In the order of the menu and of a new file: the game, the controls, the sound and the picture. */
typedef enum {
    SETTING_DIFFICULTY,
    SETTING_SPEED,
    SETTING_GHOST,
    SETTING_AUTO_FIRE,
    SETTING_MOUSE,
    SETTING_STICK,
    SETTING_RUMBLE,
    SETTING_EFFECTS,
    SETTING_MUSIC,
    SETTING_FULLSCREEN,
    SETTING_TEXT_SIZE,
    SETTING_LOOK,
    SETTING_DETAIL,
    SETTING_EFFECT_STRENGTH,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_PALETTE,
    SETTING_THEME,
    SETTING_COUNT,
} Setting;

/* The values of SETTING_LOOK. */
typedef enum {
    LOOK_NEON,
    LOOK_CLASSIC
} LookName;

/* The values of SETTING_DETAIL. */
typedef enum {
    LEVEL_AUTO,
    LEVEL_FULL,
    LEVEL_NO_BLOOM,
    LEVEL_PLAIN,
    LEVEL_HALF_SIZE,
    LEVEL_HALF_PLAIN,
} DetailLevel;

/* A setting is one of some words or, if it has none, a percentage. */
typedef struct {
    const char *name, *label, *help;
    int usual;
    const char *const *words;
    int low, high;
} SettingInfo;

extern const SettingInfo SETTINGS[SETTING_COUNT];
extern const char *const SETTING_SWITCH[]; /* the words of one that is on or off */

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* The next value up (1) or down (-1), going round at the ends if `round`. */
void settings_step(Settings *settings, Setting setting, int way, bool round);

/* Both leave in `notice` what the user should be told, or nothing. */
void settings_load(Settings *settings, const char *folder, Problem *notice);

/* Writes only where `settings` differs from `saved`, which is what this game last loaded or saved,
 * and is brought up to date. What another game or an editor has put in the file stays. */
void settings_save(const Settings *settings, Settings *saved, const char *folder, Problem *notice);

#endif
