package chart

import (
	"slices"
	"testing"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func expect(t *testing.T, lines []styled.Line, want ...string) {
	t.Helper()
	var got []string
	for _, line := range lines {
		got = append(got, line.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPageCutsRowsAndWrapsParagraphs(t *testing.T) {
	p := Page{Width: 10}
	p.Row(p.Words(styled.Dim, text.Plain("one two ")), p.Words(styled.Dim, text.Plain("three")))
	p.Row()
	p.Say(styled.Normal, text.Plain("one two three"))
	p.Warn(text.Plain("one two three"))
	expect(t, p.Lines, "one two t…", "", "one two", "three", "! one two", "  three")
}

func TestProseMayBeNarrowerThanThePage(t *testing.T) {
	p := Page{Width: 80, ProseWidth: 10}
	p.Say(styled.Normal, text.Plain("one two three"))
	expect(t, p.Lines, "one two", "three")
}

func TestBlocksOfUnequalHeightStandSideBySide(t *testing.T) {
	short, tall := Verbatim("a\n"), Verbatim("b\nc")
	expect(t, SideBySide(short, tall, 2), "a b", "  c")
	expect(t, SideBySide(tall, short, 2), "b a", "c ")
}
