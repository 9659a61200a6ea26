#include "draw/film.h"

enum { MAX_FRAMES_PER_SECOND = 32, MIN_FRAMES_PER_SECOND = 8 };

struct film film_new(enum theme theme)
{
    return (struct film){.theme = theme, .min_interval = 1.0 / MAX_FRAMES_PER_SECOND};
}

void film_free(struct film *film)
{
    for (int i = 0; i < film->frames.count; i++)
        canvas_free(&film->frames.items[i].canvas);
    array_free(&film->frames);
}

/* The factor just below 1 allows for rounding errors in the times. */
bool film_wants_frame(const struct film *film, double time)
{
    return !film->frames.count || time - array_last(&film->frames).time > film->min_interval * (1 - 1e-6);
}

void film_add(struct film *film, struct canvas canvas, double time)
{
    array_push(&film->frames, (struct film_frame){canvas, time});
    while (film->frames.count > FILM_MAX_FRAMES)
        film_thin(film);
}

void film_thin(struct film *film)
{
    int count = film->frames.count;
    film->min_interval *= 2;
    film->frames.count = 0;
    for (int i = 0; i < count; i++)
        if (film_wants_frame(film, film->frames.items[i].time) || i == count - 1)
            film->frames.items[film->frames.count++] = film->frames.items[i];
        else
            canvas_free(&film->frames.items[i].canvas);
}

void film_keep_last(struct film *film)
{
    struct film still = film_new(film->theme);
    film_add(&still, film->frames.items[--film->frames.count].canvas, 0);
    film_free(film);
    *film = still;
}

int film_speed(const struct film *film)
{
    return int_max(1, (int)(film->min_interval * MIN_FRAMES_PER_SECOND));
}

double film_time(const struct film *film, int frame)
{
    return film->frames.items[frame].time / film_speed(film);
}
