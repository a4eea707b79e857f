// This file holds the words of :why with a pattern, which tells of a group of keys.

package text

// The first line about a group.
var (
	GroupStored = Message{
		"{1} fits {2} stored {2|key|keys}: {3}, {4} of the data.",
		"{1} 匹配内存里的 {2} 个键：共 {3}，占全部数据的 {4}。",
	}
	GroupMoreGone = Message{"{1} more {1|is|are} gone.", "另有 {1} 个已不存在。"}
	GroupAllGone  = Message{
		"{1} fits no stored key, and {2} that {2|is|are} gone.",
		"内存里没有匹配 {1} 的键，有 {2} 个匹配的键已不存在。",
	}
	GroupNone    = Message{"No key in this database fits {1}, stored or gone.", "这个数据库里没有匹配 {1} 的键，删除记录里也没有。"}
	GroupNoneNow = Message{"No key in this database fits {1} now.", "这个数据库里现在没有匹配 {1} 的键。"}
)

// The rows of a group's bars.
var (
	GroupNoTTL       = Message{"no TTL", "没有 TTL"}
	GroupTimed       = Message{"with a TTL", "带 TTL"}
	GroupDead        = Message{"dead, still in memory", "已过期，仍在内存里"}
	GroupLeft        = Message{"{1} left", "还剩 {1}"}
	GroupLeftBetween = Message{"{1} to {2} left", "还剩 {1}到 {2}"}

	GroupGone           = Message{"gone: {1}", "已消失：{1}"}
	GroupLazy           = Message{"lazy deletion", "惰性删除"}
	GroupPeriodic       = Message{"periodic cycle", "定期删除"}
	GroupEvicted        = Message{"evicted", "被淘汰"}
	GroupPast           = Message{"deadline in the past", "设置的过期时间已到"}
	GroupDeleted        = Message{"deleted", "被命令删除"}
	GroupEmptied        = Message{"left empty", "变空后删除"}
	GroupRenamed        = Message{"renamed or moved", "被重命名或移走"}
	GroupFlushed        = Message{"flushed", "随数据库清空"}
	GroupDroppedOnLoad  = Message{"dead at a restart", "重启时已过期"}
	GroupLostInRestart  = Message{"lost in a restart", "重启时丢失"}
	GroupLostInFailover = Message{"lost in a failover", "主从切换时丢失"}
)

// Whether a group's keys will go by themselves.
var (
	GroupNoneExpires     = Message{"None has a TTL, so none will ever expire.", "它们都没有 TTL，永不过期。"}
	GroupSomeNeverExpire = Message{"{1} will never expire.", "有 {1} 个永不过期。"}
	GroupGoWithFields    = Message{
		"{1} with no TTL will go with {1|its|their} last field.",
		"有 {1} 个键本身没有 TTL，但会随最后一个字段一起过期。",
	}
	GroupAllExpire = Message{
		"All will have expired in {1}, unless they are renewed.",
		"如果不续期，它们会在 {1}内全部过期。",
	}
	GroupRestExpire = Message{
		"Those with a TTL will have expired in {1}, unless they are renewed.",
		"带 TTL 的键如果不续期，会在 {1}内全部过期。",
	}
	GroupDeadGo = Message{
		"A dead key goes when a command or the periodic cycle gets to it.",
		"过期键要等命令访问到，或定期删除扫到，才会被删除。",
	}
	GroupDeadStay = Message{
		"The periodic cycle is off, so a dead key stays until a command touches it or it is evicted.",
		"定期删除已关闭，过期键会一直留到被命令访问或被淘汰。",
	}
)

// Whether a group's keys may be evicted.
var (
	GroupNoEviction = Message{"None can be evicted: the policy is noeviction.", "它们不会被淘汰：淘汰策略是 noeviction。"}
	GroupWritesFail = Message{
		"None can be evicted: the policy is noeviction, so writes fail when memory is full.",
		"它们不会被淘汰：淘汰策略是 noeviction，内存满了写入就会失败。",
	}
	GroupSpared = Message{
		"None can be evicted: {1} spares keys that have no TTL.",
		"它们不会被淘汰：{1} 只淘汰带 TTL 的键。",
	}
	GroupNoLimit       = Message{"None can be evicted while maxmemory is 0.", "maxmemory 为 0 时它们不会被淘汰。"}
	GroupSomeEvictable = Message{
		"At the maxmemory of {2}, {1} can evict only the {3} with a TTL.",
		"内存达到 maxmemory（{2}）时，{1} 只能淘汰其中带 TTL 的 {3} 个。",
	}
	GroupEvictable = Message{
		"At the maxmemory of {2}, {1} can evict any of them.",
		"内存达到 maxmemory（{2}）时，其中任何一个都可能被 {1} 淘汰。",
	}
)

// What else there is to know of a group.
var (
	GroupForgotten = Message{
		"Others may have gone earlier: keyfall remembers only the last {1} removals.",
		"更早消失的键已经查不到了：keyfall 只保留最近 {1} 条删除记录。",
	}
	GroupOtherDB = Message{
		"It fits keys in database {1}: try SELECT {1} first.",
		"{1} 号数据库里有匹配的键，可以先 SELECT {1}。",
	}
	GroupMissedExpire = Message{
		"The {1} at {2} did nothing: it takes the name of one key, not a pattern.",
		"在 {2} 执行的 {1} 没有生效：它只接受一个键名，不支持匹配模式。",
	}
	NoKeyAndNoPattern = Message{
		"There is no such key, and as a pattern it is longer than the limit of {1}.",
		"没有这个键；如果当作匹配模式，它又超过了 {1} 的长度上限。",
	}
	GroupExample = Message{"One key's story: ", "查看其中一个键："}
)
