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

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/front/console"
	"keyfall/internal/host/files"
	"keyfall/internal/host/statedir"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/lessons"
)

func (a *app) learnCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "learn [FOLDER] [ID|FILE]",
		Short:             a.say(text.CLILearnShort),
		Long:              a.say(text.CLILearnLong),
		Example:           "  keyfall learn\n  keyfall learn lru\n  keyfall learn our-course/\n  keyfall learn mine.md < answers",
		Args:              takes(0, 2),
		ValidArgsFunction: cobra.FixedCompletions(lesson.IDs(), cobra.ShellCompDirectiveDefault),
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) == 2 || len(args) == 1 && isFolder(args[0]) && lesson.Index(args[0]) < 0 {
				if err := a.takeCourse(args[:1]); err != nil {
					return err
				}
				args = args[1:]
			}
			teacher := a.tutor()
			if course := teacher.Course(); len(args) == 0 {
				args = []string{course[slices.IndexFunc(course, func(e tutor.Entry) bool { return e.Resume })].ID}
			}
			if err := teacher.Has(new(files.Disk), args[0]); err != nil {
				return err
			}
			return a.interactive(c.Context(), ":lesson "+rediscli.Word(args[0]))
		},
	}
	a.plainFlag(c)
	return c
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// takeCourse reads the folder, if one is given.
func (a *app) takeCourse(folder []string) error {
	if len(folder) == 0 {
		return nil
	}
	course, warnings, err := tutor.ReadCourse(folder[0], statedir.User().CourseProgress(folder[0]))
	for _, warning := range warnings {
		a.warn(warning)
	}
	a.course = course
	return err
}

// tutor has the course, with the learner's progress.
func (a *app) tutor() *tutor.Tutor {
	teacher := tutor.New(statedir.User().Progress(), a.course)
	for _, notice := range teacher.Notices() {
		a.warn(notice)
	}
	return teacher
}

func (a *app) reviewCommand() *cobra.Command {
	c := &cobra.Command{
		Use: "review [FOLDER]", Short: a.say(text.CLIReviewShort), Args: takes(0, 1),
		RunE: func(c *cobra.Command, folder []string) error {
			if err := a.takeCourse(folder); err != nil {
				return err
			} else if tutor.Missed(a.tutor().Course()) == 0 {
				_, err = fmt.Fprintln(a.stdout, a.say(text.ReviewNothing))
				return err
			}
			return a.interactive(c.Context(), ":review")
		},
	}
	a.plainFlag(c)
	return c
}

func (a *app) listLessons(folder []string, asJSON bool) error {
	if err := a.takeCourse(folder); err != nil {
		return err
	} else if asJSON {
		_, err = io.WriteString(a.stdout, a.tutor().Results(a.lang).JSON())
		return err
	}
	which := ""
	if len(folder) > 0 {
		which = " " + rediscli.Word(folder[0])
	}
	list := repl.Result{Answer: tutor.List(a.tutor().Course(), "keyfall learn"+which, "keyfall review"+which, isTerminal(os.Stdout))}
	return console.Printer{Width: width()}.Print(a.stdout, list, a.lang)
}

// lessonFiles has the lessons of each folder in its place.
func (a *app) lessonFiles(names []string) (paths []string, err error) {
	for _, name := range names {
		if !isFolder(name) {
			paths = append(paths, name)
			continue
		}
		folder, err := lesson.ReadFolder(name)
		if err != nil {
			return nil, err
		}
		for _, other := range folder.Others {
			fmt.Fprintln(a.stdout, a.say(text.CoursePassedOver.With(text.Plain(other))))
		}
		for _, l := range folder.Lessons {
			paths = append(paths, slices.DeleteFunc(l.Paths[:], func(path string) bool { return path == "" })...)
		}
	}
	return paths, nil
}

func (a *app) lessonsCommand() *cobra.Command {
	c := &cobra.Command{
		Use: "lessons [FOLDER]", Short: a.say(text.CLILessonsShort), SuggestionsMinimumDistance: 2,
		Args: func(c *cobra.Command, args []string) error {
			if len(args) > 0 && (isFolder(args[0]) || strings.ContainsAny(args[0], `/\`)) {
				return takes(1, 1)(c, args)
			}
			return noSubcommand(c, args)
		},
	}
	asJSON := c.Flags().Bool("json", false, a.say(text.CLIFlagResults))
	c.RunE = func(_ *cobra.Command, folder []string) error { return a.listLessons(folder, *asJSON) }
	c.AddCommand(a.reportCommand(), &cobra.Command{
		Use: "check [FILE|FOLDER...]", Short: a.say(text.CLILessonsCheckShort),
		RunE: func(c *cobra.Command, names []string) error {
			names, err := a.lessonFiles(names)
			if err != nil {
				return err
			} else if len(names) > 0 {
				return a.checkLessons(c.Context(), names, func(name string) (fs.File, error) { return files.Open(new(files.Disk), name) })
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
		l := read[name]
		mistakes := found[name]
		lang := text.English
		stem, translated := strings.CutSuffix(name, ".zh.md")
		if translated {
			lang = text.Chinese
		}
		if l != nil {
			mistakes = repl.CheckLesson(ctx, l, lang)
		}
		original := stem + ".en.md"
		if read[original] == nil {
			original = stem + ".md"
		}
		if translated && l != nil && read[original] != nil {
			if m, departs := lesson.Departure(l, read[original], original); departs {
				mistakes = append(mistakes, m)
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		before := failures
		for _, m := range mistakes {
			fmt.Fprintln(a.stdout, a.say(m.In(name)))
			if !m.Warning {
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
		err = cmp.Or(err, file.Close())
		if err != nil {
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
