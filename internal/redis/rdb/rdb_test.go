package rdb

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
)

// A transcript is all that was read, as text.
type transcript struct{ strings.Builder }

func (t *transcript) Begin(_ *Header, k *Key) {
	fmt.Fprintf(t, "%d %s %s %d:", k.DB, k.Type, k.Name, k.Deadline)
}

func (t *transcript) Element(e *Element) {
	fmt.Fprintf(t, " %s", e.Text)
	if len(e.Value) > 0 {
		fmt.Fprintf(t, "=%s", e.Value)
	} else if e.Score != 0 {
		fmt.Fprintf(t, "=%g", e.Score)
	}
}

func (t *transcript) Block(Block) {}

func (t *transcript) End(*Key) error { return nil }

func read(file string) (string, error) {
	var t transcript
	_, err := Read(strings.NewReader(file), &t)
	return t.String(), err
}

func str(s string) string { return string(byte(len(s))) + s }

func zipped(items string) string {
	return str(string(byte(len(items)+11)) + "\x00\x00\x00" + "\x00\x00\x00\x00\x00\x00" + items + "\xff")
}

// No server that is still to be had writes these, so they are put together here.
var oldForms = map[string]string{
	"0 list k 0: a -2":                   "\x01\x01k\x02\x01a\xc0\xfe",
	"0 zset k 0: a=1.5 b=+Inf":           "\x03\x01k\x02\x01a\x031.5\x01b\xfe",
	"0 hash k 0: f=vv g=w":               "\x09\x01k" + str("\x02\x01f\x02\x01vv?\x01g\x01\x00w\xff"),
	"0 list k 0: ab 12 -3 -300 70000":    "\x0a\x01k" + zipped("\x00\x02ab\x04\xfd\x02\xfe\xfd\x03\xc0\xd4\xfe\x04\xf0\x70\x11\x01"),
	"0 zset k 0: a=2":                    "\x0c\x01k" + zipped("\x00\x01a\x03\xf3"),
	"0 set k 0: -1 5":                    "\x0b\x01k" + str("\x02\x00\x00\x00\x02\x00\x00\x00\xff\xff\x05\x00"),
	"7 string k 1700000000000: abababab": "\xfe\x07\xfd\x00\xf1\x53\x65\x00\x01k\xc3\x05\x08\x01ab\x80\x01",
	"0 AAAAAAAAB k 0:":                   "\xf7\x01\x02\x02\x00" + "\x07\x01k\x81\x00\x00\x00\x00\x00\x00\x04\x00\x02\x09\x05\x02hi\x0412345678\x00",
}

func TestOldFormsAndModules(t *testing.T) {
	for want, body := range oldForms {
		if got, err := read("REDIS0003" + body + "\xff"); got != want || err != nil {
			t.Errorf("read %q and %v, want %q", got, err, want)
		}
	}
}

func sample(t testing.TB) []byte {
	file, err := os.ReadFile("../dump/sample.rdb")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestNoCutOrChangeGoesUnseen(t *testing.T) {
	file := sample(t)
	for at := 0; at < len(file); at += 1 + min(at, len(file)-at)/2 {
		changed := bytes.Clone(file)
		changed[at] ^= 0x40
		for _, broken := range [][]byte{file[:at], changed} {
			_, err := read(string(broken))
			if cause, ok := errors.AsType[*Error](err); !ok || cause.Offset > int64(len(broken)) {
				t.Errorf("broken at %d, with %d bytes: %v", at, len(broken), err)
			}
		}
	}
}

func TestBytesMayArriveInAnyPieces(t *testing.T) {
	var slowly transcript
	_, err := Read(iotest.OneByteReader(bytes.NewReader(sample(t))), &slowly)
	if whole, _ := read(string(sample(t))); err != nil || slowly.String() != whole {
		t.Errorf("read %d bytes of %d: %v", slowly.Len(), len(whole), err)
	}
}

func TestALengthTakesNoMemory(t *testing.T) {
	const huge = "\x80\x1f\x00\x00\x00"
	for _, body := range []string{"\x00" + huge, "\x00\x01k\xc3\x01" + huge + "\x00", "\x01\x01k" + huge, "\x0f\x01k" + huge} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read("REDIS0009" + body)
		runtime.ReadMemStats(&after)
		if err == nil || after.TotalAlloc-before.TotalAlloc > 2<<20 {
			t.Errorf("%q took %d bytes: %v", body, after.TotalAlloc-before.TotalAlloc, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, body := range oldForms {
		f.Add("REDIS0003" + body + "\xff")
	}
	for kind := range len(encodings) {
		f.Add("REDIS0014" + string(byte(kind)) + "\x01k\x01\x07\x07\x00\x00\x00\x00\x00\xff")
	}
	f.Add(string(sample(f)[:600]))
	f.Fuzz(func(t *testing.T, file string) {
		_, err := read(file)
		if cause, ok := errors.AsType[*Error](err); err != nil && (!ok || cause.Offset > int64(len(file))) {
			t.Errorf("the error is %v", err)
		}
	})
}
