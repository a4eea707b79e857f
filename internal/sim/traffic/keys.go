package traffic

import (
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/bits-and-blooms/bloom/v3"
)

const (
	keyPrefix   = "item:"
	lockPrefix  = "lock:"
	notFound    = "" // the value that stands for a row that the database lacks
	stampPrefix = "fresh until "
)

func keyName(id int) string {
	var room [32]byte
	return string(strconv.AppendInt(append(room[:0], keyPrefix...), int64(id), 10))
}

func lockName(id int) string { return lockPrefix + keyName(id) }

// UsesKey says whether the application may write a key of this name: item:7, item:-7 or
// lock:item:7.
func UsesKey(name string) bool {
	id, ok := strings.CutPrefix(strings.TrimPrefix(name, lockPrefix), keyPrefix)
	outsideNumber := func(r rune) bool { return r != '-' && (r < '0' || r > '9') }
	return ok && id != "" && !strings.ContainsFunc(id, outsideNumber)
}

// stamp writes a deadline over the start of a value.
func stamp(value string, until int64) string {
	head := stampPrefix + strconv.FormatInt(until, 10) + " "
	return head + value[min(len(head), len(value)):]
}

func freshUntil(value string) (until int64, stamped bool) {
	rest, ok := strings.CutPrefix(value, stampPrefix)
	if !ok {
		return 0, false
	}
	digits, _, _ := strings.Cut(rest, " ")
	until, err := strconv.ParseInt(digits, 10, 64)
	return until, err == nil
}

// newFilter returns a Bloom filter that holds the id of each row, or nil if no filter is wanted.
func newFilter(keys int, errorRate float64) *bloom.BloomFilter {
	if errorRate == 0 {
		return nil
	}
	filter := bloom.NewWithEstimates(uint(keys), errorRate)
	for id := 1; id <= keys; id++ {
		filter.Add(idBytes(id))
	}
	return filter
}

// mayExist asks the filter. Rows that only a scan reads count as added when they were made.
func (a *App) mayExist(id int) bool { return id > a.Keys || a.filter.Test(idBytes(id)) }

func idBytes(id int) []byte { return binary.BigEndian.AppendUint64(nil, uint64(id)) }
