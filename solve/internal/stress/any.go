package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"math"
	"math/rand/v2"
)

// A UserProblem is any problem, given by the user's own programs.
type UserProblem struct {
	Generate     func(seed, size int) (input []byte, err error)
	Answer       func(input []byte) (right []byte, err error)
	HasReference bool // otherwise every answer is empty
	MaxSize      int
	Warn         func(message string)
}

// After a failure, so many more inputs are made; but no more once so many in a row are not both
// shorter and new.
const shrinkTries, fruitlessTries = 500, 50

// ErrSilentReference says that there was nothing to compare.
var ErrSilentReference = errors.New("the reference printed nothing on every run; does it write to a file, as after a forgotten freopen?")

// FindFor is Find for any problem. It never changes an input, as it cannot know what is
// valid. It looks for a shorter one among other seeds, at the same size and below.
func (t *Test) FindFor(ctx context.Context, problem UserProblem) (*Failure, error) {
	inputs := &seededInputs{UserProblem: problem, Rand: rand.New(rand.NewPCG(t.Seed, 0)), firstOfSize: map[int]uint64{}}
	defer inputs.warnIfAllTheSame()
	var first *Failure
	isSilent := problem.HasReference // so far; a wrong answer counts only once the reference has spoken
	for run := 1; run <= t.Runs && ctx.Err() == nil; run++ {
		t.Progress(run, nil)
		size := sizeOfRun(run, t.Runs, problem.MaxSize)
		input, seed, err := inputs.next(size)
		if err != nil {
			return nil, err
		}
		want, err := problem.Answer(input)
		if err != nil {
			return nil, fmt.Errorf("%w\nIts input came from seed %d and size %d", err, seed, size)
		}
		isSilent = isSilent && len(bytes.TrimSpace(want)) == 0
		if first == nil {
			if first, err = t.Try(input, want); err != nil {
				return nil, err
			} else if first != nil {
				first.Run, first.Seed, first.Size = run, seed, size
			}
		}
		if first != nil && (!isSilent || first.Fault() != 0) {
			return t.findShorter(ctx, inputs, first), nil
		}
	}
	if isSilent && ctx.Err() == nil {
		return nil, ErrSilentReference
	}
	return nil, ctx.Err()
}

// sizeOfRun grows from 1, slowly at first, as small failures are the easiest to read. The
// last few runs are at the limit.
func sizeOfRun(run, runs, limit int) int {
	growing := runs - max(3, runs/50)
	if run == 1 {
		return 1
	}
	if run > growing {
		return limit
	}
	progress := float64(run-1) / float64(growing)
	return 1 + int(float64(limit-1)*progress*progress)
}

func (t *Test) findShorter(ctx context.Context, inputs *seededInputs, first *Failure) *Failure {
	search := t.startShrinking(ctx, first)
	for try, lastNew := 0, 0; try < min(shrinkTries, lastNew+fruitlessTries) && !search.isOver(); try++ {
		size := 1 + inputs.IntN(search.smallest.Size)
		input, seed, err := inputs.next(size)
		if err != nil || len(input) >= len(search.smallest.Input) || !search.isNew(input) {
			continue
		}
		lastNew = try
		want, err := inputs.Answer(input)
		if err == nil && search.improves(input, want) {
			search.smallest.Seed, search.smallest.Size = seed, size
		}
	}
	smallest := search.smallest
	again, err := inputs.Generate(smallest.Seed, smallest.Size)
	if err == nil && !bytes.Equal(again, smallest.Input) {
		inputs.Warn("the generator gives another input when it is given the same seed and size again; seed it from its first added argument")
	}
	return smallest
}

var hashSeed = maphash.MakeSeed()

func hashOf(text []byte) uint64 { return maphash.Bytes(hashSeed, text) }

// seededInputs calls the generator with fresh seeds, and notes whether they matter.
type seededInputs struct {
	UserProblem
	*rand.Rand
	firstOfSize map[int]uint64 // the hash of the first input of each size
	repeats     int            // inputs that were the same as the first of their size
	seedMatters bool
}

func (s *seededInputs) next(size int) (input []byte, seed int, err error) {
	seed = 1 + s.IntN(math.MaxInt32) // so that it fits any language's int
	input, err = s.Generate(seed, size)
	if err != nil || s.seedMatters {
		return input, seed, err
	}
	hash := hashOf(input)
	first, seen := s.firstOfSize[size]
	switch {
	case !seen:
		s.firstOfSize[size] = hash
	case first != hash:
		s.seedMatters = true
	default:
		s.repeats++
	}
	return input, seed, nil
}

func (s *seededInputs) warnIfAllTheSame() {
	if !s.seedMatters && s.repeats > 1 {
		s.Warn("the generator gave the same input for every seed; it should seed itself from its first added argument")
	}
}
