#!/usr/bin/env bash
# Runs the benchmarks in interleaved rounds and reports on them; -h says how.
# The logic is in bench/cmd/lab.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
lab=$(go -C "$root" tool -n lab) || exit 2 # builds it, and prints where it is
exec "$lab" "$root" "$@"
