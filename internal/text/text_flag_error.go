package text

import (
	"errors"

	"github.com/spf13/pflag"
)

// Verbatim makes a Phrase of any Text.
var Verbatim = Message{"{1}", "{1}"}

// FlagError says what pflag found wrong with a command line.
func FlagError(err error) Phrase {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		name := Plain("--" + bad.GetFlag().Name)
		if reason, ok := errors.AsType[Phrase](err); ok {
			return CLIConcerning.With(name, reason)
		}
		return CLIBadFlagValue.With(name, Key(bad.GetValue()))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return CLIFlagNeedsValue.With(Plain("--" + bare.GetFlag().Name))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return CLIUnknownFlag.With(Key(dashes + unknown.GetSpecifiedName()))
	}
	if odd, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return CLIUnknownFlag.With(Key(odd.GetSpecifiedFlag()))
	}
	return Verbatim.With(Error(err))
}
