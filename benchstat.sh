#!/usr/bin/env bash
# Runs the benchmarks in interleaved rounds and reports on them; -h says how.
# The logic is in bench/cmd/lab.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
# This builds it, and prints where it is. With GOCACHEPROG, Go would not keep it.
# GOWORK and GOFLAGS are for the module that is measured.
lab=$(GOCACHEPROG='' GOWORK=off GOFLAGS=-mod=readonly go -C "$root" tool -n lab) || exit 2
NIMSUM_ROOT=$root exec "$lab" "$@"
