package federation

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// connect makes a client without a cache. A cache would go on answering for a member that
// is lost, and one that is behind would hide from the plan a job that has just been sent.
func connect(config *rest.Config) (client.Client, error) {
	config = rest.CopyConfig(config)
	config.Timeout = requestTimeout
	return client.New(config, client.Options{})
}

// read returns a cluster's objects by application: all of them, or an error.
func (f *federator) read(ctx context.Context, from client.Reader) (map[string][]object, error) {
	found := map[string][]object{}
	for _, kind := range f.kinds {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		err := from.List(ctx, list, client.HasLabels{ApplicationLabel})
		// A kind's CRD may be still to come, with its application.
		if err != nil && !meta.IsNoMatchError(err) {
			return nil, err
		}
		for _, obj := range list.Items {
			name := obj.GetLabels()[ApplicationLabel]
			found[name] = append(found[name], &obj)
		}
	}
	delete(found, "")
	return found, nil
}
