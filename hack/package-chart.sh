#!/usr/bin/env bash
# Usage: hack/package-chart.sh HELM FOLDER VERSION IMAGE
# Writes the chart into FOLDER, with IMAGE:VERSION as its default image.
set -euo pipefail

helm=$1 out=$2 version=$3 image=$4
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

chart=$(dirname "$0")/../deploy/chart
cp -R "$chart" "$stage/kinterpret"
sed "s|^  repository: .*|  repository: $image|" "$chart/values.yaml" >"$stage/kinterpret/values.yaml"
"$helm" package "$stage/kinterpret" --destination "$out" --version "${version#v}" --app-version "$version"
