// Origin stands in for the servers that a GitOps controller fetches from: Git, a Helm
// repository, an OCI registry and an S3 bucket. All hold one small application.
//
// A word in the path says how a request fares: "missing" is not found, "private"
// needs a password, and "slow" gets no answer. It needs git. See docs/recordings.md.
package main

import (
	"flag"
	"log"
	"net/http"
	"strings"
	"time"
)

func main() {
	port := flag.String("port", "0", "the port on loopback")
	folder := flag.String("folder", "repositories", "where Git repositories are made")
	flag.Parse()
	server := &http.Server{Addr: "127.0.0.1:" + *port, Handler: newHandler(*folder), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.ListenAndServe())
}

func newHandler(folder string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/git/{name}/", &gitServer{folder: folder})
	serveCharts(mux)
	serveRegistry(mux)
	serveBucket(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		switch path := r.URL.Path; {
		case strings.Contains(path, "missing"):
			http.NotFound(w, r)
		case strings.Contains(path, "slow"):
			<-r.Context().Done()
		case password == "" && (strings.Contains(path, "private") || path == "/v2/"):
			// A registry's clients send a password only if its root has asked for one.
			w.Header().Set("WWW-Authenticate", `Basic realm="origin"`)
			w.WriteHeader(http.StatusUnauthorized)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}
