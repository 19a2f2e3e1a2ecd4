#!/usr/bin/env bash
# Usage: hack/apidiff.sh APIDIFF COMMIT BREAKS
# Lists how the working tree's exported Go API differs from that of COMMIT, and
# fails unless the changes that would break an importer are exactly those in the file BREAKS.
set -euo pipefail

apidiff=$1 base=$2 breaks=$3
cd "$(dirname "$0")/.."
module=$("${GO:-go}" list -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# sort and comm must agree on the order.
export LC_ALL=C
entries() { sed -E 's/^[[:space:]]+//; s/[[:space:]]+$//; /^(#|$)/d' | sort -u; }
entries <"$breaks" >"$work/listed"

git rev-parse --quiet --verify "$base^{commit}" >/dev/null || { echo "$base is not a commit." >&2; exit 1; }
mkdir "$work/base"
git archive "$base" | tar -x -C "$work/base"
(cd "$work/base" && "$apidiff" -m -w "$work/old" "$module")
"$apidiff" -m -w "$work/new" "$module"

compare() { "$apidiff" -m "$@" "$work/old" "$work/new" 2>&1 | sed '/^Ignoring internal package/d'; }
compare
# apidiff exits 0 whatever it finds. Examples, tests and tools are no stable API.
compare -incompatible | sed -E '/^- (\.|package [^ ]*)\/(examples|test|hack)\//d' | entries >"$work/found"

unlisted=$(comm -23 "$work/found" "$work/listed")
stale=$(comm -13 "$work/found" "$work/listed")
if [ -n "$unlisted" ]; then
	printf 'These changes break the API of %s. Undo them, or list them in %s with the reason:\n%s\n' "$base" "$breaks" "$unlisted" >&2
fi
if [ -n "$stale" ]; then
	printf 'These lines of %s are no break of the API of %s. Remove them:\n%s\n' "$breaks" "$base" "$stale" >&2
fi
if [ -n "$unlisted$stale" ]; then
	exit 1
fi
echo "The API is compatible with that of $base, apart from what $breaks lists."
