{{- $name := include "kinterpret.name" . -}}
{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{- toYaml .Values.monitoring.labels | nindent 4 }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ $name }}
  endpoints:
    - port: https
      scheme: https
      tlsConfig:
        serverName: {{ include "kinterpret.host" . }}
        ca:
          secret:
            name: {{ include "kinterpret.tlsSecret" . | quote }}
            key: ca.crt
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{- toYaml .Values.monitoring.labels | nindent 4 }}
{{- /* A ServiceMonitor's job has the name of the Service. */}}
spec: {{- .Files.Get "files/alerts.yaml" | replace `job="kinterpret"` (printf "job=%q" $name) | fromYaml | toYaml | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels:
    grafana_dashboard: "1"
data:
  kinterpret.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
