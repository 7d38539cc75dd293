package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/internal/solution"
)

// maxHelperOutput bounds what a helper may print, and a solution whose answer's size is not known.
const maxHelperOutput = 64 << 20

// A helper is the user's generator, reference, checker or interactor. It has no words if it was not given.
type helper struct {
	role, line string
	words      []string
}

func (h *helper) set(line string) (err error) {
	h.line = line
	h.words, err = cmdline.Split(line)
	return err
}

// A helperError does not wrap its *solution.Failure, so that nothing can take that for the solution's.
type helperError struct {
	message string
	input   []byte // that it was given, if any
}

func (e *helperError) Error() string { return e.message }

// blame words the error of a run with some more arguments as the helper's own, if that is at fault.
func (h helper) blame(err error, more []string, input []byte) error {
	failure, failed := errors.AsType[*solution.Failure](err)
	if !failed {
		return err
	}
	line := strings.Join(append([]string{h.line}, more...), " ")
	return &helperError{fmt.Sprintf("the %s, %s, %v", h.role, line, failure), input}
}

// verdict reads how a checker or an interactor has ended. As in testlib, statuses 1 and 2 reject.
func (h helper) verdict(err error, more []string, said string) (rejection, _ error) {
	if failure, failed := errors.AsType[*solution.Failure](err); failed && (failure.Status == 1 || failure.Status == 2) {
		return fmt.Errorf("the %s rejects it: %s", h.role, cmp.Or(strings.TrimSpace(said), "it gave no reason")), nil
	}
	return nil, h.blame(err, more, nil)
}
