{{- $name := print (include "kinterpret.name" .) "-customizations" -}}
{{- $files := dict -}}
{{- range $key, $text := .Values.customizations -}}
{{- if $text }}{{ $_ := set $files $key $text }}{{ end -}}
{{- end -}}

{{- /* An upgrade with any --set forgets the earlier values, and Karmada would act on the answers of a server without its scripts. */}}
{{- range $file, $_ := omit ((lookup "v1" "ConfigMap" .Release.Namespace $name).data | default dict) "_none.yaml" -}}
{{- $key := trimSuffix ".yaml" $file -}}
{{- if not (hasKey $.Values.customizations $key) -}}
{{- fail (printf "The server would lose customizations.%s. Give it again, use --reset-then-reuse-values, or set it to false to remove it." $key) -}}
{{- end -}}
{{- end -}}
# The server reloads the files, so an edit needs no new pods.
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  annotations:
    argocd.argoproj.io/sync-options: ServerSideApply=true
data:
  {{- range $key, $text := $files }}
  {{ print $key ".yaml" | quote }}: {{ quote $text }}
  {{- else }}
  _none.yaml: "# The server takes a folder without a file for broken.\n"
  {{- end }}
