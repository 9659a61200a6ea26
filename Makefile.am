# Everything up to the modes is one library, which the tests link without curses.
core_sources =
front_sources =
include src/base/sources.am
include src/formats/sources.am
include src/level/sources.am
include src/search/sources.am
include src/steer/sources.am
include src/engine/sources.am
include src/seats/sources.am
include src/draw/sources.am
include src/profile/sources.am
include src/workshop/sources.am
include src/modes/common/sources.am
include src/modes/modes.am
include src/ui/sources.am
include src/cli/sources.am

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wundef -Wvla

AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(INIPARSER_CFLAGS) $(JANSSON_CFLAGS) $(CURSES_CFLAGS)
# Excess precision and fused multiply-adds would make replays differ from machine to machine. The two -fno flags change
# no result, and let loops with a square root or a comparison be vectorised.
AM_CFLAGS = -std=c11 $(ROUNDING_CFLAGS) -ffp-contract=off -fno-math-errno -fno-trapping-math $(WARNINGS)

ARFLAGS = cr
noinst_LIBRARIES = libpaperchase.a
libpaperchase_a_SOURCES = $(core_sources)
nodist_libpaperchase_a_SOURCES = builtin.c modes.c

bin_PROGRAMS = paperchase
paperchase_SOURCES = $(front_sources)
paperchase_LDADD = libpaperchase.a $(JANSSON_LIBS) $(CURSES_LIBS)

builtin.c: src/level/embed.sh $(built_in) Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/level/embed.sh $(srcdir) $(built_in) >$@.new && mv $@.new $@

modes.c: src/modes/list.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/modes/list.sh $(modes) >$@.new && mv $@.new $@

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
desktopdir = $(datadir)/applications
icondir = $(datadir)/icons/hicolor/scalable/apps
dist_bashcompletion_DATA = src/share/paperchase
dist_zshcompletion_DATA = src/share/_paperchase
dist_desktop_DATA = src/share/paperchase.desktop
dist_icon_DATA = src/share/paperchase.svg

dist_man_MANS = man/paperchase.6 man/paperchase-level.5
CLEANFILES = builtin.c modes.c
EXTRA_DIST = bootstrap docs examples src/level/embed.sh src/modes/list.sh $(built_in)

include tests/tests.am

# For the linters: the flags that every source is compiled with, quoted for the shell.
print-flags:
	@printf "'%s' " -I$(abs_builddir) -I$(abs_srcdir)/src $(AM_CPPFLAGS) $(AM_CFLAGS)
.PHONY: print-flags
