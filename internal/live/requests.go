package live

import (
	"context"
	"errors"
	"io"
	"path"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// pageSize is kubectl's.
const pageSize = 500

// request names the feed's objects. metadataKind is what the server is to send in place of a Secret or a list of them.
//
// The answers are decoded here, and not by the dynamic client, which holds a whole page and decodes it three times.
func (f *feed) request(metadataKind string) *rest.Request {
	prefix := path.Join("/apis", f.Group, f.Version)
	if f.Group == "" {
		prefix = path.Join("/api", f.Version)
	}
	accepted := "application/json"
	if f.GroupKind() == (schema.GroupKind{Kind: "Secret"}) {
		accepted += ";as=" + metadataKind + ";g=meta.k8s.io;v=v1"
	}
	request := f.cluster.client.Get().AbsPath(prefix).NamespaceIfScoped(f.namespace, f.namespace != "").Resource(f.plural).SetHeader("Accept", accepted)
	if f.name != "" {
		request.Param("fieldSelector", fields.OneTermEqualSelector("metadata.name", f.name).String())
	}
	if f.labels != "" {
		request.Param("labelSelector", f.labels)
	}
	return request
}

// list reads the newest state, a page at a time. A cache's could be from before the apply that the user has just made.
func (f *feed) list(ctx context.Context) (verdicts []*verdict, version string, _ error) {
	f.cluster.lists <- struct{}{}
	defer func() { <-f.cluster.lists }()
	var page metav1.ListMeta
	for {
		var err error
		page, err = f.readPage(ctx, page.Continue, func(content map[string]any) { verdicts = append(verdicts, f.judge(ctx, content)) })
		if err != nil || page.Continue == "" {
			return verdicts, page.ResourceVersion, err
		}
	}
}

// itemVisitor takes the items of a list as they are decoded.
type itemVisitor struct{ visit func(map[string]any) }

func (v *itemVisitor) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return decoder.SkipValue()
	}
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' {
		var item jsonvalue.Object
		err = item.Decode(decoder, jsonvalue.Rules{DefersManagedFields: true})
		if err == nil {
			v.visit(item)
		}
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

func (f *feed) readPage(ctx context.Context, token string, visit func(map[string]any)) (metav1.ListMeta, error) {
	ctx, cancel := f.cluster.bounded(ctx)
	defer cancel()
	request := f.request("PartialObjectMetadataList").Param("limit", strconv.Itoa(pageSize))
	if token != "" {
		request.Param("continue", token)
	}
	body, err := request.Stream(ctx)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	defer body.Close()
	page := struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    itemVisitor     `json:"items"`
	}{Items: itemVisitor{visit}}
	err = json.UnmarshalRead(body, &page, jsonvalue.Lenient)
	return page.Metadata, err
}

// watch applies changes until the server ends the watch, which is no error.
func (f *feed) watch(ctx context.Context, version string, started func()) error {
	body, err := f.request("PartialObjectMetadata").Param("watch", "true").Param("resourceVersion", version).Stream(ctx)
	if err != nil {
		return err
	}
	defer body.Close()
	started()
	decoder := jsontext.NewDecoder(body, jsonvalue.Lenient)
	for {
		var event struct {
			Type   watch.EventType  `json:"type"`
			Object jsonvalue.Object `json:"object"`
		}
		err := json.UnmarshalDecode(decoder, &event)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		switch event.Type {
		case watch.Error:
			return apierrors.FromObject(&unstructured.Unstructured{Object: event.Object})
		case watch.Added, watch.Modified:
			changed := f.judge(ctx, event.Object)
			f.cluster.tracker.update(func() { f.put(changed) })
		case watch.Deleted:
			gone := f.judge(ctx, event.Object)
			f.cluster.tracker.update(func() { f.remove(gone) })
		}
	}
}
