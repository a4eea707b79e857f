package explain

import (
	"os"
	"strings"
	"testing"
)

// The file is the reply to SORT ALPHA from Redis 8.8.0, on glibc with LC_ALL=en_US.UTF-8.
func TestEnglishOrderNeverContradictsRedis(t *testing.T) {
	reply, err := os.ReadFile("testdata/sorted-en_US.txt")
	if err != nil {
		t.Fatal(err)
	}
	words := strings.FieldsFunc(string(reply), func(r rune) bool { return r == '\n' || r == '\r' })
	pairs, decided := 0, 0
	for i, a := range words {
		for _, b := range words[i+1:] {
			order := compareInEnglish(a, b)
			if order > 0 || compareInEnglish(b, a) != -order {
				t.Fatalf("Redis puts %q before %q", a, b)
			}
			pairs++
			if order != 0 {
				decided++
			}
		}
	}
	if decided <= pairs/2 {
		t.Errorf("only %d of %d pairs are decided", decided, pairs)
	}
}
