package inspect

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"keyfall/internal/analysis/findings"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/textfile"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/evidence"
	"keyfall/internal/redis/kind"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/text"
)

// A File is open, and has the name that the user gave.
type File struct {
	Name string
	fs.File
}

// An input is the user's files, sorted by their content.
type input struct {
	texts    *findings.Case
	dumps    []dump.Source // the earliest first
	log      *trace.Log    // the longest log, or nil
	unused   []text.Text   // a remark on each file that gave nothing
	patterns *patternCheck
}

func readInput(files []File, o Options, env Env) (*input, error) {
	in := &input{texts: new(findings.Case), patterns: newPatternCheck(o)}
	for setting := range slices.Chunk(env.Settings, 2) {
		in.texts.Set(setting[0], setting[1])
	}
	if o.builtIn {
		in.dumps = []dump.Source{dump.Sample()}
		if err := in.addLog(trace.SourceIn(dump.SampleName, dump.SampleLog()), env.Meter); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		if err := in.add(file, env.Meter); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(in.dumps, func(a, b dump.Source) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Name, b.Name)) })
	return in, nil
}

func titleOf(files ...File) text.Text {
	if len(files) > 1 || files[0].Name == "-" {
		return text.ThisInput
	}
	return text.Plain(files[0].Name)
}

// add reads a text whole, scans a log, and only looks at the start of a dump.
func (in *input) add(file File, meter work.Meter) error {
	source, err := dump.Of(file.Name, file.File)
	if err != nil {
		return err
	}
	content := bufio.NewReaderSize(file, kind.HeadBytes)
	source.Reader = content
	head, _ := content.Peek(kind.HeadBytes) // An error comes again when the file is read.
	k := kind.OfFile(head)
	switch {
	case isDump(k, file.Name, head) && len(in.dumps) == 2:
		return text.TwoDumpsOnly.With(titleOf(file))
	case isDump(k, file.Name, head):
		source.At = cmp.Or(dump.MadeAt(head), source.At)
		in.dumps = append(in.dumps, source)
		return nil
	case k.IsLog():
		log, err := trace.SourceOf(file.Name, file.File, content)
		if err != nil {
			return err
		}
		return in.addLog(log, meter)
	}
	known := in.texts.Facts + in.texts.Transcript.Replies
	err = readText(in.texts, source, titleOf(file), k, meter)
	if k == kind.Other && in.texts.Facts+in.texts.Transcript.Replies == known {
		in.unused = append(in.unused, text.NoFiguresIn.With(titleOf(file)))
	}
	return err
}

// addLog also gives the texts its commands, and what was pasted around them.
func (in *input) addLog(source trace.Source, meter work.Meter) error {
	var around strings.Builder
	other, err := trace.Scanner{Meter: meter, Keep: in.patterns.keep, Each: func(line string, command, names []string) {
		for _, name := range names {
			in.patterns.see(name)
		}
		if command != nil {
			in.texts.AddLogged(command)
		} else if around.Len()+len(line) < evidence.MaxBytes && !monitor.Begins(line) {
			around.WriteString(line + "\n")
		}
	}}.Scan(source)
	if err != nil {
		return err
	}
	in.texts.Read(around.String())
	if in.log == nil || cmp.Or(other.Commands-in.log.Commands, cmp.Compare(in.log.Name, other.Name)) > 0 {
		in.log, other = other, in.log
	}
	if other != nil {
		in.unused = append(in.unused, text.OneLogOnly.With(text.Plain(other.Name)))
	}
	return nil
}

// isDump also takes a dump that is damaged or packed, so that the error fits.
func isDump(k kind.Kind, name string, head []byte) bool {
	ending := strings.ToLower(path.Ext(name))
	decoded, _ := io.ReadAll(textfile.Decode(bytes.NewReader(head))) // Reading from memory cannot fail.
	mayBe := ending == ".rdb" || ending == ".aof" || bytes.Contains(decoded, []byte{0})
	return k == kind.RDB || k == kind.AOF || k == kind.Zip || k == kind.Other && mayBe
}

func readText(brought *findings.Case, file dump.Source, title text.Text, of kind.Kind, meter work.Meter) error {
	tooBig := text.EvidenceTooBig.With(title, text.Bytes(evidence.MaxBytes))
	if file.Size > evidence.MaxBytes {
		return tooBig
	}
	content := &io.LimitedReader{R: file, N: evidence.MaxBytes + 1}
	var whole strings.Builder
	for line, err := range textfile.Lines(content, 2*evidence.MaxBytes) { // UTF-16 can grow as it becomes UTF-8.
		if err != nil {
			return text.CannotRead.With(title, text.Error(err))
		}
		whole.WriteString(line.Text + "\n")
	}
	if content.N == 0 {
		return tooBig
	}
	brought.Read(whole.String())
	return brought.Transcript.Replay(whole.String(), of, meter)
}
