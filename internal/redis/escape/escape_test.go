package escape

import "testing"

func TestProseKeepsOnlyTheJoinersThatJoin(t *testing.T) {
	const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for text, want := range map[string]string{
		"a family 👨\u200d👩\u200d👧\x1b[2J": "a family 👨\u200d👩\u200d👧" + `\x1b[2J`,
		"❤️\u200d🔥":                       "❤️\u200d🔥",
		scotland:                          scotland,
		"می\u200cشود":                     "می\u200cشود",
		"DE\u200dL":                       `DE\xe2\x80\x8dL`,
		"\u200d键":                         `\xe2\x80\x8d键`,
		"键\u202e\xff":                     `键\xe2\x80\xae\xff`,
	} {
		if got := Prose(text); got != want {
			t.Errorf("%q is shown as %q, want %q", text, got, want)
		}
	}
}
