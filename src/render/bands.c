#include "render/bands.h"

enum {
    PIXELS_IN_A_BAND = 32000
};

typedef struct {
    const Canvas *canvas;
    BandPainter *painter;
    void *context;
    int rows;   /* in a band */
    int parity; /* 0 for the even bands, 1 for the odd */
} Painting;

static void paint(void *context, int part, int worker)
{
    const Painting *painting = context;
    Canvas band = *painting->canvas;
    band.clip.top += (2 * part + painting->parity) * painting->rows;
    if (band.clip.top + painting->rows < band.clip.bottom)
        band.clip.bottom = band.clip.top + painting->rows;
    painting->painter(painting->context, &band, worker);
}

void bands_paint(const Canvas *canvas, Workers *workers, BandPainter *painter, void *context)
{
    Clip area = canvas->clip;
    if (area.right <= area.left || area.bottom <= area.top)
        return;
    int rows = BAND_SPILL + PIXELS_IN_A_BAND / (area.right - area.left);
    int bands = (area.bottom - area.top + rows - 1) / rows;
    for (int parity = 0; parity < 2; parity++)
        workers_share(workers, (bands + 1 - parity) / 2, paint,
                      &(Painting){canvas, painter, context, rows, parity});
}
