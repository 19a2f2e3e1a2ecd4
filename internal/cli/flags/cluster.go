package flags

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/cluster"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/lua"
)

// Cluster says whether to use a cluster's customizations, and which cluster.
type Cluster struct {
	// Names, if set, are the only customizations wanted, unless --from-cluster asks for the rest.
	Names []string

	connection     Connection
	explicit, crds bool
	loaded         *cluster.Follower
}

// Register adds the flags to a command.
func (f *Cluster) Register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.explicit, "from-cluster", false, "also use the customizations of the current cluster, after those of -f")
	flags.BoolVar(&f.crds, "cluster-crds", false, "derive the hooks that no other source has from that cluster's CRDs; also uses its customizations, if it can have any")
	f.connection.Register(cmd, "that cluster", "; implies --from-cluster")
}

// IsWanted reports whether a flag asks for the cluster.
func (f *Cluster) IsWanted() bool {
	return f.explicit || f.crds || (len(f.Names) == 0 && f.connection.isGiven())
}

// Open reads the kubeconfig.
func (f *Cluster) Open() (*sources.Cluster, error) {
	config, err := f.connection.Config()
	if err != nil {
		return nil, err
	}
	opened := &sources.Cluster{Config: config, Timeout: config.Timeout, DerivesHooks: f.crds, NeedsCustomizations: f.explicit}
	config.Timeout = 0
	return opened, nil
}

// addTo reads the cluster once, if it is wanted.
func (f *Cluster) addTo(ctx context.Context, layers sources.Layers, scripts []lua.Option) (sources.Layers, error) {
	if !f.IsWanted() {
		return layers, nil
	}
	if f.loaded == nil {
		opened, err := f.Open()
		if err != nil {
			return layers, err
		}
		follower, err := opened.Load(ctx, scripts)
		if err != nil {
			return layers, err
		}
		f.loaded = follower
	}
	return layers.WithCluster(f.loaded), nil
}

func (f *Cluster) readNamed(ctx context.Context) (manifest.Set, error) {
	opened, err := f.Open()
	if err != nil {
		return manifest.Set{}, err
	}
	return opened.ReadNamed(ctx, f.Names)
}
