package bench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"testing"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/jsonl"
)

type jsonRequest struct {
	ID        json.RawMessage `json:"id"`
	Problem   string          `json:"problem"`
	Positions []uint32        `json:"positions"`
}

// BenchmarkJSONL answers boards in JSON Lines. Both sides solve them with the same
// code, so the difference is that of the JSON.
func BenchmarkJSONL(b *testing.B) {
	solver, out := new(jsonl.Solver), fastio.NewWriter(nil)
	ours := func(r io.Reader, w io.Writer) {
		out.Reset(w)
		if err := solver.Solve(r, out); err != nil {
			panic(err)
		}
	}
	for _, w := range gen.Workloads[1:3] {
		b.Run("workload="+w.Name, func(b *testing.B) {
			race(b, func() []byte {
				var lines bytes.Buffer
				for i, board := range sampleOf(sampled(w, 2e5))().boards {
					json.NewEncoder(&lines).Encode(jsonRequest{fmt.Append(nil, i), "poj1704", board})
				}
				return lines.Bytes()
			}, impl[program]{"naive", withEncodingJSON}, impl[program]{"nimsum", ours})
		})
	}
}

func withEncodingJSON(r io.Reader, w io.Writer) {
	type move struct {
		From uint32 `json:"from"`
		To   uint32 `json:"to"`
	}
	type reply struct {
		ID     json.RawMessage `json:"id,omitempty"`
		Winner string          `json:"winner"`
		Move   *move           `json:"move,omitempty"`
	}
	out := bufio.NewWriter(w)
	defer out.Flush()
	decoder, encoder := json.NewDecoder(r), json.NewEncoder(out)
	decoder.DisallowUnknownFields()
	var stairs solve.Staircase
	for request := new(jsonRequest); decoder.Decode(request) == nil; {
		stairs.Sum(request.Positions)
		answer := reply{request.ID, "second", nil}
		if slide, ok := solve.StaircaseMove(request.Positions); ok {
			answer.Winner, answer.Move = "first", (*move)(&slide)
		}
		encoder.Encode(answer)
	}
}
