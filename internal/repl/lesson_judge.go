package repl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/colon"
	"keyfall/internal/lesson"
	"keyfall/internal/rediscli"
	"keyfall/internal/text"
)

// maxJudgedKeys bounds the copying that testing goals after every line takes.
const maxJudgedKeys = 200_000

// onCopy does something to a copy of the world, with a new client in the given database.
func (w *world) onCopy(db int, work func(twin *world)) {
	// The copy's watched keys still point to the learner's client, and a write would spoil its EXEC.
	defer func(before engine.Client) { *w.client = before }(*w.client)
	twin := w.clone()
	twin.client, twin.report = new(engine.Client), nil
	if db != 0 {
		twin.engine.Do(twin.client, []string{"SELECT", strconv.Itoa(db)})
	}
	work(twin)
}

// filled is a lesson's command as it is to be typed now.
func (w *world) filled(c lesson.Command) string {
	return strings.ReplaceAll(c.Text, "{cursor}", cmp.Or(w.latest.cursor, "0"))
}

func (w *world) allFilled(commands []lesson.Command) []string {
	lines := make([]string, len(commands))
	for i, c := range commands {
		lines[i] = w.filled(c)
	}
	return lines
}

// stepOf reads a line that a test may run: a Redis command, :skip, :tick or :repeat.
func (w *world) stepOf(line string) (step, error) {
	name, rest, isColon := colon.Cut(line)
	if !isColon {
		rest = line
	}
	words, err := rediscli.Split(rest)
	switch {
	case err != nil:
		return nil, text.LessonBadQuote.With()
	case !isColon && len(words) > 0:
		times, words, err := cutTimes(words)
		return commandStep{times, words}, err
	case name == "skip":
		ms, err := parseSpan(strings.Join(words, " "))
		return skipStep(ms), err
	case name == "tick":
		state := w.engine.State()
		return skipStep(state.NextCycle - state.Now), nil
	case name == "repeat" && len(words) > 1:
		return parseRepeat(words)
	}
	return nil, text.LessonForbiddenHere.With(text.Key(":" + name))
}

// differs is the mistake of a reply that is not the stated one, or nil.
func differs(c lesson.Command, reply engine.Reply) *lesson.Mistake {
	if c.Want == nil || c.Want.Matches(reply) {
		return nil
	}
	what := text.LessonWrongReply.With(text.Plain(c.Text), text.Plain(lesson.State(reply)), text.Plain(c.Want.String()))
	return &lesson.Mistake{Line: c.Line, What: what}
}

// firstFailure runs tests on the scene itself, and returns the first that does not hold.
func (s scene) firstFailure(j job, tests []lesson.Command) *lesson.Mistake {
	for _, c := range tests {
		reply, err := s.answer(j, c)
		if err != nil {
			return &lesson.Mistake{Line: c.Line, What: text.Error(err)}
		} else if failure := differs(c, reply); failure != nil {
			return failure
		}
	}
	return nil
}

func (s scene) answer(j job, c lesson.Command) (engine.Reply, error) {
	if c.IsProbe() {
		words, err := rediscli.Split(s.filled(c))
		if err != nil {
			return engine.Reply{}, err
		}
		return s.probe(words)
	}
	work, err := s.stepOf(s.filled(c))
	if err != nil {
		return engine.Reply{}, err
	}
	before := s.latest
	if work.run(s.world, j.part()).stopped || !j.part().goOn(0, 1) {
		return engine.Reply{}, text.Stopped.With()
	}
	reply := s.latest.reply
	s.latest.words, s.latest.reply = before.words, before.reply // @reply and @again mean the learner's
	return reply, nil
}

// try runs tests on a copy of the scene, and returns the first that does not hold.
func (s scene) try(j job, db int, tests []lesson.Command) (failure *lesson.Mistake) {
	if db == s.client.DB() && !slices.ContainsFunc(tests, func(c lesson.Command) bool { return !c.IsProbe() }) {
		return s.firstFailure(j, tests)
	}
	s.onCopy(db, func(twin *world) { failure = scene{twin, s.attempt}.firstFailure(j, tests) })
	return failure
}

// unmet returns the first goal that is not met and why, or -1.
func (s scene) unmet(j job, task *lesson.Task) (int, *lesson.Mistake) {
	for i, goal := range task.Goals {
		if failure := s.try(j, 0, goal.Tests); failure != nil {
			return i, failure
		}
	}
	return -1, nil
}

// wrong says why a choice is wrong, once the prediction's commands have run. It is nil if it is right.
func (s scene) wrong(j job, choice lesson.Choice) *lesson.Mistake {
	return s.try(j, s.client.DB(), choice.Tests)
}

// with is the attempt after one more line.
func (a attempt) with(line string) attempt {
	var names []string
	if name, _, isColon := colon.Cut(line); isColon {
		names = []string{":" + name}
	}
	if len(names) == 0 || names[0] == ":repeat" {
		work, err := new(world).stepOf(line) // neither kind of line needs a world
		if err != nil {
			return a
		}
		switch work := work.(type) {
		case commandStep:
			names = append(names, strings.Clone(work.words[0]))
		case repeatStep:
			names = append(names, strings.Clone(work.words[0]))
		}
	}
	a.lines = append(a.lines, names)
	return a
}

// isLab says whether the command is an experiment, which takes a while and leaves the keys alone.
func isLab(c lesson.Command) bool {
	name, _, _ := colon.Cut(c.Text)
	return name == "lab"
}
