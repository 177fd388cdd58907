/* The words for how a game ended. */
#ifndef VIEW_HUD_EPILOGUE_H
#define VIEW_HUD_EPILOGUE_H

#include "sim/world.h"

typedef struct {
    char cause[2 * TEXT_SIZE]; /* "Hit by a dart."; empty if no body took the last life */
    const char *more;          /* how to beat it, or the arena's ending; may be empty */
    const Kind *killer;        /* or NULL */
} Epilogue;

Epilogue epilogue_of(const World *world);

#endif
