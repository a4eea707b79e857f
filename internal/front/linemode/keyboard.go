package linemode

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/gammazero/deque"

	"keyfall/internal/front/prompt"
)

const (
	ctrlC = '\x03'
	// pasteKey stands for a piece of pasted text. It is a control byte that no key is bound to.
	pasteKey = '\x1c'
)

// A keyboard reads the terminal all the time, so that Ctrl-C is seen while a line runs and other
// keys wait behind it. It hands them to the editor one at a time.
type keyboard struct {
	mu      sync.Mutex
	arrived sync.Cond
	keys    deque.Deque[keystroke]
	ended   bool
	stop    context.CancelFunc // the work that Ctrl-C ends, if any

	burst []byte      // text that is held back, since it may be a paste
	pause *time.Timer // ends the burst

	last   rune               // that the editor has read
	pastes deque.Deque[piece] // for the pasteKeys that it has read
}

type keystroke struct {
	key    rune
	pasted piece
}

// A piece is what a pasteKey stands for.
type piece struct {
	prompt.Line
	whole bool // Enter follows it
}

func newKeyboard(terminal io.Reader) *keyboard {
	k := new(keyboard)
	k.arrived.L = &k.mu
	k.pause = time.AfterFunc(time.Hour, func() { k.press() })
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
			k.press(strokes(prompt.Bracketed(readPaste(in)))...)
		case key == ansi.ESC && k.translate(in):
		case key == ansi.ESC:
			k.escape(in)
		case key == ctrlC:
			k.interrupt()
		case key == '\n' && previous == '\r', key == 0, key == pasteKey:
		case key == '\t', key == '\r', key == '\n', !unicode.IsControl(key):
			k.hold(key)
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

// escape passes on a whole escape sequence, lest its letters be taken for the start of a paste.
func (k *keyboard) escape(in *bufio.Reader) {
	k.press(keystroke{key: ansi.ESC})
	for first := true; ; first = false {
		key, _, err := in.ReadRune()
		if err != nil {
			return
		}
		if unicode.IsControl(key) {
			_ = in.UnreadRune()
			return
		}
		k.press(keystroke{key: key})
		if opens, parameter := key == '[' || key == 'O', key < '@'; first && !opens || !first && !parameter {
			return
		}
	}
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

// strokes are the keys that enter each line of a paste, and type its rest.
func strokes(p prompt.Paste) []keystroke {
	var all []keystroke
	for _, line := range p.Lines {
		all = append(all, keystroke{pasteKey, piece{line, true}}, keystroke{key: '\r'})
	}
	if p.Rest != "" {
		all = append(all, keystroke{pasteKey, piece{prompt.Line{Text: p.Rest, Source: prompt.Pasted}, false}})
	}
	return all
}

// hold adds a key to the burst.
func (k *keyboard) hold(key rune) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.burst = utf8.AppendRune(k.burst, key)
	k.pause.Reset(prompt.Pause(len(k.burst)))
}

// press ends the burst, and puts more keys behind it.
func (k *keyboard) press(more ...keystroke) {
	k.mu.Lock()
	defer k.mu.Unlock()
	paste, keys := prompt.Unbracketed(string(k.burst))
	k.burst = nil
	all := strokes(paste)
	for _, key := range keys {
		all = append(all, keystroke{key: key})
	}
	for _, stroke := range append(all, more...) {
		k.keys.PushBack(stroke)
	}
	k.arrived.Signal()
}

// interrupt forgets what was typed ahead, as a terminal does, and stops the work or the line.
func (k *keyboard) interrupt() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.burst = nil
	k.keys.Clear()
	if k.stop != nil {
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
	k.last = stroke.key
	if stroke.key == pasteKey {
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

func (k *keyboard) nextPaste() piece {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.pastes.PopFront()
}
