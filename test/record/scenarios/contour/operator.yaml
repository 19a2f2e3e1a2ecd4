crds: [examples/contour/01-crds.yaml, examples/gateway/00-crds.yaml]
manifests: |
  {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: contour}, spec: {controllerName: projectcontour.io/gateway-controller}}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: shared, namespace: default}
  spec:
    gatewayClassName: contour
    listeners:
    - {name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}
    - {name: tls, port: 443, protocol: TLS, tls: {mode: Passthrough}, allowedRoutes: {namespaces: {from: All}}}
    - {name: tcp, port: 5432, protocol: TCP, allowedRoutes: {namespaces: {from: All}}}
    - {name: closed, port: 81, protocol: TCP}
files:
  shared.yaml: "gateway: {gatewayRef: {namespace: default, name: shared}}"
  own.yaml: "gateway: {gatewayRef: {namespace: gateway, name: web}}"
  copy.yaml: "gateway: {gatewayRef: {namespace: gateway-copy-1, name: web}}"
# Contour serves one Gateway, so two more serve that of the scenario gateway and its copy, and no HTTPProxy.
programs:
- name: contour
  args:
  - serve
  - --config-path=shared.yaml
  - --kubeconfig=${KUBECONFIG}
  - --insecure
  - --disable-leader-election
  - --ingress-status-address=192.0.2.1
  - --xds-address=127.0.0.1
  - --xds-port=${PORT}
  - --debug-http-address=127.0.0.1
  - --debug-http-port=${PORT2}
  - --http-address=127.0.0.1
  - --http-port=${PORT3}
  - --health-address=127.0.0.1
  - --health-port=${PORT3}
- name: contour
  args:
  - serve
  - --config-path=own.yaml
  - --kubeconfig=${KUBECONFIG}
  - --insecure
  - --disable-leader-election
  - --ingress-status-address=192.0.2.1
  - --xds-address=127.0.0.1
  - --xds-port=${PORT4}
  - --debug-http-address=127.0.0.1
  - --debug-http-port=${PORT5}
  - --http-address=127.0.0.1
  - --http-port=${PORT6}
  - --health-address=127.0.0.1
  - --health-port=${PORT6}
  - --ingress-class-name=none
- name: contour
  args:
  - serve
  - --config-path=copy.yaml
  - --kubeconfig=${KUBECONFIG}
  - --insecure
  - --disable-leader-election
  - --ingress-status-address=192.0.2.1
  - --xds-address=127.0.0.2
  - --xds-port=${PORT4}
  - --debug-http-address=127.0.0.2
  - --debug-http-port=${PORT5}
  - --http-address=127.0.0.2
  - --http-port=${PORT6}
  - --health-address=127.0.0.2
  - --health-port=${PORT6}
  - --ingress-class-name=none
