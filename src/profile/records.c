#include "profile/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/utf8.h"
#include "profile/store.h"

enum { RECORDS_FORMAT_VERSION = 1, HIGH_SCORE_COUNT = 5 };

/* The json_pack format of the members that every record has. records_add and parse_record must both match it. */
#define REQUIRED_MEMBERS_PATTERN "{s:i, s:s, s:s, s:s, s:s, s:b, s:b, s:b, s:i, s:i}"

static const char file_name[] = "records.jsonl";

static uint64_t add_to_hash(uint64_t hash, const char *string)
{
    do
        hash = rng_combine(hash, (unsigned char)*string);
    while (*string++);
    return hash;
}

/* A rule is hashed only if its value differs from the one that gives the first release's behaviour, so neither a new
 * rule nor a new default changes an existing fingerprint. The rules' hashes are added up, so their order in the table
 * does not matter either. */
void records_fingerprint(const struct mode *mode, const struct level *level, char fingerprint[FINGERPRINT_SIZE])
{
    const struct rule *table = mode->rules->table;
    struct level *first_release = level_new("");
    rules_add_legacy_values(table, first_release);
    json_t *rules = rules_to_json(table, level), *legacy_rules = rules_to_json(table, first_release);
    uint64_t hash = add_to_hash(0, mode->name);
    struct text text = {0};
    for (int y = 0; y < level->rows.count; y++)
        hash = add_to_hash(hash, level->rows.items[y].tiles);
    for (const struct rule *rule = table; rule->key; rule++) {
        const json_t *value = json_object_get(rules, rule->key);
        text_clear(&text);
        json_file_dump(&text, value);
        if (!json_equal(value, json_object_get(legacy_rules, rule->key)))
            hash += add_to_hash(add_to_hash(0, rule->key), text_string(&text));
    }
    snprintf(fingerprint, FINGERPRINT_SIZE, "%016" PRIx64, hash);
    text_free(&text);
    json_decref(rules);
    json_decref(legacy_rules);
    level_free(first_release);
}

static void list_beaten_and_winning_ais(const struct game *game, struct record *record)
{
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        int place = game_seat_result(game, seat).place;
        if (seat_is_person(&game->setup.seats[seat]) || place == record->place)
            continue;
        bool is_player_ahead = record->place && (!place || record->place < place);
        char *list = is_player_ahead ? record->beaten_ais : record->winning_ais;
        snprintf(list + strlen(list), sizeof record->beaten_ais - strlen(list), "%s,", game->setup.seats[seat].ai);
    }
}

bool records_make(const struct game *game, struct record *record)
{
    if (setup_person_count(&game->setup) != 1)
        return false;
    struct seat_result result = game_seat_result(game, game_main_seat(game));
    *record = (struct record){.has_finished = result.place > 0,
                              .has_crashed = result.is_penalised,
                              .was_helped = game->hint_count || game->undo_count,
                              .game_length = result.length,
                              .score = game_outcome(game).score,
                              .par = game->level->par,
                              .place = result.place,
                              .is_contest = result.is_contest};
    store_local_date(record->date);
    records_fingerprint(game->mode, game->level, record->fingerprint);
    list_beaten_and_winning_ais(game, record);
    return true;
}

bool records_add(const struct game *game, const char *replay_path, struct error *error)
{
    struct record record;
    if (!records_make(game, &record))
        return true;
    json_t *json = json_pack(REQUIRED_MEMBERS_PATTERN, "format", RECORDS_FORMAT_VERSION, "level", record.fingerprint,
                             "title", game->level->title, "date", record.date, "replay", file_base_name(replay_path),
                             "finished", record.has_finished, "crashed", record.has_crashed, "helped",
                             record.was_helped, "count", record.game_length, "score", record.score);
    json_object_update_new(json, json_pack("{s:s, s:i, s:i, s:b, s:o, s:o, s:I}", "mode", game->mode->name, "par",
                                           record.par, "place", record.place, "contest", record.is_contest, "beat",
                                           json_file_string(record.beaten_ais), "lost_to",
                                           json_file_string(record.winning_ais), "time", (json_int_t)time(NULL)));
    bool is_from_level_file = *game->level->source && file_exists(game->level->source) && game->level->source_format;
    if (is_from_level_file) {
        char *path = file_full_path(game->level->source);
        json_object_set_new(json, "source", json_file_string(path));
        free(path);
    }
    return store_append_and_free(file_name, json, error);
}

static void copy_string_member(char *field, size_t size, const json_t *json, const char *key)
{
    const char *value = json_string_value(json_object_get(json, key));
    utf8_copy_printable(field, size, value ? value : "");
}

static bool parse_record(json_t *json, struct record *record)
{
    const char *unused;
    int format, finished, crashed, helped, length, score;
    if (json_unpack(json, REQUIRED_MEMBERS_PATTERN, "format", &format, "level", &unused, "title", &unused, "date",
                    &unused, "replay", &unused, "finished", &finished, "crashed", &crashed, "helped", &helped, "count",
                    &length, "score", &score) != 0 ||
        format != RECORDS_FORMAT_VERSION || length < 0 || score < 0)
        return false;
    *record = (struct record){.has_finished = finished,
                              .has_crashed = crashed,
                              .was_helped = helped,
                              .game_length = length,
                              .score = score,
                              .time = json_integer_value(json_object_get(json, "time")),
                              .is_contest = json_is_true(json_object_get(json, "contest"))};
    json_file_int(json_object_get(json, "par"), 0, INT32_MAX, &record->par);
    json_file_int(json_object_get(json, "place"), 0, MAX_SEATS, &record->place);
    copy_string_member(record->fingerprint, sizeof record->fingerprint, json, "level");
    copy_string_member(record->title, sizeof record->title, json, "title");
    copy_string_member(record->date, sizeof record->date, json, "date");
    copy_string_member(record->replay, sizeof record->replay, json, "replay");
    copy_string_member(record->source, sizeof record->source, json, "source");
    copy_string_member(record->mode, sizeof record->mode, json, "mode");
    copy_string_member(record->beaten_ais, sizeof record->beaten_ais, json, "beat");
    copy_string_member(record->winning_ais, sizeof record->winning_ais, json, "lost_to");
    return true;
}

record_list records_read(void)
{
    record_list records = {0};
    json_t *lines = store_read_lines(file_name);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        struct record record;
        if (parse_record(json_array_get(lines, i), &record))
            array_push(&records, record);
    }
    json_decref(lines);
    return records;
}

static bool list_has_ai(const char *list, const char *name)
{
    for (const char *comma; (comma = strchr(list, ',')); list = comma + 1) /* An entry is "name," or "name:style,". */
        if (strcspn(list, ":,") == strlen(name) && strncmp(list, name, strlen(name)) == 0)
            return true;
    return false;
}

void records_against(const record_list *records, const char *ai, int *wins, int *losses)
{
    *wins = *losses = 0;
    for (int i = 0; i < records->count; i++) {
        *wins += list_has_ai(records->items[i].beaten_ais, ai);
        *losses += list_has_ai(records->items[i].winning_ais, ai);
    }
}

/* A blank line, or a record of a newer format, is not damage. */
static bool is_worth_keeping(const char *line)
{
    json_t *json = json_loads(line, 0, NULL);
    bool is_record = parse_record(json, &(struct record){0}) ||
                     json_number_value(json_object_get(json, "format")) > RECORDS_FORMAT_VERSION;
    json_decref(json);
    return is_record || !line[strspn(line, " \r\n")];
}

/* Appends the undamaged lines to `good_lines`. Returns the number of the first damaged line, or 0 if there is none. */
static int collect_good_lines(const char *path, struct text *good_lines)
{
    FILE *file = fopen(path, "r");
    char *line = NULL;
    int first_bad_line = 0, line_number = 1;
    for (size_t size = 0; file && getline(&line, &size, file) > 0; line_number++)
        if (*line && is_worth_keeping(line)) /* A line that starts with a NUL would otherwise pass as blank. */
            text_add(good_lines, line);
        else if (!first_bad_line)
            first_bad_line = line_number;
    if (file)
        fclose(file);
    free(line);
    return first_bad_line;
}

/* The old file gets a second name (a hard link) before it is replaced, so the records survive a kill at any point. */
bool records_check_and_repair(struct error *error)
{
    char *path = store_path(STORE_DATA, file_name, error);
    if (!path)
        return true;
    struct text good_lines = {0};
    int lock = file_lock(path), first_bad_line = collect_good_lines(path, &good_lines);
    if (first_bad_line) {
        char *aside_path = store_aside_name(path);
        bool is_repaired = link(path, aside_path) == 0 && file_write(path, text_string(&good_lines), error);
        if (!is_repaired)
            unlink(aside_path);
        error_write(error, path, (struct place){.line = first_bad_line, .column = 1},
                    "this is not a record; the others are kept%s%s", is_repaired ? ", and the old file is now " : "",
                    is_repaired ? file_base_name(aside_path) : "");
        free(aside_path);
    }
    file_unlock(lock);
    text_free(&good_lines);
    free(path);
    return !first_bad_line;
}

bool records_have_finish(const record_list *records, const struct mode *mode, const struct level *level)
{
    char fingerprint[FINGERPRINT_SIZE];
    records_fingerprint(mode, level, fingerprint);
    for (int i = 0; i < records->count; i++)
        if (records->items[i].has_finished && strcmp(records->items[i].fingerprint, fingerprint) == 0)
            return true;
    return false;
}

static record_list records_of_level(const struct game *game)
{
    record_list records = records_read();
    char fingerprint[FINGERPRINT_SIZE];
    int kept_count = 0;
    records_fingerprint(game->mode, game->level, fingerprint);
    for (int i = 0; i < records.count; i++)
        if (strcmp(records.items[i].fingerprint, fingerprint) == 0)
            records.items[kept_count++] = records.items[i];
    records.count = kept_count;
    return records;
}

static int rank_of(const record_list *records, int index)
{
    int rank = 1;
    for (int i = 0; i < records->count; i++) {
        int score_difference = records->items[i].score - records->items[index].score;
        if (score_difference > 0 || (score_difference == 0 && i < index)) /* of equal scores, the older ranks higher */
            rank++;
    }
    return rank;
}

void records_format_high_scores(const struct game *game, struct text *text)
{
    record_list records = records_of_level(game);
    if (records.count)
        text_add(text, "\nHigh scores\n");
    for (int rank = 1; rank <= HIGH_SCORE_COUNT; rank++)
        for (int i = 0; i < records.count; i++) {
            const struct record *record = &records.items[i];
            if (rank_of(&records, i) == rank)
                text_printf(text, "%d %7d  %s  %-7s %-6s %s\n", rank, record->score, record->date,
                            record->has_finished ? "cleared" : "", record->was_helped ? "helped" : "",
                            i == records.count - 1 ? "◀ latest" : "");
        }
    array_free(&records);
}
