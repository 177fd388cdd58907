/* A user's text as one field of CSV. */
#ifndef TEXT_CSV_H
#define TEXT_CSV_H

#include "base/buffer.h"

/* It is quoted if it must be. If a spreadsheet would take it for a formula, it gets an apostrophe.
 */
void csv_add_text(Buffer *out, const char *text);

#endif
