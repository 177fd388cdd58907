/* Paints the shapes of a draw list with the processor. list.h says what each shape looks like. */
#ifndef RENDER_CPU_SHAPES_H
#define RENDER_CPU_SHAPES_H

#include "render/cpu/bands.h"

/* Paints the part of a shape that lies in a band. Only glyphs and sprites need the atlas. */
void shape_paint(const Primitive *shape, const Atlas *atlas, const Band *band);

#endif
