/* What the camera of the race is to show: the road ahead of a car. */
#ifndef RACE_VIEW_CAMERA_H
#define RACE_VIEW_CAMERA_H

#include "draw/camera.h"
#include "modes/race/rules/rules.h"

struct camera_target race_camera_target(const struct track *track, const struct racer *racer, struct canvas canvas);

#endif
