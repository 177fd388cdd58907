#include "sim/selection.h"

#include <stdlib.h>
#include <string.h>

bool selection_create(Selection *selection, const Arena *arena)
{
    int largest = 0;
    FOR_EACH_KIND (kind, arena)
        largest = kind->pool > largest ? kind->pool : largest;
    *selection = (Selection){.list = malloc(((size_t)largest + 1) * sizeof(int))};
    return selection->list != NULL;
}

void selection_destroy(Selection *selection)
{
    free(selection->list);
}

/* Each part lists its bodies from its own place in the list on. */
typedef struct {
    Pool *pool;
    Picker *picker;
    const void *context;
    int *list;
    int counts[MAX_PARTS];
} Selecting;

static void select_in_part(void *context, int part, int worker)
{
    Selecting *selecting = context;
    int *list = selecting->list + part * PART_SIZE;
    int count = 0;
    Batch batch;
    (void)worker;
    for (batch_begin_part(&batch, selecting->pool, part); batch_next(&batch);) {
        selecting->picker(selecting->context, &batch);
        count += batch_list_picked(&batch, list + count);
    }
    selecting->counts[part] = count;
}

void selection_make(Selection *selection, Workers *workers, Pool *pool, Picker *picker,
                    const void *context)
{
    Selecting selecting = {pool, picker, context, selection->list};
    workers_share(workers, batch_parts(pool), select_in_part, &selecting);
    selection->count = 0;
    for (int part = 0; part < batch_parts(pool); part++) {
        memmove(selection->list + selection->count, selection->list + part * PART_SIZE,
                (size_t)selecting.counts[part] * sizeof(int));
        selection->count += selecting.counts[part];
    }
}
