package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/host/files"
	"keyfall/internal/host/statedir"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

const learnExamples = `  keyfall learn
  keyfall learn short-path
  keyfall learn lru
  keyfall learn our-course/
  keyfall learn mine.md < answers`

func (a *app) learnCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "learn [FOLDER] [ID|FILE]",
		Short:             a.say(text.CLILearnShort),
		Long:              a.say(text.CLILearnLong),
		Example:           learnExamples,
		Args:              takes(0, 2),
		ValidArgsFunction: cobra.FixedCompletions(lesson.Names(), cobra.ShellCompDirectiveDefault),
		RunE:              a.learn,
	}
	a.interactiveFlags(c)
	return c
}

func (a *app) learn(c *cobra.Command, args []string) error {
	// A built-in lesson wins over a folder that happens to have its name.
	namesFolder := len(args) == 1 && isFolder(args[0]) && !slices.Contains(lesson.Names(), args[0])
	if namesFolder || len(args) == 2 {
		if err := a.takeCourse(args[:1]); err != nil {
			return err
		}
		args = args[1:]
	}
	teacher := a.tutor()
	_, name := tutor.Resume(teacher.Course())
	if len(args) > 0 {
		name = args[0]
	}
	if err := teacher.Has(new(files.Disk), name); err != nil {
		return err
	}
	return a.interactive(c.Context(), ":lesson "+rediscli.Word(name))
}

func (a *app) reviewCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "review [FOLDER]",
		Short: a.say(text.CLIReviewShort),
		Args:  takes(0, 1),
		RunE:  a.review,
	}
	a.interactiveFlags(c)
	return c
}

func (a *app) review(c *cobra.Command, folder []string) error {
	if err := a.takeCourse(folder); err != nil {
		return err
	}
	if tutor.Missed(a.tutor().Course()) == 0 {
		_, err := fmt.Fprintln(a.stdout, a.say(text.ReviewNothing))
		return err
	}
	return a.interactive(c.Context(), ":review")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// takeCourse puts a folder's course in place of the built-in course, if a folder is given.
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

// tutor returns a tutor with the course and the learner's progress, and warns of trouble with the progress file.
func (a *app) tutor() *tutor.Courses {
	teacher := tutor.NewCourses(statedir.User().Progress(), a.course)
	for _, notice := range teacher.Notices() {
		a.warn(notice)
	}
	return teacher
}
