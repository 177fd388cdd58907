/* What only the Windows build does. under_wine.sh runs this in the folder that has shortarc.com. */
#include "platform/files.h"
#include "platform/windows/system.h"
#include "support/check.h"

static DWORD WINAPI let_go_soon(void *file)
{
    Sleep(100);
    return !CloseHandle(file);
}

/* Holds a file for a moment, as a virus scanner does. `sharing` is what it lets others do. */
static void scan(const char *path, DWORD sharing)
{
    static HANDLE scanner;
    if (scanner)
        WaitForSingleObject(scanner, INFINITE);
    HANDLE file = CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    scanner = CreateThread(NULL, 0, let_go_soon, file, 0, NULL);
}

TEST(a_file_that_is_held_for_a_moment_is_waited_for)
{
    Buffer text = {0};
    assert_true(file_replace("held.txt", "old", 3));
    scan("held.txt", FILE_SHARE_READ);
    assert_true(file_can_be_replaced("held.txt"));
    scan("held.txt", FILE_SHARE_READ);
    assert_true(file_replace("held.txt", "mid", 3));
    scan("held.txt", FILE_SHARE_READ | FILE_SHARE_WRITE);
    assert_true(file_replace("held.txt", "new", 3));
    scan("held.txt", 0);
    assert_true(file_keep_as("held.txt", "kept.txt"));
    scan("kept.txt", 0);
    assert_true(file_read("kept.txt", 99, &text));
    assert_string_equal(buffer_text(&text), "new");
    scan("held.txt", FILE_SHARE_READ);
    assert_true(file_remove("held.txt") && file_remove("kept.txt"));
    buffer_free(&text);
}

TEST(the_game_leaves_the_consoles_code_page_as_it_found_it)
{
    const UINT western_europe = 850;
    char command[] = "shortarc.com --version";
    PROCESS_INFORMATION game;
    FreeConsole(); /* Without a terminal, Wine gives a program a console that has no code page. */
    assert_true(AllocConsole());
    assert_true(SetConsoleOutputCP(western_europe));
    assert_true(CreateProcessA(NULL, command, NULL, NULL, FALSE, 0, NULL, NULL,
                               &(STARTUPINFOA){sizeof(STARTUPINFOA)}, &game));
    WaitForSingleObject(game.hProcess, INFINITE);
    assert_int_equal(GetConsoleOutputCP(), western_europe);
}

RUN_TESTS(CASE(a_file_that_is_held_for_a_moment_is_waited_for),
          CASE(the_game_leaves_the_consoles_code_page_as_it_found_it))
