#include "lab/pages.h"

const Page *const PAGES[PAGE_COUNT] = {&CIRCLE_PAGE, &POINTS_PAGE, &ARC_PAGE,
                                       &ROTATE_PAGE, &PATH_PAGE,   &DOT_PAGE};
const char *const PAGE_NAMES[] = {"circle", "points", "arc", "rotate", "path", "dot", NULL};

void lab_write_code(const Lab *lab, Buffer *out)
{
    buffer_print(out, "#include <stdio.h>\n\n#include <shortarc/angle.h>\n\nint main(void)\n{\n");
    PAGES[lab->page]->write_code(lab, out);
    buffer_print(out, "    return 0;\n}\n");
}
