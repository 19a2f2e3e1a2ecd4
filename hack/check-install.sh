#!/usr/bin/env bash
# Installs the last commit in each way that a user can, outside the checkout, and
# uses it: from a release archive, with "go install", as a library and through the adapters.
set -euo pipefail

module=github.com/kinterpret/kinterpret
version=v0.0.1-check
go=${GO:-go}
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git init --quiet repository
git -C repository fetch --quiet --no-tags --update-shallow "$checkout" HEAD
# Go finds the commit that the adapters require through a branch.
git -C repository checkout --quiet -B main FETCH_HEAD
git -C repository tag "$version"
git -C repository tag "adapters/$version"

cat >web.yaml <<'END'
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 7}}
END
cat >clones.yaml <<'END'
{apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, metadata: {name: clones}, spec: {replicas: 9}}
END
cp -R repository/examples/shop shop

# expect TEXT COMMAND... fails unless the command succeeds and prints TEXT.
expect() {
	local output
	output=$("${@:2}")
	if [[ $output != *"$1"* ]]; then
		printf '%s printed:\n%s\nwhich lacks: %s\n' "${*:2}" "$output" "$1" >&2
		exit 1
	fi
}

# use BINARY asks about a built-in, a bundled and a customized kind.
use() {
	local replicas=("$1" interpret --operation InterpretReplica -o json --observed-file)
	expect "$version" "$1" --version
	expect '"replica": 7' "${replicas[@]}" web.yaml
	expect '"replica": 9' "${replicas[@]}" clones.yaml
	expect '"replica": 4' "${replicas[@]}" shop/orders.yaml -f shop/customization.yaml
	expect ' 0 failed' "$1" test shop
}

echo "== The binary from an archive"
repository/hack/dist.sh dist "$version" "$("$go" env GOHOSTOS)/$("$go" env GOHOSTARCH)"
tar -xzf dist/*.tar.gz
test -s kinterpret_*/LICENSE -a -s kinterpret_*/README.md
use "$work"/kinterpret_*/kinterpret
use "$work"/kinterpret_*/kubectl-interpret

# The made-up version goes into a module cache of its own, which the real one feeds.
GOPROXY="file://$("$go" env GOMODCACHE)/cache/download,$("$go" env GOPROXY)"
export GOPROXY GOMODCACHE=$work/modules GOPRIVATE=${module%/*} GOWORK=off
export GOFLAGS="-modcacherw -trimpath" CGO_ENABLED=0
export GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0="url.file://$work/repository.insteadOf" GIT_CONFIG_VALUE_0=https://$module

echo "== go install"
GOBIN=$work/bin "$go" install "$module/cmd/kinterpret@$version"
use bin/kinterpret

echo "== A module that imports the library"
mkdir importer
cd importer
cp ../repository/examples/embed/main.go .
"$go" mod init example.com/importer
"$go" get "$module@$version"
"$go" mod tidy
"$go" build -o importer .
expect 'web: 5 replicas of 250m CPU' ./importer

echo "== It links these modules"
"$go" version -m importer | awk '$1 == "dep" { print $2, $3 }'
echo "== Its go.mod requires $(grep -c ' v[0-9]' go.mod) modules, and its module graph has $("$go" list -m all | tail -n +2 | wc -l)"

echo "== A module that imports only the adapters"
mkdir ../waiter
cd ../waiter
cp ../repository/adapters/kstatus/example_test.go .
"$go" mod init example.com/waiter
"$go" get "$module/adapters@$version"
"$go" mod tidy
expect '--- PASS: Example' "$go" test -v -vet=off
if "$go" list -m all | grep helm.sh; then
	echo "The adapters make their importers depend on Helm." >&2
	exit 1
fi
echo "All four ways work."
