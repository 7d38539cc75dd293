package main

import (
	"bufio"
	"io"
	"os"

	"golang.org/x/sys/unix"

	"github.com/nimsum/nimsum/internal/stream"
)

// growPipe lets whoever writes to a pipe get a megabyte ahead, so that the two
// ends wake each other far less often. On any other file it does nothing.
func growPipe(file *os.File) {
	if raw, err := file.SyscallConn(); err == nil {
		raw.Control(func(fd uintptr) { unix.FcntlInt(fd, unix.F_SETPIPE_SZ, 1<<20) })
	}
}

// pollable returns in, which buffers file, as a stream that several workers may share.
func pollable(in *bufio.Reader, file *os.File) io.Reader {
	raw, err := file.SyscallConn()
	if err != nil {
		return in
	}
	var polled [1]unix.PollFd
	poll := func(fd uintptr) {
		const milliseconds = 1
		polled[0] = unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}
		unix.Poll(polled[:], milliseconds) // a failure leaves no event
	}
	ready := func() bool { return in.Buffered() > 0 || raw.Control(poll) == nil && polled[0].Revents != 0 }
	return &stream.Pipe{Reader: in, Ready: ready}
}
