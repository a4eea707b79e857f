// Package jsonbytes writes what a user typed into JSON, losing no byte and letting no control
// character reach a terminal. Text is one such string, and Indented writes a whole report.
package jsonbytes

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is a key, a value or anything else that a user typed. Valid UTF-8 becomes a JSON string, and
// anything else {"base64": ...}, so that no byte is lost.
type Text string

// MarshalJSON implements json.Marshaler.
func (b Text) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	w := bufio.NewWriterSize(&out, 64)
	b.Write(w)
	err := w.Flush()
	return out.Bytes(), err
}

// Write writes the Text as JSON. A failure stays in w, and comes out of its Flush.
func (b Text) Write(w *bufio.Writer) {
	if utf8.ValidString(string(b)) {
		w.WriteByte('"')
		WriteEscaped(w, string(b))
		w.WriteByte('"')
		return
	}
	w.WriteString(`{"base64":"`)
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	_, _ = io.Copy(encoder, strings.NewReader(string(b))) // A failure stays in w.
	encoder.Close()
	w.WriteString(`"}`)
}

// WriteEscaped writes the inside of a JSON string. Unlike encoding/json, WriteEscaped makes no
// copy, and escapes DEL and the C1 controls too, which a terminal would act on.
func WriteEscaped(w *bufio.Writer, s string) {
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

// unescaped are the controls that encoding/json leaves as they are, and a terminal would act on.
var unescaped = regexp.MustCompile(`[\x{7f}-\x{9f}]`)

// Indented is a report as JSON, with a last newline and no control character in any string.
// The report must hold nothing that JSON cannot, such as a NaN.
func Indented[Report any](report Report) string {
	encoded, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		panic(err)
	}
	escape := func(control string) string { return fmt.Sprintf(`\u%04x`, []rune(control)[0]) }
	return unescaped.ReplaceAllStringFunc(string(encoded), escape) + "\n"
}
