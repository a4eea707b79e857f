package server

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"keyfall/internal/redis/rediscli"
)

// A protocolError is a frame that cannot be read, in Redis's words where it has any.
type protocolError string

func (e protocolError) Error() string { return "ERR Protocol error: " + string(e) }

// A web page can make a browser send anything to a local port, but only after an opening like
// one of these: an HTTP request line, its Host header, or the start of a TLS handshake.
var (
	fromBrowser = regexp.MustCompile(`(?i)^(post\s|host:|connect\s|\S+\s+(/|\*|https?://)\S*\s+HTTP/\d|\x16\x03)`)
	errBrowser  = errors.New("a browser's request")
)

// A decoder reads the commands that a client sends.
type decoder struct{ in *bufio.Reader }

func newDecoder(r io.Reader) decoder { return decoder{bufio.NewReaderSize(r, maxInlineBytes)} }

// next returns the words of the next command, of which there is at least one.
func (d decoder) next() (words []string, err error) {
	for len(words) == 0 && err == nil {
		var first []byte
		first, err = d.in.Peek(1)
		if err == nil && first[0] == '*' {
			words, err = d.array()
		} else if err == nil {
			words, err = d.inline()
		}
	}
	return words, err
}

// line reads up to a newline. The result is good only until the next read.
func (d decoder) line(tooLong protocolError) ([]byte, error) {
	line, err := d.in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		return nil, tooLong
	}
	return line, err
}

// inline reads a command that is one line of words, as telnet sends it.
func (d decoder) inline() ([]string, error) {
	line, err := d.line("too big inline request")
	if err != nil {
		return nil, err
	}
	if fromBrowser.Match(line) {
		return nil, errBrowser
	}
	words, err := rediscli.Split(string(line))
	if err != nil {
		return nil, protocolError("unbalanced quotes in request")
	}
	return words, nil
}

// array reads a command that is an array of bulk strings, as client libraries send it.
func (d decoder) array() ([]string, error) {
	header, err := d.line("too big mbulk count string")
	if err != nil {
		return nil, err
	}
	count, ok := length(header)
	if !ok || count > maxArguments {
		return nil, protocolError("invalid multibulk length")
	}
	// The header is only a claim, so the words get room as they come.
	words := make([]string, 0, min(max(count, 0), 16))
	for room := maxCommandBytes; len(words) < count; {
		word, err := d.bulk(room)
		if err != nil {
			return nil, err
		}
		words = append(words, word)
		room -= len(word)
	}
	return words, nil
}

// bulk reads one bulk string, which may take room bytes at most.
func (d decoder) bulk(room int) (string, error) {
	header, err := d.line("too big bulk count string")
	if err != nil {
		return "", err
	}
	if header[0] != '$' {
		return "", protocolError("expected '$', got '" + string(header[:1]) + "'")
	}
	size, ok := length(header)
	if !ok || size < 0 || size > maxArgumentBytes {
		return "", protocolError("invalid bulk length")
	}
	if size > room {
		return "", protocolError("keyfall's limit on bytes in a command is " + strconv.Itoa(maxCommandBytes))
	}
	word, err := d.take(size)
	if err != nil {
		return "", err
	}
	end, err := d.in.Peek(2)
	if err != nil {
		return "", err
	}
	if string(end) != "\r\n" {
		return "", protocolError("a bulk string is longer than its length says")
	}
	_, err = d.in.Discard(2)
	return word, err
}

// take reads n bytes, holding no more memory than has arrived.
func (d decoder) take(n int) (string, error) {
	if n <= d.in.Size() {
		word, err := d.in.Peek(n)
		_, _ = d.in.Discard(len(word))
		return string(word), err
	}
	var word strings.Builder
	_, err := io.CopyN(&word, d.in, int64(n))
	return word.String(), err
}

// length reads a header such as "$5\r\n". Like Redis, length allows no plus sign and no leading zero.
func length(header []byte) (int, bool) {
	digits, ended := bytes.CutSuffix(header[1:], []byte("\r\n"))
	n, err := strconv.Atoi(string(digits))
	var canonical [24]byte
	return n, ended && err == nil && bytes.Equal(strconv.AppendInt(canonical[:0], int64(n), 10), digits)
}
