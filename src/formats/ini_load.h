/* Hands text in memory to iniparser, whichever version is installed. */
#ifndef FORMATS_INI_LOAD_H
#define FORMATS_INI_LOAD_H

#ifdef HAVE_INIPARSER_INIPARSER_H
#include <iniparser/iniparser.h>
#else
#include <iniparser.h>
#endif

#include "base/text.h"

/* Parses the text. Returns a dictionary that the caller frees with iniparser_freedict, or NULL with errno set. */
dictionary *ini_load(const struct text *text);

#endif
