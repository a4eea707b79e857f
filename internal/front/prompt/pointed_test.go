package prompt

import (
	"strings"
	"testing"

	"keyfall/internal/repl"
	"keyfall/internal/text/styled"
)

func TestTheCommandThatIsPointedAt(t *testing.T) {
	session := repl.New(repl.Options{Start: func() int64 { return 1e12 }})
	session.Run(t.Context(), "SET user:1 a", func(repl.Result) {})
	for _, c := range []struct {
		role           styled.Role
		text, at, want string
	}{
		{styled.Code, "    SET user:1 Tom EX 60", "Tom", "SET user:1 Tom EX 60"},
		{styled.Code, ":demo expiry", "expiry", ":demo expiry"},
		{styled.Code, ":load FILE", "FILE", ":load FILE"},
		{styled.Code, "help", "help", "help"},
		{styled.Code, ":hint :solution", "solution", ":solution"},
		{styled.Code, "SET long yyyy…", "long", ""},
		{styled.Code, `SET long \xe2\x80`, "long", ""},
		{styled.Dim, "Turn the cycle off: DEBUG SET-ACTIVE-EXPIRE 0", "DEBUG", "DEBUG SET-ACTIVE-EXPIRE 0"},
		{styled.Dim, "Turn the cycle off: DEBUG SET-ACTIVE-EXPIRE 0", "cycle", ""},
		{styled.Dim, "The reason: GET finds no such key", "finds", ""},
		{styled.Code, "TTL", "TTL", ""},
		{styled.Code, "user:1", "user", ""},
		{styled.Normal, "GET user:1", "GET", ""},
		{styled.Warn, "A dead key stays. See :lesson lazy.", "lazy", ":lesson lazy"},
		{styled.Warn, "A dead key stays. See :lesson lazy.", "See", ""},
		{styled.Warn, "参见 :lesson lazy。", "lesson", ":lesson lazy"},
		{styled.Dim, "想重新开始，请输入 :reset", "reset", ":reset"},
		{styled.Dim, ":why user:1 tells more, and :skip 5s waits", "why", ":why user:1"},
		{styled.Dim, ":why user:1 tells more, and :skip 5s waits", "5s", ":skip 5s"},
		{styled.Dim, ":why user:1 tells more, and :skip 5s waits", "tells", ""},
		{styled.Dim, ":keys alone shows them all", "keys", ":keys"},
		{styled.Dim, "cart:keys and *:reset are names", "keys", ""},
		{styled.Dim, "cart:keys and *:reset are names", "reset", ""},
		{styled.Dim, "see :nothing", "nothing", ""},
	} {
		// Each width wraps the text in other places, and the answer must not depend on that.
		for width := 9; width < 50; width++ {
			for _, row := range styled.Of(c.role, c.text).Wrap(width, 0) {
				offset := strings.Index(row.String(), c.at)
				if offset < 0 {
					continue
				}
				if got := CommandAt(session, row[0], offset); got != c.want {
					t.Fatalf("%q in the row %q of %q gives %q, want %q", c.at, row, c.text, got, c.want)
				}
			}
		}
	}
}
