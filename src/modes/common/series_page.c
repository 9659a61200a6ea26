#include "modes/common/series_page.h"

enum { TEXT_WIDTH = 38, MIN_PICTURE_WIDTH = 40, MAX_PAGE_WIDTH = 130, MAX_PAGE_HEIGHT = 28 };

struct series_page series_page_begin(struct canvas canvas)
{
    if (canvas.width < TEXT_WIDTH + MIN_PICTURE_WIDTH + 2)
        return (struct series_page){canvas, canvas, false};
    canvas = canvas_middle(canvas, int_min(canvas.width, MAX_PAGE_WIDTH), int_min(canvas.height - 1, MAX_PAGE_HEIGHT));
    canvas = canvas_part(canvas, (struct rect){1, 1, canvas.width - 1, canvas.height - 1});
    return (struct series_page){canvas, canvas_part(canvas, (struct rect){0, 0, TEXT_WIDTH, canvas.height}), true};
}

struct canvas series_page_picture_area(const struct series_page *page, int text_rows)
{
    struct canvas whole = page->whole;
    if (page->is_wide)
        return canvas_part(whole, (struct rect){TEXT_WIDTH + 1, 0, whole.width - TEXT_WIDTH - 1, whole.height});
    return canvas_part(whole, (struct rect){0, text_rows, whole.width, whole.height - text_rows});
}

void series_page_draw_level(struct canvas canvas, const char *label, const struct game *game)
{
    enum { MIN_PICTURE_ROWS = 6 };
    if (!game)
        return;
    canvas.height = int_min(canvas.height, canvas.width * 2 / 5); /* keeps the picture near its title */
    char *title = text_format("%s%s", label, game->level->title);
    canvas_text_centred(canvas, 0, pen_bold(ROLE_TEXT), title);
    if (canvas.height > MIN_PICTURE_ROWS)
        game->mode->view->picture(game, canvas_part(canvas, (struct rect){0, 1, canvas.width, canvas.height - 1}));
    free(title);
}

const char *ordinal_suffix(int place)
{
    return place >= 1 && place <= 3 ? (const char *[]){"st", "nd", "rd"}[place - 1] : "th";
}
