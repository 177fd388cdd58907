#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "platform/files.h"
#include "support/stage.h"

TEST(a_link_stays_a_link_and_its_target_keeps_its_permissions)
{
    const char *folder = fresh_home();
    struct stat status;
    write_file(folder, "real", "old", 0);
    assert_int_equal(chmod(path_in(folder, "real"), 0640), 0);
    assert_int_equal(symlink("real", path_in(folder, "near")), 0);
    assert_int_equal(symlink(path_in(folder, "near"), path_in(folder, "far")), 0);

    assert_true(file_keep_as(path_in(folder, "far"), path_in(folder, "kept")));
    assert_true(file_replace(path_in(folder, "far"), "new", 3));
    assert_string_equal(file_text(folder, "real"), "new");
    assert_string_equal(file_text(folder, "kept"), "old");
    assert_true(lstat(path_in(folder, "far"), &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(path_in(folder, "real"), &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(a_link_to_nothing_gets_its_file_and_a_circle_of_links_is_refused)
{
    const char *folder = fresh_home();
    assert_int_equal(symlink("later", path_in(folder, "link")), 0);
    assert_true(path_is_same_file(path_in(folder, "link"), path_in(folder, "./later")));
    assert_false(path_is_same_file(path_in(folder, "link"), path_in(folder, "other")));
    assert_true(file_can_be_replaced(path_in(folder, "link")));
    assert_false(path_exists(path_in(folder, "later")));
    assert_true(file_replace(path_in(folder, "link"), "new", 3));
    assert_string_equal(file_text(folder, "later"), "new");

    assert_int_equal(symlink("circle", path_in(folder, "circle")), 0);
    assert_false(file_replace(path_in(folder, "circle"), "new", 3));
    assert_false(file_can_be_replaced(folder));
}

static void write_for_ever(const char *path, char *bytes, size_t size)
{
    for (int letter = 0;; letter = (letter + 1) % 26) {
        memset(bytes, 'a' + letter, size);
        file_replace(path, bytes, size);
    }
}

TEST(killed_at_any_moment_it_leaves_the_old_file_or_the_new)
{
    static char bytes[60000];
    const char *folder = fresh_home();
    memset(bytes, 'a', sizeof bytes);
    write_file(folder, "file", bytes, sizeof bytes);
    for (int round = 0; round < 40; round++) {
        pid_t writer = fork();
        assert_true(writer >= 0);
        if (writer == 0)
            write_for_ever(path_in(folder, "file"), bytes, sizeof bytes);
        nanosleep(&(struct timespec){.tv_nsec = 500000 + 170000 * round}, NULL);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        const char *text = file_text(folder, "file");
        assert_int_equal(strspn(text, (char[]){text[0], '\0'}), sizeof bytes);
    }
}

RUN_TESTS(CASE(a_link_stays_a_link_and_its_target_keeps_its_permissions),
          CASE(a_link_to_nothing_gets_its_file_and_a_circle_of_links_is_refused),
          CASE(killed_at_any_moment_it_leaves_the_old_file_or_the_new))
