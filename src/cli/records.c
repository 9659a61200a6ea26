/* paperchase records: lists the player's best results, medals, trophies and daily streak. */
#include <stdio.h>

#include "base/utf8.h"
#include "cli/commands.h"
#include "profile/daily.h"
#include "profile/honours.h"

enum { LABEL_WIDTH = 28 };

static void print_records_json(void)
{
    record_list records = records_read();
    level_result_list levels = honours_levels(&records);
    struct streak streak = daily_streak(&records, daily_today());
    array_each (const struct level_result, level, &levels) {
        json_t *line = json_pack(
            "{s:o, s:o, s:o, s:s?}", "level", level->name ? json_file_string(level->name) : json_null(), "title",
            json_file_string(level->title), "best", level->has_best ? json_integer(level->best) : json_null(), "medal",
            level->medal ? medal_name(level->medal) : NULL);
        if (level->name && daily_is_name(level->name))
            json_object_set_new(line, "streak", json_integer(streak.current));
        cli_print_json(line);
    }
    honours_free_levels(&levels);
    array_free(&records);
}

enum status command_records(const struct options *options)
{
    if (options_have(options, OPTION_JSON)) {
        print_records_json();
        return STATUS_DONE;
    }
    honours_lines list = honours_list();
    array_each (const struct honours_line, honour, &list)
        if (*honour->value)
            printf("  %s%*s %-7s %s\n", honour->label, int_max(0, LABEL_WIDTH - utf8_width(honour->label)), "",
                   honour->medal ? medal_name(honour->medal) : "", honour->value);
        else /* a section's heading, which follows a blank line unless it is the first */
            printf("%s%s\n", honour == list.items ? "" : "\n", honour->label);
    array_free(&list);
    return STATUS_DONE;
}
