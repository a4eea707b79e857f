package inspect

import (
	"encoding/binary"
	"fmt"
	"strings"

	"keyfall/internal/redis/rediscli"
)

// dumpTime is when a made-up dump is made, in seconds, unless a test says otherwise.
const dumpTime = 1_800_000_000

// A madeUpDump is the bytes of a dump of strings, from Redis 8.8 under LRU.
type madeUpDump struct {
	bytes []byte
	at    int64 // seconds
}

func newDump(at int64) *madeUpDump {
	d := &madeUpDump{bytes: []byte("REDIS0012"), at: at}
	for _, aux := range [][2]string{{"redis-ver", "8.8.0"}, {"ctime", fmt.Sprint(at)}} {
		d.bytes = append(d.bytes, 0xfa)
		d.text(aux[0])
		d.text(aux[1])
	}
	return d
}

func (d *madeUpDump) number(n int) {
	d.bytes = binary.BigEndian.AppendUint32(append(d.bytes, 0x80), uint32(n))
}

func (d *madeUpDump) text(s string) {
	d.number(len(s))
	d.bytes = append(d.bytes, s...)
}

// key takes its TTL and its idle time in seconds. A TTL of 0 is none.
func (d *madeUpDump) key(name string, size, ttl, idle int) {
	if ttl != 0 {
		d.bytes = binary.LittleEndian.AppendUint64(append(d.bytes, 0xfc), uint64(1000*(d.at+int64(ttl))))
	}
	d.bytes = append(d.bytes, 0xf8)
	d.number(idle)
	d.bytes = append(d.bytes, 0)
	d.text(name)
	d.text(strings.Repeat("v", size))
}

// keys adds the names of a format from one number up to another.
func (d *madeUpDump) keys(format string, from, to, size, ttl int) *madeUpDump {
	for i := from; i < to; i++ {
		d.key(fmt.Sprintf(format, i), size, ttl, 0)
	}
	return d
}

func (d *madeUpDump) String() string { return string(d.bytes) + "\xff\x00\x00\x00\x00\x00\x00\x00\x00" }

// madeUpLog has the commands of so many requests, at an even pace over some seconds. A request's commands have
// semicolons between them, and a word such as #300 is a value of that size.
func madeUpLog(start float64, seconds, requests int, request func(i int) string) string {
	var log strings.Builder
	for i := range requests {
		at := start + float64(seconds)*float64(i)/float64(requests-1)
		for command := range strings.SplitSeq(request(i), ";") {
			fmt.Fprintf(&log, "%.6f [0 127.0.0.1:5]", at)
			for word := range strings.FieldsSeq(command) {
				size := 0
				if _, err := fmt.Sscanf(word, "#%d", &size); err == nil {
					word = strings.Repeat("v", size)
				}
				log.WriteString(" " + rediscli.Quote(word))
			}
			log.WriteString("\n")
		}
	}
	return log.String()
}

func (r *Report) group(pattern string) *Group {
	for _, g := range r.Groups {
		if string(g.Pattern) == pattern {
			return g
		}
	}
	panic("no group " + pattern + " in\n" + drawn(r))
}

func (r Replay) group(pattern string) Replayed {
	for _, g := range r.Groups {
		if string(g.Pattern) == pattern {
			return g
		}
	}
	panic("no group " + pattern)
}
