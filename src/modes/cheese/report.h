/* The result of a game of mouse and cheese, as JSON, text and CSV. */
#ifndef CHEESE_REPORT_H
#define CHEESE_REPORT_H

#include "engine/report.h"

extern const struct report_ops cheese_report;

#endif
