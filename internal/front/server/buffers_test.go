package server

import (
	"fmt"
	"net"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
)

// The lesson case-buffers, on a real server with 100 times its keys.
func TestOnRedisABufferEvictsNearlyEveryKey(t *testing.T) {
	for limit, survive := range map[string]bool{"0": false, "2mb": true} {
		socket := testenv.Redis(t, "--maxmemory", "10mb", "--maxmemory-policy", "allkeys-lru", "--maxmemory-clients", limit)
		at := &net.UnixAddr{Net: "unix", Name: socket}
		c, ctx := clientOf(t, at), t.Context()
		c.Eval(ctx, "for i=1,20000 do redis.call('SET','page:'..i,'x') end", nil)
		say(t, at, "MONITOR\r\n")
		untilFlagged(t, c, "O", 1)
		for range 1500 {
			c.Exists(ctx, strings.Repeat("k", 10_000))
		}
		err, keys := c.Set(ctx, "page:1", "x", 0).Err(), c.DBSize(ctx).Val()
		if survive && (keys != 20_000 || err != nil) || !survive && (keys > 2000 || !strings.HasPrefix(fmt.Sprint(err), "OOM")) {
			t.Errorf("with maxmemory-clients %s, %d keys are left, and a write gives %v", limit, keys, err)
		}
	}
}
