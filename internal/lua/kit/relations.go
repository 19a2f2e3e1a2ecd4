package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// relations takes lists of references by the type of their relation, and returns one list without repeats.
func (s scope) relations() vm.Value {
	byType := s.table(1)
	for name := range byType.Pairs {
		err := validate.RelationType(name.String())
		if err != nil {
			s.thread.ArgError(1, err.Error())
		}
	}
	list, seen := s.NewList(), map[string]bool{}
	for _, name := range validate.RelationTypes {
		references := byType.Field(name)
		if !isAbsent(references) && !isList(references) {
			s.thread.ArgError(1, name+" must be a list of references")
		}
		for reference := range s.itemsOf(references) {
			relation := s.relationTo(reference, name)
			identity := s.identity(relation)
			if !seen[identity] {
				seen[identity] = true
				list.Append(relation)
			}
		}
	}
	return list
}

// relationTo copies the reference, which may stand under a second type too.
func (s scope) relationTo(reference vm.Value, relationType string) *vm.Table {
	fields := asTable(reference)
	if fields == nil {
		s.thread.ArgError(1, relationType+" must be a list of references")
	}
	relation := s.NewObject()
	for key, value := range fields.Pairs {
		s.Spend(1)
		relation.Set(key, value)
	}
	relation.SetField("type", glua.LString(relationType))
	return relation
}
