{{- /* The name of the Service, with which every other name begins. */}}
{{- define "kinterpret.name" -}}
{{- $name := ternary .Release.Name (print "kinterpret-" .Release.Name) (hasPrefix "kinterpret" .Release.Name) -}}
{{- $name | replace "." "-" | trunc 63 | trimSuffix "-" -}}
{{- end }}

{{- define "kinterpret.host" -}}
{{ include "kinterpret.name" . }}.{{ .Release.Namespace }}.svc
{{- end }}

{{- /* The Secret of the server's certificate. The chart's own is immutable, so other DNS names get another. */}}
{{- define "kinterpret.tlsSecret" -}}
{{- if eq .Values.tls.source "secret" -}}
{{ required "tls.source=secret needs tls.secretName" .Values.tls.secretName }}
{{- else if .Values.tls.secretName -}}
{{ fail "tls.secretName needs tls.source=secret" }}
{{- else if eq .Values.tls.source "helm" -}}
{{ include "kinterpret.name" . }}-tls-{{ join "," .Values.tls.dnsNames | sha256sum | trunc 8 }}
{{- else -}}
{{ include "kinterpret.name" . }}-tls
{{- end }}
{{- end }}
