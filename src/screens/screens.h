/* The screens, each in its own file. Opening one puts it on top of the stack. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "screens/game.h"
#include "view/hud/recap.h"

#define MAIN_ARENA "sortie"

/* Closes every other screen. */
void title_open(Game *game);
void title_open_at_lab(Game *game);

void hangar_open(Game *game);
void lessons_open(Game *game);
void trials_open(Game *game);
void own_arenas_open(Game *game);
void score_tables_open(Game *game);
void settings_open(Game *game);
void rebinding_open(Game *game);

/* Shows game->lab. With a limit of 0 or more, the game quits after so many ticks. */
void lab_open(Game *game, int limit);
void questions_open(Game *game);

/* lab_link.c: the way from a lesson to its questions, and back. A pad has no button to spare in
 * play, so it goes by the pause. The first returns whether the event has opened them. */
bool lab_link_event(Game *game, const SDL_Event *event, bool in_play);
void lab_link_hint(Hints *hints, const Game *game, bool in_play);

/* Plays game->run, which has been started. */
void play_open(Game *game);
void pause_open(Game *game);

/* The album must outlive these. The ending is for a win in an arena that has words for one, and
 * lies over the result. */
void result_open(Game *game, const LoopGallery *gallery);
void ending_open(Game *game, const LoopGallery *gallery);

/* A trial's own result. `place` is that of the score in its table, from 1; 0 if it is not there. */
void trial_result_open(Game *game, const Score *score, int place);

/* From a screen on top of play: closes it, and opens the inspector, paused. If the game has ended,
 * it goes back to just before that. */
void play_inspect(Game *game);

/* start.c. These close every screen and play; if the arena will not load, they say why instead. */
void play_arena(Game *game, const char *arena);
void play_sortie(Game *game);  /* with the hull and the round that were chosen in the hangar */
void play_million(Game *game); /* tide, at its difficulty of that name */
void play_daily(Game *game);
void play_file(Game *game, const char *path); /* an arena, or a replay */
void play_restart(Game *game);
void play_next_lesson(Game *game);
void play_reload(Game *game); /* with the same seed */

/* Closes every screen, and makes a run that has been started the game's. */
void game_take_run(Game *game, Run *run);

/* replay_start.c. These too say why if they cannot. `back` opens the screen to return to, over the
 * title; it may be NULL. */
typedef void Opener(Game *game);
void watch_file(Game *game, const char *path, Opener *back);
void watch_own_run(Game *game);
void race_replay(Game *game);      /* game->replay */
void take_over_replay(Game *game); /* game->run, from where it stands */

/* Shows game->run, which plays game->replay and has been started. */
void viewer_open(Game *game, Opener *back);
void recent_games_open(Game *game);

/* Of game->run's arena: all on standard error, and the first few on the screen. */
void play_show_warnings(Game *game);

/* Writes the recording of game->run, if one was asked for. A failure is left in the game. */
void play_record(Game *game);

/* The setup, with the difficulty from the settings. */
RunSetup start_setup(const Game *game, RunSetup setup);

/* Ten rows, as tall as the box allows. */
void score_table_draw(const Ui *ui, Box box, Table table, uint64_t lit_id);

#endif
