package application

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/dependency"
)

// Result is a plan. It shares no memory with what it was made from, but for [ShareUnchanged].
type Result struct {
	// Clusters has each that has a positive weight, or was observed.
	Clusters map[string]Steps
	Warnings []Warning
	// Decisions has one for each object of the application, in their order.
	Decisions []Decision
}

// Steps are what to do in one cluster.
type Steps struct {
	// Apply are waves, for propagation.Prepare. Apply one when those before it are ready.
	Apply [][]*unstructured.Unstructured
	// Keep are copies that have no place here any more, but hold data or are needed by what stays. Leave them as they are.
	Keep []*unstructured.Unstructured
	// Delete are waves of copies. Delete them only once every cluster's Apply is ready.
	Delete [][]*unstructured.Unstructured

	unawaited map[identity]bool
}

// IsAwaited is false for an object of Apply that may not become ready for long, and should hold up neither a later wave nor
// Delete: a budget, a claim that only jobs use here, or nothing, a job that nothing needs, and an autoscaler whose workload has its minimum.
func (s Steps) IsAwaited(obj *unstructured.Unstructured) bool {
	return !s.unawaited[identityOf(dependency.RefOf(obj))]
}

// A Decision says where an object goes, and why.
type Decision struct {
	Object dependency.Ref
	// Clusters has each that gets the object, with its number of pods. That is 0 if it has none, or the number is not known.
	Clusters map[string]int32
	Reason   string
}

// A Warning is something that the plan could not do as the weights ask.
type Warning struct {
	Type   WarningType    `json:"type"`
	Object dependency.Ref `json:"object"`
	// Message names the object, and says what to do.
	Message string `json:"message"`
}

// WarningType says what a warning is about.
type WarningType string

// The types of warnings.
const (
	// WarningDataKept is for data that stays where it has no place any more, or is not shrunk.
	WarningDataKept WarningType = "DataKept"
	// WarningNotStarted is for what is not started, since that would run it again or without its data.
	WarningNotStarted WarningType = "NotStarted"
	// WarningWorkLost is for the part of a job that no cluster has any more.
	WarningWorkLost WarningType = "WorkLost"
	// WarningBudgetWeakened is for a budget whose parts protect fewer pods than the whole.
	WarningBudgetWeakened WarningType = "BudgetWeakened"
	// WarningNoPods is for a webhook configuration or an APIService that some cluster does not get.
	WarningNoPods WarningType = "NoPods"
	// WarningIdleService is for a Service that has no pods in a cluster where other workloads run.
	WarningIdleService WarningType = "IdleService"
	// WarningUnplaced is for an object that no cluster gets.
	WarningUnplaced WarningType = "Unplaced"
	// WarningControlled is for an object that a controller has made.
	WarningControlled WarningType = "Controlled"
	// WarningForeign is for an observed object that seems to be another application's, and is left alone.
	WarningForeign WarningType = "Foreign"
	// WarningRemoved is for an observed object that the application no longer has.
	WarningRemoved WarningType = "Removed"
	// WarningCycle is for objects that need each other.
	WarningCycle WarningType = "Cycle"
)

// An ObjectError says which object keeps [Plan] from making a plan. Plan joins one for each.
type ObjectError struct {
	// Object is the caller's.
	Object *unstructured.Unstructured
	Err    error
}

func (e *ObjectError) Error() string { return e.Err.Error() }

func (e *ObjectError) Unwrap() error { return e.Err }
