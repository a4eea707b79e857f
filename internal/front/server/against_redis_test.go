package server

import (
	"net"
	"regexp"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// Each conversation has a connection of its own. A semicolon ends an inline command.
var conversations = []string{
	"PING;ping hi;;  ECHO 'a b';ECHO \"\\x00\\n\";nope 1;",
	"HELLO;HELLO 4;HELLO x;HELLO 3 nope;HELLO 3 SETNAME 'a b';GET none;",
	// Redis 8.8.0 loses a WRONGPASS that has replies waiting before it, so these come first.
	"HELLO 3 AUTH a b;GET none;", "AUTH a b;",
	"HELLO 3 AUTH default x SETNAME me;CLIENT GETNAME;GET none;RESET;GET none;CLIENT GETNAME;",
	"AUTH;AUTH x;AUTH default x;AUTH a b c;",
	"CLIENT SETNAME 'a b';CLIENT SETNAME ab;client getname;CLIENT SETNAME '';CLIENT GETNAME;CLIENT;CLIENT ID 1;CLIENT nope;",
	"CLIENT SETINFO LIB-NAME x;CLIENT SETINFO lib-ver 'a b';CLIENT SETINFO a b;CLIENT SETINFO a;",
	"READONLY;READONLY 1;",
	"COMMAND INFO nope;COMMAND DOCS nope;COMMAND COUNT 1;COMMAND nope;",
	"SELECT 3;SET a 1;MULTI;INCR a;LPUSH a x;EXEC;MULTI;nope;EXEC;MULTI;SET b 1;",
	"GET a;SELECT 3;MGET a b;WATCH a;SET a 1;MULTI;PING;EXEC;MULTI;RESET;EXEC;GET a;",
	"SUBSCRIBE a b a;PSUBSCRIBE p*;GET k;PING;PING x;CLIENT ID;nope;UNSUBSCRIBE a c;PUNSUBSCRIBE;UNSUBSCRIBE;UNSUBSCRIBE;PING;",
	"HELLO 3;SUBSCRIBE a;PSUBSCRIBE [ab];PUBLISH a hi;PING;PUBSUB NUMSUB a b;PUBSUB NUMPAT;PUBSUB CHANNELS a*;PUBSUB CHANNELS a b;RESET;PUBSUB NUMPAT;",
	"HELLO 3;CONFIG SET notify-keyspace-events KEA;PSUBSCRIBE __key*;SET own 1 EX 9;DEL own;CONFIG SET notify-keyspace-events '';",
	"MULTI;SUBSCRIBE a;CLIENT GETNAME;EXEC;GET a;",
	"BLPOP none 0.01;BLMOVE none b LEFT LEFT 0.01;PING;HELLO 3;BZPOPMAX none 0.01;ZADD due 1.5 a;BZPOPMIN none due 0;BLPOP a -1;BLPOP a x;",
	"COMMAND GETKEYS MSET a 1 b 2;COMMAND GETKEYS BLPOP a b 0;COMMAND GETKEYS EVAL x 1 a b;COMMAND GETKEYS EVAL x 5 a;COMMAND GETKEYS MSETEX 2 a 1 b 2 NX;" +
		"COMMAND GETKEYS SORT a STORE b;COMMAND GETKEYS PING;COMMAND GETKEYS nope;COMMAND GETKEYS GET a b;COMMAND GETKEYS ZUNIONSTORE a 5 b;",
	"CLIENT LIST TYPE x;CLIENT LIST ID x;CLIENT LIST ID 99999;CLIENT LIST a;CLIENT LIST TYPE pubsub;",
	everyShape,
	"FLUSHALL;HELLO 3;" + everyShape,
	"PING;*1;+x;", "*x;", "*01;", "*1;$-1;", "*1;$+1;", "*0;*-1;PING;", "GET \"a;", "GET 'a'b;",
}

const everyShape = "HSET h f 1;HGETALL h;HGETALL none;HRANDFIELD h 1 WITHVALUES;HTTL h FIELDS 1 f;HSCAN h 0;HKEYS h;" +
	"SADD s a;SMEMBERS s;SUNION s;SRANDMEMBER s 1;SMISMEMBER s a b;SPOP s 1;SPOP s 1;LPOP none 1;LPOP none;" +
	"ZADD z 1.5 a inf b 3 c 4 d;ZSCORE z a;ZMSCORE z b x;ZINCRBY z 1 a;ZADD z INCR 1 a;ZRANGE z 0 -1 WITHSCORES;" +
	"ZRANK z a WITHSCORE;ZRANK z x WITHSCORE;ZSCAN z 0;ZPOPMIN z;ZPOPMAX z 1;INCRBYFLOAT f 1.5;SORT z ALPHA GET x;" +
	"CONFIG GET hz;TYPE z;OBJECT IDLETIME none;WATCH f;DEL f;MULTI;EXEC;"

// HELLO tells the connection's id and the server's modules, which are bound to differ.
var particulars = regexp.MustCompile(`(?s)\bid\r\n:\d+|modules\r\n.*?\*0\r\n`)

func TestTheWireIsRedisByteForByte(t *testing.T) {
	real := &net.UnixAddr{Net: "unix", Name: testenv.Redis(t)}
	s := listen(t)
	for _, conversation := range conversations {
		hear := func(address net.Addr) string {
			return particulars.ReplaceAllString(exchange(t, address, strings.ReplaceAll(conversation, ";", "\r\n")), "")
		}
		if got, want := hear(s.listener.Addr()), hear(real); got != want {
			t.Errorf("%s\n got %q\nwant %q", conversation, got, want)
		}
	}
}

func TestCOMMANDAgreesWithRedis(t *testing.T) {
	ask := func(network, address string) map[string]*redis.CommandInfo {
		c := redis.NewClient(&redis.Options{Network: network, Addr: address})
		defer c.Close()
		all, err := c.Command(t.Context()).Result()
		if err != nil {
			t.Fatal(err)
		}
		return all
	}
	real := ask("unix", testenv.Redis(t))
	ours := ask("tcp", listen(t).listener.Addr().String())
	if len(ours) < len(engine.Commands()) {
		t.Errorf("%d commands are listed, of %d", len(ours), len(engine.Commands()))
	}
	type facts struct {
		arity, first, last, step int8
		readOnly                 bool
	}
	of := func(c *redis.CommandInfo) facts {
		return facts{c.Arity, c.FirstKeyPos, c.LastKeyPos, c.StepCount, c.ReadOnly && c.FirstKeyPos > 0}
	}
	delete(ours, "debug|set-active-expire") // Redis lists DEBUG with no subcommands
	for name, command := range ours {
		if got, want := of(command), of(real[name]); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}
