// This file holds the words in the table of keys.

package text

// The key table. In a cause, {1} is the command, {2} the new name and {3} its database.
var (
	PicNoTTL             = Message{"no TTL", "无 TTL"}
	PicTimedFields       = Message{"{1} field {1|TTL|TTLs}, first {2}", "{1} 个字段有 TTL，最早 {2}"}
	PicFieldDue          = Message{"field TTL {1}", "字段剩 {1}"}
	PicFieldAndKeyDue    = Message{"field {1}, key {2}", "字段 {1}，键 {2}"}
	PicFieldDead         = Message{"dead field", "字段已过期"}
	PicDeadInMemory      = Message{"dead {1}, still in memory", "已过期 {1}，仍在内存"}
	PicDeadInMemoryShort = Message{"dead, still in memory", "已过期，仍在内存"}
	PicDeadShortest      = Message{"dead, in memory", "过期未删"}
	PicGone              = Message{"gone", "已删"}
	PicJustNow           = Message{"just now", "刚刚"}
	PicAgo               = Message{"{1} ago", "{1}前"}
	PicGoneLazy          = Message{"lazy", "惰性删除"}
	PicGoneLazyBy        = Message{"lazy, by {1}", "{1} 惰性删除"}
	PicGonePeriodic      = Message{"periodic", "定期删除"}
	PicGoneEvicted       = Message{"evicted", "内存淘汰"}
	PicGonePast          = Message{"past TTL", "设为过期"}
	PicGonePastLong      = Message{"deadline in the past", "过期时间设在过去"}
	PicGoneBy            = Message{"by {1}", "{1}"}
	PicGoneDeletedBy     = Message{"deleted by {1}", "被 {1} 删除"}
	PicGoneEmptied       = Message{"emptied", "元素删空"}
	PicGoneEmptiedBy     = Message{"emptied by {1}", "被 {1} 删空"}
	PicGoneRenamedTo     = Message{"renamed to {2}", "改名为 {2}"}
	PicGoneMovedTo       = Message{"moved to db {3}", "移到 db {3}"}
	GoneOnLoad           = Message{"dead on load", "加载时已过期"}
	GoneInRestart        = Message{"restart", "重启"}
	GoneInFailover       = Message{"failover", "主从切换"}
)

// The key table's heads and its order.
var (
	KeysHeadName         = Message{"key", "键名"}
	KeysHeadType         = Message{"type", "类型"}
	KeysHeadValue        = Message{"value", "值"}
	KeysHeadTTL          = Message{"TTL", "TTL"}
	KeysHeadIdle         = Message{"idle", "空闲"}
	KeysHeadChange       = Message{"unchanged", "未修改"}
	KeysHeadCounter      = Message{"counter", "计数"}
	KeysHeadSize         = Message{"size", "内存"}
	KeysDead             = Message{"dead", "已过期"}
	KeysMisread          = Message{"false {1}", "误读 {1}"}
	KeysByName           = Message{"by name", "按键名排序"}
	KeysBySize           = Message{"biggest first", "占内存多的在前"}
	KeysByAge            = Message{"oldest first", "先创建的在前"}
	KeysByDeadline       = Message{"soonest deadline first", "先过期的在前"}
	KeysByDeadlineAndAge = Message{"by deadline, then oldest", "按过期时间，再按创建先后"}
	KeysByIdle           = Message{"evict first: longest idle", "优先淘汰：空闲最久"}
	KeysByChange         = Message{"evict first: oldest change", "优先淘汰：最久未修改"}
	KeysByCounter        = Message{"evict first: lowest counter", "优先淘汰：计数最低"}
	KeysByExpiry         = Message{"evict first: shortest TTL", "优先淘汰：最快过期"}
	KeysSome             = Message{"{1} of {2}", "显示 {1} 个，共 {2}"}
	KeysOfSample         = Message{"a sample of {1} keys", "从 {1} 个键中采样"}
	KeysAsTheyWere       = Message{"at this step", "这一步时"}
)
