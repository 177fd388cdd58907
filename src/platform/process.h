/* This process, and what it was started with. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include <stdbool.h>

/* Call first. Afterwards a write that fails is an error to report, and never ends the process. */
void process_begin(void);

/* Whether the environment names a home. SDL_GetPrefPath may be called only if it does. */
bool process_has_home(void);

/* Calls a library that prints what nobody needs on standard error, and returns its result. */
bool process_call_silently(bool (*call)(void));

#endif
