crds: [config/crds/bases]
programs:
# It needs only the fake and webhook providers, and the password generator. It registers no webhook, so that server never starts.
# Its own metrics are the outside store of the webhook provider.
- name: external-secrets
  args: ["--metrics-addr=127.0.0.1:${PORT}", --live-addr=0]
