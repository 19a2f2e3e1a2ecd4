package switchover

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook"
)

const sameFlags = "it needs the same release, -f, --module, --hub-version and --disable-guard"

// Probe tries a server before Karmada comes to depend on it.
type Probe struct {
	Webhook v1alpha1.ResourceInterpreterWebhook
	// Via, if set, is the HOST:PORT at which the webhook's Service is reached from here.
	Via string
	// Planned and Scripts are what the plan was made with. The server must have the same.
	Planned *interpreter.Interpreter
	Scripts claims.Scripts
}

// Run compares each claimed hook's answers for some objects of its kind, and then the scripts of the claimed kinds.
func (p *Probe) Run(ctx context.Context, steps forecast.Steps) error {
	source, err := p.source()
	if err != nil {
		return err
	}
	defer source.Close()
	server := interpreter.New(source)

	served, err := scriptsOf(ctx, server)
	if err != nil {
		return fmt.Errorf("the server does not answer: %w", err)
	}
	for _, kind := range slices.SortedFunc(maps.Keys(steps.Samples), kinds.VersionsTogether) {
		for _, sample := range steps.Samples[kind] {
			err = p.try(ctx, server, sample)
			if err != nil {
				return err
			}
		}
	}
	return p.compareScripts(served, steps.Claims)
}

func (p *Probe) try(ctx context.Context, server *interpreter.Interpreter, sample forecast.Sample) error {
	for _, op := range sample.Hooks {
		for _, call := range callsOf(op, sample) {
			err := compare(ctx, call, p.Planned, server)
			if err != nil {
				return fmt.Errorf("the server does not answer %s for %s as planned; %s: %w", op, hub.RefOf(sample.Template), sameFlags, err)
			}
		}
	}
	return nil
}

// scriptsOf needs no claimed object, since every server reflects the status of anything.
func scriptsOf(ctx context.Context, server *interpreter.Interpreter) (scripts claims.Scripts, _ error) {
	question := &unstructured.Unstructured{}
	question.SetGroupVersionKind(claims.ScriptsKind)
	question.SetName("probe")
	status, err := server.ReflectStatus(ctx, question)
	if err != nil {
		return scripts, err
	}
	err = json.Unmarshal(status.Raw, &scripts)
	return scripts, err
}

func (p *Probe) compareScripts(served claims.Scripts, claimed claims.Set) error {
	if served.Items == nil {
		return nil
	}
	claimedKinds := claimed.Kinds()
	for _, script := range slices.Concat(p.Scripts.Items, served.Items) {
		isOnBothSides := slices.Contains(p.Scripts.Items, script) && slices.Contains(served.Items, script)
		target := kinds.ParseTarget(script.Target.APIVersion, script.Target.Kind)
		if !isOnBothSides && slices.ContainsFunc(claimedKinds, target.Matches) {
			return fmt.Errorf("the server and the plan differ in %s of the customization %q; %s", script.Operation, script.Customization, sameFlags)
		}
	}
	return nil
}

// source calls the webhook for every kind.
func (p *Probe) source() (*webhook.Source, error) {
	everything := claims.Set{}
	everything.Add(schema.GroupVersionKind{Group: kinds.Any, Version: kinds.Any, Kind: kinds.Any}, v1alpha1.Operations()...)
	hook := p.Webhook.DeepCopy()
	hook.Rules = everything.Rules()
	var options []webhook.Option
	if p.Via != "" {
		host, portText, err := net.SplitHostPort(p.Via)
		port, portErr := strconv.ParseUint(portText, 10, 16)
		if err != nil || portErr != nil || hook.ClientConfig.Service == nil {
			return nil, fmt.Errorf("--check-via: want the HOST:PORT at which a --service is reached, got %q", p.Via)
		}
		hook.ClientConfig.Service.Port = new(int32(port))
		options = append(options, webhook.WithServiceLookup(func(context.Context, string, string) (*corev1.Service, error) {
			return &corev1.Service{Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeExternalName, ExternalName: host}}, nil
		}))
	}
	return webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{claims.NewConfiguration("probe", *hook)}, options...)
}
