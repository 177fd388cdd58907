/* Writes text that a user supplied, such as a file name, as one field of a CSV file. */
#ifndef TEXT_CSV_H
#define TEXT_CSV_H

#include "base/buffer.h"

/* Appends a field, in quotes if it needs them. An apostrophe is put before text that a spreadsheet
 * would otherwise run as a formula. */
void csv_add_text(Buffer *out, const char *text);

#endif
