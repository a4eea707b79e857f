package repl

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram/replica"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// maxShownElements is how much of a collection Describe shows.
const maxShownElements = 20

func init() { handle("why", (*turn).why) }

func (t *turn) why(args []string) error {
	if len(args) != 1 {
		t.answerQuestion(strings.Join(args, " "))
		return nil
	}
	why := tell(t.world, args[0])
	onReplica := replicaStory(t.world, args[0])
	isUnknown := why.State == explain.Unknown && onReplica == nil
	if isUnknown && isPattern(args[0]) {
		return t.whyPattern(args[0])
	}
	if isUnknown && isWords(args[0]) {
		t.answerQuestion(args[0])
		return nil
	}
	t.keepInScript(":why " + rediscli.Word(args[0]))
	t.Why = &why
	t.Answer = append(storyBlocks(why), onReplica...)
	return nil
}

func tell(w *sim.World, key string) explain.Why {
	return explain.Tell(w.Engine, w.Book, w.DB(), key)
}

// replicaStory is the same key's story on the replica, if there is one.
func replicaStory(w *sim.World, key string) []text.Block {
	r := w.Replica
	if r == nil {
		return nil
	}
	coming := replica.EffectsOn(r.OnTheWay, w.DB(), key)
	if why := explain.TellOfReplica(r.Engine, r.Book, w.DB(), key, coming); why.State != explain.Unknown || len(coming) > 0 {
		return storyBlocks(why)
	}
	return nil
}

// Describe returns the value and the story of a key in the selected database. It changes nothing.
func (s *Session) Describe(key string) []text.Block {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := s.world
	blocks := append(storyBlocks(tell(w, key)), replicaStory(w, key)...)
	info, stored := w.Engine.Inspect(w.DB(), key)
	if !stored {
		return blocks
	}
	value := valueText(info, w.Engine.Value(w.DB(), key, maxShownElements), w.Engine.Now())
	return append([]text.Block{text.Paragraph(styled.Code, text.Flush, value)}, blocks...)
}

func valueText(info engine.KeyInfo, elements []engine.Element, now int64) text.Text {
	var parts []text.Text
	for _, e := range elements {
		var part text.Text = text.Key(e.Text)
		if info.Type == "hash" || info.Type == "zset" {
			part = text.Pair.With(part, text.Key(e.Value))
		}
		if e.Deadline >= now && e.Deadline != 0 {
			part = text.FieldLeft.With(part, text.Span(e.Deadline-now))
		} else if e.Deadline != 0 {
			part = text.FieldDead.With(part)
		}
		parts = append(parts, part)
	}
	if info.Opaque {
		parts = append(parts, text.OpaqueValue)
	}
	if info.Type != "string" && info.Len > len(elements) {
		parts = append(parts, text.Plain("…"))
	}
	return text.ValueOfKey.With(text.Plain(info.Type), text.Bytes(info.Size), text.List(parts...))
}

func storyBlocks(why explain.Why) []text.Block {
	blocks := []text.Block{text.Paragraph(styled.Strong, text.Flush, why.Headline), func(width int, lang text.Lang) []styled.Line {
		column := 0
		for _, m := range why.Moments {
			column = max(column, len(m.When.In(lang))+4)
		}
		var rows []styled.Line
		for _, m := range why.Moments {
			when := styled.Of(styled.Dim, "  "+m.When.In(lang)).Fit(column)
			rows = append(rows, when.Add(styled.Normal, m.What.In(lang)).Wrap(width, column)...)
		}
		return rows
	}}
	for _, outlook := range why.Outlook {
		blocks = append(blocks, text.Paragraph(styled.Normal, text.Flush, outlook))
	}
	return blocks
}
