package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"keyfall/internal/course/tutor"
	"keyfall/internal/front/console"
	"keyfall/internal/front/linemode"
	"keyfall/internal/front/server"
	"keyfall/internal/host/statedir"
	"keyfall/internal/redis/redisconf"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/tui"
)

const defaultSeed = 1

// An app is what the subcommands share. The language is known when they are built, and the rest
// when they run.
type app struct {
	lang       text.Lang
	seed       uint64
	settings   []string // The settings of --config, as names and values by turns.
	plain      bool
	motion     repl.Motion
	allowWrite bool
	open       *string       // The dump of --open, or nil.
	course     *tutor.Course // The course of a folder, or nil for the built-in course.
	listen     *uint16       // The port of --listen, or nil.

	stdout  *output
	signals signals
}

// say puts words in the user's language.
func (a *app) say(words text.Text) string { return words.In(a.lang) }

// warn writes a line to standard error.
func (a *app) warn(words text.Text) { fmt.Fprintln(os.Stderr, "keyfall:", a.say(words)) }

// options are those of a session with the global flags, whose clock starts now and runs.
func (a *app) options() repl.Options {
	return repl.Options{
		Seed:       a.seed,
		Lang:       a.lang,
		Motion:     a.motion,
		Settings:   a.settings,
		AllowWrite: a.allowWrite,
		Course:     a.course,
		Site:       os.Getenv("KEYFALL_SITE"),
		Start:      func() int64 { return time.Now().UnixMilli() },
		Wall:       time.Now,
		Recorder:   tui.Record,
	}
}

// newSession starts from the dump of --open, if there is one.
func (a *app) newSession(ctx context.Context, options repl.Options) (*repl.Session, error) {
	options.Ending = ctx
	session := repl.New(options)
	if a.open == nil {
		return session, nil
	}
	return session, session.Open(ctx, *a.open)
}

// interactive opens the full-screen UI or line mode, and runs the line first there, unless first is empty.
func (a *app) interactive(ctx context.Context, first string) error {
	options := a.options()
	options.Progress = statedir.User().Progress()
	fullScreen := !a.plain && os.Getenv("TERM") != "dumb" && isTerminal(os.Stdin) && isTerminal(os.Stdout)
	session, err := a.newSession(ctx, options)
	if err != nil {
		return err
	}
	if fullScreen {
		a.signals.leaveInterrupt()
	}
	if a.listen != nil {
		port, err := server.Listen(session, *a.listen)
		if err != nil {
			return err
		}
		defer port.Close()
	}
	if fullScreen {
		return tui.Run(ctx, session, first)
	}
	return cmp.Or(linemode.Run(ctx, session, first, statedir.User().History()), ctx.Err())
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// width is the number of columns to lay standard output out in.
func width() int {
	if columns, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && columns > 0 {
		return min(columns, console.MaxWidth)
	}
	return console.DefaultWidth
}

// chooseLang looks for --lang ahead of the other flags, since their help and errors depend on it.
func chooseLang(args []string) text.Lang {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	name := flags.String("lang", "", "")
	_ = flags.Parse(args) // The real parse reports what is wrong.
	lang, ok := text.ParseLang(*name)
	if !ok {
		lang, _ = text.ParseLang(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	}
	return lang
}

// readConfig takes the settings from a redis.conf.
func (a *app) readConfig(path string) error {
	config, err := redisconf.Read(path)
	if err != nil {
		return err
	}
	a.settings = config.Settings
	for _, warning := range config.Warnings {
		a.warn(warning)
	}
	return nil
}
