// This file holds the words of :why, which tells a key's story.

package text

// The command, and the value that it shows.
var (
	AboutWhy    = Message{"Tells of a key or a group, or finds the causes of a symptom.", "查看一个键或一组键的来龙去脉，或查找某种现象的原因。"}
	ValueOfKey  = Message{"{1}, {2}: {3}", "{1}，{2}：{3}"}
	Pair        = Message{"{1}={2}", "{1}={2}"}
	FieldLeft   = Message{"{1} ({2} left)", "{1}（还剩 {2}）"}
	FieldDead   = Message{"{1} (dead)", "{1}（已过期）"}
	OpaqueValue = Message{"not modelled", "未建模"}
)

// The first line of a key's story.
var (
	WhyAlive     = Message{"{1} is alive, and will die in {2}, at {3}.", "{1} 还在，将在 {2}后（{3}）过期。"}
	WhyPermanent = Message{
		"{1} is alive. It has no TTL, so it will never expire.",
		"{1} 还在。它没有 TTL，永不过期。",
	}
	WhyGoesWithFields = Message{
		"{1} is alive, and will go with its last field in {2}, at {3}.",
		"{1} 还在，将在 {2}后（{3}）随最后一个字段一起过期。",
	}
	WhyFieldsDead = Message{
		"{1} is still in memory, but its last field died {2} ago.",
		"{1} 仍在内存里，但它的最后一个字段已过期 {2}。",
	}
	WhyDead = Message{
		"{1} has been dead for {2}, but is still in memory.",
		"{1} 已过期 {2}，但仍在内存里。",
	}
	WhyGone    = Message{"{1} is gone: {2}, at {3}.", "{1} 从 {3} 起已不存在：{2}。"}
	WhyEvicted = Message{
		"{1} is gone: evicted at {2}, to make room before {3}.",
		"{1} 已在 {2} 被淘汰，为的是在执行 {3} 前腾出内存。",
	}
	WhyNever     = Message{"There has been no key {1} in this database.", "这个数据库里从未有过键 {1}。"}
	WhyForgotten = Message{
		"There is no key {1}. If there was one, keyfall no longer knows: it remembers the last {2} removals.",
		"键 {1} 不存在。以前有没有已经查不到了：keyfall 只保留最近 {2} 条删除记录。",
	}
	WhyOtherDB = Message{
		"That name is known in database {1}: try SELECT {1} first.",
		"{1} 号数据库里有同名键的记录，可以先 SELECT {1}。",
	}
	WhyOmitted = Message{
		"({1} more {1|change is|changes are} left out.)",
		"（另有 {1} 次修改未列出。）",
	}
	WhyBeginningLost = Message{
		"(keyfall no longer knows how this story began.)",
		"（更早的记录已不再保留。）",
	}
	WhyOnReplica  = Message{"On the replica: {1}", "在从节点上：{1}"}
	WhyNotArrived = Message{"{1} has not arrived.", "{1} 还没有到达。"}
	WhyCopied     = Message{"It came with a copy of the keyspace, so its earlier story is not known here.", "它是随整个数据集一起加载的，更早的经历在这里无从得知。"}
)

// Moments of a key's story.
var (
	MomentEarlier      = Message{"an earlier key of this name: {1}", "之前的同名键：{1}"}
	MomentEarlierTTL   = Message{"an earlier key of this name: given a TTL of {2} by {1}", "之前的同名键：{1} 把 TTL 设为 {2}"}
	MomentMissedExpire = Message{"{1} found no such key, and did nothing", "{1} 没有找到这个键，未生效"}
	MomentCreated      = Message{"created by {1}, {2}", "由 {1} 创建，{2}"}
	MomentReplaced     = Message{"replaced by {1}, {2}", "被 {1} 覆盖，{2}"}
	MomentChanged      = Message{"changed by {1}", "被 {1} 修改"}
	MomentChangedKept  = Message{"changed by {1}, keeping its TTL", "被 {1} 修改，TTL 不变"}
	MomentTTL          = Message{"{1}, {2}", "{1}：{2}"}
	MomentFieldTTL     = Message{"{1} on field {2}, {3}", "{1} 作用于字段 {2}：{3}"}
	MomentFieldDied    = Message{"its field {1} expired", "字段 {1} 过期"}
	MomentUsed         = Message{"last used, by {1}", "最近一次访问：{1}"}
	MomentDied         = Message{"its TTL ran out", "TTL 到期"}
	MomentSampled      = Message{"sampled along with {1}", "被采样到，同批的还有 {1}"}
	MomentSampledAlone = Message{"the only key sampled", "是唯一被采样到的键"}
	MomentPooled       = Message{
		"still in the pool from an earlier sample; this one drew {1}",
		"之前被采样到，一直留在淘汰池里；这次采样到的是 {1}",
	}
	MomentFirstInPool = Message{"first of the {1} keys in the pool", "在淘汰池的 {1} 个键中排第一"}
	MomentAloneInPool = Message{"the only key in the pool", "是淘汰池里唯一的键"}
	MomentMoreEntries = Message{
		"{1}; of its {2} entries, the rest were repeats or out of date",
		"{1}；池里共 {2} 项，其余是重复或已失效的",
	}
	MomentEvicted      = Message{"evicted: {1}", "被淘汰：{1}"}
	ByClient           = Message{"{2}'s {1}", "{2} 的 {1}"}
	ByFrom             = Message{"{1} from {2}", "{1}（来自 {2}）"}
	WithNoTTL          = Message{"with no TTL", "没有 TTL"}
	WithTTL            = Message{"with a TTL of {1}", "TTL 为 {1}"}
	ClearingTTL        = Message{"which cleared its TTL ({1} left)", "TTL 被清除（原本还剩 {1}）"}
	KeepingTTL         = Message{"with the same deadline", "过期时刻不变"}
	MovingTTL          = Message{"which took its TTL from {1} to {2}", "TTL 从 {1}改为 {2}"}
	ByScript           = Message{"a script's {1}", "脚本里的 {1}"}
	ByScriptOf         = Message{"a script's {1}, from {2}", "{2} 的脚本里的 {1}"}
	MomentRestartBack  = Message{"back as it was stored: its later changes were lost in a restart", "回到存盘时的状态：之后的修改在重启时丢失"}
	MomentFailoverBack = Message{"back as the replica had it: its later changes were lost in a failover", "回到从节点上的状态：之后的修改在主从切换时丢失"}
)

// What removed a key.
var (
	EndLazy           = Message{"found dead and deleted by {1} (lazy deletion)", "{1} 访问时发现已过期，随即删除（惰性删除）"}
	EndPeriodic       = Message{"found dead and deleted by the periodic cycle", "过期后由定期删除清理"}
	EndEvicted        = Message{"evicted", "被淘汰"}
	EndPast           = Message{"given a deadline in the past by {1}", "{1} 设置的过期时间已到，直接删除"}
	EndEmptied        = Message{"left empty during {1}", "执行 {1} 时变空，随之删除"}
	EndLastFieldDied  = Message{"left empty when its last field expired", "最后一个字段过期，键随之删除"}
	EndMoved          = Message{"moved to database {1}", "被移到数据库 {1}"}
	EndRenamed        = Message{"renamed to {1}", "被重命名为 {1}"}
	EndDeleted        = Message{"deleted by {1}", "被 {1} 删除"}
	EndDroppedOnLoad  = Message{"dead when the server restarted, and dropped on load", "服务器重启时已过期，加载时被丢弃"}
	EndLostInRestart  = Message{"lost in a restart, since it had not been stored", "没有存盘，在重启时丢失"}
	EndLostInFailover = Message{"lost in a failover, since it had not reached the replica", "还没到达从节点，在主从切换时丢失"}
)

// What will become of a key, or what to make of its end.
var (
	OutlookDead = Message{
		"No command will be given its value, but DBSIZE counts it and it takes memory.",
		"任何命令都读不到它的值，但 DBSIZE 仍会统计它，它也仍占内存。",
	}
	OutlookCycleOn = Message{
		"It goes when a command touches it, or when the periodic cycle gets to it.",
		"等到有命令访问它，或定期删除扫到它，它才会被删除。",
	}
	OutlookCycleOff = Message{
		"The periodic cycle is off, so it stays until a command touches it or it is evicted.",
		"定期删除已关闭，它会一直留到被命令访问或被淘汰。",
	}
	OutlookFields = Message{
		"{1} of its fields {1|has|have} a TTL; the first runs out at {2}.",
		"它有 {1} 个字段带 TTL，最早的在 {2} 到期。",
	}
	OutlookAllFields = Message{
		"The key has no TTL of its own, so a field that is written without one would keep it.",
		"键本身没有 TTL，所以只要写入一个不带 TTL 的字段，它就会一直留下。",
	}
	OutlookDeadFields = Message{
		"EXISTS still finds it. It goes when the periodic cycle, or a command such as HGET, has deleted those fields.",
		"EXISTS 仍能查到它。等定期删除或 HGET 这类命令删掉这些字段，它才会消失。",
	}
	OutlookDeadFieldsStay = Message{
		"EXISTS still finds it. The periodic cycle is off, so it stays until a command such as HGET has deleted those fields.",
		"EXISTS 仍能查到它。定期删除已关闭，要等 HGET 这类命令删掉这些字段，它才会消失。",
	}
	OutlookCameEarly = Message{
		"The {1} at {2} came before the key existed, and Redis does not keep a TTL for later.",
		"在 {2} 执行 {1} 时键还不存在，这个 TTL 不会留给之后创建的键。",
	}
	OutlookEarlierTTL = Message{
		"The TTL from the {1} at {2} went with the earlier key. A new key of the same name does not inherit it.",
		"{1} 在 {2} 设置的 TTL 已随旧键一起删除，同名的新键不会继承。",
	}
	OutlookNoEviction = Message{
		"It cannot be evicted: the policy is noeviction.",
		"它不会被淘汰：淘汰策略是 noeviction。",
	}
	OutlookSpared = Message{
		"It cannot be evicted: {1} spares keys that have no TTL.",
		"它不会被淘汰：{1} 只淘汰带 TTL 的键。",
	}
	OutlookSparedHash = Message{
		"It cannot be evicted: {1} spares keys that have no TTL, whatever their fields have.",
		"它不会被淘汰：{1} 只淘汰带 TTL 的键，字段的 TTL 不算。",
	}
	OutlookNoLimit = Message{
		"It cannot be evicted while maxmemory is 0. With a limit, {1} could take it.",
		"maxmemory 为 0 时它不会被淘汰。一旦设了上限，{1} 就可能选中它。",
	}
	OutlookEvictable = Message{"{1} can evict it when memory is short: {2}.", "内存不足时，它可能被 {1} 淘汰：{2}。"}
	StandingIdle     = Message{
		"it has been idle for {1}, and the longest idle go first",
		"它已空闲 {1}，空闲越久越先被淘汰",
	}
	StandingChange = Message{
		"it has not changed for {1}, and the longest unchanged go first",
		"它已经 {1}没被修改，越久没修改越先被淘汰",
	}
	StandingFalseCounter = Message{
		"since the switch to LFU, its time of last use is misread as a counter of {1}, and the lowest go first",
		"切换到 LFU 后，它的访问时间被误读成计数器 {1}，越低越先被淘汰",
	}
	StandingFalseIdle = Message{
		"since the switch from LFU, its counter is misread as an idle time of {1}, and the longest idle go first",
		"从 LFU 切换过来后，它的计数器被误读成空闲 {1}，空闲越久越先被淘汰",
	}
	StandingCounter  = Message{"its counter is {1}, and the lowest go first", "它的计数器是 {1}，越低越先被淘汰"}
	StandingDeadline = Message{"the soonest to expire go first", "越早过期越先被淘汰"}
	StandingChance   = Message{"any key may be drawn", "任何键都可能被抽中"}
	OutlookLingered  = Message{
		"It lay dead in memory for {1}, because nothing looked at it.",
		"它过期后又在内存里留了 {1}，因为这期间既没被访问，也没被扫到。",
	}
	OutlookHadNoTTL = Message{
		"Having no TTL does not protect a key from {1}.",
		"没有 TTL 的键同样会被 {1} 淘汰。",
	}
	OutlookTTLLeft = Message{
		"Its TTL had {1} left, but a TTL is no promise that a key stays.",
		"它的 TTL 还剩 {1}，但 TTL 并不保证键能留到那时。",
	}
	OutlookMisread = Message{
		"Its score was false: the idle time and the LFU counter share 24 bits, and a switch of policy does not convert them.",
		"它的分数是误读出来的：空闲时间和 LFU 计数器共用 24 位，切换策略时不会转换。",
	}
	OutlookStale = Message{
		"It was used after it entered the pool, which never refreshes a score.",
		"它进入淘汰池后又被用过，但池里的分数不会刷新。",
	}
	OutlookExact = Message{
		"A search of all keys would have taken {1} instead.",
		"如果比较所有的键，被淘汰的会是 {1}。",
	}
	OutlookHidden   = Message{"The replica hides it and counts it, until the primary's DEL arrives.", "从节点会把它藏起来，但仍然计数，直到主节点的 DEL 到达。"}
	OutlookOnTheWay = Message{"On its way: {1}", "正在路上：{1}"}
)
