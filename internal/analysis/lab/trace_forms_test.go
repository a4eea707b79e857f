package lab

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"keyfall/internal/text"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/traces/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryFormOfATraceGivesTheSameHits(t *testing.T) {
	// rows writes the sample's keys with a format that gets the row's number and its key.
	rows := func(format string) string {
		var out strings.Builder
		for i, key := range strings.Fields(sample(t, "keys.txt")) {
			fmt.Fprintf(&out, format+"\n", i, key)
		}
		return out.String()
	}
	telnet := sample(t, "monitor-telnet.log")
	for name, c := range map[string]struct{ flags, trace string }{
		"keys":                      {"", sample(t, "keys.txt")},
		"spreadsheet":               {"", sample(t, "spreadsheet.csv")},
		"its column by number":      {"--key-column 2", sample(t, "spreadsheet.csv")},
		"no header":                 {"--key-column 2", sample(t, "no-header.csv")},
		"under a shell line":        {"", sample(t, "monitor-title.log")},
		"telnet":                    {"", telnet},
		"a whole telnet session":    {"", "Trying ::1...\nEscape character is '^]'.\nMONITOR\n" + telnet + "QUIT\n+OK\nConnection closed.\n"},
		"--csv":                     {"", "Warning: a password is on the command line.\n" + sample(t, "monitor-csv.log") + "^C\n"},
		"semicolons":                {"", "sep=;\nKey report;;\n;;\nms;KEY;size\n" + rows("%d,5;%s;1,5") + ";;\nTotal;;600\n"},
		"tabs":                      {"", "note\tn\tkey\n" + rows("\t%d\t%s")},
		"spaces":                    {"", "Key trace\n\n  n  key\n --- ---\n" + rows("%3d  %s")},
		"quotes":                    {"", `"n", "Key"` + "\n" + rows(`"%d", "a,""%s"""`)},
		"by heading":                {"--key-column ID", "key,id\n" + rows("%d,%s")},
		"other headings":            {"--key-column 2", "Tuesday,\n时间,键\n" + rows("%d,%s")},
		"a title and no header":     {"--key-column 2", "Tuesday\n" + rows("%d,%s")},
		"one column":                {"", "Tuesday's reads\nKey\n" + rows("%[2]s")},
		"keys with commas":          {"", rows("%[2]s,en")},
		"keys that start with key":  {"", rows("key,%[2]s")},
		"keys with spaces":          {"", rows("key %[2]s")},
		"a header that comes again": {"", "n,key\n" + strings.Replace(rows("%d,%s"), "\n200,", "\nn,key\n200,", 1)},
	} {
		t.Run(name, func(t *testing.T) {
			if r := compare(t, "--trace t --capacity 20 --policy exact-lru "+c.flags, c.trace).of(exactLRU); r.Hits != 208 || r.Misses != 192 {
				t.Errorf("%+v, want 208 hits in 400", r)
			}
		})
	}
}

func TestColumnsWithNoHeaderAreShown(t *testing.T) {
	_, err := try("policies --trace t", envWith(sample(t, "no-header.csv")))
	wantError(t, err, "--key-column, by heading or by number: 1 = 0, 2 = item:2, 3 = 6,")
}

func TestAKeyMayBeCalledKey(t *testing.T) {
	for _, keys := range []string{"a key b a", "key a key b"} {
		if c := compare(t, "--trace t", lines(keys)); c.Requests != 4 {
			t.Errorf("%s: %d requests", keys, c.Requests)
		}
	}
}

func TestDeletedKeysAreNotStoredAgain(t *testing.T) {
	for _, r := range compare(t, "--trace t --maxmemory 1mb", sample(t, "logged-out.log")).Results {
		if r.Hits != 50 || r.Misses != 50 {
			t.Errorf("%+v, want 50 hits in 100", r)
		}
	}
}

func TestARefillEndsAtTheLogsDeadline(t *testing.T) {
	log := logOf("0 0 SET a v EX 10", "1 0 SET b v", "8 0 GET a", "9 0 GET a", "11 0 GET a")
	for _, r := range compare(t, "--trace t --capacity 1 --policy exact-lru,allkeys-lru", log).Results {
		if r.Hits != 1 || r.Misses != 2 {
			t.Errorf("%+v, want a refill, a hit and a miss", r)
		}
	}
}

func TestTheVerdictSaysOnlyWhatTheLogShows(t *testing.T) {
	warm := sample(t, "warm.log")
	oneWrite := warm + logOf("0 0 SET a v")
	for _, c := range []struct{ memory, log, want, never string }{
		{"1mb", warm, "says nothing of the keys", "fit"},
		{"2kb", warm, "says nothing of the keys", "best"},
		{"2kb,1mb", warm, "says nothing of the keys", "goes from"},
		{"1mb", oneWrite, "cannot tell how much memory", "fit"},
		{"1kb", oneWrite, "may have TTLs", "No key has a TTL"},
		{"1mb", logOf("0 0 GET a", "9 0 SET a v"), "1 key may be older", "fit"},
		{"1mb", logOf("0 0 GET a", "0.1 0 SET a v"), "The keys in the log all fit", "older"},
	} {
		said := strings.Join(strings.Fields(printed(run(t, "policies --trace t --maxmemory "+c.memory, c.log), 80, text.English)), " ")
		if !strings.Contains(said, c.want) || strings.Contains(said, c.never) {
			t.Errorf("want %q and no %q in %s", c.want, c.never, said)
		}
	}
}
