package main

import (
	"os"
	"syscall"
)

// growPipe lets whoever writes to a pipe get a megabyte ahead, so that the two
// ends wake each other far less often. On any other file it does nothing.
func growPipe(file *os.File) {
	if raw, err := file.SyscallConn(); err == nil {
		raw.Control(func(fd uintptr) { syscall.Syscall(syscall.SYS_FCNTL, fd, syscall.F_SETPIPE_SZ, 1<<20) })
	}
}
