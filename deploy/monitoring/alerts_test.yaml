rule_files: [alerts.yaml]
tests:
  - name: a healthy server, with one passing failure of each sort, raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="kinterpret", instance="a"}', values: 1x40}
      - {series: 'up{job="kinterpret", instance="b"}', values: 0x40}
      - {series: kinterpret_cluster_last_contact_age_seconds, values: 1x5 45 1x34}
      - {series: kinterpret_last_reload_successful, values: 1x5 0 0 1x33}
      - {series: 'kinterpret_calls_total{outcome="success"}', values: 0+9x40}
      - {series: 'kinterpret_calls_total{outcome="error"}', values: 0x5 1x35}
      - {series: kinterpret_refused_requests_total, values: 0x5 1x35}
      - {series: 'kinterpret_guarded_answers_total{guard="zero-replicas"}', values: 0x5 3x35}
      - {series: 'kinterpret_guarded_answers_total{guard="member-replicas"}', values: 0+9x40}
      - {series: kinterpret_certificate_expiry_timestamp_seconds, values: 2592000x40}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[40m])', eval_time: 40m, exp_samples: []}
  - name: lasting trouble raises each alert
    interval: 1m
    input_series:
      - {series: 'up{job="kinterpret"}', values: 0x40}
      - {series: kinterpret_cluster_last_contact_age_seconds, values: 0+60x40}
      - {series: kinterpret_last_reload_successful, values: 0x40}
      - {series: 'kinterpret_calls_total{outcome="limit_exceeded"}', values: 0+1x40}
      - {series: kinterpret_refused_requests_total, values: 0+1x40}
      - {series: 'kinterpret_guarded_answers_total{guard="zero-replicas"}', values: 0 1x15 2x15 3x8}
      - {series: kinterpret_certificate_expiry_timestamp_seconds, values: 86400x40}
    promql_expr_test:
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 40m, exp_samples: [{labels: "{}", value: 8}]}
