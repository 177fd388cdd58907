/* The whole of one step of the tutorial, as it is, with its main put aside. Define STEP first. */
#ifndef TUTORIAL_STEP_H
#define TUTORIAL_STEP_H

#include <SDL.h>

int step_main(int argc, char **argv);

#define main step_main
#include STEP // NOLINT(bugprone-suspicious-include)
#undef main

#endif
