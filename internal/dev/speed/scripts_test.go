//go:build unix

package speed

import (
	"strings"
	"testing"
)

const limiter = `local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
local left = redis.call('PTTL', KEYS[1])
if count > tonumber(ARGV[2]) then return {0, left} end
return {1, left}`

func BenchmarkALimitersScript(b *testing.B) {
	keyfall, real := startBoth(b)
	compare(b, "rate/redis", keyfall, real, func(p peer) float64 {
		sha := strings.TrimSpace(output(b, "redis-cli", "-p", p.port, "SCRIPT", "LOAD", limiter))
		rows := output(b, "redis-benchmark", "-p", p.port, "-n", "300000", "-P", "16", "-r", "10000", "--csv",
			"EVALSHA", sha, "1", "rate:__rand_int__", "60000", "100")
		_, row, _ := strings.Cut(rows, "\n")
		return number(b, strings.Split(row, ",")[1])
	})
}
