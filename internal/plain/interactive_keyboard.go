package plain

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/gammazero/deque"
)

const (
	ctrlC = '\x03'
	// pasteKey stands for a piece of pasted text. It is a control byte that no key is bound to.
	pasteKey = '\x1c'
	// burst is how many characters in a row show that the rest is pasted, on a terminal that does
	// not mark its pastes. It is longer than any key's escape sequence.
	burst = 32
)

// A keyboard reads the terminal all the time, so that Ctrl-C is seen while a line runs and other
// keys wait behind it. It hands them to the editor one at a time.
type keyboard struct {
	mu      sync.Mutex
	arrived sync.Cond
	keys    deque.Deque[keystroke]
	ended   bool
	stop    context.CancelFunc // the work that Ctrl-C ends, if any

	last   rune                // that the editor has read
	run    int                 // printable characters that it has read in a row
	pastes deque.Deque[string] // for the pasteKeys that it has read
}

type keystroke struct {
	key    rune
	pasted string
}

func newKeyboard(terminal io.Reader) *keyboard {
	k := new(keyboard)
	k.arrived.L = &k.mu
	go k.listen(bufio.NewReader(terminal))
	return k
}

func (k *keyboard) listen(in *bufio.Reader) {
	defer k.Close()
	for previous := rune(0); ; {
		key, _, err := in.ReadRune()
		switch {
		case err != nil:
			return
		case key == ansi.ESC && skip(in, ansi.BracketedPasteStart[1:]):
			k.paste(readPaste(in))
		case key == ansi.ESC && k.translate(in):
		case key == ctrlC:
			k.interrupt()
		case key == '\n' && previous == '\r', key == 0, key == pasteKey:
		default:
			k.press(keystroke{key: key})
		}
		previous = key
	}
}

// otherKeys are escape sequences that readline does not know, with keys of the same effect: Home
// and End as tmux and rxvt send them, and Ctrl with an arrow.
var otherKeys = map[string]string{
	"[1~": "\x01", "[7~": "\x01", "[4~": "\x05", "[8~": "\x05", "[1;5D": "\x1bb", "[1;5C": "\x1bf",
}

func (k *keyboard) translate(in *bufio.Reader) bool {
	for sequence, keys := range otherKeys {
		if skip(in, sequence) {
			for _, key := range keys {
				k.press(keystroke{key: key})
			}
			return true
		}
	}
	return false
}

// skip passes over text if it comes next. It waits only while what has come could still be it.
func skip(in *bufio.Reader, text string) bool {
	for n := 1; n <= len(text); n++ {
		if next, _ := in.Peek(n); string(next) != text[:n] {
			return false
		}
	}
	_, _ = in.Discard(len(text))
	return true
}

func readPaste(in *bufio.Reader) string {
	var text strings.Builder
	for {
		b, err := in.ReadByte()
		if err != nil || b == ansi.ESC && skip(in, ansi.BracketedPasteEnd[1:]) {
			return text.String()
		}
		text.WriteByte(b)
	}
}

// paste enters each line of a block. Text with no line break is only typed. Blank lines are
// dropped, since in a lesson Enter alone would move on.
func (k *keyboard) paste(block string) {
	block = strings.NewReplacer("\r", "\n", "\ufeff", "").Replace(block)
	if !strings.Contains(block, "\n") {
		k.press(keystroke{pasteKey, block})
		return
	}
	for line := range strings.SplitSeq(block, "\n") {
		if strings.TrimSpace(line) != "" {
			k.press(keystroke{pasteKey, line})
			k.press(keystroke{key: '\r'})
		}
	}
}

func (k *keyboard) press(stroke keystroke) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.keys.PushBack(stroke)
	k.arrived.Signal()
}

// interrupt forgets what was typed ahead, as a terminal does, and stops the work or the line.
func (k *keyboard) interrupt() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.keys.Clear(); k.stop != nil {
		k.stop()
		return
	}
	k.keys.PushBack(keystroke{key: ctrlC})
	k.arrived.Signal()
}

// interrupts has Ctrl-C call stop or, if that is nil, go to the editor.
func (k *keyboard) interrupts(stop context.CancelFunc) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stop = stop
}

// Read gives one key.
func (k *keyboard) Read(p []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for k.keys.Len() == 0 && !k.ended {
		k.arrived.Wait()
	}
	if k.ended {
		return 0, io.EOF
	}
	stroke := k.keys.PopFront()
	if k.run++; !unicode.IsPrint(stroke.key) {
		k.run = 0
	}
	// The editor copies its line for each key, so a long one is given to it in one piece.
	if k.run > burst && k.keys.Len() > burst {
		text := []rune{stroke.key}
		for k.keys.Len() > 0 && unicode.IsPrint(k.keys.Front().key) {
			text = append(text, k.keys.PopFront().key)
		}
		stroke = keystroke{pasteKey, string(text)}
	}
	if k.last = stroke.key; stroke.key == pasteKey {
		k.pastes.PushBack(stroke.pasted)
	}
	return utf8.EncodeRune(p, stroke.key), nil
}

// Close ends the input.
func (k *keyboard) Close() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.ended = true
	k.arrived.Signal()
	return nil
}

func (k *keyboard) lastKey() rune {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.last
}

func (k *keyboard) nextPaste() string {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.pastes.PopFront()
}
