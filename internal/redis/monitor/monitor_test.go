package monitor

import (
	"errors"
	"reflect"
	"testing"
)

// The plain and the quoted line are as redis-cli 8.8.0 printed them, but for the client.
const (
	plain  = `1798303213.710024 [3 [::1]:5000] "set" "a\"b,\xe4\xb8\xad" "x\\y"`
	quoted = `"1798303213.710024 [3 [::1]:5000] \"set\" \"a\\\"b,\\xe4\\xb8\\xad\" \"x\\\\y\""`
)

func TestEveryFormGivesTheSameLine(t *testing.T) {
	want := Line{1798303213_710024, 3, "[::1]:5000", []string{"set", `a"b,中`, `x\y`}}
	for _, line := range []string{plain, "+" + plain + "\r", quoted, "  " + plain} {
		if got, err := Parse(line); err != nil || !reflect.DeepEqual(got, want) || !Begins(line) || got.Millis() != 1798303213_710 {
			t.Errorf("%s gives %+v, %v", line, got, err)
		}
	}
}

func TestBrokenLinesNameTheCause(t *testing.T) {
	for line, want := range map[string]error{
		"OK": ErrForm, `"GET" "a"`: ErrForm, "1.5 [0 lua]": ErrForm,
		plain[:len(plain)-1]: ErrQuotes, quoted[:len(quoted)-1]: ErrQuotes, plain + " " + plain: ErrQuotes,
		`1.5 [16 lua] "GET" "a"`: DatabaseError("16"),
	} {
		if _, err := Parse(line); !errors.Is(err, want) {
			t.Errorf("%s gives %v, want %v", line, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(plain)
	f.Add(quoted)
	f.Fuzz(func(t *testing.T, line string) {
		if got, err := Parse(line); err == nil && (len(got.Words) == 0 || !Begins(line)) {
			t.Errorf("%q gives %+v", line, got)
		}
	})
}
