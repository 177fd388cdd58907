/* The player's settings and key bindings, which are stored in settings.ini. docs/playing.md lists
 * them.
 *
 * To add a setting, add a value to Setting and a row to SETTINGS in settings.c. The settings menu
 * and the file are both driven by that table. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "base/problem.h"
#include "input/bindings.h"

/* The order here is the order in the menu and in a new file. */
typedef enum {
    SETTING_DIFFICULTY,
    SETTING_SPEED,
    SETTING_GHOST,
    SETTING_AUTO_FIRE,
    SETTING_MOUSE,
    SETTING_STICK,
    SETTING_RUMBLE,
    SETTING_SWAP_THUMBS,
    SETTING_EFFECTS,
    SETTING_MUSIC,
    SETTING_FULLSCREEN,
    SETTING_TEXT_SIZE,
    SETTING_LOOK,
    SETTING_DETAIL,
    SETTING_RENDERER,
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

/* The values of SETTING_RENDERER. */
typedef enum {
    RENDERER_AUTO,
    RENDERER_GPU,
    RENDERER_CPU
} RendererName;

/* Describes one setting. Its value is an index into `words` or, if `words` is NULL, a percentage.
 */
typedef struct {
    const char *name;  /* its name in the file */
    const char *label; /* its name in the menu */
    const char *help;
    int usual; /* the default value */
    const char *const *words;
    int low, high; /* the least and the greatest value */
} SettingInfo;

extern const SettingInfo SETTINGS[SETTING_COUNT];

/* `values` is indexed by Setting. */
typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Moves a setting to its next value, up (`way` is 1) or down (-1). If `round`, it wraps round at
 * the ends. */
void settings_step(Settings *settings, Setting setting, int way, bool round);

/* Reads settings.ini. A setting that is not there gets its default. `notice` gets a message to show
 * to the user, which is empty if all went well. */
void settings_load(Settings *settings, const char *folder, Problem *notice);

/* Saves the settings that differ from `saved`, which is what this game last loaded or saved, and
 * then updates `saved`. So changes that another running game or an editor has made to the file are
 * kept. `notice` is as for settings_load. */
void settings_save(const Settings *settings, Settings *saved, const char *folder, Problem *notice);

#endif
