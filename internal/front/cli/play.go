package cli

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/recording"
	"keyfall/tui"
)

type playFlags struct {
	demo   bool
	record string      // The file to record to, or empty.
	size   image.Point // The size is zero unless it was given.
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	c := &cobra.Command{
		Use:     "play FILE",
		Short:   a.say(text.CLIPlayShort),
		Example: a.say(text.CLIPlayExamples),
		Args: func(c *cobra.Command, args []string) error {
			if f.demo {
				return takes(0, 1)(c, args)
			}
			return takes(1, 1)(c, args)
		},
		RunE: func(c *cobra.Command, args []string) error { return a.play(c.Context(), args, f) },
	}
	a.interactiveFlags(c)
	c.Flags().BoolVar(&f.demo, "demo", false, a.say(text.CLIFlagDemo))
	c.Flags().Func("record", a.say(text.CLIFlagRecord), func(name string) error {
		if recording.FormatOf(name) == nil {
			return text.CLIBadRecording.With(text.Key(name))
		}
		f.record = name
		return nil
	})
	c.Flags().Func("size", a.say(text.CLIFlagSize), func(word string) (err error) {
		f.size, err = parseSize(word)
		return err
	})
	offer(c, "size", "80x24", "100x30", "48x36")
	return c
}

func (a *app) play(ctx context.Context, args []string, f playFlags) error {
	switch {
	case f.record != "":
		return a.record(ctx, args, f)
	case f.size != image.Point{}:
		return usageError{text.CLISizeAlone.With()}
	case f.demo:
		return a.interactive(ctx, ":demo "+rediscli.Join(args))
	}
	if err := repl.CanPlay(new(files.Disk), args[0]); err != nil {
		return err
	}
	return a.interactive(ctx, ":play "+rediscli.Word(args[0]))
}

// record writes the file only once the whole recording has been made.
func (a *app) record(ctx context.Context, args []string, f playFlags) error {
	if a.listen != nil {
		return usageError{text.CLIRecordListen.With()}
	}
	stage, err := a.stage(args, f)
	if err != nil {
		return err
	}
	size := cmp.Or(f.size, recording.UsualSize)
	content, err := tui.Record(work.Meter{Context: ctx}, stage, recording.FormatOf(f.record), size)
	if err != nil {
		return err
	}
	if err := new(files.Disk).Save(f.record, content, files.Permission{Replace: true, Trusted: true, Public: true}); err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, a.say(text.Recorded.With(text.Plain(f.record), text.Bytes(len(content)))))
	return nil
}

func (a *app) stage(args []string, f playFlags) (*repl.Stage, error) {
	if f.demo {
		return repl.StageDemo(a.options(), args...)
	}
	talk, _ := os.Stat(args[0]) // SameFile is false of a file that is not there.
	out, _ := os.Stat(f.record)
	if os.SameFile(talk, out) {
		return nil, text.CLIRecordOnTalk.With(text.Plain(f.record))
	}
	return repl.StageTalk(a.options(), args[0])
}

var sizeForm = regexp.MustCompile(`^(\d+)[xX×](\d+)$`)

// parseSize reads columns and rows, as in 80x24.
func parseSize(word string) (size image.Point, err error) {
	if sides := sizeForm.FindStringSubmatch(word); sides != nil {
		size.X, _ = strconv.Atoi(sides[1]) // A number that is too large fails the test below.
		size.Y, _ = strconv.Atoi(sides[2])
	}
	least, most := recording.LeastSize, recording.MostSize
	if size.X < least.X || size.Y < least.Y || size.X > most.X || size.Y > most.Y {
		name := func(size image.Point) text.Text { return text.Plain(fmt.Sprintf("%dx%d", size.X, size.Y)) }
		return size, text.CLIBadSize.With(text.Key(word), name(least), name(most))
	}
	return size, nil
}
