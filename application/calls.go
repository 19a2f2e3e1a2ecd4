package application

import (
	"context"
	"encoding/base64"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// No hook says that one workload calls another, but its settings often hold the address. A Service answers only
// in a cluster that has its pods, so such a caller works only beside them.

var (
	configMapKind = schema.GroupKind{Kind: "ConfigMap"}
	secretKind    = schema.GroupKind{Kind: "Secret"}
)

// findCalls gives each workload its callees. What each cluster needs for itself, and what holds data, follows no callee.
func (p *planner) findCalls(context.Context) {
	// Many workloads may read one large ConfigMap.
	known := map[*item][]*item{}
	for _, one := range p.items {
		isFixed := one.placement.Mode == interpreter.PlacementReplicated || one.placement.HoldsData
		if one.whole == nil || !one.runsPods() || isFixed {
			continue
		}
		for _, source := range append(p.follow(one.links, ""), one) {
			_, isKnown := known[source]
			if !isKnown {
				known[source] = p.addressedIn(source)
			}
			one.callees = append(one.callees, known[source]...)
		}
		one.callees = slices.DeleteFunc(one.callees, func(callee *item) bool { return callee == one })
		for _, callee := range one.callees {
			callee.isCalled = true
		}
	}
	for _, one := range p.items {
		isTooSmall := one.pods > 1 && int(one.pods) < len(p.weighted.Names()) && p.autoscalerOf(one) == nil
		if one.isCalled && isTooSmall && one.placement.Mode == interpreter.PlacementDivided {
			one.makeSingle("others call it, and it has fewer replicas than there are clusters")
		}
	}
}

// addressedIn returns the workloads whose addresses an object's settings hold.
func (p *planner) addressedIn(source *item) (callees []*item) {
	isFound := map[*item]bool{}
	separates := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.:/@", r)
	}
	for _, one := range settingsOf(source) {
		isHost := strings.Contains(strings.ToLower(one.name), "host") && !strings.Contains(one.text, "\n")
		for word := range strings.FieldsFuncSeq(one.text, separates) {
			callee := p.soleBackendOf(p.serviceAt(word, source.Ref.Namespace, isHost))
			if callee != nil && !isFound[callee] {
				isFound[callee] = true
				callees = append(callees, callee)
			}
		}
	}
	return callees
}

// serviceAt returns the Service of which word is an address, or nil. A name alone may be anything, as in the image
// redis:7. So it takes a scheme, one of the Service's ports, its namespace, or a setting that is known to be a host.
func (p *planner) serviceAt(word, namespace string, isHost bool) *item {
	_, address, isURL := strings.Cut(word, "://")
	if !isURL {
		address = word
	}
	address = address[strings.LastIndex(address, "@")+1:]
	address, _, _ = strings.Cut(address, "/")
	host, port, _ := strings.Cut(address, ":")
	host = strings.TrimSuffix(strings.TrimSuffix(host, "."), ".cluster.local")
	labels := strings.Split(strings.TrimSuffix(host, ".svc"), ".")
	last := len(labels) - 1
	// A pod's name may come before that of a headless Service.
	if last == 1 || last == 2 {
		service := p.named("v1", serviceKind.Kind, labels[last], labels[last-1])
		if service != nil {
			return service
		}
	}
	isOfPod := last == 1 && strings.Contains(labels[0], "-")
	service := p.named("v1", serviceKind.Kind, namespace, labels[last])
	if service == nil || (last > 0 && !isOfPod) {
		return nil
	}
	if isURL || isHost || hasPort(service, port) {
		return service
	}
	return nil
}

func hasPort(service *item, port string) bool {
	for one := range jsonvalue.Read(service.given.Object).Get("spec", "ports").Items() {
		if strconv.FormatInt(one.Get("port").Int(), 10) == port {
			return true
		}
	}
	return false
}

// soleBackendOf returns nil for a nil Service, and for one that any of several workloads may answer.
func (p *planner) soleBackendOf(service *item) *item {
	if service == nil {
		return nil
	}
	backends := p.backendsOf(service)
	if len(backends) == 1 {
		return backends[0]
	}
	return p.setOfPeer(service)
}

// A setting is a variable, an entry of a ConfigMap or a Secret, or an argument, which has no name.
type setting struct{ name, text string }

// settingsOf keeps to one order, since the first callee decides between equals.
func settingsOf(one *item) (settings []setting) {
	object := jsonvalue.Read(one.given.Object)
	if one.runsPods() {
		return containerSettings(object.Get("spec").Value())
	}
	isSecret := kindOf(one.Ref) == secretKind
	if !isSecret && kindOf(one.Ref) != configMapKind {
		return nil
	}
	for _, field := range []string{"data", "stringData"} {
		for _, name := range slices.Sorted(maps.Keys(object.Get(field).Object())) {
			text := object.Get(field, name).Text()
			if isSecret && field == "data" {
				decoded, _ := base64.StdEncoding.DecodeString(text) // The API server refuses what this cannot read.
				text = string(decoded)
			}
			settings = append(settings, setting{name, text})
		}
	}
	return settings
}

// containerSettings looks at any depth, since each kind keeps its containers in another place.
func containerSettings(value any) (settings []setting) {
	switch typed := value.(type) {
	case []any:
		for _, child := range typed {
			settings = append(settings, containerSettings(child)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(typed)) {
			field := jsonvalue.Read(typed[key])
			switch key {
			case "env":
				for variable := range field.Items() {
					settings = append(settings, setting{variable.Get("name").Text(), variable.Get("value").Text()})
				}
			case "command", "args":
				for argument := range field.Items() {
					settings = append(settings, setting{text: argument.Text()})
				}
			default:
				settings = append(settings, containerSettings(typed[key])...)
			}
		}
	}
	return settings
}
