/* Defines the race mode by gathering the tables of operations from its parts. */
#include "modes/race/ai/ai.h"
#include "modes/race/challenge.h"
#include "modes/race/coach/coach.h"
#include "modes/race/combine.h"
#include "modes/race/contest.h"
#include "modes/race/maker/maker.h"
#include "modes/race/report.h"
#include "modes/race/series/series.h"
#include "modes/race/setup_options.h"
#include "modes/race/solver_ops.h"
#include "modes/race/view/view.h"

static const struct competition_ops competition = {
    .daily_level = race_daily_level,
    .write_challenge = challenge_write,
    .read_challenge = challenge_read,
    .combine_runs = race_combine_runs,
    .prepare_contest = contest_prepare,
    .carry_over = race_carry_over,
};

const struct mode race_mode = {
    .name = "race",
    .title = "Race",
    .blurb = "Paper racing: choose accelerations, against A* cars.",
    .rules = &race_rules_ops,
    .agent = &race_agent,
    .view = &race_view,
    .report = &race_report,
    .solver = &race_solver,
    .maker = &race_maker,
    .coach = &race_coach,
    .setup_options = race_setup_options,
    .competition = &competition,
    .series = (const struct series_ops *const[]){&season_series, &quick_race_series, &daily_race_series, NULL},
};
