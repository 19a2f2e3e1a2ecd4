apiVersion: v1
kind: Namespace
metadata:
  name: kinterpret
  labels:
    pod-security.kubernetes.io/enforce: restricted
