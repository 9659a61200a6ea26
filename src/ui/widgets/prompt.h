/* A question that floats over a screen: a line to type, or one to confirm. */
#ifndef UI_WIDGETS_PROMPT_H
#define UI_WIDGETS_PROMPT_H

#include "ui/app.h"

struct question {
    const char *title, *text;
    const char *answer; /* to start the line with; NULL to ask for a yes or no */
    const char *yes;    /* the button's label */
    /* Called once the prompt has gone, unless it was cancelled. Failing brings the prompt back. */
    bool (*take)(void *context, const char *answer, struct error *error);
    void *context;
    bool is_path; /* Tab completes the answer as the name of a file */
};

/* It copies the text and the answer. */
struct screen *prompt_new(struct question question);

#endif
