package serving

import (
	"context"
	"os"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// rereader reads files again and again, but standard input, pipes and URLs only once.
type rereader struct {
	reader *manifest.Reader
	kept   map[string]content
}

func newRereader(reader *manifest.Reader) *rereader {
	if reader == nil {
		reader = &manifest.Reader{}
	}
	return &rereader{reader: reader, kept: map[string]content{}}
}

func (r *rereader) read(ctx context.Context, paths ...string) ([]content, error) {
	files := make([]content, len(paths))
	for i, path := range paths {
		file, kept := r.kept[path]
		if !kept {
			name, data, err := r.reader.ReadBytes(ctx, path)
			if err != nil {
				return nil, err
			}
			file = content{name: name, text: string(data)}
			if readableOnce(path) {
				r.kept[path] = file
			}
		}
		files[i] = file
	}
	return files, nil
}

func readableOnce(path string) bool {
	if !manifest.IsLocal(path) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}
