// Package textfile reads text files as people save them: with or without a byte order mark, with
// any line ending, and with or without a last newline. Lines reads a file line by line, and Replace
// writes a file whole or not at all.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Line is one line, without its ending.
type Line struct {
	Number  int
	Text    string // empty if TooLong
	TooLong bool
	Unended bool // The file stops without a newline.
}

// Decode turns r into UTF-8 if it has a byte order mark, and leaves its bytes alone if not.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Lines yields the lines of r, and stops after an error. A line of more than limit bytes is
// yielded as TooLong as soon as that is known, and the rest of it is passed over, not kept.
func Lines(r io.Reader, limit int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		in := bufio.NewReader(&newlines{in: Decode(r)})
		var text []byte
		for number, skipping := 1, false; ; {
			part, err := in.ReadSlice('\n')
			partial := errors.Is(err, bufio.ErrBufferFull)
			ended := errors.Is(err, io.EOF)
			if err != nil && !partial && !ended {
				yield(Line{Number: number}, err)
				return
			}
			if !skipping {
				text = append(text, part...)
				bare := bytes.TrimSuffix(text, []byte("\n"))
				skipping = len(bare) > limit
				if skipping && !yield(Line{Number: number, TooLong: true}, nil) {
					return
				}
				whole := !skipping && !partial && len(text) > 0
				if whole && !yield(Line{Number: number, Text: string(bare), Unended: ended}, nil) {
					return
				}
			}
			if ended {
				return
			}
			if !partial {
				number++
				skipping = false
				text = text[:0]
			}
		}
	}
}

// newlines turns CRLF and a lone CR into LF. A Read never waits to see what follows a CR.
type newlines struct {
	in      io.Reader
	afterCR bool
}

func (r *newlines) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	kept := p[:0]
	for _, b := range p[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !r.afterCR {
			kept = append(kept, b)
		}
		r.afterCR = b == '\r'
	}
	return len(kept), err
}
