package deps

import (
	"context"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
)

func requireReadiness(ctx context.Context, in *sources.Stack, object manifest.Object) error {
	readiness, err := in.Readiness(ctx, object.Value)
	if err == nil {
		err = flags.ReadinessFault(dependency.RefOf(object.Value), readiness)
	}
	return object.Document.ErrorAt(in.Locate(err))
}
