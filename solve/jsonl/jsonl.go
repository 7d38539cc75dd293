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
	"strings"
	"unicode/utf8"

	"github.com/valyala/fastjson"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/record"
)

// A Solver answers JSON Lines. The zero value is ready to use. Once its buffers
// have grown, it allocates nothing for a good line. Of the problems that have had a
// line over 32 KiB, only the latest keeps its buffers. The Solver runs the garbage
// collector when it has dropped large ones.
type Solver struct {
	lines   lineReader
	parser  fastjson.Parser
	outline outline // of the line, if that is long
	fields  fields
	solvers solverCache
	id      []byte // as JSON; empty if the line has none
	result  record.Writer
}

// Solve writes a line for each line of in that is not blank. A bad line gets
// {"line":N,"error":"…"}, and the rest go on; the error returned then counts
// them. It flushes out before each read, and at the end.
//
// The input must be UTF-8. Unlike the nimsum command, Solve does not decode UTF-16.
func (s *Solver) Solve(in io.Reader, out *fastio.Writer) error {
	var bad, firstBad int64
	var isUTF16 bool // whether the latest bad line is UTF-16 that began with a byte order mark
	s.lines.reset(in, out)
	for out.Err() == nil && s.lines.next() {
		if err := s.answer(s.lines.text); err != nil {
			isUTF16 = isMarkedUTF16(s.lines.text, isUTF16)
			if isUTF16 {
				err = fastio.ErrUTF16
			}
			s.describe(err)
			bad++
			firstBad = cmp.Or(firstBad, s.lines.number)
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

// answer puts the line's result in s.result, or returns its fault.
func (s *Solver) answer(line []byte) error {
	s.id = s.id[:0]
	s.result.JSON = s.result.JSON[:0]
	if len(line) > maxLine {
		return errors.New("the line is longer than 16 MiB")
	}
	text, err := s.shorten(line)
	if err == nil {
		err = s.parseAndAnswer(line, text)
	}
	if err == nil {
		return nil
	}
	if errors.Is(err, errEndsTooSoon) || isCutShort(line) {
		return endsTooSoon(line)
	}
	return err
}

// shorten returns the text to parse: a short line itself, or the outline of a long one.
func (s *Solver) shorten(line []byte) ([]byte, error) {
	s.outline.omitted = s.outline.omitted[:0]
	if len(line) <= pieceSize {
		return line, nil
	}
	if err := s.outline.make(line); err != nil {
		return nil, err
	}
	switch {
	case s.outline.count <= maxKeys:
		return s.outline.text, nil
	case hasBareCR(line):
		return nil, errBareCR
	case skipSpace(line)[0] == '[':
		return nil, cmp.Or(validate(line), errors.New("the line is a list, not an object"))
	}
	return nil, cmp.Or(validate(line), tooManyKeys(s.outline.count))
}

// parseAndAnswer answers a line, given the text that shorten has made of it.
//
// fastjson's parser accepts some text that is not JSON. A line that gets a result has had
// each key and value checked as it was used, so only a line that fails needs the validator,
// to name the true cause. By then its nesting is known to be shallow enough to validate.
func (s *Solver) parseAndAnswer(line, text []byte) error {
	value, err := s.parser.ParseBytes(text)
	if err != nil {
		return parseError(line, err)
	}
	if err := s.answerValue(value, len(line)); err != nil {
		return cmp.Or(validate(line), err)
	}
	return nil
}

func (s *Solver) answerValue(value *fastjson.Value, lineLength int) error {
	if value.Type() != fastjson.TypeObject {
		return fmt.Errorf("the line is %s, not an object", kindOf(value))
	}
	s.fields.reset(value.GetObject(), s.outline.omitted)
	if count := s.fields.object.Len(); count > maxKeys {
		return tooManyKeys(count)
	}
	if err := s.takeID(); err != nil {
		return err
	}
	solver, err := s.findSolver(lineLength)
	if err == nil {
		s.result.Open(record.Item)
		s.echoID()
		err = solver.Report(&s.fields, &s.result)
		s.result.Close()
	}
	repeated, unasked := s.fields.unasked()
	switch {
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

// takeID keeps the id as it was written, without its white space.
func (s *Solver) takeID() error {
	id, long := s.fields.find("id")
	switch {
	case long != nil:
		compact := bytes.NewBuffer(s.id)
		if json.Compact(compact, long) != nil || !utf8.Valid(long) {
			return errors.New("the id is not JSON")
		}
		s.id = compact.Bytes()
	case id != nil:
		s.id = id.MarshalTo(s.id)
		if err := validateID(s.id); err != nil {
			s.id = s.id[:0]
			return err
		}
	}
	return nil
}

func (s *Solver) findSolver(lineLength int) (record.Reporter, error) {
	name, err := s.fields.Word("problem")
	if err != nil {
		return nil, fmt.Errorf("problem %w", err)
	}
	return s.solvers.get(name, lineLength)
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
