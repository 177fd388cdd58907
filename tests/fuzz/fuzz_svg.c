#include "fuzz/support.h"
#include "render/svg.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    PlainSvg plain = {0};
    buffer_add(&text, data, size);
    svg_make_plain(&plain, buffer_text(&text));

    buffer_free(&plain.rest);
    buffer_free(&text);
    return 0;
}
