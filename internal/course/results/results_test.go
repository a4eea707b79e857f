package results

import (
	"reflect"
	"strings"
	"testing"
)

func TestAFileIsReadAsItWasWritten(t *testing.T) {
	written := resultsOf("ours", true, wholeAnswer(1, false), wholeAnswer(2, true))
	clean := written.JSON()
	for about, file := range map[string]string{
		"as it is":        clean,
		"from Windows":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"with more in it": strings.Replace(clean, "{", `{"later": [1],`, 1),
	} {
		if read, err := Read(strings.NewReader(file)); err != nil || !reflect.DeepEqual(read, written) {
			t.Errorf("%s: read %+v (%v), want %+v", about, read, err, written)
		}
	}
}

func TestWhatIsNoResultIsRefusedWithTheReason(t *testing.T) {
	const notOurs = "not the output of keyfall lessons --json"
	for _, c := range []struct{ file, want string }{
		{"", notOurs},
		{"# Notes", notOurs},
		{"[]", notOurs},
		{`{"version": 1, "lessons": {"ttl": {"step": 2}}}`, notOurs},
		{`{"keyfall_results": 1, "lessons": []}`, notOurs},
		{`{"keyfall_results": 1, "lessons": [{"id": "tt`, notOurs},
		{`{"keyfall_results": 1, "lessons": [{"id": "` + strings.Repeat("x", maxFileBytes) + `"}]}`, notOurs},
		{`{"keyfall_results": 2, "lessons": "of another type"}`, "a newer keyfall"},
	} {
		if _, err := Read(strings.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q gave %v, want %q", c.file, err, c.want)
		}
	}
}
