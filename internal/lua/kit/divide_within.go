package kit

import (
	"cmp"
	"math"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// limitedCount is an argument of divideWithin.
type limitedCount struct {
	Path       string  `json:"path"`
	Minimum    int32   `json:"minimum"`
	Maximum    int32   `json:"maximum"`
	MultipleOf int32   `json:"multipleOf"`
	Enum       []int64 `json:"enum"`
	AtLeastOne bool    `json:"atLeastOne"`
}

func (c limitedCount) limits() apportion.Limits {
	return apportion.Limits{Minimum: int64(c.Minimum), Maximum: int64(c.Maximum), MultipleOf: int64(c.MultipleOf), Enum: c.Enum}
}

func (s scope) limitedCount(n int) limitedCount {
	count := limitedCount{Maximum: math.MaxInt32, MultipleOf: 1}
	content, err := s.View(s.table(n))
	if err == nil {
		err = jsonvalue.Decode(content, &count)
	}
	if err != nil {
		s.thread.ArgError(n, err.Error())
	}
	if count.Path == "" || count.MultipleOf < 1 {
		s.thread.ArgError(n, "it needs a path, and multipleOf must be positive")
	}
	return count
}

// divideWithin takes part, whole, the replicas and the counts that go with them. It returns part, or nil to leave the cluster out.
func (s scope) divideWithin() vm.Value {
	part, whole, share := s.table(1), s.table(2), s.share("")
	replicas := s.limitedCount(3)
	isLeftOut := false
	s.writeCounts(part, whole, replicas.Path, func(total vm.Value) vm.Value {
		return s.divided(total, func(total int32) (own int32) {
			own, share = s.shareWithin(total, replicas)
			isLeftOut = !replicas.limits().Allows(int64(own))
			return own
		}, replicas.Path)
	})
	if isLeftOut {
		return glua.LNil
	}
	for n := 4; n <= s.thread.GetTop(); n++ {
		count := s.limitedCount(n)
		s.writeCounts(part, whole, count.Path, func(total vm.Value) vm.Value { return s.divided(total, count.raising(share), count.Path) })
	}
	return part
}

// shareWithin returns the cluster's replicas, and the share for the counts that go with them. Where the limits
// have moved replicas, that share follows the replicas and not the weights, or a partition could exceed them.
func (s scope) shareWithin(total int32, replicas limitedCount) (int32, apportion.Share) {
	division := kube.RequestOf(s.Machine).Division
	tie := apportion.Tie{Namespace: division.Whole.GetNamespace(), Name: cmp.Or(division.TieKey, division.Whole.GetName())}
	clusters, err := apportion.Among(division.Weights)
	if err != nil {
		s.thread.RaiseError("%v", err)
	}
	s.CheckTime()
	parts, fits := clusters.Within(total, replicas.limits(), tie)
	if !fits {
		s.thread.RaiseError("path %.200q: the schema allows neither %d nor these clusters' shares of it", replicas.Path, total)
	}
	for name, count := range parts {
		if count != int64(clusters.Share(name, total, tie)) {
			clusters, _ = apportion.Among(parts) // They add up to a positive total.
			break
		}
	}
	return int32(parts[division.Cluster]), func(total int32) int32 {
		s.CheckTime()
		return clusters.Share(division.Cluster, total, tie)
	}
}

// raising gives the next allowed value in place of a share that is none, and the total if there is no such value.
func (c limitedCount) raising(share apportion.Share) apportion.Share {
	if c.AtLeastOne {
		share = share.AtLeastOne
	}
	return func(total int32) int32 {
		raised, exists := c.limits().Raise(int64(share(total)))
		if !exists {
			return total
		}
		return int32(raised)
	}
}
