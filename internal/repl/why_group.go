package repl

import (
	"strings"

	"keyfall/internal/redis/glob"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// isPattern says whether a word could fit any name but itself.
func isPattern(word string) bool { return strings.ContainsAny(word, "*?[") }

// whyPattern tells of the keys that fit a pattern. A word that fits none may be a question, since
// a question mark is a wildcard too.
func (t *turn) whyPattern(pattern string) error {
	if len(pattern) > glob.MaxPatternBytes {
		return text.NoKeyAndNoPattern.With(text.Bytes(glob.MaxPatternBytes))
	}
	search := &keylist.Search{Pattern: pattern, Meter: t.meter}
	why := explain.TellOfGroup(t.world.Engine, t.world.Book, t.world.DB(), search)
	t.Stopped = search.Stopped
	if t.Stopped {
		return nil
	}
	if why.Group.IsEmpty() && isWords(pattern) {
		t.answerQuestion(pattern)
		return nil
	}
	t.keepInScript(":why " + rediscli.Word(pattern))
	t.Why = &why
	if example, ok := why.Group.Example(); ok {
		t.showWide(groupBlocks(why, example)...)
	} else {
		t.Answer = storyBlocks(why)
	}
	return nil
}

func groupBlocks(why explain.Why, example string) []text.Block {
	// The example is not cut as a text.Key is, since it is there to be typed.
	command := text.Plain(":why " + rediscli.Word(example))
	return []text.Block{
		text.Paragraph(styled.Strong, text.Flush, why.Headline),
		why.Group.Bars,
		text.Paragraph(styled.Normal, text.Flush, text.Sentences(why.Outlook...)),
		func(width int, lang text.Lang) []styled.Line {
			return styled.Of(styled.Dim, text.GroupExample.In(lang)).Add(styled.Code, command.In(lang)).Wrap(width, 0)
		},
	}
}
