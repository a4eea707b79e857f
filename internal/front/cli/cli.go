// Package cli is keyfall's command line. It reads the flags, makes a session, and hands the session
// to a front end.
//
// Start at Main, in this file. Each subcommand is a method of app, with a file of its own and a row
// in subcommands. The global flags are in root.go.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"keyfall/internal/text"
)

// subcommands are in the order that --help lists them.
var subcommands = []func(*app) *cobra.Command{
	(*app).learnCommand,
	(*app).lessonsCommand,
	(*app).reviewCommand,
	(*app).playCommand,
	(*app).runCommand,
	(*app).labCommand,
	(*app).inspectCommand,
	(*app).serveCommand,

	(*app).completionCommand,
}

// The exit codes.
const (
	exitFailed  = 1 // The work was done, and something in it was wrong.
	exitTrouble = 2 // The work could not be done, because of bad usage or a file that cannot be read.
)

// errFailed is exitFailed, from a command that has already said why. Any other error is printed,
// and is exitTrouble.
var errFailed = errors.New("failed")

// Main runs the program and returns its exit code.
func Main() int {
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	args := os.Args[1:]
	a := &app{lang: chooseLang(args), seed: defaultSeed, stdout: &output{to: os.Stdout}}
	ctx := a.signals.watch()
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if err != nil && ctx.Err() != nil {
		return dieOf(context.Cause(ctx))
	}
	if a.stdout.err != nil {
		err = text.CLICannotWriteOutput.With(text.Error(a.stdout.err))
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFailed):
		return exitFailed
	}
	a.warn(text.Error(err))
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintln(os.Stderr, a.say(text.CLISeeHelp.With(text.Plain(command.CommandPath()))))
	}
	return exitTrouble
}

// output remembers a failed write, so that a full disk never passes for success.
type output struct {
	to  io.Writer
	err error
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.to.Write(p)
	}
	return n, o.err
}
