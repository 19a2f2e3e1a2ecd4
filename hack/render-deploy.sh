#!/usr/bin/env bash
# Usage: hack/render-deploy.sh HELM
# Writes the files of deploy/ whose source is the chart.
set -euo pipefail

helm=$1
cd "$(dirname "$0")/../deploy"
notice='# "make generate" writes this file from deploy/chart.'

for file in certificate.yaml networkpolicy.yaml server.yaml; do
	rendered=$("$helm" template kinterpret chart --namespace kinterpret --set tls.source=cert-manager --show-only "templates/$file")
	{
		echo "$notice"
		sed -e 1d -e '/^# Source: /d' -e '/^$/d' <<<"$rendered"
	} >"$file"
done
{
	echo "$notice"
	cat chart/files/alerts.yaml
} >monitoring/alerts.yaml
