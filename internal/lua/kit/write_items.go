package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
)

// writeItems is write for a step into a list. It pairs items by position, or by the step's
// field. At the end of a path, the other list's selected items that have no partner may be added.
func (s scope) writeItems(own, other *vm.Table, step fieldpath.Step, endsPath bool, below chooser) {
	if other == nil {
		other = s.NewList()
	}
	partners := s.partnersIn(other, step)
	var items []vm.Value
	changed := false
	for position := 1; position <= own.Len(); position++ {
		s.Spend(1)
		item := own.At(position)
		if selectsAt(step, position, item) {
			partner := partners.take(s.pairingKey(step, position, item))
			item = below(item, partner)
			changed = changed || item != own.At(position)
		}
		items = append(items, item)
	}
	if endsPath {
		for _, partner := range s.additions(partners, step, len(items)) {
			items = append(items, below(glua.LNil, partner))
			changed = true
		}
	}
	if changed {
		replaceItems(own, items)
	}
}

func selectsAt(step fieldpath.Step, position int, item vm.Value) bool {
	if step.Kind == fieldpath.Position {
		return position == step.Index
	}
	return selects(step, item)
}

// pairingKey is equal for the items of two lists that belong together.
func (s scope) pairingKey(step fieldpath.Step, position int, item vm.Value) string {
	if step.Name == "" {
		return s.identity(vm.Number(float64(position)))
	}
	return s.identity(field(item, step.Name))
}

// partnerPool hands out the selected items of a list, each once. Those that share a key go in order.
type partnerPool struct {
	list *vm.Table
	// waiting and taken hold positions in list.
	waiting map[string][]int
	taken   map[int]bool
}

func (s scope) partnersIn(list *vm.Table, step fieldpath.Step) partnerPool {
	pool := partnerPool{list: list, waiting: map[string][]int{}, taken: map[int]bool{}}
	for position := 1; position <= list.Len(); position++ {
		s.Spend(1)
		item := list.At(position)
		if selectsAt(step, position, item) {
			key := s.pairingKey(step, position, item)
			pool.waiting[key] = append(pool.waiting[key], position)
		}
	}
	return pool
}

// take returns the next item with this key, or nil.
func (p partnerPool) take(key string) vm.Value {
	queue := p.waiting[key]
	if len(queue) == 0 {
		return glua.LNil
	}
	p.waiting[key] = queue[1:]
	p.taken[queue[0]] = true
	return p.list.At(queue[0])
}

// additions returns the partner of each item that may be appended to a list of this length.
func (s scope) additions(pool partnerPool, step fieldpath.Step, length int) (partners []vm.Value) {
	if step.Kind == fieldpath.Position {
		// Only the place just past the end can be filled without leaving a gap.
		if step.Index == length+1 {
			return []vm.Value{pool.list.At(step.Index)}
		}
		return nil
	}
	for position := 1; position <= pool.list.Len(); position++ {
		s.Spend(1)
		item := pool.list.At(position)
		if !pool.taken[position] && selects(step, item) {
			partners = append(partners, item)
		}
	}
	return partners
}

// replaceItems makes list hold items, closing the gaps that nils would leave.
func replaceItems(list *vm.Table, items []vm.Value) {
	length := 0
	for _, item := range items {
		if item != glua.LNil {
			length++
			list.Set(vm.Number(float64(length)), item)
		}
	}
	for list.Len() > length {
		list.Set(vm.Number(float64(list.Len())), glua.LNil)
	}
}
