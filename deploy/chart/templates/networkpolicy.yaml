{{- $name := include "kinterpret.name" . -}}
{{- if .Values.networkPolicy.enabled -}}
# The server has no authentication, so only Karmada's pods may call it. The kubelet's
# probes and "kubectl port-forward" come from the pod's own node, and need no rule.
# docs/serving.md has the rules for pull-mode agents and Prometheus.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $name }}
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: {{ $name }}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - {protocol: TCP, port: 9443}
      from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: {{ quote .Values.networkPolicy.karmadaNamespace }}
        {{- if .Values.monitoring.serviceMonitor }}
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: {{ quote .Values.monitoring.prometheusNamespace }}
          podSelector:
            matchLabels:
              app.kubernetes.io/name: prometheus
        {{- end }}
        {{- with .Values.networkPolicy.from }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- end }}
