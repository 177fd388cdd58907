/* This process, and what it was started with. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include <stdbool.h>

/* Call first. Afterwards a write that fails is an error to report, and never ends the process. */
void process_begin(void);

/* Whether a signal has asked the program to stop: Ctrl-C, a closed terminal, or a plain kill. */
bool process_is_asked_to_stop(void);

/* Call when all is saved. These do not return if there was such a signal, or a write to a closed
 * pipe: the process then ends as it would have at that moment. */
void process_obey_signal(void);
void process_obey_closed_pipe(void);

/* Whether the environment names a home. SDL_GetPrefPath may be called only if it does. */
bool process_has_home(void);

/* Calls a library that prints what nobody needs on standard error, and returns its result. */
bool process_call_silently(bool (*call)(void));

#endif
