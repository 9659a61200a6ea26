#include "draw/zoom.h"

/* Returns where the view starts on one axis. It scrolls by half a view at a time, so that it seldom moves. */
static int corner_around(int focus, int view, int side)
{
    int step = int_max(1, view / 2);
    return int_clamp(focus / step * step - view / 4, 0, side - view);
}

struct zoom zoom_fit(struct canvas canvas, struct vec size, int most, struct vec focus)
{
    int rows = int_clamp(int_min(canvas.width / (2 * size.x), canvas.height / size.y), 1, most);
    struct vec view = vec(int_min(size.x, canvas.width / (2 * rows)), int_min(size.y, canvas.height / rows));
    struct canvas part = canvas_middle(canvas, view.x * 2 * rows, view.y * rows);
    return (struct zoom){part, vec(corner_around(focus.x, view.x, size.x), corner_around(focus.y, view.y, size.y)),
                         vec(2 * rows, rows), vec((canvas.width - part.width) / 2, (canvas.height - part.height) / 2)};
}

struct vec zoom_locate(struct zoom zoom, struct vec cell)
{
    cell = vec_sub(cell, zoom.offset);
    if (!canvas_cell(zoom.canvas, cell.x, cell.y))
        return vec(-GRID_MAX_SIDE, -GRID_MAX_SIDE);
    return vec_add(zoom.corner, vec(cell.x / zoom.point.x, cell.y / zoom.point.y));
}

void zoom_tint(struct zoom zoom, struct vec at, enum role background)
{
    struct canvas point = zoom_point(zoom, at);
    for (int y = 0; y < point.height; y++)
        for (int x = 0; x < point.width; x++)
            canvas_cell(point, x, y)->style.background = (uint8_t)background;
}
