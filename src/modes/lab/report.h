/* The result of a lab scene, for programs and for people. */
#ifndef LAB_REPORT_H
#define LAB_REPORT_H

#include "engine/report.h"

extern const struct report_ops lab_report;

#endif
