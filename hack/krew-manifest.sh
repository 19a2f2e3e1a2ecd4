#!/usr/bin/env bash
# Usage: hack/krew-manifest.sh VERSION <checksums.txt
# Prints the manifest with which krew installs a release's archives as "kubectl interpret".
set -euo pipefail

version=$1
home=https://github.com/kinterpret/kinterpret

cat <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: interpret
spec:
  version: "$version"
  homepage: $home
  shortDescription: Show and wait for the health of any kind
  description: |
    Tells whether Kubernetes objects and custom resources are ready, in one
    cluster or several, and waits until they are. It also says how many pods
    an object runs and what it depends on.
  platforms:
END

while read -r checksum archive; do
	archive=${archive#\*} # The mark of a file that was read as binary.
	folder=${archive%.tar.gz}
	folder=${folder%.zip}
	platform=${folder#"kinterpret_${version#v}_"}
	os=${platform%_*} arch=${platform#*_}
	program=kubectl-interpret
	if [ "$os" = windows ]; then
		program+=.exe
	fi
	cat <<END
    - selector:
        matchLabels: {os: $os, arch: "$arch"}
      uri: $home/releases/download/$version/$archive
      sha256: "$checksum"
      files:
        - {from: $folder/$program, to: .}
        - {from: $folder/LICENSE, to: .}
      bin: $program
END
done
