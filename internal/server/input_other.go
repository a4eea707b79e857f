//go:build !unix

package server

import "syscall"

// Without poll, no connection is listed as a subscriber, and nobody waits for one.
const canPoll = false

func haveInput(sockets ...uintptr) []bool { return make([]bool, len(sockets)) }

func awaitInput(syscall.RawConn) error { return nil }
