package findings

import (
	"keyfall/internal/teach/versions"
	"keyfall/internal/text"
)

// A Dump is what a survey of the keys has found.
type Dump struct {
	Server      versions.Server // The zero value if the dump does not say.
	Keys, Dead  int
	Bytes       int64
	Used, Limit int64 // The limit is 0 if none is known.

	Leaks   []Group // The large groups that never expire, the largest first.
	Strays  []Group // The groups in which a few keys lack a TTL.
	Mass    *Mass
	Biggest Key
}

// A Group is the keys whose names have one pattern.
type Group struct {
	Pattern     string
	Keys, NoTTL int
	Bytes       int64
	Stray       string // One of the keys with no TTL.
}

// A Mass is many keys that expire together.
type Mass struct {
	Keys         int
	From, Length int64  // milliseconds
	Pattern      string // The group with the most of those keys.
}

// A Key is a key with its size.
type Key struct {
	Name, Type string
	Bytes      int64
}

func (g Group) cite(words text.Text) figure {
	return newFigure(words, wordField("pattern", g.Pattern),
		numberField("keys", g.Keys), numberField("no_ttl_keys", g.NoTTL), numberField("bytes", g.Bytes))
}

func leak(s *server) verdict {
	if s.Dump == nil || s.Dump.Leaks == nil {
		return nothing
	}
	var figures []figure
	for _, g := range s.Dump.Leaks {
		share := percent(float64(g.Bytes), float64(s.Dump.Bytes))
		figures = append(figures, g.cite(text.FigureGroup.With(text.Key(g.Pattern), share, text.N(g.NoTTL), text.N(g.Keys))))
	}
	return suspect(specific, figures...).withShare(float64(s.Dump.Leaks[0].Bytes), float64(s.Dump.Bytes))
}

func lostTTLs(s *server) verdict {
	if s.Dump == nil || s.Dump.Strays == nil {
		return nothing
	}
	var figures []figure
	for _, g := range s.Dump.Strays {
		figures = append(figures, g.cite(text.FigureStrays.With(text.Key(g.Pattern), text.N(g.NoTTL), text.N(g.Keys), text.Key(g.Stray))))
	}
	return suspect(background, figures...)
}

func massExpiry(s *server) verdict {
	if s.Dump == nil || s.Dump.Mass == nil {
		return nothing
	}
	m := s.Dump.Mass
	words := text.FigureMass.With(text.N(m.Keys), text.Span(m.From), text.Span(m.Length), text.Key(m.Pattern))
	return sure(general, newFigure(words, wordField("pattern", m.Pattern),
		numberField("keys", m.Keys), numberField("from_ms", m.From), numberField("to_ms", m.From+m.Length)))
}
