//go:build unix

package terminal

import (
	"errors"
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

// CanSuspend says whether there is a shell to go back to. A shell that controls jobs gives each job
// a process group apart from the shell's own, which leads the session.
func CanSuspend() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != group() && !signal.Ignored(unix.SIGTSTP)
}

func group() int {
	id, _ := unix.Getpgid(0) // Getpgid cannot fail for the caller's own process.
	return id
}

func inBackground() bool {
	foreground, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	return err == nil && foreground != group()
}

func awaitInput() {
	for {
		var input unix.FdSet
		input.Set(unix.Stdin)
		if _, err := unix.Select(unix.Stdin+1, &input, nil, nil, nil); !errors.Is(err, unix.EINTR) {
			return
		}
	}
}

func notifyContinued(c chan<- os.Signal) { signal.Notify(c, unix.SIGCONT) }

func stopGroup() { _ = unix.Kill(0, unix.SIGTSTP) }
