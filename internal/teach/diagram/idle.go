package diagram

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// An invitation is what a tab says before its mechanism has acted.
type invitation struct {
	about    text.Text
	settings text.Text
	try      []string
}

// About says what a mechanism's tab is for, and what its settings are.
func About(m Mechanism, state engine.State, width int, lang text.Lang) []styled.Line {
	p, in := penIn(lang), invite(m, state)
	return slices.Concat(p.plain(in.about).Wrap(width, 0), p.dim(in.settings).Wrap(width, 0))
}

// Idle fills the tab of a mechanism that has not acted yet.
func Idle(m Mechanism, state engine.State, width, height int, lang text.Lang) []styled.Line {
	p, in := penIn(lang), invite(m, state)
	lines := About(m, state, width, lang)
	if len(lines)+len(in.try) < height {
		lines = append(lines, nil)
	}
	label := p.dim(text.PicTry)
	var try []styled.Line
	for _, command := range in.try {
		try = append(try, styled.Join(1, label, styled.Of(styled.Code, command)).Wrap(width, label.Width()+1+gap)...)
		label = styled.Spaces(label.Width())
	}
	if len(lines)+len(try) <= height { // half a recipe is of no use
		lines = append(lines, try...)
	}
	return clip(lines, width, height)
}

func invite(m Mechanism, state engine.State) invitation {
	c := state.Config
	switch {
	case m == Traffic:
		return invitation{text.PicAboutTraffic, text.PicTrafficNone, []string{":traffic start"}}
	case m == Sort:
		return invitation{text.PicAboutSort, text.PicSortOrder, []string{"RPUSH ids a b c", "MSET w:a 3 w:b 1 w:c 2", "SORT ids BY w:*"}}
	case m == Expiry && c.ActiveExpire:
		return invitation{text.PicAboutExpiry, text.PicCycleOn.With(text.N(c.Hz)), []string{"SET code 1234 EX 5"}}
	case m == Expiry:
		return invitation{text.PicAboutExpiry, text.PicCycleOff, []string{"SET code 1234 EX 5", ":skip 6s", "GET code"}}
	}
	policy := text.Plain(c.Policy.String())
	in := invitation{about: text.PicAboutEviction, settings: text.PicLimited.With(text.Bytes(state.Used), text.Bytes(c.MaxMemory), policy)}
	if c.MaxMemory == 0 {
		in.settings = text.PicUnlimited.With(policy)
	}
	if c.MaxMemory == 0 || c.MaxMemory > 1024 {
		in.try = append(in.try, "CONFIG SET maxmemory 1kb")
	}
	if c.Policy == engine.NoEviction {
		in.try = append(in.try, "CONFIG SET maxmemory-policy allkeys-lru")
	}
	fill := ":repeat 30 every 1s SET page:{i} x"
	if c.Policy.Volatile() {
		fill += " EX 600"
	}
	in.try = append(in.try, fill)
	return in
}
