AC_INIT([Paperchase], [1.0], [], [paperchase])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

AC_CHECK_LIB([m], [remainder])
AC_SEARCH_LIBS([pthread_create], [pthread])
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1])
dnl ncurses asks for an X/Open level to get its wide characters, but on macOS and the BSDs that hides flock and SIGWINCH.
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed -E 's/-D_(XOPEN|POSIX_C)_SOURCE[[^ ]]*//g')
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declares the wide-character functions of ncurses.])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.13])

dnl iniparser has no pkg-config file before 4.2.2, and its header's place varies.
PKG_CHECK_MODULES([INIPARSER], [iniparser], [LIBS="$INIPARSER_LIBS $LIBS"], [:])
cppflags_before_iniparser=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $INIPARSER_CFLAGS"
AC_CHECK_HEADERS([iniparser/iniparser.h iniparser.h], [have_iniparser=yes; break])
AS_IF([test "$have_iniparser" != yes], [AC_MSG_ERROR([iniparser.h was not found; install iniparser])])
AC_SEARCH_LIBS([iniparser_load], [iniparser], [], [AC_MSG_ERROR([libiniparser was not found; install iniparser])])
AC_CHECK_FUNCS([iniparser_load_file])
CPPFLAGS=$cppflags_before_iniparser

dnl iconv is in the C library, or in libiconv as on macOS. AC_SEARCH_LIBS would miss GNU libiconv, whose header renames
dnl the functions.
AC_CACHE_CHECK([for the library containing iconv], [paperchase_cv_iconv],
  [paperchase_cv_iconv=no
   libs_before_iconv=$LIBS
   for library in "" -liconv; do
     LIBS="$library $libs_before_iconv"
     AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[return iconv_close(iconv_open("UTF-8", "UTF-16LE"));]])],
       [paperchase_cv_iconv=${library:-none required}; break])
   done
   LIBS=$libs_before_iconv])
AS_CASE([$paperchase_cv_iconv],
  [no], [AC_MSG_ERROR([iconv was not found; install libiconv])],
  [-l*], [LIBS="$paperchase_cv_iconv $LIBS"])

dnl A replay is the same everywhere only if each operation is rounded to its own type. The x87 unit, which compilers for
dnl 32-bit x86 use unless told otherwise, keeps more digits.
AC_CACHE_CHECK([for the flags that round every operation], [paperchase_cv_rounding],
  [paperchase_cv_rounding=no
   cflags_before_rounding=$CFLAGS
   for flags in "" "-msse2 -mfpmath=sse"; do
     CFLAGS="$cflags_before_rounding -std=c11 $flags"
     AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <float.h>
#if FLT_EVAL_METHOD != 0
#error operations keep excess precision
#endif]])], [paperchase_cv_rounding=${flags:-none required}; break])
   done
   CFLAGS=$cflags_before_rounding])
AS_CASE([$paperchase_cv_rounding],
  [no], [AC_MSG_WARN([school and lab replays from other machines may not reproduce on this one])],
  [-*], [ROUNDING_CFLAGS=$paperchase_cv_rounding])
AC_SUBST([ROUNDING_CFLAGS])

AC_CACHE_CHECK([whether functions can be cloned for each vector unit], [paperchase_cv_target_clones],
  [AC_LINK_IFELSE(
    [AC_LANG_PROGRAM([[#ifdef __clang__
#error clang 14 cannot call a clone from another file
#endif
__attribute__((target_clones("avx512f", "avx2", "default"))) int twice(int n) { return 2 * n; }]],
                     [[return twice(0);]])],
    [paperchase_cv_target_clones=yes], [paperchase_cv_target_clones=no])])
AS_IF([test "$paperchase_cv_target_clones" = yes], [AC_DEFINE([HAVE_TARGET_CLONES], [1], [Function cloning works.])])

AC_ARG_ENABLE([tests],
  [AS_HELP_STRING([--disable-tests], [do not look for cmocka and libvterm (default: use them if found)])],
  [], [enable_tests=auto])
have_tests=no
AS_IF([test "$enable_tests" != no],
  [PKG_CHECK_MODULES([TEST], [cmocka vterm], [have_tests=yes],
    [AS_IF([test "$enable_tests" = yes], [AC_MSG_ERROR([the tests need cmocka and libvterm])])])])
AC_CHECK_FUNCS([fexecve])
AC_CHECK_DECLS([environ], [], [], [[#include <unistd.h>]])
AM_CONDITIONAL([HAVE_TESTS], [test "$have_tests" = yes])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
