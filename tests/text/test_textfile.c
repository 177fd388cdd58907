/* The encodings that release 1.0 reads, byte by byte. */
#include <stdlib.h>

#include "support/check.h"
#include "text/textfile.h"

#define assert_decodes(bytes, expected) check_decodes(bytes, sizeof(bytes) - 1, expected)

static void check_decodes(const char *bytes, size_t size, const char *expected)
{
    Problem problem;
    char *text = must_exist(textfile_decode(bytes, size, "a.ini", &problem), &problem);
    assert_string_equal(text, expected);
    free(text);
}

TEST(utf_16_is_read_with_a_byte_order_mark_or_without)
{
    assert_decodes("\xff\xfe[\0\xeb\0\xe5\x65", "[ë日");
    assert_decodes("\xfe\xff\0[\0\xeb\x65\xe5", "[ë日");
    assert_decodes("[\0\xeb\0\xe5\x65", "[ë日");
    assert_decodes("\0[\0\xeb\x65\xe5", "[ë日");
    assert_decodes("x\0\x3d\xd8\x80\xde", "x🚀");
}

TEST(half_a_surrogate_pair_is_one_lost_character)
{
    assert_decodes("x\0\x80\xdey\0", "x�y");
    assert_decodes("x\0\x3d\xd8", "x�");
}

TEST(a_byte_that_is_not_utf_8_is_windows_1252)
{
    assert_decodes("Zo\xeb \x93hi\x94 \x80", "Zoë “hi” €");
    assert_decodes("日本 90\xb0 é", "日本 90° é");
    assert_decodes("caf\xe9", "café"); /* it could begin a character, but the text ends */
    assert_decodes("\xe9\xe8x", "éèx");
    assert_decodes("x\x81y", "x�y"); /* Windows-1252 has nothing there */
}

TEST(line_ends_spaces_and_invisible_marks_become_plain)
{
    assert_decodes("\xef\xbb\xbfx\r\ny\rz\n\x1a", "x\ny\nz\n");
    assert_decodes("x\ty\xc2\xa0z\xe2\x80\x8b\xe2\x88\x92", "x y z-");
    assert_decodes("", "");
}

TEST(a_control_character_is_refused_with_its_line)
{
    Problem problem;
    assert_null(textfile_decode("x\r\ny\0z\n", 7, "a.ini", &problem));
    assert_contains(problem.message, "a.ini:2: found the control character 0");
}

RUN_TESTS(CASE(utf_16_is_read_with_a_byte_order_mark_or_without),
          CASE(half_a_surrogate_pair_is_one_lost_character),
          CASE(a_byte_that_is_not_utf_8_is_windows_1252),
          CASE(line_ends_spaces_and_invisible_marks_become_plain),
          CASE(a_control_character_is_refused_with_its_line))
