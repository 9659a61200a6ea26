/* Registers the lab mode, experiments with curves of pursuit, by joining its rules, AI, view and report. */
#include "modes/lab/ai.h"
#include "modes/lab/report.h"
#include "modes/lab/rules.h"
#include "modes/lab/view/view.h"

const struct mode lab_mode = {
    .name = "lab",
    .title = "Lab",
    .blurb = "Curves of pursuit, checked against the mathematics.",
    .is_extra = true,
    .keeps_scores = true,
    .rules = &lab_rules_ops,
    .agent = &lab_agent,
    .view = &lab_view,
    .report = &lab_report,
};
