#include "modes/lab/view/notes.h"

#include "modes/lab/number.h"

static const char *note_on_pursuit(const struct lab_rules *rules)
{
    if (rules->path != PATH_LINE)
        return "Pure aims at the prey (○). Predictive aims at where it will be after distance / own speed (◇). "
               "Intercept solves for the meeting (□), and predicts if there is none. The last two trust the prey to go "
               "straight.";
    if (rules->ratio > 1)
        return "Pure aims at the prey (○), predictive ahead of it (◇), and intercept at the meeting (□). Bouguer "
               "solved pure's curve in 1732: from a distance a, at a ratio k to the prey's speed v, it catches at "
               "t = ak / (v (k^2 - 1)).";
    if (rules->ratio == 1)
        return "At equal speeds nobody catches the prey. Pure gains only while the prey runs across its line of sight. "
               "By the time it has fallen in behind, half of the starting distance is left, and that gap remains for "
               "ever.";
    return "A slower hunter never catches prey that runs straight. Pure gains while the prey crosses its line of "
           "sight, comes to a least gap, and then drops behind. With no meeting to aim at, intercept can only predict.";
}

const char *notes_on_scene(const struct lab_rules *rules)
{
    switch (rules->scene) {
    case SCENE_PURSUIT:
        return note_on_pursuit(rules);
    case SCENE_TRACTRIX:
        return "A dog (●) on a taut leash of length d can only move toward its owner. Its path is the tractrix, "
               "y = d arcsech(1 - x/d) - sqrt(d^2 - (d - x)^2), which nears the owner's line (◉) for ever.";
    case SCENE_ACHILLES:
        if (rules->ratio <= 1)
            return "Zeno: Achilles must first reach where the tortoise was, and by then it has moved on. Here Zeno is "
                   "right: Achilles is no faster, so the stages never shrink and their times have no sum.";
        return "Zeno: Achilles must first reach where the tortoise was, and by then it has moved on. Magnified, every "
               "stage looks like the first. The stages never end, but their times have a sum. Press Enter for the "
               "next.";
    case SCENE_THROW:
        if (rules->drag == 0)
            return "v += a dt is just the first term of a Taylor series, so halving dt halves Euler's error. With no "
                   "drag the path is a parabola, which RK4 follows exactly. The dotted curve is the exact path.";
        return "v += a dt is just the first term of a Taylor series, so halving dt halves Euler's error. RK4 matches "
               "four terms, and halving dt cuts its error by 16. The dotted curve is the exact path.";
    default: /* SCENE_PENDULUM */
        return "A pendulum at the angle x obeys x'' = -(g/L) sin x. Near 0, sin x ≈ x, and then the period does not "
               "depend on the swing. A wide swing shows the price: the two drift apart. Add terms, and they keep step.";
    }
}

char *notes_on_errors(const struct lab_rules *rules, const struct convergence *study)
{
    static const char *const subjects[] = {[SCENE_PURSUIT] = "the pure pursuer",
                                           [SCENE_TRACTRIX] = "the dog",
                                           [SCENE_ACHILLES] = "Achilles",
                                           [SCENE_THROW] = "the ball",
                                           [SCENE_PENDULUM] = "the true pendulum"};
    bool has_corners = rules->scene == SCENE_PURSUIT && rules->path == PATH_ZIGZAG;
    const char *lesson = "Slope 1: a tenth of the dt leaves a tenth of the error. Slope 4: a ten-thousandth.";
    if (isinf(study->slopes[INTEGRATOR_EULER]))
        lesson = "A method diverges when its steps are too long for the forces: each overshoots more than the last.";
    else if (isnan(study->slopes[INTEGRATOR_EULER]))
        lesson = "Every method is exact at a constant velocity, and only rounding is left.";
    else if (isnan(study->slopes[INTEGRATOR_RK4]))
        lesson = "Slope 1: a tenth of the dt leaves a tenth of the error. RK4 is exact here, but for rounding.";
    else if (has_corners)
        lesson = "RK4 has slope 4 only on a smooth path, and the prey's corners spoil that.";
    return text_format("The error of %s in the first %s s, against %s. On log-log axes an error of C dt^p is a line "
                       "of slope p. %s",
                       subjects[rules->scene], number_format(study->time, /* digits */ 3, /* ascii */ true).text,
                       study->has_closed_form ? "the exact path" : "a far finer run", lesson);
}
