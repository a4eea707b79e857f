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
// keys wait behind the line. The keyboard hands the keys to the editor one at a time.
type keyboard struct {
	mu      sync.Mutex
	arrived sync.Cond
	keys    deque.Deque[keystroke]
	ended   bool
	stop    context.CancelFunc // If work is running, Ctrl-C calls stop.

	burst []byte      // This text is held back, since it may be a paste.
	pause *time.Timer // The timer ends the burst.

	last   rune                    // The latest key that the editor has read.
	pastes deque.Deque[pastedText] // The text of each pasteKey that the editor has read.
}

// A keystroke is a key that waits for the editor.
type keystroke struct {
	key    rune
	pasted pastedText // Only a pasteKey has text.
}

// A pastedText is what a pasteKey stands for.
type pastedText struct {
	prompt.Line
	whole bool // The text is a whole line, so Enter follows.
}

func newKeyboard(terminal io.Reader) *keyboard {
	k := new(keyboard)
	k.arrived.L = &k.mu
	k.pause = time.AfterFunc(time.Hour, func() { k.press() })
	go k.listen(bufio.NewReader(terminal))
	return k
}

// listen sorts the terminal's input into pastes, escape sequences, text and other keys.
func (k *keyboard) listen(in *bufio.Reader) {
	defer k.Close()
	var previous rune
	for {
		key, _, err := in.ReadRune()
		switch {
		case err != nil:
			return
		case key == ansi.ESC:
			k.readEscape(in)
		case key == ctrlC:
			k.interrupt()
		case key == '\n' && previous == '\r', key == 0, key == pasteKey:
			// CR LF is one Enter, and the other two keys have meanings of their own to the editor.
		case key == '\t', key == '\r', key == '\n', !unicode.IsControl(key):
			k.hold(key)
		default:
			k.press(keystroke{key: key})
		}
		previous = key
	}
}

// readEscape takes what follows an ESC.
func (k *keyboard) readEscape(in *bufio.Reader) {
	if skip(in, ansi.BracketedPasteStart[1:]) {
		k.press(strokes(prompt.Bracketed(readPaste(in)))...)
		return
	}
	if !k.translate(in) {
		k.passEscape(in)
	}
}

// otherKeys are escape sequences that readline does not know, with keys of the same effect: Home
// and End as tmux and rxvt send them, and Ctrl with an arrow.
var otherKeys = map[string]string{
	"[1~": "\x01", "[7~": "\x01", "[4~": "\x05", "[8~": "\x05", "[1;5D": "\x1bb", "[1;5C": "\x1bf",
}

// translate takes one of otherKeys if it comes next, and says whether one did.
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

// passEscape passes on a whole escape sequence, so that its letters are not taken for the start of a paste.
func (k *keyboard) passEscape(in *bufio.Reader) {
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
		opensSequence := first && (key == '[' || key == 'O')
		isParameter := !first && key < '@'
		if !opensSequence && !isParameter {
			return
		}
	}
}

// skip passes over text if it comes next. It waits only while what has come could still be the text.
func skip(in *bufio.Reader, text string) bool {
	for n := 1; n <= len(text); n++ {
		if next, _ := in.Peek(n); string(next) != text[:n] {
			return false
		}
	}
	_, _ = in.Discard(len(text))
	return true
}

// readPaste reads to the end of a bracketed paste.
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
		pasted := pastedText{Line: line, whole: true}
		all = append(all, keystroke{key: pasteKey, pasted: pasted}, keystroke{key: '\r'})
	}
	if p.Rest != "" {
		pasted := pastedText{Line: prompt.Line{Text: p.Rest, Source: prompt.Pasted}}
		all = append(all, keystroke{key: pasteKey, pasted: pasted})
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

// onInterrupt has Ctrl-C call stop. With nil, Ctrl-C goes to the editor.
func (k *keyboard) onInterrupt(stop context.CancelFunc) {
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

func (k *keyboard) nextPaste() pastedText {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.pastes.PopFront()
}
