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
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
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
	outline outline // of the line, if that is long
	fields  fields
	solvers []namedSolver // of the problems met so far
	id      []byte        // as JSON; empty if the line has none
	result  record.Writer
}

type namedSolver struct {
	name string
	*judge.Solver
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

// answer makes up for what fastjson's parser lets pass. A line that gets a result
// has had each key and value checked as it was used, so only one that fails needs
// the validator, to name the true cause. The parser also bounds the nesting.
func (s *Solver) answer(line []byte) error {
	s.id, s.result.JSON = s.id[:0], s.result.JSON[:0]
	if len(line) > maxLine {
		return errors.New("the line is longer than 16 MiB")
	}
	text, err := s.shorten(line)
	if err != nil {
		return err
	}
	value, err := s.parser.ParseBytes(text)
	if err != nil && bytes.IndexByte(line[:min(len(line), 4)], 0) >= 0 {
		return errors.New("the line looks like UTF-16 without a byte order mark; save it as UTF-8")
	} else if err != nil && bytes.Contains(line, []byte("}\r{")) {
		return errBareCR
	} else if err != nil {
		return notJSON(err)
	}
	if err := s.answerValue(value); err != nil {
		return cmp.Or(validate(line), err)
	}
	return nil
}

// shorten returns what the parser is to be given of a line.
func (s *Solver) shorten(line []byte) ([]byte, error) {
	if s.outline.left = s.outline.left[:0]; len(line) <= pieceSize {
		return line, nil
	}
	if err := s.outline.make(line); err != nil || s.outline.count <= maxKeys {
		return s.outline.text, err
	}
	switch {
	case bytes.Contains(line, []byte("}\r{")):
		return nil, errBareCR
	case bytes.TrimSpace(line)[0] == '[':
		return nil, cmp.Or(validate(line), errors.New("the line is a list, not an object"))
	}
	return nil, cmp.Or(validate(line), tooManyKeys(s.outline.count))
}

var errBareCR = errors.New("lines must end in LF or CRLF, not in CR alone")

func (s *Solver) answerValue(value *fastjson.Value) error {
	if value.Type() != fastjson.TypeObject {
		return fmt.Errorf("the line is %s, not an object", kindOf(value))
	}
	s.fields.object, s.fields.left, s.fields.asked = value.GetObject(), s.outline.left, s.fields.asked[:0]
	if count := s.fields.object.Len(); count > maxKeys {
		return tooManyKeys(count)
	}
	if err := s.takeID(); err != nil {
		return err
	}
	solver, err := s.findSolver()
	if err == nil {
		s.result.Open(record.Item)
		s.echoID()
		err = solver.Report(&s.fields, &s.result)
		s.result.Close()
	}
	switch repeated, unasked := s.fields.unasked(); {
	case repeated != nil:
		return fmt.Errorf("repeated key %.40q", repeated)
	case unasked != nil && solver != nil && errors.Is(err, errMissing):
		// Reading stopped early, so any of these may be right, or the misspelt one.
		return fmt.Errorf("%w; the line has %s", err, strings.Join(unasked, " and "))
	case unasked != nil && err == nil:
		return fmt.Errorf("unknown key %s", unasked[0])
	}
	return err
}

// takeID keeps the id as it was written, less its white space.
func (s *Solver) takeID() (err error) {
	if id, long := s.fields.find("id"); long != nil {
		compact := bytes.NewBuffer(s.id)
		if json.Compact(compact, long) != nil || !utf8.Valid(long) {
			return errors.New("the id is not JSON")
		}
		s.id = compact.Bytes()
	} else if id != nil {
		s.id = id.MarshalTo(s.id)
		if err = validateID(s.id); err != nil {
			s.id = s.id[:0]
		}
	}
	return err
}

func validate(text []byte) error {
	if !utf8.Valid(text) {
		return errors.New("the line is not UTF-8")
	}
	if err := fastjson.ValidateBytes(text); err != nil {
		return notJSON(err)
	}
	return nil
}

// validateID also looks for control bytes, which the validator lets pass in a
// string that has an escape. The id has no white space outside its strings.
func validateID(id []byte) error {
	if _, plain := plainNumber(id); plain {
		return nil
	}
	if slices.Min(id) < ' ' {
		return errors.New("not JSON: a string holds a control byte")
	}
	return validate(id)
}

// notJSON drops the steps by which fastjson came to an error, one for each level
// of nesting.
func notJSON(err error) error {
	text := err.Error()
	for strings.HasPrefix(text, "cannot parse ") && strings.Contains(text, ": ") {
		_, text, _ = strings.Cut(text, ": ")
	}
	return fmt.Errorf("not JSON: %.200s", text)
}

func (s *Solver) findSolver() (*judge.Solver, error) {
	name, err := s.fields.Word("problem")
	if err != nil {
		return nil, fmt.Errorf("problem %w", err)
	}
	for _, known := range s.solvers {
		if string(name) == known.name || strings.EqualFold(string(name), known.name) {
			return known.Solver, nil
		}
	}
	problem, ok := judge.Find(string(name))
	if !ok {
		return nil, fmt.Errorf("unknown problem %.40q", name)
	}
	solver := judge.NewSolver(problem.New())
	s.solvers = append(s.solvers, namedSolver{problem.Name, solver})
	return solver, nil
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
