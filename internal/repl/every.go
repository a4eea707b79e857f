package repl

import (
	"fmt"

	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func init() { handle("every", (*turn).every) }

func (t *turn) every(args []string) error {
	before := t.world.Jobs()
	step, err := sim.ParseColon("every", args)
	if _, stops := step.(sim.StopJob); len(args) == 0 || stops && len(before) == 0 {
		t.listJobs()
		return nil
	} else if err != nil {
		return err
	}
	if _, _, err := t.take(step); err != nil {
		return err
	}
	if jobs := t.world.Jobs(); len(jobs) > len(before) {
		job := jobs[len(jobs)-1]
		t.say(text.JobStarted.With(text.N(job.Number), text.Span(job.Interval), t.clockAt(job.Next)))
	} else {
		t.say(text.JobsStopped.With(text.N(len(before) - len(jobs))))
	}
	return nil
}

func (t *turn) listJobs() {
	for _, job := range t.world.Jobs() {
		facts := []text.Text{text.JobEvery.With(text.Span(job.Interval))}
		if job.Client != sim.You {
			facts = append(facts, text.JobAs.With(text.Plain(job.Client)))
		}
		if job.DB() != 0 {
			facts = append(facts, text.ClientInDB.With(text.N(job.DB())))
		}
		if job.Times > 0 {
			facts = append(facts, text.JobRunsOf.With(text.N(job.Commands), text.N(job.Times)))
		} else {
			facts = append(facts, text.JobRuns.With(text.N(job.Commands)))
		}
		if job.Errors > 0 {
			facts = append(facts, text.JobErrors.With(text.N(job.Errors)))
		}
		facts = append(facts, text.JobNextDue.With(t.clockAt(job.Next)))
		t.Answer = append(t.Answer,
			text.Paragraph(styled.Code, text.Plain(fmt.Sprintf("%2d  ", job.Number)), text.Plain(job.Command())),
			text.Paragraph(styled.Normal, text.Plain("    "), text.Clauses(facts...)))
	}
	if t.Answer == nil {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, text.NoJobs)}
	}
}

// jobRemarks tells only what is news, since jobs would flood the console.
func jobRemarks(done sim.Background) []text.Text {
	var remarks []text.Text
	if done.Errors > 0 {
		remarks = append(remarks, text.JobsFailed.With(text.N(done.Errors), text.Plain(done.FirstError)))
	}
	for _, number := range done.Finished {
		remarks = append(remarks, text.JobFinished.With(text.N(number)))
	}
	return remarks
}
