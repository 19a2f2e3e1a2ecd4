#!/usr/bin/env bash
# Usage: hack/fuzz.sh TIME REGEXP [go test flags]
# Runs each fuzz target whose name matches, for TIME. It goes on past failures.
set -euo pipefail

time=$1 pattern=$2
shift 2
cd "$(dirname "$0")/.."
go=${GO:-go}

targets=$(grep -rEo --include '*_test.go' --exclude-dir '.?*' '^func Fuzz\w*' . |
	sed -E 's|/[^/]*:func | |' | sort | awk -v pattern="$pattern" '$2 ~ pattern')
[ -n "$targets" ] || { echo "No fuzz target matches $pattern." >&2; exit 1; }

failed=
while read -r package target; do
	echo "== $target in $package"
	# By default, shrinking one new input may take a minute of the run.
	"$go" test "$package" -run '^$' -fuzz "^$target\$" -fuzztime "$time" -fuzzminimizetime 2s "$@" </dev/null || failed+=" $target"
done <<<"$targets"
[ -z "$failed" ] || { echo "Failed:$failed" >&2; exit 1; }
