package octal

// A sparseSpace divides heaps into common and rare ones. Any division gives the right
// values; one with few rare heaps gives them quickly.
type sparseSpace struct {
	mask   uint32 // 0 if no mask is worth using
	byHeap uint32 // 1 if a heap's own parity counts too, as in 0.127
	rare   []rareHeap

	counts     []int // of heaps, by twice their value plus their side
	nextChoice int   // the count of heaps at which the mask is chosen again
}

type rareHeap struct {
	heap  int32
	value uint32
}

// side is the parity of what is left of a heap for its first kind of split.
func (t *table) side(heap int) uint32 { return uint32(heap-t.splitters[0]) & 1 }

func (s *sparseSpace) addIfRare(t *table, heap int) {
	value := t.values[heap]
	if s.mask != 0 && heap > 0 && parity(value&s.mask) == s.byHeap&t.side(heap) {
		s.rare = append(s.rare, rareHeap{int32(heap), value})
	}
}

// note counts the latest heap, and now and then chooses the mask again.
func (s *sparseSpace) note(t *table) {
	heap := len(t.values) - 1
	for len(s.counts) < 2*t.bound {
		s.counts = append(s.counts, 0)
	}
	s.counts[2*t.values[heap]+t.side(heap)]++
	s.addIfRare(t, heap)
	if heap < s.nextChoice {
		return
	}
	s.nextChoice = heap + heap/4 + 32
	if mask, byHeap := s.choose(t); mask != s.mask || byHeap != s.byHeap {
		s.mask, s.byHeap = mask, byHeap
		s.rare = s.rare[:0]
		for heap := range t.values {
			s.addIfRare(t, heap)
		}
	}
}

// choose returns the mask with the fewest rare heaps. The Walsh-Hadamard transform of the
// counts gives, for every mask at once, the rare heaps less the common ones.
func (s *sparseSpace) choose(t *table) (mask, byHeap uint32) {
	excess := append([]int(nil), s.counts...)
	for half := 1; half < len(excess); half *= 2 {
		for i := range excess {
			if i&half == 0 {
				excess[i], excess[i+half] = excess[i]+excess[i+half], excess[i]-excess[i+half]
			}
		}
	}
	step := 1
	for _, amount := range t.splitters {
		if (amount-t.splitters[0])%2 != 0 {
			step = 2 // the heap's parity would help one kind of split, and hinder another
		}
	}
	// With over a fifth of the heaps rare, trying every split in order is as quick.
	best, least := 0, -len(t.values)/5*3
	for i := 2; i < len(excess); i += step {
		if excess[i] < least {
			best, least = i, excess[i]
		}
	}
	return uint32(best / 2), uint32(best % 2)
}
