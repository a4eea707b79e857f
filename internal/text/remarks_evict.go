// This file holds the remarks on memory and eviction. A remark says what a command has just done.

package text

// Remarks on memory and eviction.
var (
	EvictedOne       = Message{"{1} was evicted to make room before {2}: {3}.", "为了腾出内存，执行 {2} 前淘汰了 {1}：{3}。"}
	EvictedMany      = Message{"{1} keys were evicted to make room: {2}.", "为了腾出内存，淘汰了 {1} 个键：{2}。"}
	ChosenByIdleTime = Message{"{1}, the longest in the pool", "{1}，是淘汰池里最久的"}
	ChosenByCounter  = Message{"{1}, the lowest in the pool", "{1}，是淘汰池里最低的"}
	ChosenByDeadline = Message{"{1}, the soonest in the pool", "{1}，是淘汰池里最早的"}
	ChosenByOldScore = Message{
		"the pool's old score said \"{1}\", and by then it was \"{2}\"",
		"淘汰池里的旧分数是“{1}”，而当时实际是“{2}”",
	}
	ChosenAmongOldScores = Message{
		"{1}, ahead of a better victim whose score in the pool was old",
		"{1}；池里有更该淘汰的键，但它的分数是旧的",
	}
	ChosenByOldPolicy = Message{
		"the pool still had its score from the previous policy, \"{1}\"",
		"淘汰池里还留着它在之前策略下的分数“{1}”",
	}
	ChosenByChance  = Message{"{1} drew it by chance from {2} {2|key|keys}", "{1} 从 {2} 个键里随机抽中了它"}
	NextCommandPays = Message{
		"Memory is now {1} over the limit. The next command will pay for it, by evicting first.",
		"内存已超出上限 {1}。下一条命令执行前会先触发淘汰。",
	}
	NextWriteFails = Message{
		"Memory is now {1} over the limit and nothing can be evicted. The next command will pay for it: a write such as SET gets OOM.",
		"内存已超出上限 {1}，又没有键可以淘汰。下一条命令如果是 SET 这类写入，就会报 OOM。",
	}
	CounterRose = Message{
		"The LFU counter of {1} rose to {2}. The chance was 1 in {3}.",
		"{1} 的 LFU 计数器加到了 {2}，这次加 1 的概率是 1/{3}。",
	}
	CounterRoseSurely = Message{
		"The LFU counter of {1} rose to {2}. At {3}, every use raises it.",
		"{1} 的 LFU 计数器加到了 {2}：计数为 {3} 时，访问一次必定加 1。",
	}
	CounterStayed = Message{
		"The LFU counter of {1} stayed at {2}. The chance of a rise was 1 in {3}.",
		"{1} 的 LFU 计数器仍是 {2}，这次加 1 的概率是 1/{3}。",
	}
	OwnLimitInScript = Message{
		"That is a limit of keyfall, not of Redis. What the script wrote before it stays.",
		"这是 keyfall 的限制，与 Redis 无关。脚本在此之前写入的数据还在。",
	}
	OwnLimit = Message{
		"That is a limit of keyfall, not of Redis. Nothing was changed.",
		"这是 keyfall 的限制，与 Redis 无关。数据没有改动。",
	}
	UsageLeavesOut = Message{
		"used_memory also counts the key's place in the hash tables: about 16 B, and as much again for a TTL.",
		"used_memory 还包含这个键在哈希表里的开销：约 16 B，带 TTL 的再加约 16 B。",
	}
)

// The part that took the room from the keys.
var (
	EvictedWhile    = Message{"Keys were evicted while {1}.", "淘汰发生时，{1}。"}
	WhyEvictedWhile = Message{"It was evicted while {1}.", "它被淘汰时，{1}。"}
	HeldByUnread    = Message{"{2}'s unread replies held {1}", "{2} 未读的回复占着 {1}"}
	HeldByAllUnread = Message{"{3} clients' unread replies held {1}", "{3} 个客户端未读的回复占着 {1}"}
	HeldByBacklog   = Message{"the replication backlog held {1}", "复制积压缓冲区占着 {1}"}
	HeldByOverhead  = Message{"the overhead held {1}", "数据之外的开销占着 {1}"}
)
