package builtin

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/kueue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Kueue admits the pods of a Deployment or a StatefulSet one by one, and marks their templates again on every update.
var (
	queuedJob = kueue.Layout{
		Switch: []string{"spec", "suspend"}, On: true,
		Templates: [][]fieldpath.Step{{{Name: "spec"}, {Name: "template"}}},
		ManagedBy: []string{"spec", "managedBy"}, Controller: "kubernetes.io/job-controller",
		IsRestoredAgain: true,
	}
	// A Pod is its own template, and waits behind a scheduling gate.
	queuedPod = kueue.Layout{Templates: [][]fieldpath.Step{{}}}
)

func retainJobAdmission(draft, observed field) {
	queuedJob.Retain(draft, observed)
	kueue.RetainPartialAdmission(draft, observed)
}

func pruneJobAdmission(draft field, request interpreter.Request) {
	original := jsonvalue.Read(request.Object.Object)
	queuedJob.Prune(draft, original)
	kueue.PrunePartialAdmission(draft, original)
	draft.Fail(original.Err())
}

func prunePodAdmission(draft field, request interpreter.Request) {
	original := jsonvalue.Read(request.Object.Object)
	queuedPod.Prune(draft, original)
	draft.Fail(original.Err())
}

func suspendJob(ctx context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	refusal := kueue.CheckSuspension(jsonvalue.Read(request.Object.Object))
	if request.Suspended && refusal != nil {
		return nil, refusal
	}
	return suspend(ctx, request)
}
