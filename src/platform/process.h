/* The game's own process: signals that ask it to stop, its standard streams and its environment. A
 * signal only sets a flag, so that the game can save before it exits. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include <stdbool.h>

/* Call this first in main. After it, a write to a closed pipe or a full disk returns an error, and
 * does not kill the process. */
void process_begin(void);

/* Whether a signal has asked the program to stop: Ctrl-C, a closed terminal, or a plain kill. */
bool process_is_asked_to_stop(void);

/* Call these once everything is saved. If a signal asked the process to stop, or it wrote to a
 * closed pipe, it now dies of that signal, as a shell expects. Otherwise they return. */
void process_obey_signal(void);
void process_obey_closed_pipe(void);

/* Whether the environment names a folder for the user's data. Call SDL_GetPrefPath only if it does.
 */
bool process_has_home(void);

/* Calls a function with standard error switched off, and returns its result. It is for libraries,
 * such as ALSA, that print noise there. */
bool process_call_silently(bool (*call)(void));

#endif
