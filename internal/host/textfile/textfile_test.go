package textfile

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func readAll(r io.Reader, limit int) (lines []Line, failure error) {
	for line, err := range Lines(r, limit) {
		failure = err
		if err == nil {
			lines = append(lines, line)
		}
	}
	return lines, failure
}

func TestLinesAreTheSameHoweverTheyWereSaved(t *testing.T) {
	encodings := []encoding.Encoding{
		encoding.Nop, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		texts := append(rapid.SliceOf(rapid.StringMatching(`[a 键😀]*`)).Draw(t, "lines"), "last")
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending")
		unended := rapid.Bool().Draw(t, "unended")
		var want []Line
		for i, text := range texts {
			want = append(want, Line{Number: i + 1, Text: text, Unended: unended && i == len(texts)-1})
		}
		if !unended {
			texts = append(texts, "")
		}
		saved, _ := rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().String(strings.Join(texts, ending))
		if got, err := readAll(iotest.OneByteReader(strings.NewReader(saved)), 1<<20); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v and %v, want %v", got, err, want)
		}
	})
}

func TestALongLineIsPassedOver(t *testing.T) {
	const limit = 10_000
	most := strings.Repeat("\xff", limit)
	got, _ := readAll(strings.NewReader(most+"\r\n"+most+"x\n"+most+most+"\nnext\n"), limit)
	want := []Line{{Number: 1, Text: most}, {Number: 2, TooLong: true}, {Number: 3, TooLong: true}, {Number: 4, Text: "next"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %.20v", got)
	}
}

func TestHalfALineBeforeAnErrorIsNotALine(t *testing.T) {
	got, err := readAll(io.MultiReader(strings.NewReader("PING\nDEL us"), iotest.ErrReader(io.ErrClosedPipe)), 100)
	if len(got) != 1 || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v and %v", got, err)
	}
}
