---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: resourceinterpreterwebhookconfigurations.config.karmada.io
spec:
  group: config.karmada.io
  names:
    categories:
    - karmada-io
    kind: ResourceInterpreterWebhookConfiguration
    listKind: ResourceInterpreterWebhookConfigurationList
    plural: resourceinterpreterwebhookconfigurations
    singular: resourceinterpreterwebhookconfiguration
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: ResourceInterpreterWebhookConfiguration says which remote servers
          interpret which kinds.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          webhooks:
            items:
              description: ResourceInterpreterWebhook is one server and the calls
                that go to it.
              properties:
                clientConfig:
                  description: ClientConfig says where the server is and whom to trust.
                  properties:
                    caBundle:
                      description: |-
                        caBundle is a PEM encoded CA bundle which will be used to validate the webhook's server certificate.
                        If unspecified, system trust roots on the apiserver are used.
                      format: byte
                      type: string
                    service:
                      description: |-
                        service is a reference to the service for this webhook. Either
                        `service` or `url` must be specified.

                        If the webhook is running within the cluster, then you should use `service`.
                      properties:
                        name:
                          description: |-
                            name is the name of the service.
                            Required
                          type: string
                        namespace:
                          description: |-
                            namespace is the namespace of the service.
                            Required
                          type: string
                        path:
                          description: |-
                            path is an optional URL path which will be sent in any request to
                            this service.
                          type: string
                        port:
                          description: |-
                            port is the port on the service that hosts the webhook.
                            Default to 443 for backward compatibility.
                            `port` should be a valid port number (1-65535, inclusive).
                          format: int32
                          type: integer
                      required:
                      - name
                      - namespace
                      type: object
                    url:
                      description: |-
                        url gives the location of the webhook, in standard URL form
                        (`scheme://host:port/path`). Exactly one of `url` or `service`
                        must be specified.

                        The `host` should not refer to a service running in the cluster; use
                        the `service` field instead. The host might be resolved via external
                        DNS in some apiservers (e.g., `kube-apiserver` cannot resolve
                        in-cluster DNS as that would be a layering violation). `host` may
                        also be an IP address.

                        Please note that using `localhost` or `127.0.0.1` as a `host` is
                        risky unless you take great care to run this webhook on all hosts
                        which run an apiserver which might need to make calls to this
                        webhook. Such installs are likely to be non-portable, i.e., not easy
                        to turn up in a new cluster.

                        The scheme must be "https"; the URL must begin with "https://".

                        A path is optional, and if present may be any string permissible in
                        a URL. You may use the path to pass an arbitrary string to the
                        webhook, for example, a cluster identifier.

                        Attempting to use a user or basic auth e.g. "user:password@" is not
                        allowed. Fragments ("#...") and query parameters ("?...") are not
                        allowed, either.
                      type: string
                  type: object
                interpreterContextVersions:
                  description: InterpreterContextVersions must contain "v1alpha1".
                  items:
                    type: string
                  type: array
                name:
                  description: Name is a domain-style name, unique in its configuration.
                  type: string
                rules:
                  description: Rules select the calls. A webhook without rules is
                    never called.
                  items:
                    description: RuleWithOperations matches a call whose operation
                      and type are both listed.
                    properties:
                      apiGroups:
                        items:
                          type: string
                        type: array
                      apiVersions:
                        items:
                          type: string
                        type: array
                      kinds:
                        items:
                          type: string
                        type: array
                      operations:
                        items:
                          description: InterpreterOperation names a hook.
                          type: string
                        type: array
                    required:
                    - apiGroups
                    - apiVersions
                    - kinds
                    - operations
                    type: object
                  type: array
                timeoutSeconds:
                  description: 'TimeoutSeconds covers all attempts of one call: 1
                    to 30, and 30 if unset.'
                  format: int32
                  type: integer
              required:
              - clientConfig
              - interpreterContextVersions
              - name
              type: object
            type: array
        required:
        - webhooks
        type: object
    served: true
    storage: true
