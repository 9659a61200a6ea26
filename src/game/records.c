#include "game/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/rng.h"
#include "game/store.h"

enum { RECORDS_FORMAT = 1, HIGH_SCORES = 5 };

#define LINE_SHAPE "{s:i, s:s, s:s, s:s, s:s, s:b, s:b, s:b, s:i, s:i}"

static const char file_name[] = "records.jsonl";

static uint64_t add_to_hash(uint64_t hash, const char *string)
{
    do
        hash = rng_combine(hash, (unsigned char)*string);
    while (*string++);
    return hash;
}

/* Defaults are left out, so that a rule added by a later version does not orphan the records. */
void records_fingerprint(const struct mode *mode, const struct level *level, char fingerprint[FINGERPRINT_SIZE])
{
    const struct rule *table = mode->rules->table;
    json_t *rules = rules_to_json(table, level), *defaults = rules_to_json(table, &(struct level){0});
    uint64_t hash = add_to_hash(0, mode->name);
    struct text text = {0};
    for (int y = 0; y < level->rows.count; y++)
        hash = add_to_hash(hash, level->rows.items[y].tiles);
    for (const struct rule *rule = table; rule->key; rule++) {
        const json_t *value = json_object_get(rules, rule->key);
        text_clear(&text);
        document_dump(&text, value);
        if (!json_equal(value, json_object_get(defaults, rule->key)))
            hash += add_to_hash(add_to_hash(0, rule->key), text_string(&text));
    }
    snprintf(fingerprint, FINGERPRINT_SIZE, "%016" PRIx64, hash);
    text_free(&text);
    json_decref(rules);
    json_decref(defaults);
}

bool records_make(const struct game *game, struct record *record)
{
    int seat = 0;
    if (setup_people(&game->setup) != 1)
        return false;
    while (!seat_is_person(&game->setup.seats[seat]))
        seat++;
    struct feat feat = game_feat(game, seat);
    *record = (struct record){.finished = feat.place > 0,
                              .crashed = feat.crashed,
                              .helped = game->hints || game->undos,
                              .count = feat.count,
                              .score = game_outcome(game).score};
    struct tm fields;
    strftime(record->date, sizeof record->date, "%Y-%m-%d", localtime_r(&(time_t){time(NULL)}, &fields));
    records_fingerprint(game->mode, game->level, record->level);
    return true;
}

bool records_add(const struct game *game, const char *replay, struct error *error)
{
    struct record record;
    if (!records_make(game, &record))
        return true;
    json_t *json =
        json_pack(LINE_SHAPE, "format", RECORDS_FORMAT, "level", record.level, "title", game->level->title, "date",
                  record.date, "replay", file_base_name(replay), "finished", record.finished, "crashed", record.crashed,
                  "helped", record.helped, "count", record.count, "score", record.score);
    struct text line = {0};
    document_dump(&line, json);
    char *path = store_path(STORE_RECORDS, file_name, error);
    bool added = path && file_make_parents(path, error) && file_append_line(path, text_string(&line), error);
    free(path);
    text_free(&line);
    json_decref(json);
    return added;
}

static bool parse(const char *line, struct record *record)
{
    json_t *json = json_loads(line, 0, NULL);
    const char *level, *title, *date, *replay;
    int format, finished, crashed, helped, count, score;
    bool good = json_unpack(json, LINE_SHAPE, "format", &format, "level", &level, "title", &title, "date", &date,
                            "replay", &replay, "finished", &finished, "crashed", &crashed, "helped", &helped, "count",
                            &count, "score", &score) == 0 &&
                format == RECORDS_FORMAT && count >= 0 && score >= 0;
    if (good) {
        *record =
            (struct record){.finished = finished, .crashed = crashed, .helped = helped, .count = count, .score = score};
        snprintf(record->level, sizeof record->level, "%s", level);
        snprintf(record->date, sizeof record->date, "%s", date);
        snprintf(record->replay, sizeof record->replay, "%s", replay);
    }
    json_decref(json);
    return good;
}

record_list records_read(void)
{
    record_list records = {0};
    struct error ignored;
    char *path = store_path(STORE_RECORDS, file_name, &ignored), *line = NULL;
    FILE *file = path ? fopen(path, "r") : NULL;
    for (size_t size = 0; file && getline(&line, &size, file) > 0;) {
        struct record record;
        if (parse(line, &record))
            array_push(&records, record);
    }
    if (file)
        fclose(file);
    free(line);
    free(path);
    return records;
}

static record_list records_of_level(const struct game *game)
{
    record_list records = records_read();
    char fingerprint[FINGERPRINT_SIZE];
    int kept = 0;
    records_fingerprint(game->mode, game->level, fingerprint);
    for (int i = 0; i < records.count; i++)
        if (strcmp(records.items[i].level, fingerprint) == 0)
            records.items[kept++] = records.items[i];
    records.count = kept;
    return records;
}

static int rank_of(const record_list *records, int index)
{
    int rank = 1;
    for (int i = 0; i < records->count; i++)
        rank += records->items[i].score > records->items[index].score - (i < index);
    return rank;
}

void records_high_scores(const struct game *game, struct text *text)
{
    record_list records = records_of_level(game);
    if (records.count)
        text_add(text, "\nHigh scores\n");
    for (int rank = 1; rank <= HIGH_SCORES; rank++)
        for (int i = 0; i < records.count; i++) {
            const struct record *record = &records.items[i];
            if (rank_of(&records, i) == rank)
                text_printf(text, "%d %7d  %s  %-7s %-6s %s\n", rank, record->score, record->date,
                            record->finished ? "cleared" : "", record->helped ? "helped" : "",
                            i == records.count - 1 ? "◀ latest" : "");
        }
    array_free(&records);
}
