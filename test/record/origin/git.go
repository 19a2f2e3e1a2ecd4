package main

import (
	"fmt"
	"net/http"
	"net/http/cgi"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// A gitServer makes each repository when it is first asked for, with the branch main. It accepts pushes.
type gitServer struct {
	folder string
	making sync.Mutex
}

func (g *gitServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	git, err := exec.LookPath("git")
	if err == nil {
		err = g.ensure(r.PathValue("name"))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	// CGI has no chunks, and git reads to the end without a length.
	r.TransferEncoding = nil
	backend := cgi.Handler{
		Path: git, Args: []string{"http-backend"}, Root: "/git", Dir: g.folder,
		Env: []string{"GIT_PROJECT_ROOT=.", "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=origin"},
	}
	backend.ServeHTTP(w, r)
}

func (g *gitServer) ensure(name string) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%q is no name for a repository", name)
	}
	g.making.Lock()
	defer g.making.Unlock()
	dir := filepath.Join(g.folder, name)
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	if err := os.CopyFS(dir, manifests); err != nil {
		return err
	}
	for _, args := range [][]string{
		{"init", "--initial-branch=main"},
		{"add", "."},
		{"-c", "user.name=origin", "-c", "user.email=origin@example.com", "commit", "--message=Add the application"},
		{"config", "receive.denyCurrentBranch", "ignore"},
	} {
		output, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput()
		if err != nil {
			return fmt.Errorf("git %v: %w: %s", args, err, output)
		}
	}
	return nil
}
