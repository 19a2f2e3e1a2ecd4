package argocd

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

const scriptName = "health.lua"

// Read returns the scripts in a folder of <group>/<Kind>/health.lua, in one such
// file, or in files with Argo CD's settings. It goes on past those that fail.
func Read(ctx context.Context, reader *manifest.Reader, path string) (scripts []Script, err error) {
	var faults []error
	add := func(found []Script, err error) { scripts, faults = append(scripts, found...), append(faults, err) }
	switch {
	case isScriptFile(path):
		add(readScript(ctx, reader, "", path))
	case manifest.IsDir(path):
		found, err := manifest.Search{Keep: isScriptFile}.Find(path)
		add(nil, err)
		for _, file := range found {
			add(readScript(ctx, reader, path, file.Path))
		}
	default:
		files, err := manifest.Expand(false, path)
		add(nil, err)
		for _, file := range files {
			add(readSettings(ctx, reader, file))
		}
	}
	err = errors.Join(faults...)
	if err == nil && len(scripts) == 0 {
		err = fmt.Errorf("%s has no health script: want a folder of <group>/<Kind>/%s, or a file with the key %s, %s<group>_<Kind> or %s",
			path, scriptName, legacyKey, keyPrefix, checksKey)
	}
	return scripts, err
}

func isScriptFile(path string) bool { return filepath.Base(path) == scriptName }

func readScript(ctx context.Context, reader *manifest.Reader, root, path string) ([]Script, error) {
	name, data, err := reader.ReadText(ctx, path)
	if err != nil {
		return nil, err
	}
	// It would call every object unhealthy, in place of any bundled hook.
	if strings.TrimSpace(string(data)) == "" {
		return nil, &manifest.Error{File: name, Err: errors.New("the script is empty")}
	}
	kindFolder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	group := filepath.Base(filepath.Dir(kindFolder))
	// A kind's folder right under the root is of the core group, unless the root is a group's own folder.
	if root != "" && filepath.Dir(filepath.Dir(path)) == filepath.Clean(root) && !strings.Contains(group, ".") {
		group = ""
	}
	wild := strings.NewReplacer("_", kinds.Any).Replace
	script := forKind(wild(group), wild(filepath.Base(kindFolder)))
	script.Text = string(data)
	script.Locate = func(err error, line int) error { return &manifest.Error{File: name, Line: line, Err: err} }
	return []Script{script}, nil
}

// forKind reads wildcards as Argo CD does. It matches a pattern against
// "<group>/<Kind>", or against "<Kind>" alone for the core group. So a bare * matches
// everything, and */… nothing of the core group.
func forKind(group, kind string) Script {
	switch {
	case group == "" && kind == kinds.Any:
		return Script{Group: kinds.Any, Kind: kind}
	case group == kinds.Any:
		return Script{Group: kinds.AnyNamedGroup, Kind: kind}
	default:
		return Script{Group: group, Kind: kind}
	}
}
