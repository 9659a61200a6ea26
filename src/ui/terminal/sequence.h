/* Finds where one key or report ends among the bytes that a terminal sends, without knowing what it means. */
#ifndef UI_TERMINAL_SEQUENCE_H
#define UI_TERMINAL_SEQUENCE_H

enum { ESCAPE = '\033' };

/* Returns the length of the character or escape sequence that the bytes begin with, or 0 if it is unfinished. An Esc
 * with nothing after it is unfinished: only time tells it from the start of a sequence. */
int sequence_length(const char *bytes, int available);

#endif
