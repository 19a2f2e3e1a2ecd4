package interpreter

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Request is the input of a hook.
type Request struct {
	// Object is never nil and has an apiVersion and a kind. For Retain it is
	// the desired object, and for Divide one cluster's part.
	Object *unstructured.Unstructured
	// Observed is the member cluster's object, for Retain.
	Observed *unstructured.Unstructured
	// Items are the members' reports, for AggregateStatus.
	Items []v1alpha1.AggregatedStatusItem
	// Counts are the targets of ReviseComponents, by the component's name.
	Counts map[string]int32
	// Division is set for Divide.
	Division *Division
	// Replicas is the target of ReviseReplica.
	Replicas int32
	// Suspended is the target of Suspend.
	Suspended bool

	// Quota is set by [ForQuota].
	Quota bool
	// RemoveJobTTL is set by [RemoveJobTTL].
	RemoveJobTTL bool
	// ShareUnchanged is set by [ShareUnchanged]. The result of a ReadOnly hook may then share with the inputs.
	ShareUnchanged bool
	// ForEdit is set for GetPodTemplates by EditPodTemplates and EditImages, which take no pods to mean nothing to change.
	ForEdit bool
	// Cluster is set by [ForCluster], and by Divide.
	Cluster string

	trace           *Trace
	rest            []Source
	onUnnamedImages func(components []string) error
}

// Next returns an interpreter over the sources after the one that is
// answering, and the options that continue this call there. A hook uses them to
// add to the answer that would have been given without it.
func (r Request) Next() (*Interpreter, []CallOption) {
	return &Interpreter{sources: r.rest, isRest: true}, []CallOption{r.carried()}
}

// carried gives another call this one's options, but for its trace and for
// ShareUnchanged: a hook may change what it gets from the later sources.
func (r Request) carried() CallOption {
	cluster, quota, removeJobTTL, forEdit := r.Cluster, r.Quota, r.RemoveJobTTL, r.ForEdit
	return func(next *adjustable) {
		next.Cluster, next.Quota, next.RemoveJobTTL, next.ForEdit = cluster, quota, removeJobTTL, forEdit
	}
}

// Print adds a line to the call's [Trace], and reports whether the call has one.
func (r Request) Print(line string) bool {
	if r.trace != nil {
		r.trace.Output = append(r.trace.Output, line)
	}
	return r.trace != nil
}

// IsTraced reports whether the call has a [Trace], and so whether looking for warnings is worth its time.
func (r Request) IsTraced() bool { return r.trace != nil }

// Warn adds a warning to the call's [Trace], if it has one.
func (r Request) Warn(warning error) {
	if r.trace != nil {
		r.trace.Warnings = append(r.trace.Warnings, warning)
	}
}

// Attribute records in the call's [Trace] which part of a source is answering,
// such as the name of a customization or a webhook.
func (r Request) Attribute(name string) {
	if r.trace != nil && !slices.Contains(r.trace.Rules, name) {
		r.trace.Rules = append(r.trace.Rules, name)
	}
}

// detached returns r with its own copy of every input.
func (r Request) detached() (Request, error) {
	var err error
	if r.Object, err = copyObject(r.Object); err != nil {
		return r, err
	}
	if r.Observed, err = copyObject(r.Observed); err != nil {
		return r, err
	}
	r.Items = slices.Clone(r.Items)
	for i := range r.Items {
		r.Items[i].Status = r.Items[i].Status.DeepCopy()
	}
	r.Counts = maps.Clone(r.Counts)
	if r.Division != nil {
		r.Division, err = r.Division.detached()
	}
	return r, err
}

func copyObject(obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if obj == nil {
		return nil, nil
	}
	content, err := jsonvalue.CopyObject(obj.Object)
	return &unstructured.Unstructured{Object: content}, err
}

// A CallOption adjusts one call.
type CallOption func(*adjustable)

// adjustable keeps other packages from writing options that replace checked inputs.
type adjustable Request

// WithTrace makes the call record in trace how it was answered, also if it fails.
func WithTrace(trace *Trace) CallOption {
	return func(r *adjustable) { r.trace = trace }
}

// ForCluster names the member cluster that the result is meant for.
// ReviseReplica scripts get it as their third argument.
func ForCluster(name string) CallOption {
	return func(r *adjustable) { r.Cluster = name }
}

// ForQuota adds the namespace and the priority class to replica requirements,
// as Karmada does under its ResourceQuotaEstimate gate.
func ForQuota() CallOption {
	return func(r *adjustable) { r.Quota = true }
}

// RemoveJobTTL makes Prune drop the time to live of any job kind, so that a
// member does not delete a finished Job that the hub would then create again.
func RemoveJobTTL() CallOption {
	return func(r *adjustable) { r.RemoveJobTTL = true }
}

// TieKey stands for the object's name in the ties of Divide. Give a disruption budget the
// name of its workload, or it may ask for more pods than a cluster has.
func TieKey(key string) CallOption {
	return func(r *adjustable) {
		if r.Division != nil {
			r.Division.TieKey = key
		}
	}
}
