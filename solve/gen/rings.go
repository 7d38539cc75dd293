package gen

func randomBerzerk(s *source) {
	s.berzerk(func(n int) []uint32 {
		k := s.between((n+2)/4, n-1)
		return s.distinct(k, 1, uint32(n-1))
	})
}

// sparseBerzerk has few steps, and so long lines of play.
func sparseBerzerk(s *source) {
	s.berzerk(func(n int) []uint32 {
		k := s.between(1, min(n-1, 3))
		return s.distinct(k, 1, uint32(n-1))
	})
}

// intervalBerzerk has steps from 1 to k, with which nearly every cell is decided.
func intervalBerzerk(s *source) {
	s.berzerk(func(n int) []uint32 {
		k := s.between((n+2)/4, n-1)
		return s.distinct(k, 1, uint32(k))
	})
}

// oddBerzerk has every odd step. Half of the cells are lost, but only after all
// of their moves have been counted off.
func oddBerzerk(s *source) {
	s.berzerk(func(n int) (steps []uint32) {
		for step := 1; step < n; step += 2 {
			steps = append(steps, uint32(step))
		}
		return steps
	})
}

// everyBerzerk has every step, for both players.
func everyBerzerk(s *source) {
	s.berzerk(func(n int) []uint32 { return s.distinct(n-1, 1, uint32(n-1)) })
}

func (s *source) berzerk(drawSteps func(n int) []uint32) {
	n := s.length(2, 8, 7000)
	s.line(n)
	for range 2 {
		steps := drawSteps(n)
		shuffle(s, steps)
		list(s, append([]uint32{uint32(len(steps))}, steps...))
	}
}
