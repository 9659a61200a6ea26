/* The result of a chase, for programs and for people. */
#ifndef CHASE_REPORT_H
#define CHASE_REPORT_H

#include "engine/report.h"

extern const struct report_ops chase_report;

#endif
