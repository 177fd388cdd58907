#include "run/output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "platform/files.h"
#include "text/number.h"

static bool cannot_write(const Output *output, Problem *problem)
{
    const char *name = strcmp(output->path, "-") == 0 ? "standard output" : output->path;
    return machine_failed(problem, "cannot write %s: %s", name, strerror(output->error));
}

static bool has_failed(Output *output, int error, Problem *problem)
{
    output->error = error;
    return cannot_write(output, problem);
}

Output output_for(const char *option, const char *path)
{
    if (path && (strcmp(path, "-") == 0 || path_is_stream(path, stdout)))
        return (Output){option, "-", stdout};
    return (Output){option, path, path && path_is_stream(path, stderr) ? stderr : NULL};
}

bool output_spares(const Output *output, const char *path, const char *use, Problem *problem)
{
    if (!output->path || !path || !path_is_same_file(output->path, path))
        return true;
    return wrong_input(problem,
                       "%s would overwrite %s, which is also used for %s; choose another path",
                       output->option, path, use);
}

bool output_is_possible(Output *output, Problem *problem)
{
    return !output->path || output->stream || file_can_be_replaced(output->path) ||
           has_failed(output, errno, problem);
}

bool output_write(Output *output, const Buffer *contents, Problem *problem)
{
    output->written = true;
    if (contents->out_of_memory)
        return has_failed(output, ENOMEM, problem);
    if (output->stream) {
        fwrite(buffer_text(contents), 1, contents->size, output->stream);
        fflush(output->stream);
        return output_check(output) || cannot_write(output, problem);
    }
    return file_replace(output->path, buffer_text(contents), contents->size) ||
           has_failed(output, errno, problem);
}

bool output_begin_stream(Output *output, Problem *problem)
{
    output->written = true;
    if (!output->stream)
        output->stream = file_open(output->path, "wb");
    return output->stream || has_failed(output, errno, problem);
}

bool output_check(Output *output)
{
    if (output->stream && !output->error && ferror(output->stream))
        output->error = errno ? errno : EIO;
    return !output->error;
}

bool output_close(Output *output, Problem *problem)
{
    if (!output->stream)
        return true;
    output_check(output);
    bool standard = output->stream == stdout || output->stream == stderr;
    if ((standard ? fflush(output->stream) : fclose(output->stream)) != 0 && !output->error)
        output->error = errno;
    output->stream = NULL;
    return !output->error || cannot_write(output, problem);
}

bool outputs_spare(const Outputs *outputs, const char *path, const char *use, Problem *problem)
{
    return !outputs || (output_spares(&outputs->trace, path, use, problem) &&
                        output_spares(&outputs->record, path, use, problem) &&
                        output_spares(&outputs->screenshot, path, use, problem));
}

const char *trace_role(Role role)
{
    static const char *const ROLES[] = {[ROLE_PLAYER] = "player",
                                        [ROLE_CHASER] = "chaser",
                                        [ROLE_ALLY] = "ally",
                                        [ROLE_SHOT] = "shot",
                                        [ROLE_PICKUP] = "pickup"};
    return ROLES[role];
}

void trace_header(FILE *file)
{
    fputs("tick,kind,id,name,x,y,heading,speed\n", file);
}

/* A kind's name starts with a letter and has no comma or quote, so it needs no escaping in CSV. */
void trace_tick(FILE *file, const World *world)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->count; i++)
            fprintf(file, "%d,%s,%" PRIu32 ",%s,%s,%s,%s,%s\n", world->state.tick,
                    trace_role(pool->kind->role), pool->id[i], pool->kind->name,
                    number_exact(pool->x[i]).text, number_exact(pool->y[i]).text,
                    number_exact(pool->heading[i]).text,
                    number_exact(pool_step_length(pool, i)).text);
}
