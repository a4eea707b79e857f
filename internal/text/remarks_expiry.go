// This file holds the remarks on TTLs and expiry. A remark says what a command has just done.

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
	DeclinedCopy      = Message{"Nothing was copied, because {1} exists. REPLACE would write over it.", "{1} 已存在，没有复制。加 REPLACE 才会覆盖它。"}
	DeclinedMove      = Message{"Nothing was moved, because {1} exists in database {2}.", "{2} 号数据库里已经有 {1}，没有移动。"}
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
	NotCompared = Message{"{1} was left alone: its value does not meet {2}.", "{1} 没有改动：它的值不满足 {2}。"}
	NotThere    = Message{"There is no {1} to compare, so {2} does not hold.", "{1} 不存在，无从比较，所以不满足 {2}。"}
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
