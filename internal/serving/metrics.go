package serving

import (
	"cmp"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/kinterpret/kinterpret/karmada"
)

type metrics struct {
	registry                          *prometheus.Registry
	factory                           promauto.Factory
	refusals, reloads, guards         *prometheus.CounterVec
	lastReloadSucceeded               *prometheus.GaugeVec
	omittedDependencies               prometheus.Counter
	customizations, certificateExpiry prometheus.Gauge
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("kinterpret_", registry))
	m := &metrics{
		registry: registry,
		factory:  with,
		refusals: with.NewCounterVec(prometheus.CounterOpts{Name: "refused_requests_total", Help: "Requests turned away before a hook was chosen."},
			[]string{"reason"}),
		omittedDependencies: with.NewCounter(prometheus.CounterOpts{Name: "omitted_dependencies_total", Help: "Dependencies left out for their namespace."}),
		guards: with.NewCounterVec(prometheus.CounterOpts{Name: "guarded_answers_total", Help: "Answers that a guard held back."},
			[]string{"guard"}),
		reloads: with.NewCounterVec(prometheus.CounterOpts{Name: "reloads_total", Help: "Attempts to load changed files."},
			[]string{"files", "outcome"}),
		lastReloadSucceeded: with.NewGaugeVec(prometheus.GaugeOpts{Name: "last_reload_successful", Help: "1 if the files are in use as they are now, else 0."},
			[]string{"files"}),
		customizations:    with.NewGauge(prometheus.GaugeOpts{Name: "file_customizations", Help: "Customizations in use that came from files."}),
		certificateExpiry: with.NewGauge(prometheus.GaugeOpts{Name: "certificate_expiry_timestamp_seconds", Help: "When the server's certificate expires."}),
	}
	// An alert on a counter's increase would miss the event that creates it.
	for _, name := range karmada.Guards() {
		m.guards.WithLabelValues(string(name))
	}
	return m
}

// reportContact counts from now until there has been a contact, so that a server that never had one raises the same alert.
func (m *metrics) reportContact(last func() time.Time) {
	started := time.Now()
	m.factory.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "cluster_last_contact_age_seconds", Help: "Time since the cluster's customizations were last known to be current.",
	}, func() float64 { return time.Since(cmp.Or(last(), started)).Seconds() })
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 8})
}
