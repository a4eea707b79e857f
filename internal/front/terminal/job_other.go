//go:build !unix

package terminal

import "os"

// CanSuspend is false where there is no job control.
func CanSuspend() bool { return false }

func inBackground() bool { return false }

func awaitInput() {}

func notifyContinued(chan<- os.Signal) {}

func stopGroup() {}
