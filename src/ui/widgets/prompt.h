/* A question in a box over the current screen, which is answered with a line of text or with yes or no. */
#ifndef UI_WIDGETS_PROMPT_H
#define UI_WIDGETS_PROMPT_H

#include "ui/app.h"

struct question {
    const char *title, *text;
    const char *initial_answer; /* NULL to ask for a yes or no instead of a line of text */
    const char *yes_label;      /* NULL for "Yes" */
    /* Called after the prompt has closed, unless it was cancelled. If it returns false, the error is shown and a prompt
     * for text opens again. */
    bool (*on_answer)(void *context, const char *answer, struct error *error);
    void *context;
    bool is_path; /* Tab completes the answer as the name of a file */
};

/* The prompt copies the question's text and initial answer. */
struct screen *prompt_new(struct question question);

#endif
