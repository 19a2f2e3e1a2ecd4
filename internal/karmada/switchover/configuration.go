package switchover

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

// The configuration's annotations. Each holds claims, as rules.
const (
	// unfinishedAnnotation has those that a switch has added or dropped, and
	// has not yet seen Karmada act on. It lets the next run go on from there.
	unfinishedAnnotation = "kinterpret.local/unfinished"
	// droppedAnnotation has those that were dropped on purpose.
	droppedAnnotation = "kinterpret.local/dropped"
)

// Configuration is the webhook configuration that holds our webhook. Any others in it are left alone.
type Configuration struct {
	// object has no resourceVersion until it is stored.
	object *v1alpha1.ResourceInterpreterWebhookConfiguration
	// Webhook is ours. Its ClientConfig is empty if the hub does not have it.
	Webhook v1alpha1.ResourceInterpreterWebhook
	// Live are the claims that it makes now, and Unfinished those that an interrupted switch has changed.
	Live, Unfinished claims.Set
	// Dropped are not added again unasked. Like Webhook, they are stored as the caller leaves them.
	Dropped claims.Set
}

// Find returns the hub's configuration of a name, or an empty one.
func Find(state *hub.State, name string, release karmada.Release) (*Configuration, error) {
	found := &Configuration{object: claims.NewConfiguration(name), Webhook: claims.NewWebhook()}
	for _, config := range state.Configurations {
		at := slices.IndexFunc(config.Webhooks, isOurs)
		if config.Name == name {
			found.object = config.DeepCopy()
		}
		if config.Name == name && at >= 0 {
			found.Webhook = *config.Webhooks[at].DeepCopy()
		}
	}
	found.Live = claims.FromRules(found.Webhook.Rules, release)
	var unfinishedErr, droppedErr error
	found.Unfinished, unfinishedErr = found.claimsAt(unfinishedAnnotation, release)
	found.Dropped, droppedErr = found.claimsAt(droppedAnnotation, release)
	return found, errors.Join(unfinishedErr, droppedErr)
}

func (c *Configuration) claimsAt(annotation string, release karmada.Release) (claims.Set, error) {
	var rules []v1alpha1.RuleWithOperations
	err := json.Unmarshal([]byte(cmp.Or(c.object.Annotations[annotation], "[]")), &rules)
	if err != nil {
		return nil, fmt.Errorf("the configuration %q: annotation %s: %w", c.object.Name, annotation, err)
	}
	return claims.FromRules(rules, release), nil
}

// asText is "" for no claims.
func asText(set claims.Set) string {
	if len(set) == 0 {
		return ""
	}
	text, _ := json.Marshal(set.Rules()) // Rules are plain data.
	return string(text)
}

func isOurs(webhook v1alpha1.ResourceInterpreterWebhook) bool {
	return webhook.Name == claims.WebhookName
}

// Name names our webhook.
func (c *Configuration) Name() hub.WebhookName {
	return hub.WebhookName{Configuration: c.object.Name, Webhook: claims.WebhookName}
}

// Exists reports whether the hub has our webhook.
func (c *Configuration) Exists() bool { return slices.ContainsFunc(c.object.Webhooks, isOurs) }

// isChanged reports whether the caller has changed the address, the timeout or what is dropped.
func (c *Configuration) isChanged() bool {
	at := slices.IndexFunc(c.object.Webhooks, isOurs)
	isReaddressed := at >= 0 && !equality.Semantic.DeepEqual(c.object.Webhooks[at], c.Webhook)
	return isReaddressed || asText(c.Dropped) != c.object.Annotations[droppedAnnotation]
}

// with returns the object to store for these claims. With nothing claimed, unfinished or dropped, it lacks our webhook.
func (c *Configuration) with(claimed, unfinished claims.Set) *v1alpha1.ResourceInterpreterWebhookConfiguration {
	config := c.object.DeepCopy()
	config.Webhooks = slices.DeleteFunc(config.Webhooks, isOurs)
	if len(claimed)+len(unfinished)+len(c.Dropped) > 0 {
		ours := c.Webhook
		ours.Rules = claimed.Rules()
		config.Webhooks = append(config.Webhooks, ours)
	}
	for annotation, set := range map[string]claims.Set{unfinishedAnnotation: unfinished, droppedAnnotation: c.Dropped} {
		delete(config.Annotations, annotation)
		if len(set) > 0 {
			metav1.SetMetaDataAnnotation(&config.ObjectMeta, annotation, asText(set))
		}
	}
	return config
}
