package tui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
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

// statusLine shortens its parts, the least needed first, until they fit. While a picture shows a
// past moment, so does the line.
func statusLine(v repl.View, then *diagram.Snapshot, width int) styled.Line {
	clock := clockForms(v)
	if then != nil {
		v.State, v.Census, clock = then.State, then.Census, replayForms(v, then.Now)
	}
	var forms [statusParts][]styled.Line // of each part, the fullest first
	lang := v.Lang
	forms[namePart] = []styled.Line{styled.Of(badge, " keyfall ")}
	forms[clockPart], forms[keysPart], forms[memoryPart] = clock, keysForms(v), memoryForms(v)
	forms[policyPart] = []styled.Line{styled.Of(styled.Normal, v.Config.Policy.String())}
	if !v.Config.ActiveExpire {
		forms[cyclePart] = []styled.Line{say(styled.Warn, text.UICycleOff, lang), say(styled.Warn, text.UICycleOffShort, lang)}
	}
	if v.Waiting > 0 {
		forms[waitingPart] = []styled.Line{say(styled.Normal, text.UIWaiting.With(text.N(v.Waiting)), lang)}
	}
	if v.Jobs > 0 {
		forms[jobsPart] = []styled.Line{say(styled.Normal, text.UIJobs.With(text.N(v.Jobs)), lang)}
	}
	if v.Traffic > 0 {
		forms[trafficPart] = []styled.Line{say(styled.Normal, text.UITrafficRate.With(text.N(v.Traffic)), lang)}
	}
	if v.Listening != 0 {
		port, clients := text.Plain(strconv.Itoa(v.Listening)), text.N(v.Clients)
		forms[portPart] = []styled.Line{say(styled.Normal, text.UIPort.With(port, clients), lang), say(styled.Normal, text.UIPortShort.With(port, clients), lang)}
		forms[driftPart] = driftForms(v)
	}
	line := func() styled.Line {
		var parts []styled.Line
		for _, choices := range forms {
			parts = append(parts, choices[:min(len(choices), 1)]...)
		}
		if len(forms[namePart]) == 0 {
			return append(styled.Of(styled.Normal, " "), styled.Join(2, parts...)...)
		}
		return styled.Join(2, parts...)
	}
	for _, part := range []int{memoryPart, clockPart, namePart, cyclePart, portPart, driftPart, memoryPart, keysPart, trafficPart, policyPart, memoryPart, keysPart, jobsPart, waitingPart} {
		if line().Width() > width && len(forms[part]) > 0 {
			forms[part] = forms[part][1:]
		}
	}
	return line().Cut(width)
}

// clockForms leaves out the time while nothing depends on it, so that an idle screen is still.
func clockForms(v repl.View) []styled.Line {
	elapsed, lang := v.Now-v.Start, v.Lang
	if v.Paused {
		paused := styled.Join(1, say(styled.Warn, text.UIPaused, lang), say(styled.Strong, text.Clock(elapsed), lang))
		return []styled.Line{paused, paused}
	}
	var speed, now styled.Line
	if v.Speed != 1 {
		speed = styled.Of(styled.Warn, strconv.FormatFloat(v.Speed, 'f', -1, 64)+"x")
	}
	if v.SlowedTo > 0 {
		twoDigits, _ := strconv.ParseFloat(strconv.FormatFloat(v.SlowedTo, 'g', 2, 64), 64)
		speed = say(styled.Warn, text.UIClockSlowed.With(text.Plain(strconv.FormatFloat(twoDigits, 'f', -1, 64))), lang)
	}
	if !counting(v) {
		running := styled.Join(1, say(styled.Dim, text.UIClockRuns, lang), speed)
		return []styled.Line{running, running}
	}
	now = say(styled.Strong, text.Clock(elapsed/1000*1000), lang)
	return []styled.Line{styled.Join(1, say(styled.Dim, text.UIRunning, lang), speed, now), styled.Join(1, speed, now)}
}

func replayForms(v repl.View, at int64) []styled.Line {
	replay := styled.Join(1, say(styled.Warn, text.UIReplay, v.Lang), say(styled.Strong, text.Clock(at-v.Start), v.Lang))
	return []styled.Line{replay, replay}
}

func driftForms(v repl.View) []styled.Line {
	long := text.UIAhead
	short := text.UIAheadShort
	span := text.Span(max(v.Drift, -v.Drift) / 1000 * 1000)
	if v.Drift < 0 {
		long, short = text.UIBehind, text.UIBehindShort
	}
	if span == 0 {
		return nil
	}
	return []styled.Line{say(styled.Warn, long.With(span), v.Lang), say(styled.Warn, short.With(span), v.Lang)}
}

func keysForms(v repl.View) []styled.Line {
	keys := say(styled.Normal, text.UIKeyCount.With(text.N(v.Census.Keys)), v.Lang)
	if v.Census.Dead == 0 {
		return []styled.Line{keys, keys}
	}
	return []styled.Line{slices.Concat(keys, say(styled.Dead, text.UIDeadCount.With(text.N(v.Census.Dead)), v.Lang)), keys}
}

func memoryForms(v repl.View) []styled.Line {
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
	share, role := float64(used)/float64(limit), styled.Dim
	figures := say(styled.Normal, text.UIMemory.With(used, limit), lang)
	if share > 1 {
		role, figures = styled.Bad, say(styled.Bad, text.UIMemoryOver.With(used, limit), lang)
	} else if share > 0.9 {
		role = styled.Warn
	}
	bar := func(cells int) styled.Line {
		taken := min(int(math.Ceil(float64(cells)*float64(v.Overhead)/float64(limit))), cells)
		if taken == cells {
			return styled.Of(styled.Pool, strings.Repeat("▒", cells))
		}
		data := gauge(role, float64(v.Used-v.Overhead)/float64(int64(limit)-v.Overhead), cells-taken)
		return slices.Concat(styled.Of(styled.Pool, strings.Repeat("▒", taken)), data)
	}
	return []styled.Line{slices.Concat(styled.Join(1, bar(10), figures), notData), styled.Join(1, bar(5), figures), figures}
}
