# Prometheus rules for "kinterpret serve", scraped as the job "kinterpret". See docs/serving.md.
# After a change to deploy/chart/files/alerts.yaml, run "make generate", and in deploy/monitoring: promtool test rules alerts_test.yaml
groups:
  - name: kinterpret
    rules:
      - alert: KinterpretDown
        expr: absent(up{job="kinterpret"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica answers. Karmada cannot propagate the claimed kinds or update their health.
      - alert: KinterpretClusterContactLost
        expr: kinterpret_cluster_last_contact_age_seconds > 30
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot read its cluster's customizations. Its log has the cause."
      - alert: KinterpretReloadFailing
        expr: kinterpret_last_reload_successful == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} uses its last good {{ $labels.files }}, and would not survive a restart."
      - alert: KinterpretCallsFailing
        expr: sum by (kind, operation) (rate(kinterpret_calls_total{outcome!~"success|indivisible|cancelled"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.operation }} keeps failing for {{ $labels.kind }}."
      - alert: KinterpretRequestsRefused
        expr: sum by (reason) (rate(kinterpret_refused_requests_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Requests keep being refused as {{ $labels.reason }}."
      # Karmada's retries come to be up to 17 minutes apart.
      - alert: KinterpretResizeHeldBack
        expr: sum(rate(kinterpret_guarded_answers_total{guard="zero-replicas"}[18m])) > 0
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: Karmada keeps asking to resize an object to 0, so changes to it do not arrive. The log names it.
      - alert: KinterpretCertificateExpiring
        expr: kinterpret_certificate_expiry_timestamp_seconds - time() < 7 * 24 * 3600
        labels: {severity: warning}
        annotations:
          summary: "The certificate of {{ $labels.instance }} ends within 7 days."
