#!/usr/bin/env bash
# Runs the benchmarks in interleaved rounds and reports on them; -h says how.
# The logic is in bench/cmd/lab.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
# This builds it, and prints where it is. With GOCACHEPROG, Go would not keep it.
lab=$(GOCACHEPROG='' GOWORK=off go -C "$root" tool -n lab) || exit 2
exec "$lab" "$root" "$@"
