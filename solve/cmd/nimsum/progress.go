package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// A progress is a line that is rewritten as work goes on. It shows only on a terminal.
type progress struct {
	terminal io.Writer // or nil
	shownAt  time.Time
	width    int
}

func (c console) newProgress() *progress {
	p := &progress{shownAt: time.Now()}
	if isCharDevice(c.stderr) {
		p.terminal = c.stderr
	}
	return p
}

// isCharDevice reports whether w is a character device, as a terminal is.
func isCharDevice(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func (p *progress) show(format string, args ...any) {
	if p.terminal != nil && time.Since(p.shownAt) > 100*time.Millisecond {
		line := fmt.Sprintf(format, args...)
		fmt.Fprintf(p.terminal, "\r%-*s", p.width, line)
		p.shownAt, p.width = time.Now(), len(line)
	}
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.width, "")
	}
}
