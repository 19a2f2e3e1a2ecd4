# "make generate" writes this file from deploy/chart.
# The server has no authentication, so only Karmada's pods may call it. The kubelet's
# probes and "kubectl port-forward" come from the pod's own node, and need no rule.
# docs/serving.md has the rules for pull-mode agents and Prometheus.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kinterpret
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: kinterpret
  policyTypes: [Ingress]
  ingress:
    - ports:
        - {protocol: TCP, port: 9443}
      from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: "karmada-system"
