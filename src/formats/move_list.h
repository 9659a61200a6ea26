/* Reads the move lists of the racetrack programming exercise of ZHAW, the Zurich University of Applied Sciences. Each
 * line holds one acceleration, such as UP, DOWN_LEFT or NONE. */
#ifndef FORMATS_MOVE_LIST_H
#define FORMATS_MOVE_LIST_H

#include "formats/json_file.h"

/* Whether any line of the text is a move, and the text is not JSON. */
bool move_list_recognise(const char *text);

/* Translates the list into the equivalent JSON solution file, and parses that. The place of each move is its line in
 * the list. `file_name` is for messages. */
bool move_list_parse(struct json_file *parsed, const char *file_name, const char *text, struct error *error);

#endif
