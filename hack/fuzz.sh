#!/usr/bin/env bash
# Usage: hack/fuzz.sh TIME REGEXP [go test flags]
# Runs each fuzz target whose name matches, for TIME. It goes on past failures.
set -euo pipefail

time=$1 pattern=$2
shift 2
cd "$(dirname "$0")/.."
go=${GO:-go}

listing=$("$go" test -list '^Fuzz' ./...) || { echo "$listing" >&2; exit 1; }
# A package's targets come before the line that names it.
targets=$(awk -v pattern="$pattern" '
	/^Fuzz/ && $1 ~ pattern { names[count++] = $1 }
	$1 == "ok" { for (i = 0; i < count; i++) print $2, names[i]; count = 0 }' <<<"$listing")
[ -n "$targets" ] || { echo "No fuzz target matches $pattern." >&2; exit 1; }

failed=
while read -r package target; do
	echo "== $target in $package"
	"$go" test "$package" -run '^$' -fuzz "^$target\$" -fuzztime "$time" "$@" </dev/null || failed+=" $target"
done <<<"$targets"
[ -z "$failed" ] || { echo "Failed:$failed" >&2; exit 1; }
