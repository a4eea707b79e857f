package trace

import (
	"cmp"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/kind"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/text"
)

// The format of a trace is told from its head: so many lines, or fewer if they are long.
const (
	headLines = 500
	headBytes = 1 << 20
)

// A reader takes the lines of a trace. It holds the first lines back until it knows the format.
type reader struct {
	Summary
	name    text.Text
	options Options
	feed    *Feed
	ids     map[Key]int32

	snapshot  *warm          // nil if there is no dump
	notBefore int64          // The dump has what a log did before this time.
	finder    *groups.Finder // nil if the keys need no groups

	head     []textfile.Line
	headSize int
	log      *logReader
	below    []error // an error for each line since the log's last command, in case another command follows
	table    *table
}

func (r *reader) readFile(file fs.File) error {
	info, err := file.Stat()
	if err != nil {
		return text.CannotRead.With(r.name, text.Error(err))
	}
	return r.read(file, info.Size(), maxTraceBytes)
}

// read takes all the lines. The size is 0 for a pipe.
func (r *reader) read(file io.Reader, size, mostBytes int64) error {
	tooLarge := text.FileTooLarge.With(r.name, text.Bytes(mostBytes))
	if size > mostBytes {
		return tooLarge
	}
	var bytes int64
	for line, err := range textfile.Lines(file, maxLineBytes) {
		if err != nil {
			return text.CannotRead.With(r.name, text.Error(err))
		}
		bytes += int64(len(line.Text)) + 1
		if bytes > mostBytes+1 {
			return tooLarge
		}
		if err := cmp.Or(r.take(line), r.options.Meter.Err(), report(r.options.Meter, line, bytes, size)); err != nil {
			return err
		}
	}
	if r.Format == "" {
		if err := r.chooseFormat(); err != nil {
			return err
		}
	}
	return r.refuseWholeRows()
}

// at puts the file and the line in front of an error, if there is an error.
func (r *reader) at(line textfile.Line, err error) error {
	if err == nil {
		return nil
	}
	return text.AtLine.With(r.name, text.N(line.Number), text.Error(err))
}

// take handles one line. Until the format is known, it only looks for the start of a log.
func (r *reader) take(line textfile.Line) error {
	if line.TooLong {
		return r.at(line, text.LabLineTooLong.With(text.Bytes(maxLineBytes)))
	}
	if line.Unended {
		line.Text = strings.TrimSuffix(line.Text, "\x1a") // the end-of-file mark of old Windows tools
	}
	bare := strings.TrimSpace(line.Text)
	if at := strings.IndexFunc(bare, isBinary); at >= 0 {
		r.head = append(r.head, line)
		return cmp.Or(r.wrongKind(), r.at(line, text.LabTraceBinary.With(text.Plain(bare[at:at+1]))))
	}
	switch {
	case bare == "":
		return nil
	case r.Format != "":
		return r.use(line)
	case monitor.Begins(bare) && len(r.head) <= maxAroundLog:
		return r.startLog(line)
	}
	r.head = append(r.head, line)
	r.headSize += len(line.Text)
	if len(r.head) < headLines && r.headSize < headBytes {
		return nil
	}
	return r.chooseFormat()
}

// isBinary spares tabs and escapes, which a key may hold and text files do.
func isBinary(r rune) bool { return r < ' ' && r != '\t' && r != '\x1b' }

func (r *reader) startLog(first textfile.Line) error {
	if r.options.KeyColumn != (KeyColumn{}) {
		return text.LabLogHasNoColumns.With(r.name)
	}
	r.OtherLines = len(slices.DeleteFunc(texts(r.head), monitor.IsOK))
	r.log = newLogReader(r)
	r.Format = MonitorFormat
	r.head = nil
	return r.use(first)
}

func texts(lines []textfile.Line) []string {
	all := make([]string, len(lines))
	for i, line := range lines {
		all[i] = line.Text
	}
	return all
}

// wrongKind is an error if the head is that of a dump, an AOF or another file that is no trace.
func (r *reader) wrongKind() error {
	found := kind.Of(texts(r.head))
	if found == kind.Other || found == kind.Evidence || found.IsLog() {
		return nil
	}
	return text.LabWrongKind.With(r.name, text.FileKind(found))
}

// logInside finds MONITOR's form behind what grep -n or a log collector puts in front of it.
var logInside = regexp.MustCompile(`\d\.\d{6} \[\d+ \S+\] \\?"`)

// chooseFormat settles on a table or a list of keys, and uses the lines that were held back.
func (r *reader) chooseFormat() (err error) {
	rows := texts(r.head)
	if err := r.wrongKind(); err != nil {
		return err
	}
	if !slices.ContainsFunc(rows, func(row string) bool { return !monitor.IsOK(row) }) {
		r.Format = KeysFormat
		return nil // The file is a log in which nothing happened.
	}
	at := slices.IndexFunc(rows, logInside.MatchString)
	if at >= 0 && !monitor.Begins(rows[at]) && r.options.KeyColumn == (KeyColumn{}) {
		return r.at(r.head[at], text.LabLogWithPrefix.With())
	}
	r.table, r.OtherLines, err = findTable(rows, r.options.KeyColumn)
	if err != nil {
		return text.LabInFile.With(r.name, text.Error(err))
	}
	r.head = r.head[r.OtherLines:]
	if r.table != nil {
		r.Format = ColumnsFormat
		r.KeyColumn = r.table.column + 1
	} else {
		r.Format = KeysFormat
		r.hasColumns = separatorOf(texts(r.head)) != nil
	}
	for _, line := range r.head {
		if err := r.use(line); err != nil {
			return err
		}
	}
	return nil
}

// use turns a line into traffic, once the format is known.
func (r *reader) use(line textfile.Line) (err error) {
	switch r.Format {
	case MonitorFormat:
		err = r.takeLogLine(line)
	case ColumnsFormat:
		err = r.at(line, r.takeRow(line.Text))
	default:
		if r.LogLike == 0 && monitor.Begins(line.Text) {
			r.LogLike = line.Number
		}
		err = r.at(line, r.takeKey(strings.TrimSpace(line.Text)))
	}
	if err == nil && (len(r.feed.Steps) > MaxSteps || len(r.feed.Keys) > MaxKeys) {
		return cmp.Or(r.refuseWholeRows(), r.at(line, text.LabTraceTooLong.With(text.N(MaxSteps), text.N(MaxKeys))))
	}
	return err
}

func (r *reader) takeRow(row string) error {
	if isEmptyRow(row) {
		return nil
	}
	if strings.TrimSpace(row) == r.table.header { // One file was added to another.
		r.OtherLines++
		return nil
	}
	name, err := r.table.key(row)
	if name == "" {
		r.Lines++
		return err
	}
	r.firstKey = cmp.Or(r.firstKey, name)
	return r.takeKey(name)
}

func (r *reader) takeKey(name string) error {
	if len(name) > maxNameBytes {
		return text.LabNameTooLong.With(text.Bytes(maxNameBytes))
	}
	r.Lines++
	r.Used++
	r.feed.Request(r.id(Key{DB: 0, Name: name}))
	return nil
}

// refuseWholeRows stops a table from passing for a list of keys that are all different.
func (r *reader) refuseWholeRows() error {
	const fewestRepeats = 5 // in a hundred lines of a true list of keys
	repeats := r.Used - len(r.ids)
	if !r.hasColumns || 100*repeats >= fewestRepeats*max(r.Used, 1) {
		return nil
	}
	if r.LogLike > 0 {
		return text.LabInFile.With(r.name, text.LabLogLike.With(text.N(r.LogLike)))
	}
	return text.LabWhichColumn.With(r.name, showColumns(texts(r.head)))
}

// id is a key's place in the traffic. A key that is new gets the next place.
func (r *reader) id(k Key) int32 {
	id, known := r.ids[k]
	if !known {
		k.Name = strings.Clone(k.Name) // The name would otherwise keep its whole row alive.
		id = r.feed.AddKey(k)
		r.ids[k] = id
	}
	return id
}
