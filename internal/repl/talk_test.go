package repl

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"keyfall/internal/host/files"
	"keyfall/internal/repl/link"
	"keyfall/internal/text"
)

// oneFile is a host whose every name is this text, and which writes nothing.
type oneFile string

func (f oneFile) Open(string) (fs.File, error) {
	return fstest.MapFS{"f": {Data: []byte(f)}}.Open("f")
}

func (oneFile) Hidden(string) bool { return false }

func (oneFile) Save(string, string, files.Permission) error { return errors.New("it was written") }

func playing(script string) *Session {
	options := testOptions()
	options.Files = oneFile(script)
	s := New(options)
	told(s, "SET mine 1", ":play f")
	return s
}

func TestPlayingAScript(t *testing.T) {
	const script = "\ufeff# First\r\n# words\r\nSET a 1\r\n\r\nINCR a\r\n# Then\r\n:save x\r\nQUIT\r\nSET never 1"
	for lines, want := range map[string]string{
		":help lru":                     "step 1\nFirst\nwords\noffer: SET a 1",
		"":                              "OK\nstep 2\nFirst\nwords\noffer: INCR a",
		"|INCR a":                       "(integer) 2\nstep 3\nThen",
		"|SET a 5|":                     "(integer) 6",
		"||SET a 5|:back|":              "(integer) 2\nstep 3",
		"||:undo":                       "offer: INCR a",
		"||:undo|:redo":                 "offer: :save x",
		":back":                         "start of the script",
		"||":                            ":save",
		"|||":                           "last line",
		"EXISTS mine":                   "(integer) 0",
		"|:leave|MGET mine a":           "1) \"1\"\n2) (nil)",
		"|:lesson ttl|:leave|GET mine|": "",
	} {
		if got := told(playing(script), strings.Split(lines, "|")...); !strings.Contains(got, want) || want == "" && got != "" || strings.Contains(got, "it was written") {
			t.Errorf("after %q:\n%s\nwant %q", lines, got, want)
		}
	}
}

func TestALinkPlaysToTheSameKeysHoweverOneGoesBack(t *testing.T) {
	lines := []string{"SET a{1..9} v EX 5", ":repeat 9 SET k{1..50} v", ":skip 3s", "# note", "CONFIG SET maxmemory 600 maxmemory-policy allkeys-random", ":as bob INCR n", ":undo"}
	rapid.Check(t, func(t *rapid.T) {
		author := New(testOptions())
		address := enter(author, strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 0, 8).Draw(t, "lines"), "\n")+"\n:share https://example.org/k/").Link
		script, err := link.Unpack(strings.TrimPrefix(address, "https://example.org/k/#script="))
		visitor := New(testOptions())
		var refused text.Text
		visitor.OfferScript(context.Background(), script, func(r Result) { refused = r.Problem })
		if err != nil || refused != nil || visitor.world.Engine.State().Keys > 0 {
			t.Fatalf("%s: %v, %v", address, err, refused)
		}
		told(visitor, rapid.SliceOfN(rapid.SampledFrom([]string{"", "", ":back"}), 0, 8).Draw(t, "moves")...)
		told(visitor, make([]string, 20)...)
		if got, want := snapshot(visitor), snapshot(author); got != want {
			t.Fatalf("the visitor has\n%s\nand the author\n%s", got, want)
		}
	})
}

func TestWhatCannotBeShared(t *testing.T) {
	for script, want := range map[string]string{
		":share":                     "KEYFALL_SITE",
		":share javascript:alert(1)": "https://",
		":open f\n:share http://a/":  "cannot carry a dump",
		"SET k " + strings.Repeat("v", 2<<20) + "\n:share http://a/": "too large",
	} {
		options := testOptions()
		options.Files = oneFile("REDIS0003\xff")
		r := enter(New(options), script)
		expectShown(t, r, want)
		if r.Link != "" {
			t.Errorf("%.40q gave a link", script)
		}
	}
}
