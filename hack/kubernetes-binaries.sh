#!/usr/bin/env bash
# Prints a folder that holds kube-apiserver and etcd, fetching them into .tools/ the first time.
set -euo pipefail

version=1.34.3
tools="$(cd "$(dirname "$0")/.." && pwd)/.tools"
conda="$tools/kubernetes-$version"

if [ -n "${KUBEBUILDER_ASSETS:-}" ]; then
	echo "$KUBEBUILDER_ASSETS"
	exit
fi

# The marker tells a whole installation from an interrupted one.
if [ ! -e "$conda/.complete" ] && command -v micromamba >/dev/null; then
	echo "Installing Kubernetes $version and etcd into $conda" >&2
	rm -rf "$conda"
	if micromamba create --yes --quiet --prefix "$conda" --override-channels --channel conda-forge \
		"kubernetes-server=$version" "kubernetes-client=$version" etcd >&2; then
		touch "$conda/.complete"
	fi
fi
if [ -e "$conda/.complete" ]; then
	echo "$conda/bin"
	exit
fi

# These come without kube-controller-manager, so the demo and its tests stand in for it.
"${GO:-go}" run sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.24.1 \
	use "${version%.*}.x" --bin-dir "$tools/envtest" --print path
