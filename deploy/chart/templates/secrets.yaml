{{- /*
Karmada holds a fixed copy of the CA, so a new one would be an outage. Each Secret is made once, and read back from then on.
Both are immutable: where lookup finds nothing, as under "helm template", the API server refuses the new keys.
*/}}
{{- if eq .Values.tls.source "helm" }}
{{- $days := 3650 }}

{{- $caName := print (include "kinterpret.name" .) "-helm-ca" }}
{{- $ca := (lookup "v1" "Secret" .Release.Namespace $caName).data }}
{{- $tlsName := include "kinterpret.tlsSecret" . }}
{{- $tls := (lookup "v1" "Secret" .Release.Namespace $tlsName).data }}

{{- if and $tls (not $ca) }}
{{- fail (printf "The Secret %s is gone. Restore it, or delete %s too and give Karmada the new CA." $caName $tlsName) }}
{{- end }}
{{- if not $ca }}
{{- $made := genCA $caName $days }}
{{- $ca = dict "tls.crt" (b64enc $made.Cert) "tls.key" (b64enc $made.Key) }}
{{- end }}
{{- if not $tls }}
{{- $names := prepend .Values.tls.dnsNames (include "kinterpret.host" .) }}
{{- $made := genSignedCert "kinterpret" nil $names $days (buildCustomCert (get $ca "tls.crt") (get $ca "tls.key")) }}
{{- $tls = dict "tls.crt" (b64enc $made.Cert) "tls.key" (b64enc $made.Key) "ca.crt" (get $ca "tls.crt") }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $caName }}
  annotations:
    # Karmada still trusts it after an uninstall.
    helm.sh/resource-policy: keep
type: kubernetes.io/tls
immutable: true
data: {{- toYaml $ca | nindent 2 }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $tlsName }}
type: kubernetes.io/tls
immutable: true
data: {{- toYaml $tls | nindent 2 }}
{{- end }}
