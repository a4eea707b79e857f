//go:build !unix

package server

import "syscall"

// Without a way to peek, no connection is listed as a subscriber, and nobody waits for one.
const canPeek = false

func hasInput(uintptr) bool { return false }

func awaitInput(syscall.RawConn) error { return nil }
