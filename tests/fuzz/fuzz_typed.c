/* Each line is typed into a box of every kind that the lab has. */
#include "fuzz/support.h"
#include "lab/typed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Lines lines = fuzz_lines(data, size);
    for (int i = 0; i < lines.count; i++) {
        for (TypedKind kind = TYPED_NUMBER; kind <= TYPED_PAIR; kind++) {
            Wanted wanted = {kind, "it", -MAX_ANGLE, MAX_ANGLE, 3600, i % 3, .in_radians = i % 2};
            sa_vec2 value;
            Problem problem;
            if (typed_read(lines.list[i], &wanted, &value, &problem))
                REQUIRE(fabsf(value.x) <= MAX_ANGLE && fabsf(value.y) <= MAX_ANGLE);
            else
                fuzz_refused(&problem);
        }
    }
    return 0;
}
