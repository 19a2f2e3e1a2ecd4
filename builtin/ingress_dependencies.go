package builtin

import "strings"

// ingressAnnotations are those by which the common controllers name an object, as "name" or "namespace/name".
var ingressAnnotations = [...]struct{ kind, key string }{
	{"Secret", "nginx.ingress.kubernetes.io/auth-secret"},
	{"Secret", "nginx.ingress.kubernetes.io/auth-tls-secret"},
	{"Secret", "nginx.ingress.kubernetes.io/proxy-ssl-secret"},
	{"ConfigMap", "nginx.ingress.kubernetes.io/auth-proxy-set-headers"},
	{"ConfigMap", "nginx.ingress.kubernetes.io/custom-headers"},
	{"ConfigMap", "nginx.ingress.kubernetes.io/fastcgi-params-configmap"},
	{"Secret", "nginx.org/basic-auth-secret"},
	{"Secret", "nginx.com/jwt-key"},
	{"Secret", "haproxy.org/auth-secret"},
	{"Secret", "haproxy.org/server-ca"},
	{"Secret", "haproxy.org/server-crt"},
	{"Secret", "haproxy-ingress.github.io/auth-secret"},
	{"Secret", "haproxy-ingress.github.io/auth-tls-secret"},
	{"Secret", "ingress.kubernetes.io/auth-secret"},
	{"Secret", "ingress.kubernetes.io/auth-tls-secret"},
	{"Secret", "route.openshift.io/destination-ca-certificate-secret"},
}

// ingressDependencies leaves out what lies in another namespace: that is shared, and its owner's to send.
func ingressDependencies(object field) (found []reference) {
	namespace, seen := namespaceOf(object), map[reference]bool{}
	add := func(kind, name string) {
		named := reference{APIVersion: "v1", Kind: kind, Namespace: namespace, Name: name}
		if name != "" && !seen[named] {
			seen[named] = true
			found = append(found, named)
		}
	}
	for entry := range object.Get("spec", "tls").Items() {
		add("Secret", entry.Get("secretName").Text())
	}
	for _, annotation := range ingressAnnotations {
		name := strings.TrimPrefix(object.Get("metadata", "annotations", annotation.key).Text(), namespace+"/")
		if !strings.Contains(name, "/") {
			add(annotation.kind, name)
		}
	}
	return found
}
