package builtin

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kinterpret/kinterpret/interpreter"
)

func loadBalancerReport(status field) map[string]any {
	balancer := map[string]any{}
	maps.Copy(balancer, status.Get("loadBalancer").Object())
	if len(status.Get("loadBalancer", "ingress").List()) == 0 {
		delete(balancer, "ingress")
	}
	return map[string]any{"loadBalancer": balancer}
}

func loadBalancerHealth(object field) health {
	for entry := range object.Get("status", "loadBalancer", "ingress").Items() {
		if address := cmp.Or(entry.Get("hostname").Text(), entry.Get("ip").Text()); address != "" {
			return healthy(interpreter.StateHealthy, "the load balancer is at "+address)
		}
	}
	return unhealthy(interpreter.StateProgressing, "the load balancer has no address yet")
}

type address struct{ hostname, ip, mode string }

func (a address) compare(b address) int {
	return cmp.Or(compareEmptyLast(a.hostname, b.hostname), cmp.Compare(a.ip, b.ip), compareEmptyLast(a.mode, b.mode))
}

func compareEmptyLast(a, b string) int {
	if a == "" || b == "" {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

type port struct {
	number          int32
	protocol, fault string
}

func (a port) compare(b port) int {
	return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.protocol, b.protocol), cmp.Compare(a.fault, b.fault))
}

// mergeLoadBalancers lists each address once, with the ports that any member has for it.
func mergeLoadBalancers(members []member, byMode bool) map[string]any {
	entries, ports := map[address]map[string]any{}, map[address]map[port]map[string]any{}
	for _, one := range members {
		for entry := range one.status.Get("loadBalancer", "ingress").Items() {
			key := address{hostname: entry.Get("hostname").Text(), ip: entry.Get("ip").Text()}
			if byMode {
				key.mode = entry.Get("ipMode").Text()
			}
			if entries[key] == nil {
				entries[key], ports[key] = map[string]any{}, map[port]map[string]any{}
			}
			maps.Copy(entries[key], entry.Object())
			for open := range entry.Get("ports").Items() {
				if content := open.Object(); content != nil {
					ports[key][port{open.Get("port").Int32(), open.Get("protocol").Text(), open.Get("error").Text()}] = content
				}
			}
		}
	}
	for key, entry := range entries {
		putSorted(entry, "ports", ports[key], port.compare)
	}
	balancer := map[string]any{}
	putSorted(balancer, "ingress", entries, address.compare)
	return map[string]any{"loadBalancer": balancer}
}

// putSorted stores the items as a list in the order of their keys, unless there are none.
func putSorted[K comparable](object map[string]any, name string, items map[K]map[string]any, compare func(a, b K) int) {
	delete(object, name)
	var list []any
	for _, key := range slices.SortedFunc(maps.Keys(items), compare) {
		list = append(list, items[key])
	}
	if list != nil {
		object[name] = list
	}
}
