//go:build unix

package server

import (
	"errors"
	"syscall"

	"golang.org/x/sys/unix"
)

const canPeek = true

// hasInput says whether a read would return at once, and takes nothing. poll would not do: it misses
// input that arrives while a reply is being written, which the kernel holds back until that write ends.
func hasInput(socket uintptr) bool {
	var first [1]byte
	_, _, err := unix.Recvfrom(int(socket), first[:], unix.MSG_PEEK|unix.MSG_DONTWAIT)
	return !errors.Is(err, unix.EAGAIN)
}

// awaitInput waits until a read would return at once, and reads nothing. Its error is that read's too.
func awaitInput(conn syscall.RawConn) error {
	return conn.Read(hasInput)
}
