/* Sums up the neighbours that each fish sees in three nested zones: it avoids the nearest (repulsion), lines up with
 * the next (orientation), and approaches the farthest (attraction). Nearly every pair of fish is within range, so a
 * spatial grid would gain nothing. Instead all pairs are compared, sixteen at once in single precision, on both
 * cores. Each fish still adds up its neighbours in order, so the sums are the same on any machine. */
#ifndef SCHOOL_ZONES_H
#define SCHOOL_ZONES_H

#include <stdint.h>

#include "base/real.h"

/* A fish or a dolphin. */
struct fish {
    struct vec3 at, heading; /* the heading is a unit vector */
    int64_t id;              /* counted from 1; unlike its index, it stays the same when other fish are eaten */
};

/* The outer radius of each zone, and the cosine of half the field of view. */
struct zones {
    double repulsion_radius, orientation_radius, attraction_radius, cos_half_view;
};

struct zone_sums {
    struct vec3 away;     /* the sum of unit vectors from fish that are too close */
    struct vec3 headings; /* the sum of the headings of fish in the orientation zone */
    struct vec3 toward;   /* the sum of unit vectors to fish in the attraction zone */
};

/* ZONE_BLIND is a cone behind the fish. It hides neighbours in the outer two zones only. */
enum zone { ZONE_REPULSION, ZONE_ORIENTATION, ZONE_ATTRACTION, ZONE_BLIND, ZONE_BEYOND, ZONE_KINDS };

/* Returns which of the zones around `fish` holds `position`. */
enum zone zones_find(struct zones zones, const struct fish *fish, struct vec3 position);

/* Sums up the neighbours of one fish, with a simple loop in double precision. */
struct zone_sums zones_sense_one(const struct fish *all_fish, int count, struct zones zones, const struct fish *fish);

/* Does the same for every fish, vectorised. Fills in one entry of `sensed` for each fish. */
void zones_sense(const struct fish *fish, int count, struct zones zones, struct zone_sums *sensed);

#endif
