// Package bundle folds a Go program and the packages that it imports, other than
// the standard library, into one source file.
package bundle

import (
	"errors"
	"fmt"
	"go/token"
	"io"
)

// Options say how to bundle.
type Options struct {
	Go    string // the judge's release, such as go1.18
	Int32 bool   // whether the judge is 386, where int has 32 bits
	Warn  func(message string)

	// Output, if set, is where the caller will write the bundle. Bundle fails if that is
	// one of the program's sources.
	Output string

	NoComments bool // leaves out the libraries' comments, whatever the size
}

// Bundle returns the one file for a folder, for a file, or for stdin if target is "-".
func Bundle(target string, stdin io.Reader, o Options) ([]byte, error) {
	p, err := load(target, stdin, o)
	if err != nil {
		return nil, err
	}
	p.keepReachable()
	if err := errors.Join(p.settleDirectives(), p.planStartUp()); err != nil {
		return nil, err
	}
	n := p.chooseNames()
	if err := p.refuseShownNames(n); err != nil {
		return nil, err
	}
	n.imports, err = p.chooseImports(n)
	if err != nil {
		return nil, err
	}
	d, source, err := p.print(n)
	if err != nil {
		return nil, err
	}
	return source, p.check(d)
}

func (p *program) errorAt(pos token.Pos, format string, args ...any) error {
	return fmt.Errorf("%s: %s", p.fset.Position(pos), fmt.Sprintf(format, args...))
}
