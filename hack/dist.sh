#!/usr/bin/env bash
# Usage: hack/dist.sh FOLDER VERSION OS/ARCH...
# Writes an archive for each platform, checksums.txt and krew's manifest into FOLDER.
set -euo pipefail

mkdir -p "$1"
out=$(cd "$1" && pwd) version=$2
shift 2
cd "$(dirname "$0")/.."

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

archives=()
for platform in "$@"; do
	os=${platform%/*} arch=${platform#*/}
	name=kinterpret_${version#v}_${os}_$arch
	echo "Building $name" >&2
	mkdir "$stage/$name"
	cp LICENSE README.md "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch "${GO:-go}" build -trimpath -ldflags "-s -w -X main.version=$version" \
		-o "$stage/$name/" ./cmd/kinterpret
	# It is a copy, because krew refuses an archive that holds a link.
	suffix=$(GOOS=$os GOARCH=$arch "${GO:-go}" env GOEXE)
	cp "$stage/$name/kinterpret$suffix" "$stage/$name/kubectl-interpret$suffix"
	if [ "$os" = windows ]; then
		archives+=("$name.zip")
		(cd "$stage" && zip -qrX "$name.zip" "$name")
	else
		archives+=("$name.tar.gz")
		# COPYFILE_DISABLE keeps macOS from adding ._ files.
		COPYFILE_DISABLE=1 tar -C "$stage" -czf "$stage/$name.tar.gz" "$name"
	fi
done

# An earlier release goes only once this one is whole.
rm -f "$out"/kinterpret_*.tar.gz "$out"/kinterpret_*.zip
(cd "$stage" && mv "${archives[@]}" "$out")
krew_manifest=$PWD/hack/krew-manifest.sh
cd "$out"
if command -v sha256sum >/dev/null; then
	sha256sum "${archives[@]}"
else
	shasum -a 256 "${archives[@]}"
fi | tee checksums.txt
"$krew_manifest" "$version" <checksums.txt >interpret.yaml
