/* Includes the Windows API for the files of this folder. The program's manifest makes UTF-8 its
 * code page, so the narrow functions, whose names end in A, accept any path. */
#ifndef PLATFORM_WINDOWS_SYSTEM_H
#define PLATFORM_WINDOWS_SYSTEM_H

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <stdbool.h>
#include <windows.h>

/* Sets errno from the last Windows error. It always returns false, so that a caller can return it.
 */
static inline bool system_failed(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        errno = EBUSY;
        break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EIO;
    }
    return false;
}

#endif
