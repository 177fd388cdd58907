#include "platform/downloads.h"

#include "base/strings.h"

bool downloads_folder(char folder[PATH_SIZE])
{
    return str_copy(folder, PATH_SIZE, "/tmp/");
}
