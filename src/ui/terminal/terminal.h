/* The terminal. This is the only module that uses curses, and it also handles the signals. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/wakeup.h"
#include "draw/canvas.h"
#include "draw/theme.h"
#include "ui/terminal/event.h"

/* If `stdin_was_read`, as for a piped level, keys are read from /dev/tty instead. */
bool terminal_open(bool stdin_was_read, struct error *error);
void terminal_close(void);

/* Gives the terminal back to the shell and stops the process, as Ctrl-Z does. Returns when the process continues. */
void terminal_suspend(void);

/* Whether the locale, or the terminal's font, is likely to lack the glyphs. */
bool terminal_needs_ascii(void);

enum mouse_use { MOUSE_OFF, MOUSE_CLICKS, MOUSE_DRAGS };
void terminal_use_mouse(enum mouse_use wanted);

void terminal_ring_bell(void);

/* Offers text to the clipboard, by the OSC 52 sequence. A terminal may ignore it, and does not say. */
void terminal_copy(const char *text);

/* A blank canvas the size of the window. */
struct canvas terminal_canvas(enum theme theme, bool ascii);
void terminal_show(struct canvas canvas, enum theme theme);

/* Sleeps until something happens or the wakeup is due. */
struct event terminal_wait(struct wakeup wakeup);

#endif
