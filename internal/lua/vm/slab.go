package vm

// maxSlabItems bounds what an idle machine keeps.
const maxSlabItems = 4096

// slab hands out memory that the next call uses again. It grows to what calls have needed.
type slab[T any] struct {
	items        []T
	used, wanted int
}

// take returns count zeroed items, which append never extends in place.
func (s *slab[T]) take(count int) []T {
	s.wanted += count
	end := s.used + count
	if end > len(s.items) {
		return make([]T, count)
	}
	taken := s.items[s.used:end:end]
	s.used = end
	return taken
}

func (s *slab[T]) reset() {
	if s.wanted > len(s.items) && len(s.items) < maxSlabItems {
		s.items = make([]T, min(2*s.wanted, maxSlabItems))
	} else {
		clear(s.items[:s.used])
	}
	s.used, s.wanted = 0, 0
}

// grown returns items with room for one more.
func (s *slab[T]) grown(items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	larger := s.take(max(4, 2*len(items)))
	return larger[:copy(larger, items)]
}
