package lab

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/textfile"
)

// The formats of a trace.
const (
	monitorFormat = "monitor"
	keysFormat    = "keys"
)

// A traceSummary says what became of a trace's lines. Blank lines and a log's OK are not counted.
type traceSummary struct {
	Format     string         `json:"format"`
	Lines      int            `json:"lines"`
	Used       int            `json:"lines_used"`
	PassedOver map[string]int `json:"passed_over"` // by command
	CutOff     bool           `json:"last_line_cut_off"`
	Unwritten  int            `json:"keys_never_written"`
	LogLike    int            `json:"first_log_like_line,omitempty"` // in a list of keys
}

// A traceReader takes the lines of a trace, and learns from the first which format they have.
type traceReader struct {
	traceSummary
	feed  *feed
	ids   map[key]int32
	log   *logReader
	okays []string // at the top. They are keys unless a log follows
}

// load reads the trace, and cuts it to the warm-up and the requests that were asked for.
func (p *policies) load(b *bench) (*traffic, *traceSummary, error) {
	name := text.Plain(p.trace)
	r := &traceReader{feed: p.newFeed(b.Seed), ids: map[key]int32{}}
	r.PassedOver = map[string]int{}
	if err := r.readFile(b, p.trace); err != nil {
		return nil, nil, err
	}
	t := &r.feed.traffic
	if r.log != nil {
		own := []string{"rate", "ttl", "ttl-share", "value-size"}
		if at := slices.IndexFunc(own, p.flags.Changed); at >= 0 {
			return nil, nil, text.LabLogHasItsOwn.With(text.Plain(own[at]))
		}
		r.Unwritten = fillReads(t, p.valueSize)
	}
	if p.flags.Changed("warmup") {
		t.warmup = p.warmup
	}
	switch {
	case r.Lines == 0:
		return nil, nil, text.LabTraceEmpty.With(name)
	case t.reads == 0:
		return nil, nil, text.LabTraceNoReads.With(name)
	case t.reads <= t.warmup:
		return nil, nil, text.LabTraceAllWarmup.With(name, text.N(t.reads))
	}
	if wanted := t.warmup + p.requests; p.flags.Changed("requests") && wanted < t.reads {
		t.steps, t.reads = t.steps[:t.stepOfRead(wanted)], wanted
	}
	summary := r.traceSummary // a copy, so that the reader's memory can go
	return t, &summary, p.checkWork(len(t.steps))
}

func (r *traceReader) readFile(b *bench, path string) error {
	name := text.Plain(path)
	file, err := b.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return text.CannotRead.With(name, text.Error(err))
	}
	size, tooLarge := info.Size(), text.FileTooLarge.With(name, text.Bytes(maxTraceBytes))
	if size > maxTraceBytes {
		return tooLarge
	}
	var bytes int64
	for line, err := range textfile.Lines(file, maxLineBytes) {
		if err != nil {
			return text.CannotRead.With(name, text.Error(err))
		}
		if bytes += int64(len(line.Text)) + 1; bytes > maxTraceBytes+1 {
			return tooLarge
		}
		if err := r.take(line); err != nil {
			return text.AtLine.With(name, text.N(line.Number), text.Error(err))
		}
		if line.Number%stride == 0 {
			b.Progress(min(bytes, size), size)
		}
		if b.ctx.Err() != nil {
			return b.ctx.Err()
		}
	}
	return nil
}

func (r *traceReader) take(line textfile.Line) error {
	if line.TooLong {
		return text.LabLineTooLong.With(text.Bytes(maxLineBytes))
	}
	bare := strings.TrimSpace(line.Text)
	if line.Unended {
		bare = strings.TrimSuffix(bare, "\x1a") // the end-of-file mark of old Windows tools
	}
	if at := strings.IndexFunc(bare, isBinary); at >= 0 {
		return text.LabTraceBinary.With(text.Plain(bare[at : at+1]))
	}
	switch {
	case bare == "":
		return nil
	case r.Format != "":
	case bare == "OK" && len(r.okays) < maxSteps:
		r.okays = append(r.okays, bare)
		return nil
	case looksLikeLog(bare):
		r.Format, r.log = monitorFormat, newLogReader(r)
	default:
		r.Format = keysFormat
		for _, okay := range r.okays {
			r.takeKey(okay)
		}
	}
	if r.log != nil {
		if err := r.takeCommand(bare, line.Unended); err != nil {
			return err
		}
	} else if len(bare) > maxNameBytes {
		return text.LabNameTooLong.With(text.Bytes(maxNameBytes))
	} else if r.takeKey(bare); r.LogLike == 0 && looksLikeLog(bare) {
		r.LogLike = line.Number
	}
	if len(r.feed.steps) > maxSteps || len(r.feed.keys) > maxKeys {
		return text.LabTraceTooLong.With(text.N(maxSteps), text.N(maxKeys))
	}
	return nil
}

// isBinary spares tabs and escapes, which a key may hold and text files do.
func isBinary(r rune) bool { return r < ' ' && r != '\t' && r != '\x1b' }

func (r *traceReader) takeKey(name string) {
	r.Lines, r.Used = r.Lines+1, r.Used+1
	r.feed.request(r.id(key{0, name}))
}

// maxPassedNames bounds the summary of a log whose commands are all different.
const maxPassedNames = 500

func (r *traceReader) takeCommand(line string, unended bool) error {
	r.Lines++
	command, err := parseLogLine(line)
	if err != nil {
		if r.CutOff = unended; r.CutOff {
			return nil
		}
		return err
	}
	used, err := r.log.take(command)
	if used {
		r.Used++
		return err
	}
	name := text.Key(command.name).In(text.English)
	if r.PassedOver[name] == 0 && len(r.PassedOver) >= maxPassedNames {
		name = "…"
	}
	r.PassedOver[name]++
	return err
}

func (r *traceReader) id(k key) int32 {
	id, known := r.ids[k]
	if !known {
		id = r.feed.addKey(k)
		r.ids[k] = id
	}
	return id
}

func (s *traceSummary) remarks() []text.Text {
	if s.Format == keysFormat {
		remarks := []text.Text{text.LabUsedKeys.With(text.N(s.Used))}
		if s.LogLike > 0 {
			remarks = append(remarks, text.LabLogLike.With(text.N(s.LogLike)))
		}
		return remarks
	}
	sentences := []text.Text{text.LabUsedLog.With(text.N(s.Used), text.N(s.Lines))}
	names := slices.SortedFunc(maps.Keys(s.PassedOver), func(a, b string) int {
		return cmp.Or(s.PassedOver[b]-s.PassedOver[a], strings.Compare(a, b))
	})
	const mostNamed = 12
	var passed []text.Text
	for _, name := range names[:min(len(names), mostNamed)] {
		passed = append(passed, text.LabTimes.With(text.Plain(name), text.N(s.PassedOver[name])))
	}
	if len(names) > mostNamed {
		passed = append(passed, text.Plain("…"))
	}
	if passed != nil {
		sentences = append(sentences, text.LabPassedOver.With(text.List(passed...)))
	}
	if s.CutOff {
		sentences = append(sentences, text.LabCutOff)
	}
	if s.Unwritten > 0 {
		sentences = append(sentences, text.LabUnwritten.With(text.N(s.Unwritten)))
	}
	return []text.Text{text.Sentences(sentences...)}
}
