package findings

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/redis/evidence"
	"keyfall/internal/teach/versions"
	"keyfall/internal/text"
)

// The tests of commands that are slow, or that the server refuses.

// slow is the time in microseconds from which SLOWLOG takes a command by default.
const slow = 10_000

// upkeep has the commands that an operator or a connection sends now and then. Their time says nothing of the data.
var upkeep = strings.Fields(`auth bgrewriteaof bgsave client command config debug function hello info memory
	module ping psync replicaof script select shutdown slaveof sync`)

func (s *server) isUpkeep(name string) bool {
	if slices.Contains(flushCommands, name) {
		return !s.flushesOnTheThread()
	}
	family, _, _ := strings.Cut(name, "|")
	return slices.Contains(upkeep, family)
}

// flushesOnTheThread says that the time of a flush is surely everyone's. Redis 7.4 also counts the time that one
// client waits for the second thread, and nothing tells that from a flush inside MULTI or a script.
func (s *server) flushesOnTheThread() bool {
	v := s.version()
	return v.Valkey || v.Major > 0 && versions.Differs(v, "FLUSHALL")
}

// A slowness is one slow command, with the time that it has held the thread.
type slowness struct {
	name   string
	micros float64
	figure figure
}

// slowest lists the slow commands, the worst first.
func (s *server) slowest() (found []slowness) {
	for _, c := range s.Slow {
		if c.Longest >= slow && !s.isUpkeep(c.Name) {
			words := text.FigureSlow.With(text.Plain(strings.ToUpper(c.Name)), text.Span(c.Longest/1000))
			found = append(found, slowness{c.Name, float64(c.Longest) * float64(c.Entries), newFigure(words, numberField(c.Name, c.Longest))})
		}
	}
	for _, field := range fieldsOf(s.now, "cmdstat_") {
		if c, isSlow := s.slownessOf(field.Name); isSlow {
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b slowness) int { return cmp.Compare(b.micros, a.micros) })
	return found
}

func (s *server) slownessOf(field string) (c slowness, isSlow bool) {
	const noticed, fewScripts = 50_000, 3
	name := strings.TrimPrefix(field, "cmdstat_")
	calls, paired := s.rise(field)
	micros := s.now[field].Parts["usec"] - s.before[field].Parts["usec"]
	isChore := strings.HasPrefix(name, "eval") && calls < fewScripts // A script may have been run once by hand.
	if calls <= 0 || s.isUpkeep(name) || isChore {
		return c, false
	}
	if micros/calls < slow || micros < noticed {
		return s.longestCall(field)
	}
	words := text.FigureCalls
	if paired {
		words = text.FigureCallsIn
	}
	mean := text.Span(micros / calls / 1000)
	return slowness{name, micros, newFigure(words.With(text.Plain(strings.ToUpper(name)), mean, whole(calls)), s.now[field])}, true
}

// longestCall is what Redis 8.8 tells of a stall that the mean hides.
func (s *server) longestCall(field string) (c slowness, isSlow bool) {
	const part, stall = "slowlog_time_ms_max", 200
	name := strings.TrimPrefix(field, "cmdstat_")
	longest := s.now[field].Parts[part]
	words := text.FigureLongest.With(text.Plain(strings.ToUpper(name)), text.Span(longest))
	return slowness{name, 1000 * longest, newFigure(words, s.now[field])}, longest >= stall && longest > s.before[field].Parts[part]
}

func slowCommands(s *server) verdict {
	const mostNamed = 3
	var figures []figure
	slowest := s.slowest()
	for _, c := range slowest[:min(len(slowest), mostNamed)] {
		figures = append(figures, c.figure)
	}
	switch {
	case s.saw(evidence.ScriptBusy):
		return sure(effect, s.citeSign(evidence.ScriptBusy)).withWords(text.FindingBusyScript)
	case slowest != nil && slowest[0].name == "unlink":
		return sure(specific, figures...).withWords(text.FindingSlowUnlink)
	case slowest != nil:
		return sure(specific, figures...)
	case hasField(s.now, "cmdstat_"), s.Slow != nil: // A mean can hide one slow call.
		return nothing
	}
	return unknown
}

func bigKey(s *server) verdict {
	const large, largeShare = 8 * mb, 1 * mb
	if d := s.Dump; d != nil && (d.Biggest.Bytes >= large || d.Biggest.Bytes >= largeShare && d.Biggest.Bytes >= d.Bytes/5) {
		words := text.FigureBig.With(text.Key(d.Biggest.Name), text.Bytes(d.Biggest.Bytes), percent(float64(d.Biggest.Bytes), float64(d.Bytes)))
		found := sure(general, newFigure(words, wordField("key", d.Biggest.Name), numberField("bytes", d.Biggest.Bytes)))
		if d.Biggest.Type == "string" {
			return found.withWords(text.FindingBigString)
		}
		return found
	}
	slowest := s.slowest()
	if at := slices.IndexFunc(slowest, func(c slowness) bool { return c.name == "del" }); at >= 0 {
		return suspect(general, slowest[at].figure)
	}
	if keys, _, _ := s.keys(); keys > 0 && s.hasFewKeysForItsSize() && s.used() >= 64*mb {
		return suspect(general, s.citeSize("used_memory"), s.citeKeys())
	}
	return nothing
}

func invalidExpireTime(s *server) verdict {
	switch {
	case s.saw(evidence.InvalidExpireTime):
		return sure(general, s.citeSign(evidence.InvalidExpireTime))
	case s.Transcript.Overflowed != nil:
		return sure(effect, citeCommand(text.FigureOverflow, s.Transcript.Overflowed))
	case s.saw(evidence.NotAnInteger):
		return suspect(general, s.citeSign(evidence.NotAnInteger))
	}
	return nothing
}

func sortNotNumbers(s *server) verdict {
	if !s.saw(evidence.NotANumber) {
		return nothing
	}
	return sure(general, s.citeSign(evidence.NotANumber))
}

func versionDiffers(s *server) verdict {
	if tooNew := s.Transcript.TooNew; tooNew != nil {
		return suspect(effect, citeTooNew(text.FigureSince, tooNew.Command, tooNew.Since), s.cite("redis_version"))
	}
	unknownCommand := strings.ToUpper(s.Signs[evidence.UnknownCommand].Command)
	if version, isNewer := versions.Needed([]string{unknownCommand}); isNewer {
		return suspect(effect, citeTooNew(text.FigureSince, unknownCommand, version), s.cite("redis_version"))
	}
	refused := strings.ToUpper(s.Signs[evidence.WrongArguments].Command)
	mayHaveOption := strings.Contains(refused, "EXPIRE") && s.Transcript.Replies == 0 // A transcript would show the option.
	if version, isNewer := versions.Needed([]string{refused, "key", "1", "NX"}); isNewer && mayHaveOption {
		return suspect(general, citeTooNew(text.FigureOptions, refused, version), s.cite("redis_version"))
	}
	return nothing
}

func citeTooNew(words text.Message, command, version string) figure {
	return newFigure(words.With(text.Plain(command), text.Plain(version)), wordField("command", command), wordField("since", version))
}
