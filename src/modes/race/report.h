/* The result of a race, for programs and for people. */
#ifndef RACE_REPORT_H
#define RACE_REPORT_H

#include "engine/report.h"

extern const struct report_ops race_report;

#endif
