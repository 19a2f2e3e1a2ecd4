package webhook

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// A ServiceLookup returns a Service of the control plane, which is only read.
// For one that does not exist it returns nil, or Kubernetes' NotFound error.
type ServiceLookup func(ctx context.Context, namespace, name string) (*corev1.Service, error)

// WithServiceLookup makes each new connection to a webhook's Service go to its
// cluster IP or external name, which needs no cluster DNS. Without it, or if
// the Service is not found, "<name>.<namespace>.svc" is dialled.
func WithServiceLookup(lookup ServiceLookup) Option {
	return func(o *options) { o.lookup = lookup }
}

type servicePort struct {
	namespace, name string
	port            int32
}

func (s servicePort) on(host string) string {
	return net.JoinHostPort(host, strconv.Itoa(int(s.port)))
}

// dnsAddress has the name that the certificate must hold, whichever address is dialled.
func (s servicePort) dnsAddress() string { return s.on(s.name + "." + s.namespace + ".svc") }

// resolve returns the host and port to dial.
func (s servicePort) resolve(ctx context.Context, lookup ServiceLookup) (string, error) {
	if lookup == nil {
		return s.dnsAddress(), nil
	}
	service, err := lookup(ctx, s.namespace, s.name)
	if apierrors.IsNotFound(err) || (err == nil && service == nil) {
		return s.dnsAddress(), nil
	}
	var host string
	if err == nil {
		host, err = s.hostOf(&service.Spec)
	}
	if err != nil {
		return "", fmt.Errorf("resolving Service %s/%s: %w", s.namespace, s.name, err)
	}
	return s.on(host), nil
}

func (s servicePort) hostOf(spec *corev1.ServiceSpec) (string, error) {
	switch spec.Type {
	case corev1.ServiceTypeExternalName:
		if spec.ExternalName == "" {
			return "", fmt.Errorf("it has type %s and no externalName", spec.Type)
		}
		return spec.ExternalName, nil
	case "", corev1.ServiceTypeClusterIP, corev1.ServiceTypeNodePort, corev1.ServiceTypeLoadBalancer:
		if spec.ClusterIP == "" || spec.ClusterIP == corev1.ClusterIPNone {
			return "", fmt.Errorf("cannot route to clusterIP %q", spec.ClusterIP)
		}
		if !slices.ContainsFunc(spec.Ports, func(port corev1.ServicePort) bool { return port.Port == s.port }) {
			return "", fmt.Errorf("it has no port %d", s.port)
		}
		return spec.ClusterIP, nil
	default:
		return "", fmt.Errorf("unsupported type %q", spec.Type)
	}
}
