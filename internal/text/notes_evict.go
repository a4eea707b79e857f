// This file holds the notes on eviction. A note warns of a pitfall that a command has just met.

package text

// Notes on eviction.
var (
	NoteNoEviction = Message{
		"{1} is in use and the limit is {2}. The policy is noeviction, so nothing makes way.",
		"已用 {1}，上限 {2}。淘汰策略是 noeviction，不会腾出内存。",
	}
	NoteNoVolatile = Message{
		"{1} may evict only keys with a TTL, and the {2} left {2|has|have} none.",
		"{1} 只淘汰带 TTL 的键，而剩下的 {2} 个键都没有 TTL。",
	}
	CureNoEviction = Message{
		"Delete keys that you can spare, or raise maxmemory if the machine has room. A policy that evicts starts deleting data at once, so it suits only a cache.",
		"请删除不需要的键，或在机器内存够用时调高 maxmemory。换成会淘汰的策略会立即开始删数据，只适合缓存。",
	}
	CureNoVolatile = Message{
		"Raise maxmemory if the machine has room. A TTL, or an allkeys policy, lets keys be evicted at once, so those suit only data that you can lose.",
		"机器内存够用时可以调高 maxmemory。设置 TTL 或改用 allkeys 策略，键可能立即被淘汰，只适合丢得起的数据。",
	}
	DataWouldFit = Message{
		"The keys alone would fit: {1} is not data, so look at that first.",
		"只算键是放得下的：有 {1} 不是数据，请先查这部分。",
	}
	NoteOverhead = Message{
		"{1} of the memory is not data, and that alone fills maxmemory ({2}). No TTL or policy can make room: an allkeys policy would only delete every key.",
		"有 {1} 内存不是数据，仅这部分就占满了 maxmemory（{2}）。TTL 和淘汰策略都腾不出空间，改用 allkeys 策略只会白白删光所有键。",
	}
	CureUnread = Message{
		"{1}'s unread replies hold {2}. CLIENT KILL ADDR {1}:0 frees that, and maxmemory-clients would have limited it.",
		"{1} 未读的回复占着 {2}。CLIENT KILL ADDR {1}:0 可以释放它，设置 maxmemory-clients 则可以预防。",
	}
	CureAllUnread = Message{
		"{3} clients' unread replies hold {2}. CLIENT LIST shows each, CLIENT KILL ADDR {1}:0 frees the largest, and maxmemory-clients would have limited them all.",
		"{3} 个客户端未读的回复共占着 {2}。CLIENT LIST 可以逐个查看，CLIENT KILL ADDR {1}:0 释放其中最大的，设置 maxmemory-clients 则可以限制总量。",
	}
	CureBacklog = Message{
		"The replication backlog holds {1}. Lower repl-backlog-size, or raise maxmemory by as much.",
		"复制积压缓冲区占着 {1}。请调低 repl-backlog-size，或者把 maxmemory 相应调高。",
	}
	FindOverhead = Message{
		"On a real server, INFO memory and CLIENT LIST show what holds it.",
		"在真实的服务器上，可以用 INFO memory 和 CLIENT LIST 查出是谁占用的。",
	}
	NoteOversized = Message{
		"Writing {1} took {2}, more than all of maxmemory ({3}). Making room for it can push everything else out.",
		"写入 {1} 用了 {2}，比整个 maxmemory（{3}）还大。为了给它腾内存，其他键可能全部被淘汰。",
	}
	NoteOversizedStuck = Message{
		"Writing {1} took {2}, more than all of maxmemory ({3}). Writes such as SET will fail until it is deleted.",
		"写入 {1} 用了 {2}，比整个 maxmemory（{3}）还大。删除它之前，SET 等写入都会失败。",
	}
	NoteOtherDB = Message{
		"{1} was evicted from database {2}, though the command ran in database {3}. All databases share one maxmemory.",
		"命令是在数据库 {3} 执行的，被淘汰的却是数据库 {2} 的 {1}。所有数据库共用同一个 maxmemory。",
	}
	NotePolicySwitch = Message{
		"The idle time and the LFU counter share 24 bits, and a switch converts nothing, so {1} stored {1|key is|keys are} now misread. {2}",
		"空闲时间和 LFU 计数器共用 24 位，切换策略时不会转换，所以已有的 {1} 个键的这个值会被误读。{2}",
	}
	MisreadAsZero = Message{
		"Even a hot key nearly always starts at counter 0, below a new key's 5.",
		"即使是热点键，计数器也几乎总是从 0 开始，比新键的 5 还低。",
	}
	MisreadAsCounter = Message{
		"A key starts with a counter that has nothing to do with how often it was used.",
		"它们的计数器初始值与实际的访问频率无关。",
	}
	MisreadUntilUsed = Message{
		"Until its next use, a key can look idle for months.",
		"在下次被访问之前，它们可能看起来已空闲了几个月。",
	}
	MisreadUntilChanged = Message{
		"Until its next change, a key can look unchanged for months.",
		"在下次被修改之前，它们可能看起来已有几个月没改过。",
	}
	NoteTie = Message{
		"The LRU clock counts whole seconds, so {1} tied with {2} other {2|key|keys} in the pool, and went because it happened to be sampled first.",
		"LRU 时钟只精确到秒，{1} 与淘汰池里另外 {2} 个键并列，选中它只因为它碰巧先被采样到。",
	}
	NoteStale = Message{
		"{1} was used at {2}, after it had entered the pool. The pool never refreshes a score, so it went all the same.",
		"{1} 进入淘汰池后，在 {2} 又被用过。但池里的分数不会刷新，它还是被淘汰了。",
	}
	NoteNothingLeft = Message{
		"{1} has evicted every key, and memory is still over the limit: {2} of it is not data.",
		"{1} 已经淘汰了所有的键，内存仍然超限：其中有 {2}不是数据。"}
)
