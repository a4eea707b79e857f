package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"strings"
	"testing"
)

// The tests in site.test.mjs run the real program after it is packed.

func sized(content string) string { return string(appendSized(nil, []byte(content))) }

// file makes a module that imports function 0, and has the other sections as given.
func file(signatures, exports, table, bodies, data string) []byte {
	return module{
		{importSection, []byte("\x01\x02go\x01f\x00\x00")},
		{functionSection, []byte(signatures)},
		{exportSection, []byte(exports)},
		{elementSection, []byte("\x01\x00\x41\x80\x20\x0b" + table)},
		{codeSection, []byte(bodies)},
		{dataSection, []byte(data)},
		{customSection, []byte("\x09producers")},
	}.bytes()
}

func TestFunctionsAreSortedAndDataIsJoined(t *testing.T) {
	// Each operand has the byte of a call in it, and must stay.
	const noCalls = "\x01\x10\x7e" + // sixteen locals
		"\x42\x90\x90\x90\x90\x90\x90\x90\x90\x90\x7f" + // i64.const
		"\x44\x10\x01\x10\x01\x10\x01\x10\x01" + // f64.const
		"\x43\x10\x01\x10\x01" + // f32.const
		"\x0e\x02\x10\x10\x10" + // br_table
		"\x29\x03\x10" + // i64.load
		"\x11\x10\x00" + // call_indirect
		"\xfc\x0a\x00\x00\xfc\x0b\x00\xfc\x06" // memory.copy, memory.fill, trunc_sat
	got := pack(file(
		"\x02\x05\x06",
		"\x02\x03run\x00\x01\x03mem\x02\x01",
		"\x02\x01\x02",
		"\x02"+sized(noCalls+"\x10\x82\x00\x0b")+sized("\x00\x10\x00\x10\x01\x0b"),
		"\x02\x00\x41\x02\x0b\x02ab\x00\x41\x07\x0b\x01c",
	))
	want := file(
		"\x02\x06\x05",
		"\x02\x03run\x00\x02\x03mem\x02\x01",
		"\x02\x02\x01",
		"\x02"+sized("\x00\x10\x00\x10\x02\x0b")+sized(noCalls+"\x10\x01\x0b"),
		"\x01\x00\x41\x00\x0b"+sized("\x00\x00ab\x00\x00\x00c"),
	)
	if !bytes.Equal(got, want) {
		t.Errorf("got\n% x\nwant\n% x", got, want)
	}
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	with := func(body, data string) []byte {
		return file("\x01\x00", "\x00", "\x00", "\x01"+sized(body), data)
	}
	sound := with("\x00\x0b", "\x00")
	for why, input := range map[string][]byte{
		"in place of 00 61 73 6d": []byte("<!doctype html>"),
		"cut short":               sound[:len(sound)-1],
		"there is no section":     []byte(header),
		"cannot keep section 0":   []byte(string(sound) + "\x00\x05\x04name"),
		"cannot keep section 8":   []byte(string(sound) + "\x08\x01\x01"),
		"unknown opcode 0x12":     with("\x00\x12\x01\x0b", "\x00"), // return_call
		"unknown opcode 0xfc 8":   with("\x00\xfc\x08\x00\x00\x0b", "\x00"),
		"in place of 00 41":       with("\x00\x0b", "\x01\x01\x01a"), // a passive segment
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
