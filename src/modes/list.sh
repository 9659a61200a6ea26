#!/bin/sh
# Usage: list.sh MODE...
# Writes the C that defines all_modes.
set -eu

echo '#include "engine/mode.h"'
printf 'extern const struct mode %s_mode;\n' "$@"
echo 'const struct mode *const all_modes[] = {'
printf '    &%s_mode,\n' "$@"
echo '    NULL};'
