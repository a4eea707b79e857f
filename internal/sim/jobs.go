package sim

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"keyfall/engine"
	"keyfall/internal/text"
)

// Every starts a job: a command that runs in the background as the clock moves.
type Every struct {
	Interval int64
	Times    int // 0 is until it is stopped
	template template
}

// Job is an Every that is running.
type Job struct {
	Every
	Number int
	Client string
	Next   int64 // when it is due
	Tally

	// A connection of its own keeps the job out of its client's transactions, and in the database
	// where it began.
	connection *client
	dice       rand.PCG
}

// Command is what the job runs, with its blanks.
func (e Every) Command() string { return e.template.String() }

// DB is the database that the job works in.
func (j Job) DB() int { return j.connection.DB() }

// Jobs lists those that are running, by number.
func (w *World) Jobs() []Job { return slices.Clone(w.jobs) }

// Background is what the jobs did during a step.
type Background struct {
	Tally
	Finished []int // the numbers of those that have now run as often as they were to
}

// Add counts in what they did later.
func (b *Background) Add(later Background) {
	b.Commands, b.Errors, b.FirstError = b.Commands+later.Commands, b.Errors+later.Errors, cmp.Or(b.FirstError, later.FirstError)
	b.Finished = append(b.Finished, later.Finished...)
}

// check tries the command on an empty server. Nobody reads a job's replies, so one that can never
// work is better refused at once.
func (e Every) check(w *World) error {
	if len(w.jobs) >= MaxJobs {
		return text.TooManyJobs.With(text.N(MaxJobs))
	}
	words := e.template.fill(1, w.Engine.Now(), rand.New(new(rand.PCG)))
	reply := engine.New(0, w.Engine.Now()).Do(new(engine.Client), words)
	if command, known := engine.FindCommand(words); !known || !command.Accepts(len(words)) || isUnmodelled(reply) {
		return text.JobCannotRun.With(text.Plain(reply.Text))
	}
	return nil
}

func (e Every) run(w *World, _ Meter) Outcome {
	w.lastJob++
	job := Job{
		Every: e, Number: w.lastJob, Client: w.Present(), Next: w.Engine.Now() + e.Interval,
		connection: newClient(w.Present()), dice: *rand.NewPCG(w.seed, uint64(w.lastJob)),
	}
	// On an engine of its own, SELECT counts in no statistic and evicts nothing.
	engine.New(0, 0).Do(job.connection.Client, Select("", w.DB()).Words)
	w.jobs = append(w.jobs, job)
	return Outcome{steps: []Step{e}}
}

func (e Every) script() string {
	if e.Times == 0 {
		return fmt.Sprintf(":every %s %s", Skip(e.Interval).length(), e.template)
	}
	return fmt.Sprintf(":every %s %d times %s", Skip(e.Interval).length(), e.Times, e.template)
}

// StopJob ends the job of that number, or all of them if it is 0.
type StopJob int

func (s StopJob) ends(job Job) bool { return s == 0 || job.Number == int(s) }

func (s StopJob) check(w *World) error {
	if s != 0 && !slices.ContainsFunc(w.jobs, s.ends) {
		return text.NoSuchJob.With(text.N(int(s)))
	}
	return nil
}

func (s StopJob) run(w *World, _ Meter) Outcome {
	w.endJobs(s.ends)
	return Outcome{steps: []Step{s}}
}

func (s StopJob) script() string {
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

// nextDue is the first moment at which there is something to do in the background.
func (w *World) nextDue() int64 {
	due := int64(math.MaxInt64)
	for i := range w.jobs {
		due = min(due, w.jobs[i].Next)
	}
	return due
}

// runDue runs what is due now.
func (w *World) runDue(done *Background) {
	now, sorted, finished := w.Engine.Now(), w.Latest.Sorted, len(done.Finished)
	for i := range w.jobs {
		job := &w.jobs[i]
		if job.Next > now {
			continue
		}
		reply := w.do(job.connection, job.template.fill(job.Commands+1, now, rand.New(&job.dice)), nil)
		job.count(reply)
		done.count(reply)
		if job.Next += job.Interval; job.Commands == job.Times {
			done.Finished = append(done.Finished, job.Number)
		}
	}
	if w.Latest.Sorted = sorted; len(done.Finished) > finished {
		w.endJobs(func(job Job) bool { return job.Times > 0 && job.Commands == job.Times })
	}
}

// BackgroundIn is the number of background commands that so many milliseconds would bring.
func (w *World) BackgroundIn(ms int64) int64 {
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

func (w *World) checkBackground(ms int64) error {
	if n := w.BackgroundIn(ms); n > MaxRepeat {
		return text.TooMuchBackground.With(text.N(n), text.N(MaxRepeat))
	}
	return nil
}
