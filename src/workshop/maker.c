#include "workshop/maker.h"

#include <stdio.h>

enum { LARGE_CELLS = 64 * 48 };

void warn_at(warning_list *warnings, const struct level *level, struct vec cell, const char *format, ...)
{
    struct warning warning = {.cell = cell, .place = level_place(level, cell.x < 0 ? vec(0, 0) : cell)};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    array_push(warnings, warning);
}

bool generator_options_check_size(struct generator_options *options, const char *what, struct vec usual,
                                  struct vec least, struct vec most, struct error *error)
{
    struct vec size = options->size = vec_is_zero(options->size) ? usual : options->size;
    options->is_large |= size.x * size.y > LARGE_CELLS;
    return (size.x >= least.x && size.y >= least.y && size.x <= most.x && size.y <= most.y) ||
           error_set(error, "--size is %dx%d; %s can be from %dx%d to %dx%d", size.x, size.y, what, least.x, least.y,
                     most.x, most.y);
}
