{{- $name := include "kinterpret.name" . -}}
{{- if eq .Values.tls.source "cert-manager" -}}
# Karmada holds a fixed copy of the CA, so the CA lasts ten years and keeps its
# key. Only the server's certificate is rotated.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: {{ $name }}-self-signed
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: {{ $name }}-ca
spec:
  isCA: true
  commonName: {{ $name }}-ca
  secretName: {{ $name }}-ca
  duration: 87600h
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Never
  issuerRef:
    name: {{ $name }}-self-signed
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: {{ $name }}-ca
spec:
  ca:
    secretName: {{ $name }}-ca
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: {{ $name }}
spec:
  secretName: {{ $name }}-tls
  dnsNames:
    # <service>.<namespace>.svc: change it if you change either. Add the name that agents call.
    - {{ include "kinterpret.host" . }}
    {{- range .Values.tls.dnsNames }}
    - {{ quote . }}
    {{- end }}
  usages: [digital signature, server auth]
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Always
  issuerRef:
    name: {{ $name }}-ca
{{- end }}
