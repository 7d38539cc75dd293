package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// contestJobs each read a count, and then that many lines.
var contestJobs = []struct {
	name  string
	lines int
	line  func(r *rand.Rand) string
}{
	{"sums", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(1e9), r.IntN(1e9)) }},
	{"long-sums", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.Int64N(2e18)-1e18, r.Int64N(1e18)) }},
	{"println", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(1e5), r.IntN(1e5)) }},
	{"array", 2_000_000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(1e6)) }},
	{"edges", 500_000, func(r *rand.Rand) string { return fmt.Sprint(r.IntN(2e5), r.IntN(2e5)) }},
	{"words", 500_000, func(r *rand.Rand) string { return "abcdefghijklmnopqrst"[r.IntN(20):] }},
	{"grid", 3000, func(r *rand.Rand) string { return strings.Repeat([]string{"..#", ".##"}[r.IntN(2)], 1000) }},
	{"floats", 500_000, func(r *rand.Rand) string { return fmt.Sprintf("%.3f", 1+1e4*r.Float64()) }},
	{"sort", 500_000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(2e9) - 1e9) }},
	{"order", 500_000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(1e9)) }},
}

// BenchmarkContest holds the template and the packages beside hand-written Go, on everyday
// jobs. Each row is a whole process, because the template is a whole program.
func BenchmarkContest(b *testing.B) {
	programs := []impl[string]{{"byteloop", "byhand"}, {"template", "template"}, {"nimsum", "contest"}}
	for _, job := range contestJobs {
		generate := func() []byte {
			rng, text := rand.New(rand.NewPCG(1, 2)), fmt.Appendln(nil, job.lines)
			for range job.lines {
				text = fmt.Appendln(text, job.line(rng))
			}
			return text
		}
		b.Run("job="+job.name, func(b *testing.B) {
			each(b, programs, func(b *testing.B, program string) {
				input := madeOf(b, job.name+" input", generate)
				answer := madeOf(b, job.name+" answer", func() []byte {
					text, _, err := process{command: []string{built(b, "byhand"), job.name}, input: input}.run(b, math.MaxInt32)
					must(b, err)
					return text
				})
				must(b, process{command: []string{built(b, program), job.name}, input: input, answer: answer, onlyTime: true}.measure(b))
			})
		})
	}
}
