package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"keyfall/internal/console"
	"keyfall/internal/files"
	"keyfall/internal/lesson"
	"keyfall/internal/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/statedir"
	"keyfall/internal/text"
	"keyfall/internal/tutor"
	"keyfall/lessons"
)

func (a *app) learnCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "learn [ID|FILE]",
		Short:             a.say(text.CLILearnShort),
		Long:              a.say(text.CLILearnLong),
		Example:           "  keyfall learn\n  keyfall learn lru\n  keyfall learn mine.md < answers",
		Args:              takes(0, 1),
		ValidArgsFunction: cobra.FixedCompletions(lesson.IDs(), cobra.ShellCompDirectiveDefault),
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) == 0 {
				course := a.course()
				args = []string{course[slices.IndexFunc(course, func(e tutor.Entry) bool { return e.Resume })].ID}
			}
			if _, err := tutor.Find(files.Disk{}, args[0]); err != nil {
				return err
			}
			return a.interactive(c.Context(), ":lesson "+rediscli.Word(args[0]))
		},
	}
	a.plainFlag(c)
	return c
}

// course lists the lessons with the learner's progress.
func (a *app) course() []tutor.Entry {
	options := a.options()
	options.Progress = statedir.User().Progress()
	session := repl.New(options)
	for _, notice := range session.ProgressNotices() {
		a.warn(notice)
	}
	return session.Lessons()
}

func (a *app) lessonsCommand() *cobra.Command {
	c := &cobra.Command{
		Use: "lessons", Short: a.say(text.CLILessonsShort), Args: noSubcommand, SuggestionsMinimumDistance: 2,
		RunE: func(*cobra.Command, []string) error {
			list := repl.Result{Answer: tutor.List(a.course(), "keyfall learn")}
			return console.Printer{Width: width()}.Print(a.stdout, list, a.lang)
		},
	}
	c.AddCommand(&cobra.Command{
		Use: "check [FILE...]", Short: a.say(text.CLILessonsCheckShort),
		RunE: func(c *cobra.Command, names []string) error {
			if len(names) > 0 {
				return a.checkLessons(c.Context(), names, func(name string) (fs.File, error) { return files.Open(files.Disk{}, name) })
			}
			names, _ = fs.Glob(lessons.Files(), "*.md") // the pattern is well formed
			return a.checkLessons(c.Context(), names, lessons.Files().Open)
		},
	}, &cobra.Command{
		Use: "new FILE", Short: a.say(text.CLILessonsNewShort), Args: takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error { return a.newLesson(args[0]) },
	})
	return c
}

func (a *app) checkLessons(ctx context.Context, names []string, open func(string) (fs.File, error)) error {
	read, found := map[string]*lesson.Lesson{}, map[string][]lesson.Mistake{}
	for _, name := range names {
		file, err := open(name)
		if err != nil {
			return err
		}
		read[name], found[name] = tutor.Read(file)
		_ = file.Close() // it was only read
	}
	failures := 0
	for _, name := range names {
		l, mistakes, lang := read[name], found[name], text.English
		stem, translated := strings.CutSuffix(name, ".zh.md")
		if translated {
			lang = text.Chinese
		}
		if l != nil {
			mistakes = repl.CheckLesson(ctx, l, lang)
		}
		if original := stem + ".en.md"; translated && l != nil && read[original] != nil {
			if m, departs := lesson.Departure(l, read[original], original); departs {
				mistakes = append(mistakes, m)
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		before := failures
		for _, m := range mistakes {
			if fmt.Fprintln(a.stdout, a.say(m.In(name))); !m.Warning {
				failures++
			}
		}
		if failures == before {
			fmt.Fprintln(a.stdout, a.say(text.LessonChecked.With(text.Plain(name), text.N(len(l.Steps)))))
		}
	}
	if failures > 0 {
		fmt.Fprintln(a.stdout, a.say(text.LessonsFailed.With(text.N(failures))))
		return errFailed
	}
	return nil
}

func (a *app) newLesson(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return text.LessonExists.With(text.Plain(name))
	} else if err == nil {
		_, err = file.Write(lesson.Example(a.lang))
		if err = cmp.Or(err, file.Close()); err != nil {
			_ = os.Remove(name) // a part of the example would only be in the way of the next try
		}
	}
	if err != nil {
		return text.CannotWrite.With(text.Plain(name), text.Error(err))
	}
	word := rediscli.Word(name)
	_, err = io.WriteString(a.stdout, a.say(text.LessonWritten.With(text.Plain(name)))+"\n  keyfall lessons check "+word+"\n  keyfall learn "+word+"\n")
	return err
}
