package fakehub

import (
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// resourcePath captures the apiVersion, and then the namespace, resource and name if there are any.
var resourcePath = regexp.MustCompile(`^/apis?/(v1|[^/]+/[^/]+)(?:/namespaces/([^/]+))?(?:/([^/]+))?(?:/([^/]+))?(?:/status)?$`)

func resourceOf(kind schema.GroupVersionKind) string {
	plural, _ := meta.UnsafeGuessKindToResource(kind)
	return plural.Resource
}

func (h *Hub) answer(r *http.Request) (code int, body any) {
	switch r.URL.Path {
	case "/api":
		return http.StatusOK, metav1.APIVersions{Versions: []string{"v1"}}
	case "/apis":
		return http.StatusOK, h.groups()
	}
	parts := resourcePath.FindStringSubmatch(r.URL.Path)
	if parts == nil {
		return http.StatusNotFound, nil
	}
	apiVersion, namespace, resource, name := parts[1], parts[2], parts[3], parts[4]
	if resource == "" {
		return http.StatusOK, h.resources(apiVersion)
	}
	for kind := range h.Objects {
		switch {
		case kind.GroupVersion().String() != apiVersion || resourceOf(kind) != resource:
		case r.Method == http.MethodGet && name == "":
			return http.StatusOK, h.page(r, kind)
		case r.Method == http.MethodGet && h.Get(kind, namespace, name) != nil:
			return http.StatusOK, asAccepted(r, h.Get(kind, namespace, name).Object)
		default:
			return h.write(r, kind, h.Get(kind, namespace, name))
		}
	}
	return http.StatusNotFound, nil
}

func (h *Hub) groups() (list metav1.APIGroupList) {
	versions := map[string][]metav1.GroupVersionForDiscovery{}
	for kind := range h.Objects {
		version := metav1.GroupVersionForDiscovery{GroupVersion: kind.GroupVersion().String(), Version: kind.Version}
		if kind.Group != "" && !slices.Contains(versions[kind.Group], version) {
			versions[kind.Group] = append(versions[kind.Group], version)
		}
	}
	for group, served := range versions {
		list.Groups = append(list.Groups, metav1.APIGroup{Name: group, Versions: served})
	}
	return list
}

func (h *Hub) resources(apiVersion string) metav1.APIResourceList {
	list := metav1.APIResourceList{GroupVersion: apiVersion}
	for kind := range h.Objects {
		if kind.GroupVersion().String() == apiVersion {
			name := resourceOf(kind)
			list.APIResources = append(list.APIResources, metav1.APIResource{Name: name, Kind: kind.Kind}, metav1.APIResource{Name: name + "/status", Kind: kind.Kind})
		}
	}
	return list
}

func (h *Hub) page(r *http.Request, kind schema.GroupVersionKind) map[string]any {
	all, metadata := h.Objects[kind], map[string]any{}
	start, _ := strconv.Atoi(r.URL.Query().Get("continue"))
	limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
	rest := all[start:]
	if limit > 0 && limit < len(rest) {
		rest, metadata["continue"] = rest[:limit], strconv.Itoa(start+limit)
	}
	items := []any{}
	for _, obj := range rest {
		items = append(items, asAccepted(r, obj.Object))
	}
	if wantsMetadata(r) {
		kind = metav1.SchemeGroupVersion.WithKind("PartialObjectMetadata")
	}
	return map[string]any{"apiVersion": kind.GroupVersion().String(), "kind": kind.Kind + "List", "metadata": metadata, "items": items}
}

func wantsMetadata(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), "as=PartialObjectMetadata")
}

func asAccepted(r *http.Request, obj map[string]any) map[string]any {
	if !wantsMetadata(r) {
		return obj
	}
	return map[string]any{"apiVersion": metav1.SchemeGroupVersion.String(), "kind": "PartialObjectMetadata", "metadata": obj["metadata"]}
}

// write creates, updates, patches or deletes. stored is the object that the path names, or nil.
func (h *Hub) write(r *http.Request, kind schema.GroupVersionKind, stored *unstructured.Unstructured) (code int, body any) {
	if stored == nil && r.Method != http.MethodPost {
		return http.StatusNotFound, nil
	}
	obj, err := requested(r, stored)
	switch {
	case err != nil:
		return http.StatusBadRequest, nil
	case stored == nil && h.Get(kind, obj.GetNamespace(), obj.GetName()) != nil:
		return http.StatusConflict, nil
	case stored != nil && obj.GetResourceVersion() != stored.GetResourceVersion():
		return http.StatusConflict, nil
	case r.URL.Query().Has("dryRun"):
		return http.StatusOK, obj
	}
	h.stamp(obj)
	switch r.Method {
	case http.MethodPost:
		h.Objects[kind] = append(h.Objects[kind], obj)
	case http.MethodDelete:
		h.Objects[kind] = slices.DeleteFunc(h.Objects[kind], func(other *unstructured.Unstructured) bool { return other == stored })
	default:
		stored.Object = obj.Object
	}
	if h.Written != nil {
		h.Written(r.Method, obj)
	}
	return http.StatusOK, asAccepted(r, obj.Object)
}

// requested returns the object as a request wants it.
func requested(r *http.Request, stored *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if r.Method == http.MethodDelete {
		return stored, nil
	}
	text, err := io.ReadAll(r.Body)
	if err == nil && r.Method == http.MethodPatch {
		before, _ := stored.MarshalJSON() // What was decoded from JSON encodes.
		text, err = jsonpatch.MergePatch(before, text)
	}
	if err != nil {
		return nil, err
	}
	obj := &unstructured.Unstructured{}
	return obj, obj.UnmarshalJSON(text)
}
