package manifest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"time"
)

const (
	// StdinPath is the path that stands for standard input.
	StdinPath = "-"
	// StdinName is the name of the file read from standard input.
	StdinName = "<stdin>"

	fetchAttempts = 3
	fetchTimeout  = time.Minute
)

// fetchPause is the wait between attempts at a URL.
var fetchPause = time.Second

// Reader reads paths. The zero value reads all but standard input. It is not
// safe for concurrent use.
type Reader struct {
	// Stdin is read for the path "-", once at most.
	Stdin io.Reader
	// Warn, if set, hears each file's warnings.
	Warn func(error)
	// Progress, if set, hears from [Reader.Read] after each file.
	Progress func(done, total int)
	// BytesRead, if set, hears how far a pass of package stream has come.
	BytesRead func(done, total int64)

	stdinUsed bool
}

// Read reads the files that paths stand for (see [Expand]), each once. It goes
// on past those that fail: it returns the rest, and an error joining one for each.
func (r *Reader) Read(ctx context.Context, recursive bool, paths ...string) ([]*File, error) {
	names, unmatched := Expand(recursive, paths...)
	files, unread := r.readEach(ctx, names)
	return files, errors.Join(unmatched, unread)
}

func (r *Reader) readEach(ctx context.Context, names []string) ([]*File, error) {
	var errs []error
	var files []*File
	for i, name := range names {
		file, err := r.ReadFile(ctx, name)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			errs = append(errs, err)
		default:
			files = append(files, file)
		}
		if r.Progress != nil {
			r.Progress(i+1, len(names))
		}
	}
	return files, errors.Join(errs...)
}

// ReadSet is [Reader.Read] and then [Sort], and likewise goes on past failures.
func (r *Reader) ReadSet(ctx context.Context, recursive bool, paths ...string) (Set, error) {
	files, readErr := r.Read(ctx, recursive, paths...)
	set, sortErr := Sort(Documents(files))
	return set, errors.Join(readErr, sortErr)
}

// ReadFile reads one file, URL or "-".
func (r *Reader) ReadFile(ctx context.Context, path string) (*File, error) {
	name, data, err := r.ReadBytes(ctx, path)
	if err != nil {
		return nil, err
	}
	file, err := Interruptible(ctx, func() (*File, error) { return Parse(name, data) })
	if err != nil {
		return nil, err
	}
	file.Local = IsLocal(path)
	if r.Warn != nil {
		for _, warning := range file.Warnings {
			r.Warn(warning)
		}
	}
	return file, nil
}

// ReadText is [Reader.ReadBytes] and then [UTF8], for a file that is no manifest.
func (r *Reader) ReadText(ctx context.Context, path string) (name string, text []byte, err error) {
	if name, text, err = r.ReadBytes(ctx, path); err == nil {
		text, err = UTF8(name, text)
	}
	return name, text, err
}

// ReadBytes reads one file, URL or "-" within [MaxFileBytes], without parsing
// it. The name is the one for messages.
func (r *Reader) ReadBytes(ctx context.Context, path string) (name string, data []byte, err error) {
	switch {
	case path == StdinPath:
		name = StdinName
		data, err = r.readStdin(ctx)
	case IsURL(path):
		name = path
		if address, err := url.Parse(path); err == nil {
			name = address.Redacted()
		}
		data, err = fetch(ctx, path)
	default:
		name = path
		data, err = Interruptible(ctx, func() ([]byte, error) { return readLocal(path) })
	}
	return name, data, FileError(name, err)
}

func (r *Reader) readStdin(ctx context.Context) ([]byte, error) {
	err := r.ClaimStdin()
	if err != nil {
		return nil, err
	}
	return Interruptible(ctx, func() ([]byte, error) { return readLimited(r.Stdin) })
}

// ClaimStdin fails unless the caller is the first to read Stdin.
func (r *Reader) ClaimStdin() error {
	switch {
	case r.Stdin == nil:
		return errors.New("standard input cannot be used here")
	case r.stdinUsed:
		return errors.New("standard input can be read only once")
	}
	r.stdinUsed = true
	return nil
}

// Interruptible abandons what nothing can cancel: a read from a terminal or a pipe, or a long parse.
func Interruptible[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var data, none T
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func readLocal(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxFileBytes {
		return nil, ErrTooLarge
	}
	return readLimited(file)
}

func readLimited(source io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(source, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

func fetch(ctx context.Context, address string) ([]byte, error) {
	for attempt := 1; ; attempt++ {
		data, retry, err := fetchOnce(ctx, address)
		if err == nil || !retry || attempt == fetchAttempts {
			return data, err
		}
		select {
		case <-time.After(fetchPause):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func fetchOnce(ctx context.Context, address string) (data []byte, retry bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, false, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, true, errors.Unwrap(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, response.StatusCode >= http.StatusInternalServerError, fmt.Errorf("the server answered %s", response.Status)
	}
	data, err = readLimited(response.Body)
	return data, !errors.Is(err, ErrTooLarge), err
}
