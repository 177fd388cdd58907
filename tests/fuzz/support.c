#include "fuzz/support.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "render/cpu/renderer.h"
#include "text/textfile.h"

enum {
    TICKS = 24,
    MAX_BODIES_PLAYED = 3000 /* more would slow the search and reach no other code */
};

void fuzz_fail(const char *fact)
{
    fprintf(stderr, "this is false: %s\n", fact);
    abort();
}

Lines fuzz_lines(const uint8_t *data, size_t size)
{
    static char text[4096];
    size = SDL_min(size, sizeof text - 1);
    memcpy(text, data, size);
    text[size] = '\0';
    Lines lines = {0};
    for (char *cursor = text, *line;
         lines.count < MAX_LINES && (line = textfile_next_line(&cursor));)
        if (*line)
            lines.list[lines.count++] = line;
    return lines;
}

static char folder[PATH_SIZE];

static void empty_folder(void)
{
    DIR *listing = opendir(folder);
    REQUIRE(listing);
    for (const struct dirent *entry; (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}

static void remove_folder(void)
{
    empty_folder();
    rmdir(folder);
}

const char *fuzz_file(const char *name, const uint8_t *data, size_t size)
{
    if (!folder[0]) {
        str_append(folder, sizeof folder, "%s/shortarc-fuzz-XXXXXX",
                   getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        REQUIRE(mkdtemp(folder));
        str_append(folder, sizeof folder, "/");
        atexit(remove_folder);
    }
    empty_folder();
    char path[PATH_SIZE] = "";
    str_append(path, sizeof path, "%s%s", folder, name);
    FILE *file = fopen(path, "wb");
    REQUIRE(file);
    fwrite(data, 1, size, file);
    fclose(file);
    return folder;
}

void fuzz_refused(const Problem *problem)
{
    REQUIRE(problem->status == STATUS_INPUT && problem->message[0]);
}

void fuzz_draw(Game *game)
{
    static Font *font;
    static Canvas canvas;
    static CpuRenderer renderer;
    static Picture picture;
    Problem problem;
    font = font ? font : font_open(&problem);
    REQUIRE(font && picture_resize(&picture, 160, 120));
    canvas_begin(&canvas, picture.width, picture.height);
    Ui ui = ui_begin(&canvas, font, 0.5f);
    game_draw(game, &ui);
    REQUIRE(cpu_renderer_draw(&renderer, &canvas, picture, NULL));
}

static const Script *busy_script(void)
{
    static char text[] = "1..12 fire thrust\n3..20 right\n5..9 click\n2 pointer 31 -7\n"
                         "13..16 down stick 0.4 -1\n14 ai-off\n16 ai-on spin\n18..24 fire thrust\n"
                         "1..24 p2 fire thrust\n4..22 p2 left\n2..9 p3 thrust right";
    static Script *script;
    Problem problem;
    return script = script ? script : script_parse(text, "busy", &problem);
}

static void check_bodies(const World *world)
{
    FOR_EACH_POOL (pool, world) {
        REQUIRE(pool->count <= pool->capacity);
        bool closed = pool->kind->edges != EDGES_OPEN;
        for (int i = 0; i < pool->count; i++) {
            REQUIRE(isfinite(pool->x[i]) && isfinite(pool->y[i]));
            REQUIRE(pool->heading[i] >= 0 && pool->heading[i] < 360);
            /* A muzzle may be beyond the border, and a shot from a rule first flies in the next
             * tick. */
            bool is_at_muzzle = pool->kind->role == ROLE_SHOT && pool->kind->edges != EDGES_WRAP &&
                                pool->x[i] == pool->from_x[i] && pool->y[i] == pool->from_y[i];
            REQUIRE(!closed || is_at_muzzle ||
                    (pool->x[i] >= 0 && pool->x[i] <= world->arena->width && pool->y[i] >= 0 &&
                     pool->y[i] <= world->arena->height));
        }
    }
}

void fuzz_play(Arena *arena, const Script *script)
{
    int bodies = 0;
    for (int i = 0; i < arena->kind_count; i++)
        bodies += arena->kinds[i].pool;
    Game game;
    game_init(&game);
    game.session.run = calloc(1, sizeof(Run));
    game.session.is_batch = true;
    game.session.inspecting = arena->rules % 8 == 0;
    Problem problem;
    REQUIRE(game.session.run);
    game.session.run->arena = arena;
    game.session.run->setup = (RunSetup){.script = script ? script : busy_script(), .seeded = true};
    if (bodies <= MAX_BODIES_PLAYED) {
        REQUIRE(run_start(game.session.run, &problem));
        game_request(&game, request_open(SCREEN_PLAY));
        for (int tick = 0; tick < TICKS; tick++) {
            game_tick(&game);
            check_bodies(game.session.run->world);
        }
        pilot_act(&game.session.run->pilots[0], game.session.run->world);
        fuzz_draw(&game);
    }
    game_free(&game);
}

/* Fontconfig keeps offsets in place of pointers, so what it still holds at exit looks leaked. */
const char *__lsan_default_suppressions(void); // NOLINT(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void)  // NOLINT(bugprone-reserved-identifier)
{
    return "leak:libfontconfig";
}
