package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"strings"
	"testing"
)

// The site's tests run the real program after it is packed.

func sized(content string) string { return string(appendSized(nil, []byte(content))) }

// file makes a module of some code and some data.
func file(data string) []byte {
	const codeSection = 10
	return module{{codeSection, []byte("\x01" + sized("\x00\x0b"))}, {dataSection, []byte(data)}}.bytes()
}

func TestDataIsJoined(t *testing.T) {
	got := pack(file("\x02\x00\x41\x02\x0b\x02ab\x00\x41\x07\x0b\x01c"))
	want := file("\x01\x00\x41\x00\x0b" + sized("\x00\x00ab\x00\x00\x00c"))
	if !bytes.Equal(got, want) {
		t.Errorf("got\n% x\nwant\n% x", got, want)
	}
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	sound := file("\x00")
	for why, input := range map[string][]byte{
		"in place of 00 61 73 6d": []byte("<!doctype html>"),
		"cut short":               sound[:len(sound)-1],
		"there is no section":     []byte(header),
		"cannot keep section 12":  []byte(string(sound) + "\x0c\x01\x01"),
		"in place of 00 41":       file("\x01\x01\x01a"), // This segment is passive.
	} {
		t.Run(why, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, why) {
					t.Errorf("got %s", got)
				}
			}()
			pack(input)
		})
	}
}
