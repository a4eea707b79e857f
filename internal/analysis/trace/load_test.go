package trace

import (
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"keyfall/internal/analysis/trace/tracetest"
)

// sample reads a file of testdata. monitor.log was recorded from Redis 8.8.0.
func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func optionsFor(file, dump string) Options {
	files := fstest.MapFS{"t": {Data: []byte(file)}, "dump": {Data: []byte(dump)}}
	return Options{Open: files.Open, Application: Application{Rate: 1000, ValueSize: 100}}
}

// load reads a trace with the given content. The column may be empty.
func load(file, column string) (traffic *Traffic, summary *Summary, err error) {
	options := optionsFor(file, "")
	if column != "" {
		options.KeyColumn, err = ParseKeyColumn(column)
		if err != nil {
			return nil, nil, err
		}
	}
	return Load("t", options)
}

func mustLoad(t *testing.T, file string) (*Traffic, *Summary) {
	t.Helper()
	traffic, summary, err := load(file, "")
	if err != nil {
		t.Fatal(err)
	}
	return traffic, summary
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

func TestARealLogIsAccountedFor(t *testing.T) {
	traffic, s := mustLoad(t, sample(t, "monitor.log"))
	passed := map[string]int{"PING": 10, "EVAL": 4, "PUBLISH": 4, "CLIENT": 1, "SELECT": 1}
	if s.Lines != 1896 || s.Used != 1876 || !maps.Equal(s.PassedOver, passed) || traffic.Reads != 1500+3*10 {
		t.Errorf("%d reads of %+v", traffic.Reads, s)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness, s string) string {
		s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
		return s
	}
	log, _, _ := strings.Cut(sample(t, "monitor.log"), "1798220136.")
	for _, clean := range []string{log, "OK\n商品\nb\nOK\nc\n商品\nb\n"} {
		want, wantSummary := mustLoad(t, clean)
		crlf := strings.ReplaceAll(clean, "\n", "\r\n")
		for name, saved := range map[string]string{
			"CRLF":            crlf,
			"BOM":             "\ufeff" + clean,
			"UTF-16LE":        utf16(unicode.LittleEndian, crlf),
			"UTF-16BE":        utf16(unicode.BigEndian, clean),
			"CR":              strings.ReplaceAll(clean, "\n", "\r"),
			"blank lines":     "\n" + strings.ReplaceAll(clean, "\n", " \n\n"),
			"no last newline": strings.TrimSpace(clean),
		} {
			got, summary := mustLoad(t, saved)
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(summary, wantSummary) {
				t.Errorf("%s changes the result", name)
			}
		}
	}
}

func TestALogMayBeCutOffAnywhereInItsLastLine(t *testing.T) {
	whole := tracetest.Log("0 0 GET a", `1 0 SET a "v\"\xff"`)
	for end := len(tracetest.Log("0 0 GET a")) + 1; end < len(whole)-1; end++ {
		traffic, s := mustLoad(t, whole[:end])
		if traffic.Reads != 1 || s.Used != 1 || s.CutOff == (s.PassedOver["SET"] == 1) {
			t.Errorf("%q: %+v", whole[:end], s)
		}
	}
}

func TestAListOfKeysWithALogInItIsPointedOut(t *testing.T) {
	_, s := mustLoad(t, strings.Repeat("a\n", 200)+tracetest.Log("0 0 GET a"))
	if s.Format != KeysFormat || s.LogLike != 202 {
		t.Errorf("%+v", s)
	}
}

func TestBadTracesNameTheCause(t *testing.T) {
	good := tracetest.Log("0 0 GET a")
	for _, c := range []struct{ column, file, want string }{
		{"", "", "t is empty"},
		{"", "\ufeff\r\n \n", "t is empty"},
		{"", "OK\n", "t is empty"},
		{"", "\x1f\x8b\x08\x00", "line 1: This is a binary file"},
		{"", "a\nb\x00\n", "line 2: This is a binary file"},
		{"", strings.Repeat("k", maxNameBytes+1), "limit of 64 kB"},
		{"", strings.Repeat("k", maxLineBytes+1), "limit of 16 MB"},
		{"", good + "oops\n" + good, "line 3: This is not a line of MONITOR"},
		{"", good + "1.0 [0 lua] \"GET\" \"a\n", "line 3: A quote is not closed"},
		{"", good + "1.0 [0 lua] \"GET\" a\n", "line 3: A quote is not closed"},
		{"", tracetest.Log("0 16 GET a"), "database 16"},
		{"", tracetest.Log("0 0 SET a v"), "no reads"},
		{"", tracetest.Log("0 0 SETRANGE a 500000000 v"), "limit on bytes in a value"},
		{"", "REDIS0014\xfa\tredis-ver\x058.8.0", "t is an RDB dump"},
		{"", "*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\n", "t is an append-only file"},
		{"", "#TS:1\r\n*2\r\n$3\r\nDEL\r\n$1\r\n\x00\r\n", "t is an append-only file"},
		{"", "$ redis-cli info\n# Server\r\nredis_version:8.8.0\r\n", "t is the output of INFO"},
		{"", "# Keyspace\r\ndb0:keys=1,expires=0\r\n", "t is the output of INFO"},
		{"", "PK\x03\x04\x14", "workbook"},
		{"", "redis-1 | " + good[3:], "line 1: This is a line of MONITOR with something in front"},
		{"", "time,key\n1,a\n2,b,c\n3,a\n", "line 3: This row has 3 columns, not 2"},
		{"", "key,note\na,x\nb,\"two\nlines\"\nc,x\nd,x\n", "line 3: The quotes"},
		{"", "time key\n2026-01-01 00:00 a\n2026-01-01 00:01 a\n", "--key-column, by heading or by number: 1 = 2026-01-01, 2 = 00:00, 3 = a"},
		{"", "time,key\n", "t is empty"},
		{"", "time,key\n1,\n2,\n", "no key in column 2"},
		{"2", "1,\"a\nb\"\n2,a\n3,a\n4,a\n", "line 1: The quotes"},
		{"id", "time,key\n1,a\n", "no column id. The columns are: 1 = time, 2 = key"},
		{"3", "time,key\n1,a\n", "no column 3"},
		{"2", "a\nb\n", "no column 2"},
		{"0", "a\n", "a number from 1"},
		{"1", good, "needs no --key-column"},
	} {
		_, _, err := load(c.file, c.column)
		wantError(t, err, c.want)
	}
}
