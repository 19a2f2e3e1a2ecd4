package kit

import (
	"math"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// countOf takes the components of ReviseComponents, and a name as kit.component takes it.
func (s scope) countOf() vm.Value {
	name := s.componentName(s.thread.CheckString(2))
	count, canTell := results.CountIn(s.table(1), string(name))
	if canTell {
		return count
	}
	for component := range s.itemsOf(s.table(1)) {
		if field(component, "name") == name {
			return field(component, "replicas")
		}
	}
	return glua.LNil
}

// sumOfComponents gives the total count, and the requirements of the hardest component, raised to the largest
// request of each resource. Devices and placement rules are that one's alone: no node may match those of several.
func (s scope) sumOfComponents() int {
	components := s.table(1)
	widest, count := s.hardest(components), glua.LNumber(0)
	for component := range s.itemsOf(components) {
		count += s.number(component, "replicas")
		requests := asTable(field(component, "replicaRequirements", "resourceRequest"))
		if requests != nil {
			s.raise(asTable(widest), requests)
		}
	}
	return s.results(count, widest)
}

func (s scope) raise(requirements, requests *vm.Table) {
	if asTable(requirements.Field("resourceRequest")) == nil {
		requirements.SetField("resourceRequest", s.NewTable())
	}
	largest := asTable(requirements.Field("resourceRequest"))
	for resource, amount := range requests.Pairs {
		if !isDevice(resource) && s.amount(amount) >= s.amount(largest.Get(resource)) {
			largest.Set(resource, amount)
		}
	}
}

func isDevice(resource vm.Value) bool { return strings.Contains(text(resource), "/") }

func (s scope) amount(quantity vm.Value) float64 {
	return kube.Amount(s.Machine, s.thread, quantity)
}

// hardest returns the requirements of the first of the components that are hardest to place, or nil if none has any.
func (s scope) hardest(components *vm.Table) vm.Value {
	found, most := glua.LNil, []float64(nil)
	for component := range s.itemsOf(components) {
		requirements := asTable(field(component, "replicaRequirements"))
		if requirements == nil {
			continue
		}
		own := s.demands(requirements)
		if slices.Compare(own, most) > 0 {
			found, most = requirements, own
		}
	}
	return found
}

// demands lists what makes a pod hard to place, in order: devices such as GPUs, placement rules, CPU, memory.
func (s scope) demands(requirements *vm.Table) []float64 {
	var devices, placement float64
	requests := requirements.Field("resourceRequest")
	if asTable(requests) != nil {
		for resource, amount := range asTable(requests).Pairs {
			if isDevice(resource) {
				devices += s.amount(amount)
			}
		}
	}
	if requirements.Field("nodeClaim") != glua.LNil {
		placement = 1
	}
	return []float64{devices, placement, s.amount(field(requests, "cpu")), s.amount(field(requests, "memory"))}
}

// spread divides a count in proportion to weights, or evenly if none is positive.
func (s scope) spread() vm.Value {
	count, weights := s.total(1), s.numbers(2)
	shares := s.NewList()
	for _, share := range apportion.Webster(int64(count), wholeWeights(weights)) {
		shares.Append(vm.Number(float64(share)))
	}
	return shares
}

// wholeWeights scales weights by a power of two, which keeps their proportions exact.
func wholeWeights(weights []float64) []int64 {
	largest := 0.0
	for _, weight := range weights {
		if weight > largest {
			largest = weight
		}
	}
	whole := slices.Repeat([]int64{1}, len(weights))
	if largest == 0 || math.IsInf(largest, 1) {
		return whole
	}
	const bits = 52
	_, exponent := math.Frexp(largest)
	for i, weight := range weights {
		whole[i] = 0
		if weight > 0 {
			whole[i] = int64(math.Ldexp(weight, bits-exponent))
		}
	}
	return whole
}

// numbers returns argument n, which is a list of them.
func (s scope) numbers(n int) (numbers []float64) {
	for item := range s.itemsOf(s.table(n)) {
		number, isNumber := item.(glua.LNumber)
		if !isNumber {
			s.thread.ArgError(n, "want a list of numbers")
		}
		s.Charge(valueCost)
		numbers = append(numbers, float64(number))
	}
	return numbers
}
