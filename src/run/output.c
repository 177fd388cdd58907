#include "run/output.h"

#include <errno.h>
#include <string.h>

static bool cannot_write(const Output *output, Problem *problem)
{
    const char *name = strcmp(output->path, "-") == 0 ? "standard output" : output->path;
    return machine_failed(problem, "cannot write %s: %s", name, strerror(output->error));
}

bool output_open(Output *output, const char *path, Problem *problem)
{
    *output = (Output){.path = path};
    if (!path)
        return true;
    output->file = strcmp(path, "-") == 0 ? stdout : fopen(path, "wb");
    output->error = output->file ? 0 : errno;
    return output->file || cannot_write(output, problem);
}

bool output_check(Output *output)
{
    if (output->file && !output->error && ferror(output->file))
        output->error = errno ? errno : EIO;
    return !output->error;
}

bool output_close(Output *output, Problem *problem)
{
    if (!output->file)
        return true;
    output_check(output);
    if ((output->file == stdout ? fflush(stdout) : fclose(output->file)) != 0 && !output->error)
        output->error = errno;
    output->file = NULL;
    return !output->error || cannot_write(output, problem);
}
