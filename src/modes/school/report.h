/* The result of a game in which dolphins hunt a school of fish, for programs and for people. */
#ifndef SCHOOL_REPORT_H
#define SCHOOL_REPORT_H

#include "engine/report.h"

extern const struct report_ops school_report;

#endif
