/* A *film* is a series of canvases of one size, each with the time at which it appears. It can be written as an SVG
 * picture or as a terminal recording. A film of one frame is a still picture. */
#ifndef DRAW_FILM_H
#define DRAW_FILM_H

#include "base/mem.h"
#include "draw/canvas.h"
#include "draw/theme.h"

enum { FILM_MAX_FRAMES = 4096 };

struct film_frame {
    struct canvas canvas;
    double time; /* in seconds of the game */
};

struct film {
    enum theme theme;
    double min_interval; /* in seconds, between any two frames but the last two */
    ARRAY(struct film_frame) frames;
};

struct film film_new(enum theme theme);
void film_free(struct film *film);

/* Whether a frame at this time would come at least `min_interval` after the last frame. */
bool film_wants_frame(const struct film *film, double time);

/* Takes ownership of a canvas made by canvas_new. A film that grows past FILM_MAX_FRAMES is thinned. */
void film_add(struct film *film, struct canvas canvas, double time);

/* Doubles `min_interval`, and drops the frames that are then too close together. The first and the last frame stay. */
void film_thin(struct film *film);

/* Reduces the film to a still picture of its last frame. */
void film_keep_last(struct film *film);

/* How many times faster than the game the film runs. It is 1 until thinning would make the film jerky. */
int film_speed(const struct film *film);

/* When a frame appears during playback, in seconds. */
double film_time(const struct film *film, int frame);

/* Each returns the text of a file, which the caller frees: an SVG picture that moves if there are several frames, and
 * an asciicast v2 recording. */
char *film_to_svg(const struct film *film, const char *title);
char *film_to_cast(const struct film *film, const char *title);

#endif
