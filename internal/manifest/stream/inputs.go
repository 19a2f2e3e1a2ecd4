package stream

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// The limits on one input. [manifest.MaxFileBytes] then bounds each of its parts.
const (
	maxFileBytes = 4 << 30
	// maxKeptBytes is for what takes a temporary file.
	maxKeptBytes = 1 << 30
)

func tooLarge(limit int64) error { return fmt.Errorf("larger than the limit of %d GiB", limit>>30) }

// Inputs are files that can be gone through more than once, without holding them in memory. See [Each].
type Inputs struct {
	// Mentioning, if set, skips the parts whose text lacks it, and so spares parsing them.
	Mentioning string
	// Whole parses each file in one piece, as saving it needs.
	Whole bool
	// Quiet leaves out the files' warnings.
	Quiet bool
	// DefersManagedFields is [manifest.Part.DefersManagedFields].
	DefersManagedFields bool

	reader *manifest.Reader
	inputs []*input
	// wholeBytes is a field so that a test can have small files cut.
	wholeBytes int64
}

// input is one file.
type input struct {
	path, name string
	size       int64
	// copied is the content of what can be read only once, and nil for a regular file.
	copied io.ReaderAt
	err    error
	// parts cuts it, once for all passes.
	parts func() (*parts, error)

	// mu guards opened, since a pass that was interrupted may still be at work.
	mu     sync.Mutex
	opened []*os.File
}

// Open prepares files, URLs and "-". A fault in one is reported by [Each]. Close the result.
func Open(ctx context.Context, reader *manifest.Reader, files ...string) *Inputs {
	all := &Inputs{reader: reader, wholeBytes: wholeBytes}
	for _, path := range files {
		one := &input{path: path, name: path}
		one.parts = sync.OnceValues(one.cut)
		err := one.find(ctx, reader)
		if err == nil && one.size > maxFileBytes {
			err = tooLarge(maxFileBytes)
		}
		if _, isLocated := errors.AsType[*manifest.Error](err); !isLocated {
			err = manifest.FileError(one.name, err)
		}
		one.err = err
		all.inputs = append(all.inputs, one)
	}
	return all
}

func (i *input) find(ctx context.Context, reader *manifest.Reader) error {
	switch {
	case i.path == manifest.StdinPath:
		i.name = manifest.StdinName
		err := reader.ClaimStdin()
		if err != nil {
			return err
		}
		return i.copyFrom(ctx, func() (io.ReadCloser, error) { return io.NopCloser(reader.Stdin), nil })
	case manifest.IsURL(i.path):
		name, data, err := reader.ReadBytes(ctx, i.path)
		i.name, i.size, i.copied = name, int64(len(data)), bytes.NewReader(data)
		return err
	}
	info, err := os.Stat(i.path)
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		i.size = info.Size()
		return nil
	}
	return i.copyFrom(ctx, func() (io.ReadCloser, error) { return os.Open(i.path) })
}

func (i *input) copyFrom(ctx context.Context, open func() (io.ReadCloser, error)) error {
	content, err := manifest.Interruptible(ctx, func() (*io.SectionReader, error) {
		source, err := open()
		if err != nil {
			return nil, err
		}
		defer source.Close()
		return i.keep(source)
	})
	if err == nil {
		i.copied, i.size = content, content.Size()
	}
	return err
}

// keep copies a stream: into memory, or above [manifest.MaxFileBytes] into a temporary file.
func (i *input) keep(source io.Reader) (*io.SectionReader, error) {
	head, err := io.ReadAll(io.LimitReader(source, manifest.MaxFileBytes+1))
	if err != nil || len(head) <= manifest.MaxFileBytes {
		return io.NewSectionReader(bytes.NewReader(head), 0, int64(len(head))), err
	}
	spool, err := os.CreateTemp("", "kinterpret-input-")
	if err != nil {
		return nil, err
	}
	// It may hold Secrets. Where the system allows, it loses its name at once, and so outlives no crash.
	_ = os.Remove(spool.Name())
	i.closeLater(spool)
	size, err := io.Copy(spool, io.LimitReader(io.MultiReader(bytes.NewReader(head), source), maxKeptBytes+1))
	if size > maxKeptBytes {
		return nil, tooLarge(maxKeptBytes)
	}
	return io.NewSectionReader(spool, 0, size), err
}

func (i *input) closeLater(file *os.File) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.opened = append(i.opened, file)
}

func (i *input) readAll() ([]byte, error) {
	if i.size > manifest.MaxFileBytes {
		return nil, manifest.ErrTooLarge
	}
	if i.copied != nil {
		return read(i.copied, nil, span{end: i.size})
	}
	return os.ReadFile(i.path)
}

func (i *input) cut() (*parts, error) {
	text, err := i.asUTF8()
	if err != nil {
		return nil, manifest.FileError(i.name, err)
	}
	return cutIntoParts(i.name, text, text.Size())
}

func (i *input) asUTF8() (*io.SectionReader, error) {
	content := i.copied
	if content == nil {
		file, err := os.Open(i.path)
		if err != nil {
			return nil, err
		}
		i.closeLater(file)
		content = file
	}
	text := io.NewSectionReader(content, 0, i.size)
	head, err := read(text, nil, span{end: min(i.size, 2)})
	if err == nil && manifest.IsUTF16(head) {
		return i.keep(manifest.UTF8Reader(text))
	}
	return text, err
}

// Close closes the large files, and removes the temporary ones.
func (all *Inputs) Close() {
	for _, one := range all.inputs {
		one.mu.Lock()
		for _, file := range one.opened {
			_ = file.Close()
			if file.Name() != one.path {
				_ = os.Remove(file.Name())
			}
		}
		one.mu.Unlock()
	}
}
