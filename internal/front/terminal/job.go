// Package terminal is what the front ends need from the system and their libraries do not give: job
// control on Unix, and escape sequences on Windows. Start at Job, in job.go. The files named for a
// system hold the system calls.
package terminal

import (
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"time"
)

// A Job is the program as the shell sees it, while a front end has the terminal in raw mode.
type Job struct {
	continued chan os.Signal
	suspend   chan chan struct{} // Each channel that is sent here is closed when the job goes on.
	closed    chan struct{}
}

// watched counts the Jobs that are open.
var watched atomic.Int32

// Watch calls retake, in a goroutine, whenever the program goes on after a stop that came from
// outside, such as kill -STOP. By then the shell has put the terminal into its own mode.
func Watch(retake func()) *Job {
	j := &Job{
		continued: make(chan os.Signal, 1),
		suspend:   make(chan chan struct{}),
		closed:    make(chan struct{}),
	}
	notifyContinued(j.continued)
	watched.Add(1)
	go func() {
		for {
			select {
			case <-j.closed:
				return
			case <-j.continued:
				awaitKill()
				go retake()
			case done := <-j.suspend:
				j.stop()
				awaitKill()
				close(done)
			}
		}
	}()
	return j
}

// Close ends the watch.
func (j *Job) Close() {
	watched.Add(-1)
	signal.Stop(j.continued)
	close(j.closed)
}

// Suspend does what Ctrl-Z does on a terminal that is not raw, and returns when the job goes on.
// The caller gives the terminal back before, and takes it again after.
func (j *Job) Suspend() {
	done := make(chan struct{})
	j.suspend <- done
	<-done
}

// stop suspends the job, and gives up after a second of running, since the system drops the signal
// if no shell could resume the job. The wait is in steps, so that the time spent stopped counts as
// only one step.
func (j *Job) stop() {
	stopGroup()
	for range 10 {
		select {
		case <-j.continued:
			return
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// Lost says whether a front end is running while the shell has the terminal. To set the terminal's
// mode then, even to restore it, would stop the program.
func Lost() bool { return watched.Load() > 0 && inBackground() }

// Input reads standard input only once something is there. A read that is under way when a "kill
// %1" wakes the job would stop the job again, before it could end.
type Input struct{ Stdin io.Reader }

func (in Input) Read(p []byte) (int, error) {
	awaitInput()
	return in.Stdin.Read(p)
}

// awaitKill lets the SIGTERM of a "kill %1" act, before the terminal is touched. The shell sends
// SIGTERM together with SIGCONT.
func awaitKill() {
	if inBackground() {
		time.Sleep(500 * time.Millisecond)
	}
}
