#!/usr/bin/env bash
# Runs the main job's benchmarks in interleaved rounds, and saves the run and
# its benchstat report in results/.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go test -c -o "$work/bench" ./bench
for round in 1 2 3 4 5 6; do
	echo "round $round of 6" >&2
	"$work/bench" -test.run '^$' -test.bench 'Solve//impl=n' -test.benchtime 200ms >>"$work/run.txt"
done
mv "$work/run.txt" results/run.txt
go tool benchstat -col '/impl@(naive nimsum)' results/run.txt | tee results/report.txt
