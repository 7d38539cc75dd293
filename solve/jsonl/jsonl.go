// Package jsonl answers positions in JSON Lines: an object a line in, and an
// object a line out.
//
//	{"id":7,"problem":"poj1704","positions":[1,3]}
//	{"id":7,"winner":"first","move":{"from":3,"to":2}}
//
// docs/jsonl.md gives the fields of each problem.
package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/valyala/fastjson"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/record"
	"github.com/nimsum/nimsum/solve/judge"
)

// A Solver answers JSON Lines. The zero value is ready to use. Once its buffers
// have grown, it allocates nothing for a good line.
type Solver struct {
	lines   lineReader
	parser  fastjson.Parser
	fields  fields
	solvers map[string]*judge.Solver // by problem, in lower case
	name    []byte
	id      []byte // as JSON; empty if the line has none
	result  record.Writer
}

// Solve writes a line for each line of in that is not blank. A bad line gets
// {"line":N,"error":"…"}, and the rest go on; the error returned then counts
// them. It flushes out before each read, and at the end.
func (s *Solver) Solve(in io.Reader, out *fastio.Writer) error {
	var bad, firstBad int64
	for s.lines.reset(in, out); out.Err() == nil && s.lines.next(); {
		if err := s.answer(s.lines.text); err != nil {
			s.describe(err)
			if bad++; bad == 1 {
				firstBad = s.lines.number
			}
		}
		out.Write(s.result.JSON)
		out.WriteByte('\n')
	}
	switch {
	case out.Flush() != nil:
		return out.Err()
	case s.lines.err != io.EOF:
		return s.lines.err
	case bad > 0:
		return fmt.Errorf("bad lines: %d; the first is line %d", bad, firstBad)
	}
	return nil
}

func (s *Solver) answer(line []byte) error {
	s.id, s.result.JSON = s.id[:0], s.result.JSON[:0]
	object, err := s.parse(line)
	if err != nil {
		return err
	}
	err = s.fields.reset(object)
	// Nothing has unescaped the id, so it comes out as valid as it went in.
	if id := s.fields.take("id"); id != nil {
		s.id = id.MarshalTo(s.id)
	}
	if err != nil {
		return err
	}
	solver, err := s.findSolver()
	if err != nil {
		return err
	}
	s.result.Open(record.Item)
	s.echoID()
	err = solver.Report(&s.fields, &s.result)
	s.result.Close()
	if unknown := s.fields.unknown(); unknown != nil && errors.Is(err, errMissing) {
		return fmt.Errorf("%w; the line has %.40q", err, unknown)
	} else if unknown != nil && err == nil {
		return fmt.Errorf("unknown key %.40q", unknown)
	}
	return err
}

// parse makes up for what fastjson's parser lets pass. The parser goes first,
// because it bounds the nesting and the validator does not.
func (s *Solver) parse(line []byte) (*fastjson.Object, error) {
	switch {
	case len(line) > maxLine:
		return nil, errors.New("the line is longer than 16 MiB")
	case !utf8.Valid(line):
		return nil, errors.New("the line is not UTF-8")
	}
	value, err := s.parser.ParseBytes(line)
	if err == nil {
		err = fastjson.ValidateBytes(line)
	}
	if err != nil {
		return nil, fmt.Errorf("not JSON: %s", rootCause(err))
	}
	if value.Type() != fastjson.TypeObject {
		return nil, fmt.Errorf("the line is %s, not an object", kindOf(value))
	}
	return value.GetObject(), nil
}

// rootCause drops the steps by which fastjson came to an error, one for each
// level of nesting.
func rootCause(err error) string {
	text := err.Error()
	for strings.HasPrefix(text, "cannot parse ") && strings.Contains(text, ": ") {
		_, text, _ = strings.Cut(text, ": ")
	}
	return fmt.Sprintf("%.200s", text)
}

func (s *Solver) findSolver() (*judge.Solver, error) {
	name, err := s.fields.Word("problem")
	if err != nil {
		return nil, fmt.Errorf("problem %w", err)
	}
	s.name = append(s.name[:0], name...)
	for i, c := range s.name {
		if 'A' <= c && c <= 'Z' {
			s.name[i] += 'a' - 'A'
		}
	}
	if solver := s.solvers[string(s.name)]; solver != nil {
		return solver, nil
	}
	problem, ok := judge.Find(string(name))
	if !ok {
		return nil, fmt.Errorf("unknown problem %.40q", name)
	}
	if s.solvers == nil {
		s.solvers = map[string]*judge.Solver{}
	}
	s.solvers[problem.Name] = judge.NewSolver(problem.New())
	return s.solvers[problem.Name], nil
}

func (s *Solver) echoID() {
	if len(s.id) > 0 {
		s.result.JSON = append(s.result.Key("id").JSON, s.id...)
	}
}

// describe replaces the result by an account of the line's fault.
func (s *Solver) describe(fault error) {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	encoder.Encode(fault.Error())
	s.result.JSON = s.result.JSON[:0]
	s.result.Open(record.Item).Int("line", s.lines.number)
	s.echoID()
	s.result.JSON = append(s.result.Key("error").JSON, bytes.TrimSpace(quoted.Bytes())...)
	s.result.Close()
}
