//go:build unix

package plain

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopJob does what Ctrl-Z does on a terminal that is not raw, and returns when the shell has
// resumed the job. With no shell to do that, the system ignores the signal.
func stopJob() {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	_ = syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-resumed:
	case <-time.After(time.Second):
	}
}
