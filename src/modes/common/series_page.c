#include "modes/common/series_page.h"

enum { TEXT_WIDTH = 38, MIN_PICTURE_WIDTH = 40, MAX_PAGE_WIDTH = 130, MAX_PAGE_HEIGHT = 28 };
enum { MARGIN = 1 }; /* above and to the left of a wide page, and between its text and its picture */

struct series_page series_page_layout(struct canvas canvas)
{
    if (canvas.width < TEXT_WIDTH + MIN_PICTURE_WIDTH + 2 * MARGIN)
        return (struct series_page){.whole = canvas, .text_area = canvas, .is_wide = false};
    canvas =
        canvas_middle(canvas, int_min(canvas.width, MAX_PAGE_WIDTH), int_min(canvas.height - MARGIN, MAX_PAGE_HEIGHT));
    canvas = canvas_part(canvas, (struct rect){MARGIN, MARGIN, canvas.width - MARGIN, canvas.height - MARGIN});
    return (struct series_page){.whole = canvas,
                                .text_area = canvas_part(canvas, (struct rect){0, 0, TEXT_WIDTH, canvas.height}),
                                .is_wide = true};
}

struct canvas series_page_picture_area(const struct series_page *page, int text_rows)
{
    struct canvas whole = page->whole;
    if (page->is_wide)
        return canvas_part(whole,
                           (struct rect){TEXT_WIDTH + MARGIN, 0, whole.width - TEXT_WIDTH - MARGIN, whole.height});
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
