package versions

import (
	"fmt"
	"strings"

	"keyfall/internal/text"
)

const megabyte = 1 << 20

// probes has a probe for each row of the table. A probe says whether a new server shows the difference.
var probes = map[text.Message]func(realServer) bool{
	text.VersionNoClientsLimit:       lacksClientsLimit,
	text.VersionWholeBacklog:         takesWholeBacklog,
	text.VersionBufferPerReplica:     buffersEachReplica,
	text.VersionRelativeTTLs:         replicatesRelativeTTLs,
	text.VersionExpireOverflows:      deletesOnHugeExpire,
	text.VersionNoExpireNX:           lacksExpireNX,
	text.VersionNoSortRO:             cannotSortAsReplica,
	text.VersionMultiRefused:         refusesReadInMulti,
	text.VersionScriptsStay:          keepsEveryScript,
	text.VersionLuaUncounted:         leavesOutLua,
	text.VersionFlushHoldsAll:        flushesOnTheThread,
	text.VersionRepliesCopied:        copiesReplies,
	text.VersionSharedRepliesCounted: countsSharedReplies,
	text.VersionLargerBacklog:        hasLargerBacklog,
	text.VersionLazyByDefault:        freesLazily,
}

func lacksClientsLimit(s realServer) bool {
	if s.refusal("CONFIG SET maxmemory-clients 100mb") == "" {
		return false
	}
	s.Send("SET big " + strings.Repeat("x", megabyte))
	// The advice must work: the older limit closes a client that does not read.
	s.ConfigSet(s.t.Context(), "client-output-buffer-limit", "normal 5mb 0 0")
	s.stall(strings.Repeat("GET big\r\n", 30))
	s.await("cmdstat_get:", 1)
	s.await("connected_clients:1\r", 1)
	return true
}

func takesWholeBacklog(s realServer) bool {
	s.Send("CONFIG SET repl-backlog-size 32mb")
	was := s.field("used_memory")
	s.addReplicas(1)
	grown := s.field("used_memory") - was
	return s.verdict(grown, grown > 31*megabyte, grown < megabyte)
}

func buffersEachReplica(s realServer) bool {
	s.addReplicas(3)
	was := s.field("used_memory")
	value := strings.Repeat("x", megabyte/10)
	for range 100 {
		s.Send("SET k " + value)
	}
	// Each replica is now 10 MB behind, less the little that its socket holds.
	grown := s.field("used_memory") - was
	return s.verdict(grown, grown > 24*megabyte, grown < 14*megabyte)
}

func replicatesRelativeTTLs(s realServer) bool {
	stream := s.addReplicas(1)
	s.Send("SET k v EX 1000")
	s.Send("EXPIRE k 1000")
	s.Send("SET last v")
	sent := ""
	for !strings.HasSuffix(sent, "\nlast\r\n") {
		line, err := stream.ReadString('\n')
		if err != nil {
			s.t.Fatal(err)
		}
		sent += line
	}
	has := func(word string) bool { return strings.Contains(sent, "\n"+word+"\r") }
	relative := (has("EX") || has("PX")) && has("EXPIRE")
	return s.verdict(sent, relative, has("PXAT") && has("PEXPIREAT"))
}

func deletesOnHugeExpire(s realServer) bool {
	s.Send("SET k v")
	refusal := s.refusal("EXPIRE k 9223372036854775807")
	kept := s.Send("EXISTS k").Val() == int64(1)
	return s.verdict(refusal, refusal == "" && !kept, strings.Contains(refusal, "invalid expire time") && kept)
}

func lacksExpireNX(s realServer) bool {
	s.Send("MSET k v other v")
	// The advice must work: the script sets a missing TTL, and leaves one that is there.
	const advice = "if redis.call('TTL', 'other') == -1 then return redis.call('EXPIRE', 'other', 1000) end return 0"
	for _, want := range []int64{1, 0} {
		if got := s.Lua(advice).Val(); got != want {
			s.t.Errorf("the script replied %v, want %d", got, want)
		}
	}
	refusal := s.refusal("EXPIRE k 1000 NX")
	return s.verdict(refusal, strings.Contains(refusal, "wrong number of arguments"), refusal == "")
}

func cannotSortAsReplica(s realServer) bool {
	s.Send("RPUSH list 2 1")
	s.becomeReplica()
	if refusal := s.refusal("SORT list"); !strings.HasPrefix(refusal, "READONLY") {
		s.t.Errorf("SORT on a replica gave %q", refusal)
	}
	refusal := s.refusal("SORT_RO list")
	return s.verdict(refusal, strings.Contains(refusal, "unknown command"), refusal == "")
}

func refusesReadInMulti(s realServer) bool {
	s.Send("SET k v")
	s.Send("CONFIG SET maxmemory 1")
	s.Send("GET k")
	s.Send("MULTI")
	queued := s.refusal("GET k")
	executed := s.refusal("EXEC")
	return s.verdict(queued+executed, strings.HasPrefix(queued, "OOM"), queued+executed == "")
}

func keepsEveryScript(s realServer) bool {
	const sent = 700
	for i := range sent {
		s.Lua(fmt.Sprint("return ", i))
	}
	kept := s.field("number_of_cached_scripts")
	s.Send("SCRIPT FLUSH")
	if left := s.field("number_of_cached_scripts"); left != 0 {
		s.t.Errorf("SCRIPT FLUSH left %d scripts", left)
	}
	return s.verdict(kept, kept == sent, kept == 500)
}

func leavesOutLua(s realServer) bool {
	was := s.info()
	// The script asks for INFO itself, since Lua may free the table as soon as the script ends.
	const script = "local t = {} for i = 1, 1e5 do t[i] = 'x' .. i end local info = redis.call('INFO') return info"
	now := s.Lua(script).Val().(string)
	if lua := s.fieldIn(now, "used_memory_lua"); lua < 4*megabyte {
		s.t.Fatalf("Lua took only %d bytes", lua)
	}
	grown := s.fieldIn(now, "used_memory") - s.fieldIn(was, "used_memory")
	return s.verdict(grown, grown < megabyte, grown > 4*megabyte)
}

func flushesOnTheThread(s realServer) bool {
	s.Send("SET k v")
	s.Send("FLUSHALL SYNC")
	handedOver := s.field("lazyfreed_objects") + s.field("lazyfree_pending_objects")
	return s.verdict(handedOver, handedOver == 0, handedOver == 1)
}

// leaveRepliesUnread has a client ask for 30 MB and read none. It returns how much used_memory grew.
func leaveRepliesUnread(s realServer) int {
	s.Send("SET big " + strings.Repeat("x", megabyte))
	was := s.field("used_memory")
	s.stall(strings.Repeat("GET big\r\n", 30))
	s.await("cmdstat_get:calls=30,", 1)
	return s.field("used_memory") - was
}

func copiesReplies(s realServer) bool {
	grown := leaveRepliesUnread(s)
	return s.verdict(grown, grown > 20*megabyte, grown < 2*megabyte)
}

func countsSharedReplies(s realServer) bool {
	leaveRepliesUnread(s)
	// The server's timer adds up the clients' memory. When lru_clock has moved twice, that timer has
	// run since the last GET, however slow the machine is.
	for range 2 {
		s.await(fmt.Sprintf("lru_clock:%d\r", s.field("lru_clock")), 0)
	}
	info := s.info()
	excess := s.fieldIn(info, "mem_clients_normal") - s.fieldIn(info, "used_memory")
	return s.verdict(excess, excess > 10*megabyte, excess < 0)
}

func hasLargerBacklog(s realServer) bool {
	size := s.setting("repl-backlog-size")
	return s.verdict(size, size == fmt.Sprint(10*megabyte), size == fmt.Sprint(megabyte))
}

func freesLazily(s realServer) bool {
	const fill = "for i = 1, 1000 do redis.call('SADD', 'big', 'm' .. i) end return 0"
	s.Lua(fill)
	s.Send("DEL big")

	s.Lua(fill)
	s.Send("PEXPIRE big 1")
	s.await("expired_keys:1\r", 1)

	s.Lua(fill)
	s.Send("CONFIG SET maxmemory-policy allkeys-random")
	s.Send("CONFIG SET maxmemory 1")
	s.await("evicted_keys:1\r", 1)

	s.await("lazyfree_pending_objects:0\r", 1)
	if s.setting("lazyfree-lazy-user-del") == "yes" {
		// The background thread counts an object as freed a moment after it stops being pending.
		s.await("lazyfreed_objects:3\r", 1)
	}
	freed := s.field("lazyfreed_objects")
	return s.verdict(freed, freed == 3, freed == 0)
}
