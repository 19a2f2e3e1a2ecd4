# "make generate" writes this file from deploy/chart.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: kinterpret-ca
spec:
  isCA: true
  commonName: kinterpret-ca
  secretName: kinterpret-ca
  duration: 87600h
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Never
  issuerRef:
    name: kinterpret-self-signed
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: kinterpret
spec:
  secretName: kinterpret-tls
  dnsNames:
    # <service>.<namespace>.svc: change it if you change either. Add the name that agents call.
    - kinterpret.kinterpret.svc
  usages: [digital signature, server auth]
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Always
  issuerRef:
    name: kinterpret-ca
---
# Karmada holds a fixed copy of the CA, so the CA lasts ten years and keeps its
# key. Only the server's certificate is rotated.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: kinterpret-self-signed
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: kinterpret-ca
spec:
  ca:
    secretName: kinterpret-ca
