#include "draw/overview.h"

#include "base/mem.h"

static int scale_for(struct vec size, struct vec room)
{
    return int_max(int_divide_up(size.x, int_max(1, room.x)), int_divide_up(size.y, int_max(1, 2 * room.y)));
}

struct vec overview_size(struct vec size, struct vec room)
{
    int scale = scale_for(size, room);
    return vec(int_divide_up(size.x, scale), int_divide_up(size.y, 2 * scale));
}

struct overview overview_begin(struct canvas canvas, struct vec size)
{
    struct vec room = vec(canvas.width, canvas.height), used = overview_size(size, room);
    canvas = canvas_middle(canvas, used.x, used.y);
    return (struct overview){canvas, scale_for(size, room),
                             mem_zeroed(2 * (size_t)canvas.width * (size_t)canvas.height, sizeof(struct pixel))};
}

void overview_plot(struct overview *overview, struct vec at, struct pixel pixel)
{
    int x = at.x / overview->scale, y = at.y / overview->scale, width = overview->canvas.width;
    if (at.x >= 0 && at.y >= 0 && x < width && y < 2 * overview->canvas.height &&
        pixel.rank >= overview->pixels[y * width + x].rank)
        overview->pixels[y * width + x] = pixel;
}

static enum role role_of(struct pixel pixel)
{
    return pixel.role ? (enum role)pixel.role : ROLE_BACKGROUND;
}

void overview_end(struct overview *overview)
{
    struct canvas canvas = overview->canvas;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            struct pixel top = overview->pixels[2 * y * canvas.width + x];
            struct pixel bottom = overview->pixels[(2 * y + 1) * canvas.width + x];
            struct pixel seen = bottom.rank > top.rank ? bottom : top;
            if (canvas.tints && !canvas.ascii)
                canvas_put(canvas, x, y, top.role == bottom.role ? ' ' : U'▄', pen_on(role_of(bottom), role_of(top)));
            else if (seen.glyph)
                canvas_put(canvas, x, y, seen.glyph, pen(seen.glyph == U'·' ? ROLE_GRID : role_of(seen)));
        }
    free(overview->pixels);
}
