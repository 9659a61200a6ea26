/* How a game ended, and what to do next. */
#include <string.h>

#include "base/utf8.h"
#include "game/library.h"
#include "game/records.h"
#include "ui/screens.h"

enum deed { DEED_REMATCH, DEED_REPLAY, DEED_NEXT, DEED_LOOK, DEED_UNDO, DEED_LEAVE, DEEDS };

static const char *const deed_names[] = {"Rematch", "Replay", "Next level", "Look", "Undo", "Menu"};

struct result {
    struct screen screen;
    const struct game *game;
    struct setup rematch; /* with no seats if this was a replay */
    struct text summary;
    char *next_level; /* or NULL */
    ARRAY(enum deed) deeds;
    int chosen;
    struct rect buttons[DEEDS];
};

static void offer(const struct screen *screen, offer_list *offers)
{
    (void)screen;
    offers_add(offers, (const struct offer[]){{ACTION_LEFT, "choose", "Choose"},
                                              {ACTION_RIGHT, NULL, NULL},
                                              {ACTION_CONFIRM, "go", "Do it"},
                                              {ACTION_RESTART, NULL, "Play again"},
                                              {ACTION_UNDO, NULL, "Take back a losing move"},
                                              {ACTION_NONE, NULL, NULL}});
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct result *result = (struct result *)screen;
    const char *summary = text_string(&result->summary), *details = strchr(summary, '\n') + 1;
    int width = 52,
        lines = canvas_paragraph(canvas_part(body, (struct rect){0, 0, width - 4, 0}), 0, pen(ROLE_TEXT), details);
    int height = int_min(lines + 6, body.height);
    struct canvas inside = canvas_frame(canvas_middle(body, width, height), "Result");
    char *headline = text_format("%.*s", (int)(details - 1 - summary), summary);
    canvas_text_centred(inside, 0, pen_bold(ROLE_PRIZE), headline);
    canvas_paragraph(canvas_part(inside, (struct rect){0, 0, inside.width, inside.height - 1}), 2, pen(ROLE_TEXT),
                     details);
    free(headline);
    int x = inside.width + 1;
    for (int i = 0; i < result->deeds.count; i++)
        x -= utf8_width(deed_names[result->deeds.items[i]]) + 3;
    x /= 2;
    for (int i = 0; i < result->deeds.count; i++) {
        int end = canvas_printf(inside, x, inside.height - 1,
                                i == result->chosen ? pen_badge(ROLE_SELECTION) : pen_on(ROLE_TEXT, ROLE_BAR), " %s ",
                                deed_names[result->deeds.items[i]]);
        result->buttons[i] =
            (struct rect){(body.width - width) / 2 + 2 + x, (body.height - height) / 2 + height - 2, end - x, 1};
        x = end + 1;
    }
}

static void start_next(struct result *result)
{
    struct error error;
    struct game *game = library_game(result->next_level, NULL, &error);
    struct setup setup = {0};
    for (int seat = 0; seat < result->rematch.count; seat++)
        setup_add(&setup, result->rematch.seats[seat].ai);
    if (game)
        screens_start(result->screen.app, game, &setup, NULL);
    else
        app_notify(result->screen.app, "%s", error.text);
}

static void carry_out(struct result *result, enum deed deed)
{
    struct app *app = result->screen.app;
    app_pop(app);
    if (deed != DEED_LOOK)
        app_pop(app);
    if (deed == DEED_REMATCH)
        screens_start(app, game_copy(result->game), &result->rematch, NULL);
    if (deed == DEED_REPLAY)
        app_push(app, viewer_new(game_copy(result->game), NULL, NULL));
    if (deed == DEED_UNDO) {
        struct game *game = game_copy(result->game);
        game_undo(game);
        app_push(app, play_new(game, NULL, NULL, NULL));
    }
    if (deed == DEED_NEXT)
        start_next(result);
}

static void act(struct screen *screen, struct input input)
{
    struct result *result = (struct result *)screen;
    result->chosen = int_wrap(result->chosen + action_direction(input.action).x, result->deeds.count);
    for (int i = 0; input.action == ACTION_CLICK && i < result->deeds.count; i++)
        if (rect_contains(result->buttons[i], input.at))
            carry_out(result, result->deeds.items[i]);
    if (input.action == ACTION_UNDO && result->deeds.items[result->deeds.count - 2] == DEED_UNDO)
        carry_out(result, DEED_UNDO);
    if (input.action == ACTION_CONFIRM || input.action == ACTION_RESTART)
        carry_out(result, result->deeds.items[input.action == ACTION_CONFIRM ? result->chosen : 0]);
    if (input.action == ACTION_BACK)
        carry_out(result, DEED_LEAVE);
}

static void free_result(struct screen *screen)
{
    struct result *result = (struct result *)screen;
    text_free(&result->summary);
    array_free(&result->deeds);
    free(result->next_level);
    free(result);
}

static const struct screen_ops ops = {.floats = true, .offer = offer, .draw = draw, .act = act, .free = free_result};

struct screen *result_new(const struct game *game, const struct setup *rematch)
{
    struct result *result = mem_zeroed(1, sizeof *result);
    *result = (struct result){.screen = {.ops = &ops}, .game = game};
    game->mode->report->summary(game, &result->summary);
    if (game->mode->scored && rematch && setup_people(rematch))
        records_high_scores(game, &result->summary);
    if (rematch) {
        result->rematch = *rematch;
        result->next_level = library_next_level(game->level);
        array_push(&result->deeds, DEED_REMATCH);
    }
    array_push(&result->deeds, DEED_REPLAY);
    if (result->next_level)
        array_push(&result->deeds, DEED_NEXT);
    if (!rematch || !setup_people(rematch))
        array_push(&result->deeds, DEED_LOOK);
    else if (game->mode->solver && game->turn && !game_outcome(game).finished)
        array_push(&result->deeds, DEED_UNDO);
    array_push(&result->deeds, DEED_LEAVE);
    return &result->screen;
}
