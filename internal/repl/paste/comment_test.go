package paste_test

import (
	"testing"

	"keyfall/internal/repl/paste"
)

func TestACommentIsCutOff(t *testing.T) {
	for _, c := range []struct{ command, gap, comment string }{
		{"GET k", " ", "# the value"},
		{"GET k", "\t", "// the value"},
		{"LLEN l", "\u3000", "#长度"},
		{"GET k", "\u00a0", "# from a web page"},
		{"RPUSH l a", "   ", "# don't"},
		{`ECHO "a # b"`, " ", "# c"},
		{"SADD s a #go #rust", " ", "# two tags"},
		{"SORT l GET #", " ", "# the element itself"},
		{"CONFIG SET hz 5", " ", "# five"},
		{"XADD s * f v", " ", "# not modelled"},
	} {
		line := c.command + c.gap + c.comment
		if command, comment := paste.CutComment(line); command != c.command || comment != c.comment {
			t.Errorf("%q gave %q and %q", line, command, comment)
		}
	}
}

func TestAMarkerThatIsAnArgumentStays(t *testing.T) {
	for _, line := range []string{
		"", "GET #", "SET # //cdn", "SET colour #fff", "SET url http://example.org/#top", "SADD s a #go",
		"SORT l GET # GET name:*", `SET k "a # b"`, "SET k 'a // b'", `SET k "open # quote`,
	} {
		if command, comment := paste.CutComment(line); command != line || comment != "" {
			t.Errorf("%q gave %q and %q", line, command, comment)
		}
	}
}
