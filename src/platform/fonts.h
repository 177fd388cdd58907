/* Where this system keeps its fonts. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

/* The files to try, best first; NULL past the last. */
const char *fonts_candidate(int index);

#endif
