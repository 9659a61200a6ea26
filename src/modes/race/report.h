/* The result of a race, for programs and for people. */
#ifndef RACE_REPORT_H
#define RACE_REPORT_H

#include "engine/report.h"

/* Appends a car's name and result, on one line. */
void report_describe_car(const struct game *game, int seat, struct text *text);

extern const struct report_ops race_report;

#endif
