//go:build unix

package server

import (
	"errors"
	"syscall"

	"golang.org/x/sys/unix"
)

const canPoll = true

// haveInput says of each socket whether a read would return at once. It reads nothing.
func haveInput(sockets ...uintptr) []bool {
	polled := make([]unix.PollFd, len(sockets))
	for i, socket := range sockets {
		polled[i] = unix.PollFd{Fd: int32(socket), Events: unix.POLLIN}
	}
	_, err := unix.Poll(polled, 0)
	for errors.Is(err, unix.EINTR) {
		_, err = unix.Poll(polled, 0)
	}
	ready := make([]bool, len(sockets))
	for i := range polled {
		ready[i] = polled[i].Revents != 0 || err != nil // If poll fails, only a read can tell.
	}
	return ready
}

// awaitInput waits until a read would return at once, and reads nothing. Its error is that read's too.
func awaitInput(conn syscall.RawConn) error {
	return conn.Read(func(socket uintptr) bool { return haveInput(socket)[0] })
}
