#!/bin/sh
# Usage: run.sh SOURCE_DIRECTORY SECONDS READER...
# Builds the library for libFuzzer in ./fuzz, and fuzzes each reader in turn. What it finds is left there.
set -eu

source=$(cd "$1" && pwd)
seconds=$2
shift 2
mkdir -p fuzz
cd fuzz
[ -f Makefile ] || "$source/configure" --quiet --disable-tests CC=clang \
    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
make -s tests/fuzz/fuzz

fixtures=$source/tests/fixtures
for reader; do
    case $reader in
    level) seeds=$fixtures/levels ;;
    import) seeds=$fixtures/imports ;;
    solution) seeds=$fixtures/solutions ;;
    replay) seeds=$fixtures/replays ;;
    settings) seeds=$fixtures/home ;;
    challenge | host | guest) seeds=$fixtures/friends ;;
    *) echo "run.sh: there is no reader called $reader" >&2 && exit 2 ;;
    esac
    mkdir -p "corpus/$reader"
    echo "Fuzzing the $reader reader; the log is $PWD/$reader.log"
    READER=$reader tests/fuzz/fuzz -max_total_time="$seconds" -max_len=8192 -timeout=25 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="$reader-" "corpus/$reader" "$seeds" "$fixtures/home" 2>"$reader.log" ||
        { tail -n 60 "$reader.log" && exit 1; }
    grep number_of_executed_units "$reader.log"
done
