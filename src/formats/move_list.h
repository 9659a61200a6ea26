/* The move lists of the ZHAW's racetrack exercise: one of UP, DOWN_LEFT, NONE and so on to a line. */
#ifndef FORMATS_MOVE_LIST_H
#define FORMATS_MOVE_LIST_H

#include "formats/json_file.h"

/* Whether any line of the text is a move, and the text is not JSON. */
bool move_list_recognise(const char *text);

/* Reads the list as the solution file that means the same. The place of each move is its line in the list. */
bool move_list_parse(struct json_file *parsed, const char *file, const char *text, struct error *error);

#endif
