/* The result of a *run*, one simulation of a scene in the physics lab, as JSON, text and CSV. */
#ifndef LAB_REPORT_H
#define LAB_REPORT_H

#include "engine/report.h"

extern const struct report_ops lab_report;

#endif
