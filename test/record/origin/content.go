package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"testing/fstest"
)

const deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: %s
        resources:
          requests: {cpu: 250m, memory: 128Mi}
`

// manifests has a folder for each image.
var manifests = fstest.MapFS{
	"v1/web.yaml":   file(deployment, "web:1"),
	"v2/web.yaml":   file(deployment, "web:2"),
	"typo/web.yaml": file(deployment, "web:typo"),
	// The marker has Flux write the image that this policy has chosen.
	"automated/web.yaml": file(deployment, `web:1 # {"$imagepolicy": "imageupdateautomation:web"}`),
}

var chart = fstest.MapFS{
	"web/Chart.yaml":         file("{apiVersion: v2, name: web, version: %s}\n", chartVersion),
	"web/values.yaml":        file("image: %s\n", "web:1"),
	"web/templates/web.yaml": file(deployment, "{{ .Values.image }}"),
}

const chartVersion = "1.0.0"

func file(format, value string) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, format, value), Mode: 0o644}
}

// archive gives a tar.gz. It panics on an error, since it works in memory on the files above.
func archive(files fs.FS) []byte {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	writer := tar.NewWriter(zipper)
	for _, err := range []error{writer.AddFS(files), writer.Close(), zipper.Close()} {
		if err != nil {
			panic(err)
		}
	}
	return packed.Bytes()
}
