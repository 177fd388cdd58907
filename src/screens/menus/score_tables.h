/* The Scores screen is in score_tables.c. The result screen draws a top ten in the same way. */
#ifndef SCREENS_MENUS_SCORE_TABLES_H
#define SCREENS_MENUS_SCORE_TABLES_H

#include "store/scores.h"
#include "ui/ui.h"

/* Draws ten rows, as tall as the box allows. The score whose id is `lit_id` is highlighted. */
void score_table_draw(const Ui *ui, Box box, Table table, uint64_t lit_id);

#endif
