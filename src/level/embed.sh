#!/bin/sh
# Writes the C source behind builtin.h.  Usage: embed.sh SOURCE_DIRECTORY levels/FILE...
set -eu
cd "$1"
shift

echo '#include "level/builtin.h"'
levels='' replays='' number=0
for path in "$@"; do
    number=$((number + 1))
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$path" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    name=${path#levels/}
    entry="{\"${name%.*}\", (const char *)file_$number}, "
    case $name in
    replays/*) replays=$replays$entry ;;
    *) levels=$levels$entry ;;
    esac
done
echo "const struct builtin builtin_levels[] = {$levels{0, 0}};"
echo "const struct builtin builtin_replays[] = {$replays{0, 0}};"
