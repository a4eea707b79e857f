package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryFormOfATraceGivesTheSameReads(t *testing.T) {
	// rows writes the sample's keys with a format that gets the row's number and its key.
	rows := func(format string) string {
		var out strings.Builder
		for i, key := range strings.Fields(sample(t, "keys.txt")) {
			fmt.Fprintf(&out, format+"\n", i, key)
		}
		return out.String()
	}
	want, _ := mustLoad(t, sample(t, "keys.txt"))
	telnet := sample(t, "monitor-telnet.log")
	for name, c := range map[string]struct{ column, file string }{
		"keys":                      {"", sample(t, "keys.txt")},
		"spreadsheet":               {"", sample(t, "spreadsheet.csv")},
		"its column by number":      {"2", sample(t, "spreadsheet.csv")},
		"no header":                 {"2", sample(t, "no-header.csv")},
		"under a shell line":        {"", sample(t, "monitor-title.log")},
		"telnet":                    {"", telnet},
		"a whole telnet session":    {"", "Trying ::1...\nEscape character is '^]'.\nMONITOR\n" + telnet + "QUIT\n+OK\nConnection closed.\n"},
		"--csv":                     {"", "Warning: a password is on the command line.\n" + sample(t, "monitor-csv.log") + "^C\n"},
		"semicolons":                {"", "sep=;\nKey report;;\n;;\nms;KEY;size\n" + rows("%d,5;%s;1,5") + ";;\nTotal;;600\n"},
		"tabs":                      {"", "note\tn\tkey\n" + rows("\t%d\t%s")},
		"spaces":                    {"", "Key trace\n\n  n  key\n --- ---\n" + rows("%3d  %s")},
		"quotes":                    {"", `"n", "Key"` + "\n" + rows(`"%d", "a,""%s"""`)},
		"by heading":                {"ID", "key,id\n" + rows("%d,%s")},
		"other headings":            {"2", "Tuesday,\n时间,键\n" + rows("%d,%s")},
		"a title and no header":     {"2", "Tuesday\n" + rows("%d,%s")},
		"one column":                {"", "Tuesday's reads\nKey\n" + rows("%[2]s")},
		"keys with commas":          {"", rows("%[2]s,en")},
		"keys that start with key":  {"", rows("key,%[2]s")},
		"keys with spaces":          {"", rows("key %[2]s")},
		"a header that comes again": {"", "n,key\n" + strings.Replace(rows("%d,%s"), "\n200,", "\nn,key\n200,", 1)},
	} {
		t.Run(name, func(t *testing.T) {
			got, _, err := load(c.file, c.column)
			if err != nil {
				t.Fatal(err)
			}
			if got.Reads != 400 || !slices.Equal(idsRead(got), idsRead(want)) {
				t.Errorf("its %d reads are not the 400 of the list of keys", got.Reads)
			}
		})
	}
}

func TestColumnsWithNoHeaderAreShown(t *testing.T) {
	_, _, err := load(sample(t, "no-header.csv"), "")
	wantError(t, err, "--key-column, by heading or by number: 1 = 0, 2 = item:2, 3 = 6,")
}

func TestAKeyMayBeCalledKey(t *testing.T) {
	for _, keys := range []string{"a key b a", "key a key b"} {
		if traffic, _ := mustLoad(t, strings.ReplaceAll(keys, " ", "\n")); traffic.Reads != 4 {
			t.Errorf("%s: %d reads", keys, traffic.Reads)
		}
	}
}

// idsRead gives the key of each read. Ids go by first use, so they are the same however keys are spelt.
func idsRead(traffic *Traffic) (ids []int32) {
	for _, s := range traffic.Steps {
		if s.Op.Reads() {
			ids = append(ids, s.Key)
		}
	}
	return ids
}
