package podspec

import (
	"cmp"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// kind is the kind of a dependency; results are in this order.
type kind uint8

const (
	configMap kind = iota
	secret
	serviceAccount
	claim
	deviceClaim
	deviceClaimTemplate
	secretProviderClass
)

var kindTypes = [...]struct{ apiVersion, name string }{
	configMap:           {"v1", "ConfigMap"},
	secret:              {"v1", "Secret"},
	serviceAccount:      {"v1", "ServiceAccount"},
	claim:               {"v1", "PersistentVolumeClaim"},
	deviceClaim:         {"resource.k8s.io/v1", "ResourceClaim"},
	deviceClaimTemplate: {"resource.k8s.io/v1", "ResourceClaimTemplate"},
	secretProviderClass: {"secrets-store.csi.x-k8s.io/v1", "SecretProviderClass"},
}

// IsEachClustersOwn reports whether Kubernetes or OpenShift publishes this object in every namespace, with that cluster's own CA.
func IsEachClustersOwn(dependency v1alpha1.DependentObjectReference) bool {
	return dependency.Kind == "ConfigMap" && (dependency.Name == "kube-root-ca.crt" || dependency.Name == "openshift-service-ca.crt")
}

type reference struct {
	kind kind
	name string
}

type references []reference

func (r references) with(kind kind, name jsonvalue.Field) references {
	if text := name.Text(); text != "" {
		return append(r, reference{kind, text})
	}
	return r
}

// Dependencies returns the ConfigMaps, Secrets, ServiceAccount, PersistentVolumeClaims, ResourceClaims,
// ResourceClaimTemplates and SecretProviderClasses that a pod names: in that order, each sorted by name and listed once.
// It passes over the volumes that are named as replaced, as a StatefulSet replaces those of its claim templates.
func Dependencies(spec map[string]any, namespace string, replaced ...string) ([]v1alpha1.DependentObjectReference, error) {
	pod := jsonvalue.Read(spec)
	found := make(references, 0, 32)
	for _, list := range [...]string{"initContainers", "containers", "ephemeralContainers"} {
		for container := range pod.Get(list).Items() {
			found = found.withContainer(container)
		}
	}
	for volume := range pod.Get("volumes").Items() {
		if len(replaced) == 0 || !slices.Contains(replaced, volume.Get("name").Text()) {
			found = found.withVolume(volume)
		}
	}
	for pullSecret := range pod.Get("imagePullSecrets").Items() {
		found = found.with(secret, pullSecret.Get("name"))
	}
	for device := range pod.Get("resourceClaims").Items() {
		found = found.with(deviceClaim, device.Get("resourceClaimName"))
		found = found.with(deviceClaimTemplate, device.Get("resourceClaimTemplateName"))
	}
	account := pod.Get("serviceAccountName")
	if account.Text() == "" {
		account = pod.Get("serviceAccount") // An API server takes the old field's value for the new one.
	}
	// Every namespace has its own default account.
	if account.Text() != "default" {
		found = found.with(serviceAccount, account)
	}
	if err := pod.Err(); err != nil || len(found) == 0 {
		return nil, err
	}

	slices.SortFunc(found, func(a, b reference) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
	})
	found = slices.Compact(found)
	result := make([]v1alpha1.DependentObjectReference, len(found))
	for i, one := range found {
		named := kindTypes[one.kind]
		result[i] = v1alpha1.DependentObjectReference{APIVersion: named.apiVersion, Kind: named.name, Namespace: namespace, Name: one.name}
	}
	result = slices.DeleteFunc(result, IsEachClustersOwn)
	if len(result) == 0 {
		return nil, nil
	}
	return result, nil
}

func (r references) withContainer(container jsonvalue.Field) references {
	for source := range container.Get("envFrom").Items() {
		r = r.with(configMap, source.Get("configMapRef", "name")).with(secret, source.Get("secretRef", "name"))
	}
	for variable := range container.Get("env").Items() {
		if source := variable.Get("valueFrom"); source.Exists() {
			r = r.with(configMap, source.Get("configMapKeyRef", "name")).with(secret, source.Get("secretKeyRef", "name"))
		}
	}
	return r
}

var volumeSources = [...]struct {
	kind kind
	path []string
}{
	{configMap, []string{"configMap", "name"}},
	{claim, []string{"persistentVolumeClaim", "claimName"}},
	{secret, []string{"secret", "secretName"}},
	{secret, []string{"azureFile", "secretName"}},
	{secret, []string{"csi", "nodePublishSecretRef", "name"}},
	{secret, []string{"cephfs", "secretRef", "name"}},
	{secret, []string{"cinder", "secretRef", "name"}},
	{secret, []string{"flexVolume", "secretRef", "name"}},
	{secret, []string{"iscsi", "secretRef", "name"}},
	{secret, []string{"rbd", "secretRef", "name"}},
	{secret, []string{"scaleIO", "secretRef", "name"}},
	{secret, []string{"storageos", "secretRef", "name"}},
}

// attributeByDriver has the attribute by which a CSI driver's inline volume names an object of the pod's namespace.
var attributeByDriver = map[string]struct {
	kind kind
	key  string
}{
	"secrets-store.csi.k8s.io":     {secretProviderClass, "secretProviderClass"},
	"secrets-store-gke.csi.k8s.io": {secretProviderClass, "secretProviderClass"},
	"file.csi.azure.com":           {secret, "secretName"},
	"blob.csi.azure.com":           {secret, "secretName"},
	"smb.csi.k8s.io":               {secret, "secretName"},
}

func (r references) withVolume(volume jsonvalue.Field) references {
	entries := volume.Object()
	for _, source := range volumeSources {
		if entries[source.path[0]] != nil {
			r = r.with(source.kind, volume.Get(source.path...))
		}
	}
	attribute, isKnown := attributeByDriver[volume.Get("csi", "driver").Text()]
	if isKnown {
		r = r.with(attribute.kind, volume.Get("csi", "volumeAttributes", attribute.key))
	}
	for source := range volume.Get("projected", "sources").Items() {
		r = r.with(configMap, source.Get("configMap", "name")).with(secret, source.Get("secret", "name"))
	}
	return r
}
