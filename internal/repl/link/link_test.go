package link_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/repl/link"
)

const (
	site   = "https://example.org/keyfall/"
	script = ":reset seed 1\r\n# 购物车\nSET cart:7 \"a b\" EX 60\n:skip 61s\nGET cart:7\n"
)

// pack returns what follows "script=" in the link of a saved script.
func pack(t rapid.TB, script string) string {
	t.Helper()
	address, err := link.To(site, script)
	packed, found := strings.CutPrefix(address, site+"#script=")
	if err != nil || !found {
		t.Fatalf("the link is %q, %v", address, err)
	}
	return packed
}

func expectError(t *testing.T, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s gave %v, want %q", what, err, want)
	}
}

func TestAnyScriptComesBackFromItsLink(t *testing.T) {
	// A chat or a mail program escapes none of these, and ends the link at none.
	safe := regexp.MustCompile(`^[\w-]+$`)
	rapid.Check(t, func(t *rapid.T) {
		want := string(rapid.SliceOf(rapid.Byte()).Draw(t, "script"))
		packed := pack(t, want)
		if got, err := link.Unpack(packed); err != nil || got != want || !safe.MatchString(packed) {
			t.Fatalf("%s gave %q, %v", packed, got, err)
		}
	})
}

func TestALinkKeepsOnlyTheSitesAddress(t *testing.T) {
	for given, want := range map[string]string{
		"http://localhost:8000":            "http://localhost:8000",
		"HTTPS://example.org/a/index.html": "https://example.org/a/index.html",
		"https://ann:hunter2@example.org/": "https://example.org/",
		"https://example.org/?token=1":     "https://example.org/",
		"https://example.org/#script=old":  "https://example.org/",
		"https://example.org/#a%2Fb":       "https://example.org/",
		"https://example.org/my course/":   "https://example.org/my%20course/",
		"https://example.org/my%20course/": "https://example.org/my%20course/",
		"https://example.org/课程/":          "https://example.org/%E8%AF%BE%E7%A8%8B/",
	} {
		if got, err := link.To(given, script); err != nil || got != want+"#script="+pack(t, script) {
			t.Errorf("%s gave %s, %v", given, got, err)
		}
	}
}

func TestASiteMustBeAWebAddress(t *testing.T) {
	for _, given := range []string{
		"", "example.org", "localhost:8000", "https://", "https:example.org", "file:///index.html",
		"javascript:alert(1)", "https://example.org/%zz", "https://example.org/\n",
	} {
		_, err := link.To(given, script)
		expectError(t, given, err, "https://")
	}
}

func TestALinkThatIsCutOffAnywhereIsDamaged(t *testing.T) {
	packed := pack(t, script)
	for end := range len(packed) {
		got, err := link.Unpack(packed[:end])
		expectError(t, fmt.Sprintf("the first %d letters", end), err, "damaged")
		if got != "" {
			t.Errorf("the first %d letters gave a part of the script: %q", end, got)
		}
	}
}

func TestAChangedLetterNeverGivesAnotherScript(t *testing.T) {
	packed := pack(t, script)
	for at := range len(packed) {
		for _, letter := range "Az0-_ %" {
			changed := packed[:at] + string(letter) + packed[at+1:]
			if got, err := link.Unpack(changed); err == nil && got != script {
				t.Errorf("%s gave %q", changed, got)
			}
		}
	}
}

func TestALinkSurvivesItsJourney(t *testing.T) {
	packed := pack(t, script)
	var encoded strings.Builder
	for _, letter := range packed {
		fmt.Fprintf(&encoded, "%%%02X", letter)
	}
	for how, fragment := range map[string]string{
		"percent-encoded":     "script=" + encoded.String(),
		"wrapped in a mail":   "script=" + packed[:20] + "%0D%0A" + packed[20:],
		"with a tracking tag": "script=" + packed + "&utm_source=chat",
	} {
		parts, _ := url.ParseQuery(fragment) // The site reads its address in this way.
		if got, err := link.Unpack(parts.Get("script")); err != nil || got != script {
			t.Errorf("%s, the link gave %q, %v", how, got, err)
		}
	}
}

func TestAScriptIsSharedWholeOrNotAtAll(t *testing.T) {
	largest := strings.Repeat("x", 1<<20)
	if got, err := link.Unpack(pack(t, largest)); err != nil || got != largest {
		t.Errorf("the largest script gave %d bytes, %v", len(got), err)
	}
	_, err := link.To(site, largest+"x")
	expectError(t, "one byte more", err, "too large")

	noise := make([]byte, 32<<10)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	_, err = link.To(site, string(noise))
	expectError(t, "a script that does not compress", err, "too large")
}

func TestALinkThatHoldsTooMuchIsRefused(t *testing.T) {
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	_, _ = zip.Write(make([]byte, 1<<20+1))
	_ = zip.Close()
	_, err := link.Unpack(base64.RawURLEncoding.EncodeToString(zipped.Bytes()))
	expectError(t, "a short link to a large script", err, "too large")

	_, err = link.Unpack(strings.Repeat("A", 32<<10+1))
	expectError(t, "a long link", err, "too large")
}
