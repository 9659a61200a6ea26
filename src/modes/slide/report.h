/* The result of a sliding puzzle, for programs and for people. */
#ifndef SLIDE_REPORT_H
#define SLIDE_REPORT_H

#include "engine/report.h"

extern const struct report_ops slide_report;

#endif
