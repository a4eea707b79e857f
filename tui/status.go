package tui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The parts of the status line, from left to right.
const (
	namePart = iota
	clockPart
	driftPart
	jobsPart
	waitingPart
	trafficPart
	keysPart
	memoryPart
	policyPart
	cyclePart
	portPart
	statusParts
)

// shorteningOrder says which part takes its next shorter wording, each time that the line is too long.
var shorteningOrder = []int{
	memoryPart, clockPart, namePart, cyclePart, portPart, driftPart, memoryPart,
	keysPart, trafficPart, policyPart, memoryPart, keysPart, jobsPart, waitingPart,
}

// A status has the wordings of each part of the status line, the fullest first. A part that has no
// wording left is not shown, so a wording that must stay is given twice.
type status [statusParts][]styled.Line

// statusLine shortens its parts, the least needed first, until they fit. While a picture shows a
// past moment, so does the line.
func statusLine(v repl.View, then *diagram.Snapshot, width int) styled.Line {
	s := newStatus(v, then)
	for _, part := range shorteningOrder {
		if s.line().Width() > width && len(s[part]) > 0 {
			s[part] = s[part][1:]
		}
	}
	return s.line().Cut(width)
}

func newStatus(v repl.View, then *diagram.Snapshot) *status {
	s := new(status)
	add := func(part int, role styled.Role, words text.Text) {
		s[part] = append(s[part], say(role, words, v.Lang))
	}
	s[namePart] = []styled.Line{styled.Of(badge, " keyfall ")}
	s[clockPart] = clockWordings(v)
	if then != nil {
		s[clockPart] = replayWordings(v, then.Now)
		v.State = then.State
		v.Census = then.Census
	}
	s[keysPart] = keysWordings(v)
	s[memoryPart] = memoryWordings(v)
	add(policyPart, styled.Normal, text.Plain(v.Config.Policy.String()))
	if !v.Config.ActiveExpire {
		add(cyclePart, styled.Warn, text.UICycleOff)
		add(cyclePart, styled.Warn, text.UICycleOffShort)
	}
	if v.Waiting > 0 {
		add(waitingPart, styled.Normal, text.UIWaiting.With(text.N(v.Waiting)))
	}
	if v.Jobs > 0 {
		add(jobsPart, styled.Normal, text.UIJobs.With(text.N(v.Jobs)))
	}
	if v.Traffic > 0 {
		add(trafficPart, styled.Normal, text.UITrafficRate.With(text.N(v.Traffic)))
	}
	if v.Listening != 0 {
		port := text.Plain(strconv.Itoa(v.Listening))
		add(portPart, styled.Normal, text.UIPort.With(port, text.N(v.Clients)))
		add(portPart, styled.Normal, text.UIPortShort.With(port, text.N(v.Clients)))
		s[driftPart] = driftWordings(v)
	}
	return s
}

// line joins the fullest wording that is left of each part.
func (s *status) line() styled.Line {
	var parts []styled.Line
	for _, wordings := range s {
		if len(wordings) > 0 {
			parts = append(parts, wordings[0])
		}
	}
	line := styled.Join(2, parts...)
	if len(s[namePart]) == 0 {
		return append(styled.Spaces(1), line...)
	}
	return line
}

// clockWordings leaves out the time while nothing depends on it, so that an idle screen is still.
func clockWordings(v repl.View) []styled.Line {
	elapsed := v.Now - v.Start
	lang := v.Lang
	if v.Paused {
		paused := styled.Join(1, say(styled.Warn, text.UIPaused, lang), say(styled.Strong, text.Clock(elapsed), lang))
		return []styled.Line{paused, paused}
	}
	var speed styled.Line
	if v.Speed != 1 {
		speed = styled.Of(styled.Warn, strconv.FormatFloat(v.Speed, 'f', -1, 64)+"x")
	}
	if v.SlowedTo > 0 {
		twoDigits, _ := strconv.ParseFloat(strconv.FormatFloat(v.SlowedTo, 'g', 2, 64), 64)
		reached := text.Plain(strconv.FormatFloat(twoDigits, 'f', -1, 64))
		speed = say(styled.Warn, text.UIClockSlowed.With(reached), lang)
	}
	if !dependsOnTime(v) {
		running := styled.Join(1, say(styled.Dim, text.UIClockRuns, lang), speed)
		return []styled.Line{running, running}
	}
	now := say(styled.Strong, text.Clock(elapsed/1000*1000), lang)
	return []styled.Line{styled.Join(1, say(styled.Dim, text.UIRunning, lang), speed, now), styled.Join(1, speed, now)}
}

func replayWordings(v repl.View, at int64) []styled.Line {
	replay := styled.Join(1, say(styled.Warn, text.UIReplay, v.Lang), say(styled.Strong, text.Clock(at-v.Start), v.Lang))
	return []styled.Line{replay, replay}
}

// driftWordings say how far the clock is from the real time, in whole seconds.
func driftWordings(v repl.View) []styled.Line {
	span := text.Span(max(v.Drift, -v.Drift) / 1000 * 1000)
	if span == 0 {
		return nil
	}
	long, short := text.UIAhead, text.UIAheadShort
	if v.Drift < 0 {
		long, short = text.UIBehind, text.UIBehindShort
	}
	return []styled.Line{say(styled.Warn, long.With(span), v.Lang), say(styled.Warn, short.With(span), v.Lang)}
}

func keysWordings(v repl.View) []styled.Line {
	keys := say(styled.Normal, text.UIKeyCount.With(text.N(v.Census.Keys)), v.Lang)
	if v.Census.Dead == 0 {
		return []styled.Line{keys, keys}
	}
	dead := say(styled.Dead, text.UIDeadCount.With(text.N(v.Census.Dead)), v.Lang)
	return []styled.Line{slices.Concat(keys, dead), keys}
}

func memoryWordings(v repl.View) []styled.Line {
	used := text.Bytes(v.Used)
	limit := text.Bytes(v.Config.MaxMemory)
	lang := v.Lang
	var notData styled.Line
	if v.Overhead > 0 {
		notData = say(styled.Pool, text.UINotData.With(text.Bytes(v.Overhead)), lang)
	}
	if limit == 0 {
		alone := say(styled.Normal, used, lang)
		return []styled.Line{slices.Concat(alone, notData).Add(styled.Dim, text.UINoLimit.In(lang)), alone, alone}
	}
	role := styled.Dim
	figures := say(styled.Normal, text.UIMemory.With(used, limit), lang)
	if share := float64(used) / float64(limit); share > 1 {
		role = styled.Bad
		figures = say(styled.Bad, text.UIMemoryOver.With(used, limit), lang)
	} else if share > 0.9 {
		role = styled.Warn
	}
	return []styled.Line{
		slices.Concat(styled.Join(1, memoryBar(v.State, role, 10), figures), notData),
		styled.Join(1, memoryBar(v.State, role, 5), figures),
		figures,
	}
}

// memoryBar spans maxmemory. The overhead comes first, and the data has the cells that are left.
func memoryBar(state engine.State, role styled.Role, cells int) styled.Line {
	limit := state.Config.MaxMemory
	taken := min(int(math.Ceil(float64(cells)*float64(state.Overhead)/float64(limit))), cells)
	overhead := styled.Of(styled.Pool, strings.Repeat("▒", taken))
	if taken == cells {
		return overhead
	}
	share := float64(state.Used-state.Overhead) / float64(int64(limit)-state.Overhead)
	return slices.Concat(overhead, chart.Gauge(role, share, cells-taken))
}
