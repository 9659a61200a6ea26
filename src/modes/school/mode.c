/* Registers the school mode, a simulation of schooling fish, by joining its rules, AI, view and report. */
#include "modes/school/ai.h"
#include "modes/school/report.h"
#include "modes/school/rules.h"
#include "modes/school/view/view.h"

const struct mode school_mode = {
    .name = "school",
    .title = "School",
    .blurb = "A sardine school, and a dolphin.",
    .is_extra = true,
    .keeps_scores = true,
    .rules = &school_rules_ops,
    .agent = &school_agent,
    .view = &school_view,
    .report = &school_report,
};
