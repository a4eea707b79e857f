package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim/thread"
	"keyfall/internal/text"
)

// Every is the step that starts a job: a command that runs in the background as the clock moves.
type Every struct {
	Interval int64 // in milliseconds
	Times    int   // 0 for a job that runs until it is stopped
	template template
}

// Job is an Every that is running.
type Job struct {
	Every
	Number int
	Client string
	Next   int64 // when the job is next due
	Tally

	connection *client
	sender     thread.Sender
	generator  rand.PCG
}

// Command is what the job runs, with its blanks.
func (e Every) Command() string { return e.template.String() }

// DB is the database that the job works in.
func (j Job) DB() int { return j.connection.DB() }

// Jobs lists the running jobs, by number.
func (w *World) Jobs() []Job { return slices.Clone(w.jobs) }

// check tries the command on an empty server. Nobody reads a job's replies, so a command that can
// never work is better refused at once.
func (e Every) check(w *World) error {
	if len(w.jobs) >= MaxJobs {
		return text.TooManyJobs.With(text.N(MaxJobs))
	}
	words := e.template.fill(1, w.Engine.Now(), rand.New(new(rand.PCG)))
	command, known := engine.FindCommand(words)
	if command.Group == "blocking" || strings.HasSuffix(command.Name, "SUBSCRIBE") || command.Name == "MONITOR" {
		return text.JobCannotWait.With(text.Plain(command.Name))
	}
	if command.Group == "scripting" && command.Accepts(len(words)) {
		return nil // A Lua script may run for long, and what it does depends on the keys.
	}
	reply := engine.New(0, w.Engine.Now()).Do(new(engine.Client), words)
	if !known || !command.Accepts(len(words)) || isUnmodelled(reply) {
		return text.JobCannotRun.With(text.Plain(reply.Text))
	}
	return nil
}

func (e Every) run(w *World, _ work.Meter) Outcome {
	w.lastJob++
	job := Job{
		Every:      e,
		Number:     w.lastJob,
		Client:     w.Present(),
		Next:       w.Engine.Now() + e.Interval,
		connection: w.newConnection(w.Present()),
		sender:     thread.Sender{Name: fmt.Sprint("job ", w.lastJob), Paced: true},
		generator:  *rand.NewPCG(w.seed, uint64(w.lastJob)),
	}
	w.jobs = append(w.jobs, job)
	return Outcome{steps: []Step{e}}
}

func (e Every) savedLine() string {
	if e.Times == 0 {
		return fmt.Sprintf(":every %s %s", Skip(e.Interval).length(), e.template)
	}
	return fmt.Sprintf(":every %s %d times %s", Skip(e.Interval).length(), e.Times, e.template)
}

// StopJob is the step that ends the job of that number. The number 0 ends every job.
type StopJob int

func (s StopJob) ends(job Job) bool { return s == 0 || job.Number == int(s) }

func (s StopJob) check(w *World) error {
	if s != 0 && !slices.ContainsFunc(w.jobs, s.ends) {
		return text.NoSuchJob.With(text.N(int(s)))
	}
	return nil
}

func (s StopJob) run(w *World, _ work.Meter) Outcome {
	w.endJobs(s.ends)
	return Outcome{steps: []Step{s}}
}

func (s StopJob) savedLine() string {
	if s == 0 {
		return ":every stop"
	}
	return fmt.Sprintf(":every stop %d", s)
}

func (w *World) endJobs(ends func(Job) bool) {
	for _, job := range w.jobs {
		if ends(job) {
			w.Engine.Release(job.connection.Client)
		}
	}
	w.jobs = slices.DeleteFunc(w.jobs, ends)
}

func (w *World) runJobs(done *Background) {
	now := w.Engine.Now()
	sorted := w.Latest.Sorted
	finished := len(done.Finished)
	for i := range w.jobs {
		job := &w.jobs[i]
		if job.Next > now {
			continue
		}
		words := job.template.fill(job.Commands+1, now, rand.New(&job.generator))
		w.blockSender = job.sender
		reply := w.do(job.connection, words, nil)
		job.count(reply)
		done.count(reply)
		job.Next += job.Interval
		if job.Commands == job.Times {
			done.Finished = append(done.Finished, job.Number)
		}
	}
	w.Latest.Sorted = sorted
	if len(done.Finished) > finished {
		w.endJobs(func(job Job) bool { return job.Times > 0 && job.Commands == job.Times })
	}
}

// jobRunsIn is how many commands the jobs would run in so many milliseconds.
func (w *World) jobRunsIn(ms int64) int64 {
	var total int64
	for _, job := range w.jobs {
		if left := w.Engine.Now() + ms - job.Next; left >= 0 {
			runs := 1 + left/job.Interval
			if job.Times > 0 {
				runs = min(runs, int64(job.Times-job.Commands))
			}
			total += runs
		}
	}
	return total
}
