package hub

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// fieldManager is the name under which everything is written.
const fieldManager = "kinterpret-karmada"

// WebhookName names one webhook of a configuration.
type WebhookName struct{ Configuration, Webhook string }

// String is the text by which Karmada orders webhooks.
func (n WebhookName) String() string { return n.Configuration + "/" + n.Webhook }

type configuration = v1alpha1.ResourceInterpreterWebhookConfiguration

func (c *Client) configurations() dynamic.ResourceInterface {
	resource, _ := c.resource(configurationKind) // Connect has checked it.
	return c.objects.Resource(resource)
}

// Save creates a configuration, or updates it if it has a resourceVersion and
// nobody has changed it since. config then has the version that was stored.
func (c *Client) Save(ctx context.Context, config *configuration) error {
	stored, err := c.save(ctx, config, nil)
	if err != nil {
		return err
	}
	config.UID, config.ResourceVersion = stored.GetUID(), stored.GetResourceVersion()
	return nil
}

// Accepts is [Client.Save] as a dry run.
func (c *Client) Accepts(ctx context.Context, config *configuration) error {
	_, err := c.save(ctx, config, []string{metav1.DryRunAll})
	return err
}

func (c *Client) save(ctx context.Context, config *configuration, dryRun []string) (*unstructured.Unstructured, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(config)
	if err != nil {
		return nil, err
	}
	obj := &unstructured.Unstructured{Object: fields}
	if config.ResourceVersion == "" {
		obj, err = c.configurations().Create(ctx, obj, metav1.CreateOptions{DryRun: dryRun, FieldManager: fieldManager})
	} else {
		obj, err = c.configurations().Update(ctx, obj, metav1.UpdateOptions{DryRun: dryRun, FieldManager: fieldManager})
	}
	if err != nil {
		return nil, c.errorf("writing the configuration %q: %w", config.Name, err)
	}
	return obj, nil
}

// Delete removes a configuration, if nobody has changed it.
func (c *Client) Delete(ctx context.Context, config *configuration) error {
	err := c.configurations().Delete(ctx, config.Name, *metav1.NewRVDeletionPrecondition(config.ResourceVersion))
	if err != nil {
		return c.errorf("deleting the configuration %q: %w", config.Name, err)
	}
	return nil
}
