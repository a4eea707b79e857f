package help

import (
	"strings"
	"testing"
)

func TestHints(t *testing.T) {
	const expiries = "[EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|KEEPTTL]"
	for _, c := range [][2]string{
		{"", ""},
		{"get", " key"},
		{"GET ", "key"},
		{"GET k", ""},
		{"GET k extra ", ""},
		{"NOSUCH ", ""},
		{":why ", "[key|pattern|words]"},
		{":colour ", "groups | off | pattern [pattern ...]"},
		{":colour gr", "oups"},
		{":colour a:* ", "[pattern ...]"},
		{":colour a b c d ", ""},
		{"SET k", " value [NX|XX] [GET] " + expiries},
		{`SET "a key" 'a value' nx `, "[GET] " + expiries},
		{`SET k "still open`, ""},
		{"SET k v ex", " seconds [NX|XX] [GET]"},
		{"SET k v EX 5 GET ", "[NX|XX]"},
		{"SET k v KE", "EPTTL [NX|XX] [GET]"},
		{"SET nx ", "value [NX|XX] [GET] " + expiries},
		{"pers", "ist key"},
		{"EXP", ""},
		{"EXPIRE k 5 NX ", ""},
		{"EXPIRE k 5 XX ", "[GT|LT]"},
		{"HEXPIRE k 5 XX ", "FIELDS numfields field [field ...]"},
		{"ZADD z GT ", "[XX] [CH] [INCR] score member [score member ...]"},
		{"ZADD z 1 a 2 ", "member [score member ...]"},
		{"MSET a 1 b 2 c 3 ", "[key value ...]"},
		{"SORT l ALPHA GET # DESC LIMIT 0 ", "count [GET pattern ...] [BY pattern] [STORE destination]"},
		{"SORT_RO l GET a BY b GET c ", "[GET pattern ...] [LIMIT offset count] [ASC|DESC] [ALPHA]"},
		{"HTTL h FIELDS 3 a ", "field field"},
		{"ZUNIONSTORE d 2 a b AGGREGATE ", "SUM|MIN|MAX|COUNT [WEIGHTS weight [weight ...]]"},
		{"config", " GET|RESETSTAT|REWRITE|SET"},
		{"CONFIG S", "ET parameter value [parameter value ...]"},
		{"config set hz ", "value [parameter value ...]"},
		{"5 ", "command"},
		{"5 INCR", " key"},
		{"127.0.0.1:6379> TTL ", "key"},
		{":repeat", " count [every duration] command"},
		{":repeat 9 every 1s ", "command"},
		{":repeat 9 every 1s setex k:{i} ", "seconds value"},
		{":as", " [name [command]]"},
		{":as bob ", "[command]"},
		{":as bob pers", "ist key"},
		{":as bob qu", "it"},
		{":as bob 3 INCR ", "key"},
		{":every ", "duration [count times] command | stop [number]"},
		{":every st", "op [number]"},
		{":every 10s", " [count times] command"},
		{":every 10s 3 ", "times command"},
		{":every 10s 3 ti", "mes command"},
		{":every 10s 3 times setex k ", "seconds value"},
		{":every 10s INCR ", "key"},
		{":reset start now ", "[seed number]"},
		{":stall ", "name|replica [off]"},
		{":stall replica", " [off]"},
		{":stall bob o", "ff"},
		{":stall bob off ", ""},
		{":machine ", "[size|off]"},
		{":machine o", "ff"},
		{":machine 6", ""},
		{"：ski", "p duration"},
		{"help ", "[topic ...]"},
		{"DEL " + strings.Repeat("k ", maxFollowedBytes), ""},
	} {
		if got := Hint(c[0]); got != c[1] {
			t.Errorf("after %.50q the hint is %q, want %q", c[0], got, c[1])
		}
	}
}
