package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"keyfall/internal/front/terminal"
)

// signals ends the program's context on Ctrl-C, SIGTERM, SIGHUP or SIGQUIT, so that a command can
// stop in good order. A second signal ends the program at once.
type signals struct{ interrupt, terminate chan os.Signal }

// signalled is the cause of a context that a signal ended.
type signalled struct{ os.Signal }

func (s signalled) Error() string { return s.String() }

// watch returns the program's context.
func (s *signals) watch() context.Context {
	s.interrupt = listen(os.Interrupt)
	s.terminate = listen(syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	ctx, cancel := context.WithCancelCause(context.Background())
	go func() {
		var got os.Signal
		select {
		case got = <-s.interrupt:
		case got = <-s.terminate:
		}
		signal.Stop(s.interrupt)
		signal.Stop(s.terminate)
		if terminal.Lost() {
			os.Exit(dieOf(signalled{got}))
		}
		cancel(signalled{got})
	}()
	return ctx
}

func listen(kinds ...os.Signal) chan os.Signal {
	c := make(chan os.Signal, 1)
	for _, kind := range kinds {
		if !signal.Ignored(kind) { // An ignored signal stays ignored, as under nohup.
			signal.Notify(c, kind)
		}
	}
	return c
}

// leaveInterrupt leaves Ctrl-C to a front end in which Ctrl-C stops only the line.
func (s *signals) leaveInterrupt() { signal.Stop(s.interrupt) }

// exitIfStuck gives a command a moment to finish its output after a signal, and then ends the
// program, since a reader may never take that output.
func exitIfStuck(ctx context.Context) (cancel func() bool) {
	return context.AfterFunc(ctx, func() {
		time.Sleep(2 * time.Second)
		os.Exit(dieOf(context.Cause(ctx)))
	})
}

// dieOf ends the program by the signal that it caught, so that a shell's loop stops too. Where
// that cannot be done, it returns the exit code that a shell would have shown.
func dieOf(cause error) int {
	got, _ := errors.AsType[signalled](cause)
	number, _ := got.Signal.(syscall.Signal)
	if number == syscall.SIGQUIT { // Go would print its goroutines and exit with 2.
		return 128 + int(number)
	}
	signal.Reset(got.Signal)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(got.Signal) == nil {
		time.Sleep(time.Second) // Another thread may get the signal.
	}
	return 128 + int(number)
}
