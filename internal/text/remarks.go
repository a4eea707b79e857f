package text

// Remarks on TTLs.
var (
	WillDie = Message{"{1} will die in {2}, at {3}.", "{1} 将在 {2}后（{3}）过期。"}
	TTLKept = Message{
		"{1} has a new value and its old TTL: {2} left.",
		"{1} 的值已更新，TTL 不变，还剩 {2}。",
	}
	ChangedInPlace = Message{
		"{2} changed {1} in place, so its TTL runs on: {3} left.",
		"{2} 是原地修改，{1} 的 TTL 不受影响，还剩 {3}。",
	}
	Persisted     = Message{"{1} has no TTL now, and will not expire.", "{1} 的 TTL 已清除，不会再过期。"}
	PersistedHash = Message{
		"{1} has no TTL now, but all its fields have one, so it goes with the last of them, at {2}.",
		"{1} 的 TTL 已清除，但它的字段全都带 TTL，键会在 {2} 随最后一个字段一起删除。",
	}
	FieldsDieFirst = Message{
		"{1} has a TTL of {2}, but it goes sooner, with its last field, at {3}.",
		"{1} 的 TTL 是 {2}，但它会更早消失：最后一个字段在 {3} 过期。",
	}
	Emptied        = Message{"{1} is empty, so the key itself is gone.", "{1} 已经空了，键本身也随之删除。"}
	EmptiedWithTTL = Message{
		"{1} is empty, so the key is gone, and its TTL with it.",
		"{1} 已经空了，键和它的 TTL 一并删除。",
	}
	MinusOne = Message{"-1 means that the key exists and has no TTL.", "-1 表示键存在，但没有 TTL。"}
	MinusTwo = Message{"-2 means that there is no such key.", "-2 表示键不存在。"}
	TTLZero  = Message{
		"The key is alive: TTL rounds, and less than half a second is left.",
		"键还没过期：只剩不到半秒，TTL 四舍五入后是 0。",
	}
)

// Remarks on conditions that did not hold.
var (
	DeclinedExists    = Message{"NX wrote nothing, because {1} exists.", "{1} 已存在，NX 没有写入。"}
	DeclinedExistsFor = Message{
		"NX wrote nothing, because {1} exists. It has {2} left.",
		"{1} 已存在，NX 没有写入。它还有 {2}过期。",
	}
	DeclinedMissing = Message{"XX wrote nothing, because {1} does not exist.", "{1} 不存在，XX 没有写入。"}
	DeclinedHasTTL  = Message{
		"NX sets only a first TTL, and {1} has one: {2} left.",
		"NX 只对没有 TTL 的键生效，而 {1} 已有 TTL，还剩 {2}。",
	}
	DeclinedNoTTL   = Message{"XX only changes a TTL, and {1} has none.", "XX 只修改已有的 TTL，而 {1} 没有。"}
	DeclinedForEver = Message{
		"GT only lengthens a TTL. {1} has none, which counts as longer than any.",
		"GT 只会延长 TTL，而 {1} 没有 TTL，比较时算作无限长。",
	}
	DeclinedNotLater = Message{
		"GT only lengthens a life, and {1} already has {2} left.",
		"GT 只会延长 TTL，而 {1} 还剩 {2}，新的 TTL 并不更长。",
	}
	DeclinedNotSooner = Message{
		"LT only shortens a life, and {1} has just {2} left.",
		"LT 只会缩短 TTL，而 {1} 只剩 {2}，新的 TTL 并不更短。",
	}
)

// Remarks on keys and fields that expired.
var (
	LazyOne = Message{
		"{1} died {2} ago and was still in memory. This {3} deleted it (lazy deletion).",
		"{1} 已过期 {2}，却还在内存里。这条 {3} 把它删掉了（惰性删除）。",
	}
	LazyMany = Message{
		"{1} dead keys were deleted on being touched (lazy deletion): {2}.",
		"{1} 个过期键在访问时被删除（惰性删除）：{2}。",
	}
	PeriodicOne = Message{
		"{1} died at {2}, and the periodic cycle deleted it.",
		"{1} 在 {2} 过期，已由定期删除清理。",
	}
	PeriodicLate = Message{
		"{1} died at {2}. The periodic cycle reached it {3} later, and deleted it.",
		"{1} 在 {2} 过期，{3}后定期删除才扫到它，把它删掉。",
	}
	PeriodicMany = Message{
		"The periodic cycle deleted {1} dead keys: {2}.",
		"定期删除清理了 {1} 个过期键：{2}。",
	}
	SuggestLazy = Message{
		"To see a dead key linger, turn the cycle off: DEBUG SET-ACTIVE-EXPIRE 0",
		"想观察过期键留在内存里，可以关闭定期删除：DEBUG SET-ACTIVE-EXPIRE 0",
	}
	StillInMemory = Message{
		"{1} {1|key is|keys are} dead but still in memory.",
		"有 {1} 个键已过期，但仍在内存里。",
	}
	MissedExpired = Message{"{1} expired {2} ago.", "{1} 已在 {2}前过期。"}
	MissedEvicted = Message{
		"{1} was evicted at {2}. For its story, type :why {1}",
		"{1} 已在 {2} 被淘汰。查看经过：:why {1}",
	}
	FieldWillDie        = Message{"Field {1} of {2} will die in {3}, at {4}.", "{2} 的字段 {1} 将在 {3}后（{4}）过期。"}
	FieldPersisted      = Message{"Field {1} of {2} has no TTL now.", "{2} 的字段 {1} 不再有 TTL。"}
	FieldTTLOverwritten = Message{
		"Field {1} of {2} lost its TTL along with its old value.",
		"{2} 的字段 {1} 被覆盖，TTL 也随之清除。",
	}
	FieldLazy = Message{
		"Field {1} of {2} died at {3}, and was deleted on being touched.",
		"{2} 的字段 {1} 在 {3} 过期，访问时被删除（惰性删除）。",
	}
	FieldPeriodic = Message{
		"Field {1} of {2} died at {3}, and the periodic cycle deleted it.",
		"{2} 的字段 {1} 在 {3} 过期，已由定期删除清理。",
	}
	FieldsPeriodic = Message{
		"The periodic cycle deleted {1} dead hash fields: {2}.",
		"定期删除清理了 {1} 个过期的哈希字段：{2}。",
	}
	HashesEmptied = Message{
		"That left {1} hashes empty, so their keys are gone: {2}.",
		"{1} 个哈希因此变空，键也随之删除：{2}。",
	}
	ScanDone   = Message{"The cursor is back at 0, so the walk is over.", "游标回到 0，遍历结束。"}
	ScanGoesOn = Message{
		"It looked at {1} and returned {2}. The walk goes on from cursor {3}.",
		"这次扫描了 {1} 个，返回 {2} 个。下次从游标 {3} 继续。",
	}
)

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
)

// Remarks on settings.
var (
	CycleOff = Message{
		"The periodic cycle is off. A dead key now stays in memory until a command touches it or it is evicted.",
		"定期删除已关闭。过期键会一直留在内存里，直到被命令访问或被淘汰。",
	}
	CycleOn   = Message{"The periodic cycle is on.", "定期删除已开启。"}
	CycleRate = Message{
		"The periodic cycle now runs {1} {1|time|times} a second.",
		"定期删除现在每秒运行 {1} 次。",
	}
	NoLimit = Message{
		"There is no memory limit, so nothing is evicted.",
		"内存不设上限，不会淘汰任何键。",
	}
	LimitSet = Message{
		"{1} of {2} is in use. keyfall counts only the data; a real Redis starts near 750 kB.",
		"已用 {1}，上限 {2}。keyfall 只统计数据；真实的 Redis 启动时就约占 750 kB。",
	}
	LimitSetWithOverhead = Message{
		"{1} of {2} is in use, and {3} of it is not data.",
		"已用 {1}，上限 {2}。已用的内存里有 {3} 不是数据。",
	}
	PolicyNever = Message{
		"Over the limit, noeviction removes nothing and refuses most writes that may take memory.",
		"内存超限时，noeviction 不删除任何键，只拒绝大多数可能占用内存的写入。",
	}
	PolicyTakes   = Message{"Over the limit, {1} evicts {2}, {3}.", "内存超限时，{1} 会淘汰{2}，{3}。"}
	AmongAll      = Message{"with or without a TTL", "不管有没有 TTL"}
	AmongVolatile = Message{"among keys with a TTL", "但只从带 TTL 的键里选"}
	RuleIdleTime  = Message{"the least recently used key that it samples", "采样中最久没被访问的键"}
	RuleChange    = Message{
		"the least recently changed key that it samples",
		"采样中最久没被修改的键",
	}
	RuleCounter  = Message{"the least often used key that it samples", "采样中访问频率最低的键"}
	RuleDeadline = Message{"the soonest to expire that it samples", "采样中最先过期的键"}
	RuleChance   = Message{"a key drawn by chance", "随机抽中的键"}
)

// Remarks on SORT.
var (
	SortedAsNumbers = Message{"Ordered {1} {1|element|elements} as numbers.", "{1} 个元素已按数值排序。"}
	SortedAsText    = Message{
		"Ordered {1} {1|element|elements} as text, byte by byte.",
		"{1} 个元素已按文本逐字节排序。",
	}
	SortedByWeight = Message{
		"Ordered {1} {1|element|elements} by the numbers in {2}.",
		"{1} 个元素已按 {2} 里的数值排序。",
	}
	SortedByText = Message{
		"Ordered {1} {1|element|elements} by the text in {2}.",
		"{1} 个元素已按 {2} 里的文本排序。",
	}
	SortedInPart = Message{
		"Read {2} for {1} {1|element|elements}, but had to order only the {3} that LIMIT keeps.",
		"{1} 个元素都查了 {2}，但只需排好 LIMIT 保留的 {3} 个。",
	}
	UsageLeavesOut = Message{
		"used_memory also counts the key's place in the hash tables: about 16 B, and as much again for a TTL.",
		"used_memory 还包含这个键在哈希表里的开销：约 16 B，带 TTL 的再加约 16 B。",
	}
	SortUnpacked = Message{
		"It unpacked the sorted set, which now takes more memory.",
		"有序集合因此不再用紧凑编码，占用的内存变多了。",
	}
	SortSkipped = Message{
		"A BY with no star skips the sort, so this is the order of {1} itself.",
		"BY 不带星号就跳过排序，所以这是 {1} 自身的顺序。",
	}
	SortReversed = Message{
		"A BY with no star skips the sort, so this is the order of {1} itself, which DESC reversed.",
		"BY 不带星号就跳过排序，所以这是 {1} 自身的顺序，再被 DESC 反转。",
	}
	SortedForced = Message{
		"The set {1} has no order of its own, so STORE put it in ALPHA order.",
		"集合 {1} 本身无序，所以 STORE 强制按 ALPHA 排序。",
	}
	SortedForScript = Message{
		"The set {1} has no order of its own, so a script gets it in ALPHA order.",
		"集合 {1} 本身无序，所以在脚本里会强制按 ALPHA 排序。",
	}
	SortStored     = Message{"The result is now the list {1}.", "结果已存为列表 {1}。"}
	SortLeftSource = Message{"{1} itself is unchanged.", "{1} 本身没有变。"}
)
