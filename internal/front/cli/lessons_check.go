package cli

import (
	"context"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/host/files"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/lessons"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [FILE|FOLDER...]",
		Short: a.say(text.CLILessonsCheckShort),
		RunE:  a.check,
	}
}

func (a *app) check(c *cobra.Command, names []string) error {
	if len(names) == 0 {
		builtIn, _ := fs.Glob(lessons.Files(), "*.md") // The pattern is well formed.
		return a.checkLessons(c.Context(), builtIn, lessons.Files().Open)
	}
	paths, err := a.lessonFiles(names)
	if err != nil {
		return err
	}
	open := func(path string) (fs.File, error) { return files.Open(new(files.Disk), path) }
	return a.checkLessons(c.Context(), paths, open)
}

// lessonFiles puts the files of each folder's lessons in the folder's place. It says which files it
// passes over, and which lessons are built in and so need no check.
func (a *app) lessonFiles(names []string) (paths []string, err error) {
	for _, name := range names {
		if !isFolder(name) {
			paths = append(paths, name)
			continue
		}
		folder, err := tutor.ReadFolder(name)
		if err != nil {
			return nil, err
		}
		for _, other := range folder.Others {
			fmt.Fprintln(a.stdout, a.say(text.CoursePassedOver.With(text.Plain(other))))
		}
		for _, source := range folder.Lessons {
			if source.IsBuiltIn() {
				fmt.Fprintln(a.stdout, a.say(text.CourseBuiltIn.With(text.Plain(source.ID))))
			}
			for _, path := range source.Paths {
				if path != "" {
					paths = append(paths, path)
				}
			}
		}
	}
	return paths, nil
}

// A lessonFile is a file that has been read: either its lesson, or the mistakes that keep it from opening.
type lessonFile struct {
	lesson   *lesson.Lesson
	mistakes []lesson.Mistake
}

// checkLessons reads all the files first, since a translation is held to its original.
func (a *app) checkLessons(ctx context.Context, names []string, open func(string) (fs.File, error)) error {
	read := map[string]lessonFile{}
	for _, name := range names {
		file, err := open(name)
		if err != nil {
			return err
		}
		l, mistakes := tutor.Read(file)
		_ = file.Close() // The file was only read.
		read[name] = lessonFile{lesson: l, mistakes: mistakes}
	}
	failures := 0
	for _, name := range names {
		mistakes := mistakesIn(ctx, name, read)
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
			steps := len(read[name].lesson.Steps)
			fmt.Fprintln(a.stdout, a.say(text.LessonChecked.With(text.Plain(name), text.N(steps))))
		}
	}
	if failures > 0 {
		fmt.Fprintln(a.stdout, a.say(text.LessonsFailed.With(text.N(failures))))
		return errFailed
	}
	return nil
}

// mistakesIn runs one of the lessons that were read, and compares a translation with its original.
func mistakesIn(ctx context.Context, name string, read map[string]lessonFile) []lesson.Mistake {
	l := read[name].lesson
	if l == nil {
		return read[name].mistakes
	}
	stem, translated := strings.CutSuffix(name, ".zh.md")
	if !translated {
		return repl.CheckLesson(ctx, l, text.English)
	}
	mistakes := repl.CheckLesson(ctx, l, text.Chinese)
	originalName := stem + ".en.md"
	if read[originalName].lesson == nil {
		originalName = stem + ".md"
	}
	if original := read[originalName].lesson; original != nil {
		if m, departs := lesson.Departure(l, original, originalName); departs {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}
