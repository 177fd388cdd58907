#include "render/cpu/renderer.h"

#include <assert.h>
#include <stdlib.h>

#include "base/array.h"
#include "render/cpu/shapes.h"

/* A pass is a range of steps that each band goes through by itself. Only a bloom needs to see the
 * whole picture, so a pass ends at a bloom, and the next pass begins with it. */
typedef struct {
    const CpuRenderer *renderer;
    const DrawList *list;
    Picture picture;
    int first, end;
    bool ends_at_bloom;
} Pass;

static void invert_band(const Band *band)
{
    for (int y = band->top; y < band->bottom; y++) {
        Rgb *row = picture_row(&band->picture, y);
        for (int x = 0, width = band->picture.width; x < width; x++)
            row[x] = rgb_inverted_lightness(row[x]);
    }
}

static void paint_step(const CpuRenderer *renderer, const DrawList *list, int index,
                       const Band *band)
{
    const Step *step = &list->steps[index];
    switch (step->type) {
    case STEP_SHAPES:
        for (Bin bin = bins_find(&renderer->shape_bins, step, band); bin.first < bin.end;)
            shape_paint(&list->shapes[*bin.first++], &list->atlas, band);
        break;
    case STEP_STAMPS:
        stamps_paint(&renderer->stamp_runs[index], list->spots,
                     bins_find(&renderer->spot_bins, step, band), band_area(band, step->area),
                     band);
        break;
    case STEP_BLOOM:
        pyramid_composite(&renderer->pyramid, step, band);
        break;
    case STEP_INVERT:
        invert_band(band);
        break;
    }
}

static void paint_band(void *context, int part, int worker)
{
    const Pass *pass = context;
    Band band = {pass->picture, part * BAND_ROWS, (part + 1) * BAND_ROWS, worker};
    if (band.bottom > pass->picture.height)
        band.bottom = pass->picture.height;
    for (int i = pass->first; i < pass->end; i++)
        paint_step(pass->renderer, pass->list, i, &band);
    if (pass->ends_at_bloom)
        pyramid_extract(&pass->renderer->pyramid, &pass->list->steps[pass->end], &band);
}

static bool prepare_stamp(CpuRenderer *renderer, int index, Stamp stamp)
{
    Extent *extent = &renderer->stamp_runs_extent;
    while (extent->count <= index) {
        StampRuns *all =
            array_with_room(renderer->stamp_runs, extent->count, &extent->room, sizeof *all);
        if (!all)
            return false;
        renderer->stamp_runs = all;
        all[extent->count++] = (StampRuns){0};
    }
    return stamp_runs_make(&renderer->stamp_runs[index], stamp);
}

/* Does all that needs memory, so that the painting cannot fail. */
static bool prepare(CpuRenderer *renderer, const Canvas *canvas)
{
    const DrawList *list = &canvas->list;
    for (int i = 0; i < list->step_extent.count; i++) {
        const Step *step = &list->steps[i];
        if ((step->type == STEP_STAMPS && !prepare_stamp(renderer, i, step->stamp)) ||
            (step->type == STEP_BLOOM &&
             !pyramid_fit(&renderer->pyramid, canvas->width, canvas->height)))
            return false;
    }
    return bins_sort_shapes(&renderer->shape_bins, list) &&
           bins_sort_spots(&renderer->spot_bins, list);
}

bool cpu_renderer_draw(CpuRenderer *renderer, const Canvas *canvas, Picture picture,
                       Workers *workers)
{
    assert(picture.width == canvas->width && picture.height == canvas->height);
    const DrawList *list = &canvas->list;
    const int bands = (picture.height + BAND_ROWS - 1) / BAND_ROWS;
    if (!prepare(renderer, canvas))
        return false;
    Pass pass = {renderer, list, picture};
    for (; pass.end <= list->step_extent.count; pass.end++) {
        pass.ends_at_bloom = pass.end < list->step_extent.count;
        if (pass.ends_at_bloom && list->steps[pass.end].type != STEP_BLOOM)
            continue;
        workers_share(workers, bands, paint_band, &pass);
        if (pass.ends_at_bloom)
            pyramid_blur(&renderer->pyramid, list, &list->steps[pass.end]);
        pass.first = pass.end;
    }
    return true;
}

void cpu_renderer_free(CpuRenderer *renderer)
{
    bins_free(&renderer->shape_bins);
    bins_free(&renderer->spot_bins);
    pyramid_free(&renderer->pyramid);
    for (int i = 0; i < renderer->stamp_runs_extent.count; i++)
        stamp_runs_free(&renderer->stamp_runs[i]);
    free(renderer->stamp_runs);
    *renderer = (CpuRenderer){0};
}
