#include "draw/overview.h"

#include "base/mem.h"

static int points_per_pixel(struct vec grid_size, struct vec available)
{
    return int_max(int_divide_up(grid_size.x, int_max(1, available.x)),
                   int_divide_up(grid_size.y, int_max(1, OVERVIEW_PIXELS_PER_ROW * available.y)));
}

struct vec overview_size(struct vec grid_size, struct vec available)
{
    int scale = points_per_pixel(grid_size, available);
    return vec(int_divide_up(grid_size.x, scale), int_divide_up(grid_size.y, OVERVIEW_PIXELS_PER_ROW * scale));
}

struct overview overview_begin(struct canvas canvas, struct vec grid_size)
{
    struct vec available = vec(canvas.width, canvas.height), used_size = overview_size(grid_size, available);
    canvas = canvas_middle(canvas, used_size.x, used_size.y);
    size_t pixel_count = OVERVIEW_PIXELS_PER_ROW * (size_t)canvas.width * (size_t)canvas.height;
    struct pixel *pixels = mem_zeroed(pixel_count, sizeof *pixels);
    return (struct overview){.canvas = canvas, .scale = points_per_pixel(grid_size, available), .pixels = pixels};
}

void overview_plot(struct overview *overview, struct vec point, struct pixel pixel)
{
    int x = point.x / overview->scale, y = point.y / overview->scale, width = overview->canvas.width;
    if (point.x >= 0 && point.y >= 0 && x < width && y < OVERVIEW_PIXELS_PER_ROW * overview->canvas.height &&
        pixel.rank >= overview->pixels[y * width + x].rank)
        overview->pixels[y * width + x] = pixel;
}

static enum role role_of(struct pixel pixel)
{
    return pixel.role ? (enum role)pixel.role : ROLE_BACKGROUND; /* An empty pixel has role 0. */
}

void overview_end(struct overview *overview)
{
    struct canvas canvas = overview->canvas;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            int top_index = OVERVIEW_PIXELS_PER_ROW * y * canvas.width + x;
            struct pixel top = overview->pixels[top_index], bottom = overview->pixels[top_index + canvas.width];
            struct pixel higher_ranked = bottom.rank > top.rank ? bottom : top;
            if (canvas.has_tints && !canvas.is_ascii)
                canvas_put(canvas, x, y, top.role == bottom.role ? ' ' : U'▄', pen_on(role_of(bottom), role_of(top)));
            else if (higher_ranked.glyph)
                canvas_put(canvas, x, y, higher_ranked.glyph,
                           pen(higher_ranked.glyph == U'·' ? ROLE_GRID : role_of(higher_ranked)));
        }
    free(overview->pixels);
}
