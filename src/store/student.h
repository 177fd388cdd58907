/* The name under which work was last handed in. It is the one line of name.txt. */
#ifndef STORE_STUDENT_H
#define STORE_STUDENT_H

#include <stddef.h>

/* `folder` is from store_folder. The name is empty if none is stored, or if it does not fit. */
void student_name_load(const char *folder, char *name, size_t size);

/* A failure is ignored, since it only means that the name must be typed again. */
void student_name_save(const char *folder, const char *name);

#endif
