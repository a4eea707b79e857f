package jsonout

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// jsonBytes is a key, a value or anything else that a user typed. It is a JSON string if it is
// UTF-8, and {"base64": ...} if not, so that no byte is lost.
type jsonBytes string

func bytesOf(s string) jsonBytes { return jsonBytes(s) }

func (b jsonBytes) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	w := bufio.NewWriterSize(&out, 64)
	b.write(w)
	err := w.Flush()
	return out.Bytes(), err
}

func (b jsonBytes) write(w *bufio.Writer) {
	if utf8.ValidString(string(b)) {
		w.WriteByte('"')
		writeEscaped(w, string(b))
		w.WriteByte('"')
		return
	}
	w.WriteString(`{"base64":"`)
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	_, _ = io.Copy(encoder, strings.NewReader(string(b))) // a failure stays in w
	encoder.Close()
	w.WriteString(`"}`)
}

// writeEscaped writes the inside of a JSON string. Unlike encoding/json it makes no copy, and it
// escapes DEL and the C1 controls too, which a terminal would act on.
func writeEscaped(w *bufio.Writer, s string) {
	const hex = "0123456789abcdef"
	done := 0
	for at, r := range s {
		if r != '"' && r != '\\' && !unicode.IsControl(r) {
			continue
		}
		w.WriteString(s[done:at])
		done = at + utf8.RuneLen(r)
		if i := strings.IndexRune("\"\\\n\r\t", r); i >= 0 {
			w.WriteByte('\\')
			w.WriteByte(`"\nrt`[i])
		} else {
			w.WriteString(`\u00`)
			w.WriteByte(hex[r>>4])
			w.WriteByte(hex[r&15])
		}
	}
	w.WriteString(s[done:])
}

// A nullable is null where the engine has a zero for "none".
type nullable[T any] = *T

func orNull[T comparable](value T) nullable[T] {
	if value == *new(T) {
		return nil
	}
	return &value
}

// each converts a list, and gives [] rather than null for an empty one.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// ifAny converts something that may be missing.
func ifAny[From, To any](value *From, convert func(From) To) nullable[To] {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}
