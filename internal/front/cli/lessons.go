package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/front/console"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

func (a *app) lessonsCommand() *cobra.Command {
	c := &cobra.Command{
		Use:                        "lessons [FOLDER]",
		Short:                      a.say(text.CLILessonsShort),
		SuggestionsMinimumDistance: 2,
		Args:                       folderOrSubcommand,
	}
	asJSON := c.Flags().Bool("json", false, a.say(text.CLIFlagResults))
	c.RunE = func(_ *cobra.Command, folder []string) error { return a.listLessons(folder, *asJSON) }
	c.AddCommand(a.reportCommand(), a.checkCommand(), a.newLessonCommand())
	return c
}

// folderOrSubcommand takes a word that cannot be a folder for a misspelt subcommand.
func folderOrSubcommand(c *cobra.Command, args []string) error {
	if len(args) > 0 && (isFolder(args[0]) || strings.ContainsAny(args[0], `/\`)) {
		return takes(1, 1)(c, args)
	}
	return noSubcommand(c, args)
}

func (a *app) listLessons(folder []string, asJSON bool) error {
	if err := a.takeCourse(folder); err != nil {
		return err
	}
	if asJSON {
		_, err := io.WriteString(a.stdout, a.tutor().Results(a.lang).JSON())
		return err
	}
	argument := ""
	if len(folder) > 0 {
		argument = " " + rediscli.Word(folder[0])
	}
	list := tutor.List(a.tutor().Course(), "keyfall learn"+argument, "keyfall review"+argument, isTerminal(os.Stdout))
	return console.Printer{Width: width()}.Print(a.stdout, repl.Result{Answer: list}, a.lang)
}

func (a *app) newLessonCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new FILE",
		Short: a.say(text.CLILessonsNewShort),
		Args:  takes(1, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return a.newLesson(args[0]) },
	}
}

func (a *app) newLesson(name string) error {
	err := writeNew(name, lesson.Example(a.lang))
	if errors.Is(err, fs.ErrExist) {
		return text.FileExists.With(text.Plain(name))
	}
	if err != nil {
		return text.CannotWrite.With(text.Plain(name), text.Error(err))
	}
	written := a.say(text.LessonWritten.With(text.Plain(name)))
	_, err = fmt.Fprintf(a.stdout, "%s\n  keyfall lessons check %[2]s\n  keyfall learn %[2]s\n", written, rediscli.Word(name))
	return err
}

// writeNew writes a file that must not exist yet.
func writeNew(name string, content []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(name) // A part of the file would only be in the way of the next try.
	}
	return err
}
