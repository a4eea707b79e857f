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

	PicGone          = Message{"gone", "已删"}
	PicJustNow       = Message{"just now", "刚刚"}
	PicAgo           = Message{"{1} ago", "{1}前"}
	PicGoneLazy      = Message{"lazy", "惰性删除"}
	PicGoneLazyBy    = Message{"lazy, by {1}", "{1} 惰性删除"}
	PicGonePeriodic  = Message{"periodic", "定期删除"}
	PicGoneEvicted   = Message{"evicted", "内存淘汰"}
	PicGonePast      = Message{"past TTL", "设为过期"}
	PicGonePastLong  = Message{"deadline in the past", "过期时间设在过去"}
	PicGoneBy        = Message{"by {1}", "{1}"}
	PicGoneDeletedBy = Message{"deleted by {1}", "被 {1} 删除"}
	PicGoneEmptied   = Message{"emptied", "元素删空"}
	PicGoneEmptiedBy = Message{"emptied by {1}", "被 {1} 删空"}
	PicGoneRenamedTo = Message{"renamed to {2}", "改名为 {2}"}
	PicGoneMovedTo   = Message{"moved to db {3}", "移到 db {3}"}
)

// The key table's heads and its order.
var (
	KeysHeadName    = Message{"key", "键名"}
	KeysHeadType    = Message{"type", "类型"}
	KeysHeadValue   = Message{"value", "值"}
	KeysHeadTTL     = Message{"TTL", "TTL"}
	KeysHeadIdle    = Message{"idle", "空闲"}
	KeysHeadChange  = Message{"unchanged", "未修改"}
	KeysHeadCounter = Message{"counter", "计数"}
	KeysHeadSize    = Message{"size", "内存"}
	KeysDead        = Message{"dead", "已过期"}
	KeysMisread     = Message{"false {1}", "误读 {1}"}

	KeysByName           = Message{"by name", "按键名排序"}
	KeysBySize           = Message{"biggest first", "占内存多的在前"}
	KeysByAge            = Message{"oldest first", "先创建的在前"}
	KeysByDeadline       = Message{"soonest deadline first", "先过期的在前"}
	KeysByDeadlineAndAge = Message{"by deadline, then oldest", "按过期时间，再按创建先后"}
	KeysByIdle           = Message{"evict first: longest idle", "优先淘汰：空闲最久"}
	KeysByChange         = Message{"evict first: oldest change", "优先淘汰：最久未修改"}
	KeysByCounter        = Message{"evict first: lowest counter", "优先淘汰：计数最低"}
	KeysByExpiry         = Message{"evict first: shortest TTL", "优先淘汰：最快过期"}

	KeysSome       = Message{"{1} of {2}", "显示 {1} 个，共 {2}"}
	KeysOfSample   = Message{"a sample of {1} keys", "从 {1} 个键中采样"}
	KeysAsTheyWere = Message{"at this step", "这一步时"}

	AboutOrder = Message{
		"Sets the order in which the keys are listed.",
		"设置键列表的排序方式。"}
	OrderIs   = Message{"The order is {1} ({2}).", "排序方式：{1}（{2}）。"}
	OrderAuto = Message{
		"It goes by TTL, and by the policy when memory is short.",
		"平时按 TTL 排，内存紧张时按淘汰策略排。"}
	OrderUnranked = Message{"{1} does not rank keys.", "{1} 不给键排先后。"}
	OrderSampled  = Message{
		"There are {1} keys, so only a sample of them is sorted.",
		"共有 {1} 个键，这里只对采样到的一部分排序。"}
	UIGuideOrder = Message{"Change the order of the keys, as a click on their heads does", "切换键的排序方式，也可以单击表头"}
)

// A tab of the mechanism panel that has nothing to show yet.
var (
	PicTry           = Message{"Try:", "试试："}
	PicAboutExpiry   = Message{"When an expired key is deleted, this shows what found it, and how.", "过期键被删除时，这里会显示它是怎样被发现的。"}
	PicCycleOn       = Message{"Periodic expiry is on: it looks for dead keys {1} {1|time|times} a second.", "定期删除已开启：每秒查找过期键 {1} 次。"}
	PicCycleOff      = Message{"Periodic expiry is off: a dead key stays in memory until a command meets it. DEBUG SET-ACTIVE-EXPIRE 1 turns it back on.", "定期删除已关闭：过期键会留在内存里，直到有命令碰到它。用 DEBUG SET-ACTIVE-EXPIRE 1 重新开启。"}
	PicAboutEviction = Message{"When memory is over the limit, this shows how Redis picks a key to evict.", "内存超过上限时，这里会显示 Redis 怎样挑出要淘汰的键。"}
	PicUnlimited     = Message{"There is no memory limit now, and the policy is {1}.", "当前没有内存上限，淘汰策略是 {1}。"}
	PicLimited       = Message{"{1} of {2} is in use, and the policy is {3}.", "已用 {1}，上限 {2}，淘汰策略是 {3}。"}
	PicAboutSort     = Message{"When you run SORT, this shows each lookup and the reason for the order.", "执行 SORT 时，这里会显示每一次查找，以及顺序的由来。"}
	PicSortOrder     = Message{"Its steps are always: load > BY > order > LIMIT > GET > reply or STORE.", "步骤总是：读取 > BY > 排序 > LIMIT > GET > 返回或 STORE。"}
)
