#include "modes/school/zones.h"

#include "base/mem.h"
#include "base/parallel.h"
#include "base/vec.h"

enum { BATCH_SIZE = 16, MIN_FISH_FOR_THREADS = 400 };

struct float_fish {
    float at[3], heading[3];
};

/* Some fish and their zone_sums, stored by axis and then by fish, so that one vector instruction serves many fish. */
struct batch {
    float at[3][BATCH_SIZE], heading[3][BATCH_SIZE];
    float away_sum[3][BATCH_SIZE], heading_sum[3][BATCH_SIZE], toward_sum[3][BATCH_SIZE];
};

/* The input and output of zones_sense, which its workers share. */
struct job {
    struct float_fish *fish;
    int fish_count, worker_count;
    float repulsion_radius, orientation_radius, attraction_radius, cos_half_view;
    struct zone_sums *sensed;
};

enum zone zones_find(struct zones zones, const struct fish *fish, struct vec3 position)
{
    struct vec3 offset = vec3_sub(position, fish->at);
    double distance = vec3_length(offset);
    if (distance <= zones.repulsion_radius)
        return ZONE_REPULSION;
    if (distance > zones.attraction_radius)
        return ZONE_BEYOND;
    if (vec3_dot(offset, fish->heading) < zones.cos_half_view * distance)
        return ZONE_BLIND;
    return distance <= zones.orientation_radius ? ZONE_ORIENTATION : ZONE_ATTRACTION;
}

struct zone_sums zones_sense_one(const struct fish *all_fish, int count, struct zones zones, const struct fish *fish)
{
    struct zone_sums sums = {0};
    for (const struct fish *other = all_fish; other < all_fish + count; other++) {
        struct vec3 direction = vec3_unit(vec3_sub(other->at, fish->at));
        enum zone zone = zones_find(zones, fish, other->at);
        if (zone == ZONE_REPULSION)
            sums.away = vec3_add_scaled(sums.away, -1, direction);
        else if (zone == ZONE_ORIENTATION)
            sums.headings = vec3_add_scaled(sums.headings, 1, other->heading);
        else if (zone == ZONE_ATTRACTION)
            sums.toward = vec3_add_scaled(sums.toward, 1, direction);
    }
    return sums;
}

/* The inner loop has no branches, so that the compiler can vectorise it: every neighbour is added to all three sums,
 * with a weight of 0 in the zones that it is not in. A neighbour is in view when the cosine of its bearing, ahead /
 * distance, is at least `cos_half_view`. A fish's offset from itself is zero, so it adds nothing to its own sums, and
 * the 1e-20 keeps that case from dividing by zero. */
VECTORISED static void sense_batch(const struct job *job, struct batch *restrict batch)
{
    const float repulsion_radius = job->repulsion_radius, orientation_radius = job->orientation_radius,
                attraction_radius = job->attraction_radius, cos_half_view = job->cos_half_view;
    for (int j = 0; j < job->fish_count; j++) {
        const struct float_fish other = job->fish[j];
        for (int i = 0; i < BATCH_SIZE; i++) {
            float x = other.at[0] - batch->at[0][i], y = other.at[1] - batch->at[1][i],
                  z = other.at[2] - batch->at[2][i];
            float distance = sqrtf(x * x + y * y + z * z), inverse_distance = 1 / (distance + 1e-20F);
            float ahead = x * batch->heading[0][i] + y * batch->heading[1][i] + z * batch->heading[2][i];
            float visibility = ((ahead >= cos_half_view * distance) & (distance > repulsion_radius)) ? 1 : 0;
            float repel_weight = distance <= repulsion_radius ? inverse_distance : 0,
                  align_weight = distance <= orientation_radius ? visibility : 0;
            float attract_weight = (distance <= attraction_radius ? visibility - align_weight : 0) * inverse_distance;
            batch->away_sum[0][i] -= repel_weight * x;
            batch->away_sum[1][i] -= repel_weight * y;
            batch->away_sum[2][i] -= repel_weight * z;
            batch->heading_sum[0][i] += align_weight * other.heading[0];
            batch->heading_sum[1][i] += align_weight * other.heading[1];
            batch->heading_sum[2][i] += align_weight * other.heading[2];
            batch->toward_sum[0][i] += attract_weight * x;
            batch->toward_sum[1][i] += attract_weight * y;
            batch->toward_sum[2][i] += attract_weight * z;
        }
    }
}

static struct vec3 sum_at(float sums[3][BATCH_SIZE], int index)
{
    return vec3(sums[0][index], sums[1][index], sums[2][index]);
}

static void sense_worker_batches(void *context, int worker)
{
    const struct job *job = context;
    for (int first = worker * BATCH_SIZE; first < job->fish_count; first += job->worker_count * BATCH_SIZE) {
        struct batch batch = {0};
        int count = int_min(BATCH_SIZE, job->fish_count - first);
        for (int i = 0; i < count; i++)
            for (int axis = 0; axis < 3; axis++) {
                batch.at[axis][i] = job->fish[first + i].at[axis];
                batch.heading[axis][i] = job->fish[first + i].heading[axis];
            }
        sense_batch(job, &batch);
        for (int i = 0; i < count; i++)
            job->sensed[first + i] = (struct zone_sums){sum_at(batch.away_sum, i), sum_at(batch.heading_sum, i),
                                                        sum_at(batch.toward_sum, i)};
    }
}

/* Positions are taken relative to the first fish, so that a school far from the origin loses no precision as floats. */
void zones_sense(const struct fish *fish, int count, struct zones zones, struct zone_sums *sensed)
{
    struct job job = {.fish = mem_zeroed((size_t)count, sizeof *job.fish),
                      .fish_count = count,
                      .worker_count = count >= MIN_FISH_FOR_THREADS ? PARALLEL_WORKERS : 1,
                      .repulsion_radius = (float)zones.repulsion_radius,
                      .orientation_radius = (float)zones.orientation_radius,
                      .attraction_radius = (float)zones.attraction_radius,
                      .cos_half_view = (float)zones.cos_half_view,
                      .sensed = sensed};
    for (int i = 0; i < count; i++) {
        struct vec3 at = vec3_sub(fish[i].at, fish[0].at), heading = fish[i].heading;
        job.fish[i] = (struct float_fish){{(float)at.x, (float)at.y, (float)at.z},
                                          {(float)heading.x, (float)heading.y, (float)heading.z}};
    }
    if (job.worker_count > 1)
        parallel_run(sense_worker_batches, &job);
    else
        sense_worker_batches(&job, 0);
    free(job.fish);
}
