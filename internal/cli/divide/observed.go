package divide

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/input"
)

// observedFlag has the paths of --observed, by cluster.
type observedFlag map[string][]string

func (*observedFlag) String() string { return "" }

func (*observedFlag) Type() string { return "copies" }

func (f *observedFlag) Set(text string) error {
	cluster, path, hasEquals := strings.Cut(text, "=")
	if !hasEquals || cluster == "" {
		return errors.New("want CLUSTER=PATH")
	}
	if *f == nil {
		*f = observedFlag{}
	}
	paths := (*f)[cluster]
	if path != "" {
		paths = append(paths, path)
	}
	(*f)[cluster] = paths
	return nil
}

// read returns an option for each cluster.
func (f observedFlag) read(ctx context.Context, objects *input.Objects, read places) (opts []application.Option, _ error) {
	var errs []error
	for _, cluster := range slices.Sorted(maps.Keys(f)) {
		copies, err := input.ReadOthers(ctx, objects, f[cluster], placedOf)
		errs = append(errs, err)
		opts = append(opts, application.Observed(cluster, read.note(copies)...))
	}
	return opts, errors.Join(errs...)
}
