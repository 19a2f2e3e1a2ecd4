package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"
)

// serveCharts serves a Helm repository at /charts/NAME.
func serveCharts(mux *http.ServeMux) {
	index := fmt.Appendf(nil, "apiVersion: v1\nentries:\n  web: [{apiVersion: v2, name: web, version: %s, urls: [web.tgz]}]\n", chartVersion)
	mux.Handle("GET /charts/{name}/index.yaml", fixed("text/yaml", index))
	mux.Handle("GET /charts/{name}/web.tgz", fixed("application/gzip", archive(chart)))
}

// serveRegistry serves the manifests as one artifact, under every name and tag.
func serveRegistry(mux *http.ServeMux) {
	const mediaType = "application/vnd.oci.image.manifest.v1+json"
	config, layer := []byte("{}"), archive(manifests)
	manifest := fmt.Appendf(nil, `{"schemaVersion": 2, "mediaType": %q, "config": %s, "layers": [%s]}`,
		mediaType, descriptor("application/vnd.oci.image.config.v1+json", config), descriptor("application/vnd.oci.image.layer.v1.tar+gzip", layer))
	mux.Handle("GET /v2/{$}", fixed("application/json", config))
	mux.Handle("GET /v2/{name}/tags/list", fixed("application/json", []byte(`{"tags": ["1.0.0", "1.1.0"]}`)))
	mux.Handle("GET /v2/{name}/manifests/{tag}", fixed(mediaType, manifest))
	for _, blob := range [][]byte{config, layer} {
		mux.Handle("GET /v2/{name}/blobs/"+digest(blob), fixed("application/octet-stream", blob))
	}
}

// serveBucket serves the S3 bucket "bucket", which holds one manifest.
func serveBucket(mux *http.ServeMux) {
	object := manifests["v1/web.yaml"].Data
	list := fmt.Appendf(nil, "<ListBucketResult><Contents><Key>web.yaml</Key><ETag>%q</ETag></Contents></ListBucketResult>", digest(object))
	mux.Handle("GET /bucket/{$}", fixed("application/xml", list))
	mux.Handle("GET /bucket/web.yaml", fixed("text/yaml", object))
}

func descriptor(mediaType string, content []byte) string {
	return fmt.Sprintf(`{"mediaType": %q, "size": %d, "digest": %q}`, mediaType, len(content), digest(content))
}

func digest(content []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(content)) }

func fixed(contentType string, content []byte) http.HandlerFunc {
	modified := time.Now()
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Docker-Content-Digest", digest(content))
		w.Header().Set("ETag", `"`+digest(content)+`"`)
		http.ServeContent(w, r, "", modified, bytes.NewReader(content))
	}
}
