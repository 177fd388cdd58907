/* The places that floating words get. */
#include "base/random.h"
#include "support/check.h"
#include "view/scene/word_room.h"

TEST(a_text_keeps_its_place_if_that_is_free_and_otherwise_moves_the_shortest_way)
{
    WordRoom room = {{0, 0, 800, 400}};
    Box great = {200, 100, 400, 60}, small = {250, 95, 100, 30};
    assert_true(word_room_claim(&room, &great));
    assert_true(great.x == 200 && great.y == 100);
    assert_true(word_room_claim(&room, &small));
    assert_near(small.x, 250, 0.01);
    assert_near(small.y + small.height, 100, 1.01);
}

TEST(texts_stay_inside_the_room_and_never_overlap)
{
    Random random = {1};
    int placed = 0;
    for (int frame = 0; frame < 200; frame++) {
        WordRoom room = {{0, 0, 800, 400}};
        Box boxes[8];
        for (int i = 0, count = 0; i < 8; i++) {
            Box box = {random_between(&random, -50, 800), random_between(&random, -50, 400),
                       random_between(&random, 40, 400), random_between(&random, 20, 80)};
            if (!word_room_claim(&room, &box))
                continue;
            assert_true(box.x >= 0 && box.x + box.width <= 800.01f);
            assert_true(box.y >= 0 && box.y + box.height <= 400.01f);
            for (int other = 0; other < count; other++)
                assert_false(box_overlaps(box, boxes[other]));
            boxes[count++] = box;
            placed++;
        }
    }
    assert_true(placed > 1500);
}

RUN_TESTS(CASE(a_text_keeps_its_place_if_that_is_free_and_otherwise_moves_the_shortest_way),
          CASE(texts_stay_inside_the_room_and_never_overlap))
