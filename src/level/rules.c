#include "level/rules.h"

#include <string.h>

#include "base/word.h"

/* Room for the value of a rule of any type. */
union value {
    int integer;
    double real;
    bool is_on;
    struct rule_list list;
};

static bool parse_list(const struct rule *rule, const char *text, struct rule_list *list)
{
    char *copy = mem_strdup(text);
    bool ok = true;
    *list = (struct rule_list){0};
    for (char *rest, *item = strtok_r(copy, ",", &rest); ok && item; item = strtok_r(NULL, ",", &rest)) {
        int index = word_find(word_trim(item), rule->choices);
        ok = index >= 0 && list->count < RULE_LIST_MAX;
        if (ok)
            list->items[list->count++] = index;
    }
    free(copy);
    return ok && list->count;
}

static bool parse_value(const struct rule *rule, const char *text, void *field)
{
    switch (rule->type) {
    case RULE_INT:
        return word_to_int(text, (int)rule->low, (int)rule->high, field);
    case RULE_REAL:
        return word_to_real(text, field) && *(double *)field >= rule->low && *(double *)field <= rule->high;
    case RULE_SWITCH:
        return word_to_bool(text, field);
    case RULE_CHOICE:
        *(int *)field = word_find(text, rule->choices);
        return *(int *)field >= 0 || rule->accepts_other_text;
    case RULE_LIST:
        return parse_list(rule, text, field);
    }
    return false;
}

static bool is_valid_value(const struct rule *rule, const char *text)
{
    union value unused = {.list = {0}};
    return parse_value(rule, text, &unused);
}

void rule_describe(const struct rule *rule, struct text *text)
{
    if (rule->type == RULE_INT)
        text_printf(text, "a whole number from %.0f to %.0f", rule->low, rule->high);
    else if (rule->type == RULE_REAL)
        text_printf(text, "a number from %g to %g", rule->low, rule->high);
    else if (rule->type == RULE_SWITCH)
        text_add(text, "on or off");
    else if (rule->type == RULE_LIST)
        text_printf(text, "a comma-separated list of up to %d of ", RULE_LIST_MAX);
    if (rule->choices)
        word_list(text, rule->choices);
}

static bool report_bad_value(const struct rule *rule, const char *value, const char *file, struct place place,
                             struct error *error)
{
    struct text expected = {0};
    rule_describe(rule, &expected);
    error_write(error, file, place, "%s is '%.60s'; it should be %s", rule->key, value, text_string(&expected));
    text_free(&expected);
    return false;
}

bool rule_accepts(const struct rule *rule, const char *value, struct error *error)
{
    return is_valid_value(rule, value) || report_bad_value(rule, value, NULL, NOWHERE, error);
}

static bool check_keys(const struct rule *table, const struct level *level, struct error *error)
{
    ARRAY(const char *) keys = {0};
    for (const struct rule *rule = table; rule->key; rule++)
        array_push(&keys, rule->key);
    array_push(&keys, NULL);
    bool are_all_known = true;
    for (int i = 0; are_all_known && i < level->rules.count; i++) {
        const struct level_setting *setting = &level->rules.items[i];
        are_all_known = word_find(setting->key, keys.items) >= 0;
        if (!are_all_known)
            word_report_unknown(error, level_setting_source(level, setting), setting->key_place, "rule", setting->key,
                                keys.items);
    }
    array_free(&keys);
    return are_all_known;
}

bool rules_check(const struct rule *table, const struct level *level, struct error *error)
{
    if (!check_keys(table, level, error))
        return false;
    for (const struct rule *rule = table; rule->key; rule++) {
        const struct level_setting *setting = level_find_rule(level, rule->key);
        if (setting && !is_valid_value(rule, setting->value))
            return report_bad_value(rule, setting->value, level_setting_source(level, setting), setting->value_place,
                                    error);
    }
    return true;
}

bool rules_read(const struct rule *table, const struct level *level, void *mode_rules, struct error *error)
{
    if (!rules_check(table, level, error))
        return false;
    for (const struct rule *rule = table; rule->key; rule++) {
        const struct level_setting *setting = level_find_rule(level, rule->key);
        parse_value(rule, setting ? setting->value : rule->default_value, (char *)mode_rules + rule->offset);
    }
    return true;
}

void rules_add_legacy_values(const struct rule *table, struct level *level)
{
    for (const struct rule *rule = table; rule->key; rule++)
        if (rule->legacy_value && !level_find_rule(level, rule->key))
            level_set_rule(level, rule->key, rule->legacy_value);
}

/* `spelling` is the text that `value` was parsed from. */
static json_t *value_to_json(const struct rule *rule, const union value *value, const char *spelling)
{
    struct text text = {0};
    switch (rule->type) {
    case RULE_INT:
        return json_integer(value->integer);
    case RULE_SWITCH:
        return json_string(value->is_on ? "on" : "off");
    case RULE_CHOICE: /* A negative index means other text; see accepts_other_text. */
        return json_string(value->integer < 0 ? spelling : rule->choices[value->integer]);
    case RULE_REAL: /* A real is written as a string, which keeps every digit that it needs and no more. */
        word_from_real(&text, value->real);
        break;
    case RULE_LIST:
        for (int i = 0; i < value->list.count; i++)
            text_printf(&text, "%s%s", i ? ", " : "", rule->choices[value->list.items[i]]);
        break;
    }
    json_t *string = json_string(text_string(&text));
    text_free(&text);
    return string;
}

json_t *rules_to_json(const struct rule *table, const struct level *level)
{
    json_t *rules = json_object();
    for (const struct rule *rule = table; rule->key; rule++) {
        const struct level_setting *setting = level_find_rule(level, rule->key);
        union value value = {.list = {0}};
        const char *text = setting ? setting->value : rule->default_value;
        if (parse_value(rule, text, &value))
            json_object_set_new(rules, rule->key, value_to_json(rule, &value, text));
    }
    return rules;
}
