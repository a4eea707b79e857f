package server

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"keyfall/engine"
)

func frame(words ...string) string {
	items := make([]engine.Reply, len(words))
	for i, word := range words {
		items[i] = engine.Bulk(word)
	}
	return string(resp2.encode(nil, engine.Array(items...)))
}

func decodeAll(r io.Reader) (commands [][]string, err error) {
	for d := newDecoder(r); ; {
		words, err := d.next()
		if err != nil {
			return commands, err
		}
		commands = append(commands, words)
	}
}

func TestCommandsSurviveTheWireInAnyPieces(t *testing.T) {
	word := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
	rapid.Check(t, func(t *rapid.T) {
		sent := rapid.SliceOfN(rapid.SliceOfN(word, 1, 5), 1, 5).Draw(t, "commands")
		var wire strings.Builder
		for _, words := range sent {
			wire.WriteString(frame(words...))
		}
		got, err := decodeAll(iotest.OneByteReader(strings.NewReader(wire.String())))
		if !errors.Is(err, io.EOF) || !slices.EqualFunc(got, sent, slices.Equal) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestALengthHeaderReservesNothing(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := decodeAll(strings.NewReader("*1000000\r\n$67108864\r\nabc"))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, io.EOF) || taken > 1<<20 {
		t.Errorf("took %d bytes, and ended with %v", taken, err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{
		frame("SET", "a", "1"), "GET a\r\n", "*0\r\n*-1\r\n\r\n", "*\r\n", "*\n", "*1\r\n\n", "*1\r\n$-1\r\n",
		"*1\r\n$1\r\nab\r\n", "*9223372036854775808\r\n", "\"open\n", "POST / HTTP/1.1\r\n", "*1\r\n\r\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, wire []byte) {
		commands, err := decodeAll(bytes.NewReader(wire))
		for _, words := range commands {
			if len(words) == 0 {
				t.Error("a command has no name")
			}
			if again, _ := decodeAll(strings.NewReader(frame(words...))); len(again) != 1 || !slices.Equal(again[0], words) {
				t.Errorf("%q came back as %q", words, again)
			}
		}
		if reply := resp2.encode(nil, engine.Error(err.Error())); bytes.IndexAny(reply, "\r\n") != len(reply)-2 {
			t.Errorf("the error %q is more than one line", reply)
		}
	})
}
