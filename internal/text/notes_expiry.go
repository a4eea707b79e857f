// This file holds the notes on TTLs. A note warns of a pitfall that a command has just met.

package text

// Notes on TTLs.
var (
	SeeLesson      = Message{"See :lesson {1}", "参见 :lesson {1}"}
	NoteTTLCleared = Message{
		"{2} replaced {1} and cleared its TTL, which had {3} left. It will never expire. {4}",
		"{2} 覆盖了 {1}，TTL（原本还剩 {3}）也被清除，这个键不会再过期。{4}",
	}
	UseKeepTTL  = Message{"KEEPTTL would have kept it, but gives none to a key that has just expired.", "加上 KEEPTTL 就能保留；但如果键恰好已过期，新键仍然没有 TTL。"}
	ExpireAgain = Message{"If it should, EXPIRE it in the same MULTI.", "如果需要过期，请在同一个 MULTI 里重新 EXPIRE。"}
	NoteReborn  = Message{
		"{1} had expired, so {2} made it anew, with no TTL. If it should have one, send EXPIRE with NX (Redis 7.0) in the same MULTI.",
		"{1} 之前已经过期，{2} 创建的是一个新键，没有 TTL。如果需要过期，请在同一个 MULTI 里执行带 NX 的 EXPIRE（Redis 7.0 起）。",
	}
	NoteCameEarly = Message{
		"{2} came before {1} existed, so it did nothing, and {3} has now made the key with no TTL. Write first, then {2}, both in one MULTI.",
		"执行 {2} 时 {1} 还不存在，所以没有生效；现在 {3} 创建的键不带 TTL。请在同一个 MULTI 里先写入，再 {2}。",
	}
	NoteNeverCame = Message{
		"{1} left after {2}, without the {3} that it had sent for {4}. The two steps are not atomic, so this key will never expire. {5}",
		"{1} 执行完 {2} 就断开了，没有像对 {4} 那样接着执行 {3}。这两步不是原子的，所以这个键不会过期。{5}",
	}
	CureSetEx = Message{
		"SET with EX does both at once.",
		"SET 加上 EX 可以一步完成。",
	}
	CureSetNxEx = Message{
		"SET with NX and EX does both at once.",
		"SET 加上 NX 和 EX 可以一步完成。",
	}
	CureInOneStep = Message{
		"Send both in one MULTI or script, with NX (Redis 7.0) if later writes must not renew the TTL.",
		"请把两步放进同一个 MULTI 或脚本；不想让之后的写入续期，就给 EXPIRE 加上 NX（Redis 7.0 起）。",
	}
	NoteFieldRevived = Message{
		"Field {1} of {2} died {3} ago but was still stored. {4} does not check that, so the old value is alive again.",
		"{2} 的字段 {1} 已过期 {3}，但还没被删除。{4} 不检查这一点，旧值因此复活了。",
	}
	NoteUnit        = Message{"Redis takes a time as a bare number, so {1} is refused. {2}", "Redis 的时间参数只能是整数，不能写成 {1}。{2}"}
	UnitInSeconds   = Message{"Here it is in seconds: write {1}.", "这里的单位是秒，请写 {1}。"}
	UnitInMillis    = Message{"Here it is in milliseconds: write {1}.", "这里的单位是毫秒，请写 {1}。"}
	UnitNeedsMillis = Message{
		"Here it is in whole seconds. Give {1} to a form that takes milliseconds, such as PEXPIRE or PX.",
		"这里只能精确到秒。请改用以毫秒为单位的 PEXPIRE、PX 等，参数写 {1}。",
	}
	UnitInTimestamp = Message{
		"Here it is a timestamp, counted from 1970. EXPIRE and EX take seconds from now.",
		"这里要的是从 1970 年算起的时间戳。想指定多少秒后过期，请用 EXPIRE 或 EX。",
	}
	NoteTouch = Message{
		"TOUCH only counts as a use: {1} still dies in {2}. EXPIRE or GETEX restarts the countdown.",
		"TOUCH 只算一次访问：{1} 仍会在 {2}后过期。要重新计时，请用 EXPIRE 或 GETEX。",
	}
	TheKey       = Message{"{1}", "{1}"}
	TheFieldsOf  = Message{"that part of {1}", "{1} 的相应字段"}
	NotePastDate = Message{
		"{1} counts from 1970 and means {2}. That is not in the future, so {3} went at once.",
		"时间戳 {1} 从 1970 年算起，也就是 {2}。过期时间已到，所以 {3} 被立即删除。",
	}
	NotePastTTL = Message{
		"A TTL of {1} means {2}. That is not in the future, so {3} went at once.",
		"TTL 为 {1}，相当于在 {2} 过期。过期时间已到，所以 {3} 被立即删除。",
	}
	PastMeantPersist = Message{
		"TTL replies -1 for a key that has none, but it takes PERSIST to remove one.",
		"TTL 命令用 -1 表示没有 TTL，但要清除 TTL 得用 PERSIST。",
	}
	PastByHours = Message{
		"It is {1} ago: was a local time read in the wrong time zone?",
		"这个时刻在 {1}之前：是不是把本地时间按错误的时区换算了？",
	}
	NoteTimeRefused = Message{
		"{1} takes no time of {2}, so {3} is as it was.",
		"{1} 不接受 {2} 这个时间，{3} 没有改动。",
	}
	TimeNotForEver = Message{
		"0 and -1 do not mean \"for ever\".",
		"0 和 -1 都不表示“永不过期”。",
	}
	TimeTooFar = Message{
		"That deadline is too far off to store.",
		"这个过期时刻太远，存不下。",
	}
	ForNoTTL = Message{
		"For no TTL give no time, or remove one with {1}.",
		"不需要 TTL 就不要传时间；已有的 TTL 用 {1} 清除。",
	}
	TimeRoundedDown = Message{
		"If under a second was rounded down, use milliseconds.",
		"如果是不足一秒被取整成了 0，请改用毫秒。",
	}
	TimeOfNoKey = Message{
		"If the number came from TTL, that key was gone.",
		"如果这个数来自 TTL 命令，说明那个键已不存在。",
	}
	TimeAlreadyOver = Message{
		"If that is the time left until a deadline, the deadline has passed, and the value is out of date.",
		"如果这是算出来的剩余时间，说明过期时刻已过，这个值已经失效。",
	}
	TimeOverflowed = Message{
		"So large a negative number is usually an overflow in the client: 25 days in milliseconds do not fit a 32-bit integer.",
		"这么大的负数通常是客户端整数溢出：25 天的毫秒数就超出了 32 位整数的范围。",
	}
	NoteMillisAsSeconds = Message{
		"{1} looks like milliseconds, but was read as seconds: that is {2} away. PEXPIREAT and PXAT take milliseconds.",
		"{1} 像是毫秒，却被当成了秒，要 {2}后才过期。毫秒时间戳请用 PEXPIREAT 或 PXAT。",
	}
	NoteSecondsAsMillis = Message{
		"{1} was read as milliseconds. In seconds it would be {2}: EXPIREAT and EXAT take seconds.",
		"{1} 被当成了毫秒。按秒算才是 {2}，秒级时间戳请用 EXPIREAT 或 EXAT。",
	}
	NoteStampAsTTL = Message{
		"{1} looks like a timestamp, but was read as a time to live of {2}. EXPIREAT and EXAT take a timestamp.",
		"{1} 像是时间戳，却被当成了 TTL，要 {2}后才过期。时间戳请用 EXPIREAT 或 EXAT。",
	}
	NoteMillisStampAsTTL = Message{
		"{1} looks like a timestamp in milliseconds, but was read as a time to live of {2}. PEXPIREAT and PXAT take such a timestamp.",
		"{1} 像是毫秒时间戳，却被当成了 TTL，要 {2}后才过期。毫秒时间戳请用 PEXPIREAT 或 PXAT。",
	}
	NoteMillisAsTTL = Message{
		"{1} was read as seconds, which is {2}. If you meant {3}, PEXPIRE and PX take milliseconds.",
		"{1} 被当成了秒，即 {2}。如果本意是 {3}，请用以毫秒为单位的 PEXPIRE 或 PX。",
	}
	NoteNoField = Message{
		"{1} is for a whole key. Since Redis 7.4, {2} sets the TTL of one field.",
		"{1} 只作用于整个键。从 Redis 7.4 起，用 {2} 可以单独给字段设置 TTL。",
	}
	NoteDeadCounted = Message{
		"{1} of the {2} counted {1|is|are} dead but still in memory. Counting touches no key, so it deletes none, and {3}.",
		"统计到的 {2} 个键里有 {1} 个已过期，但仍在内存里。统计不会访问键，也就不触发惰性删除，而{3}。",
	}
	CycleIsOff       = Message{"the periodic cycle is off", "定期删除已关闭"}
	CycleNotThereYet = Message{"the periodic cycle has not got there yet", "定期删除还没扫到"}
	NoteScan         = Message{
		"An empty page is not the end. Go on from cursor {1}, until the cursor is 0.",
		"返回为空不代表遍历结束。请从游标 {1} 继续，直到游标为 0。",
	}
	NoteNotYours = Message{
		"{1} belonged to {2}, who took it after the one of {3} was gone. Release a lock only if it holds your own token, in one step: a script, or since Redis 8.4 {4}",
		"{1} 已经是 {2} 的了：{3} 的那把锁消失之后，是 {2} 拿到了它。只有值还是自己的令牌时才能释放，而且要一步完成：用脚本，或 Redis 8.4 起的 {4}"}
)

// Notes on keyspace events.
var (
	NoteEventsOff = Message{
		"Redis sends nothing on {1} now, since these events are off. To switch them on: {2}",
		"这类事件没有开启，Redis 现在不会往 {1} 发任何消息。开启方法：{2}"}
	NoteAllEventsOff = Message{
		"Redis sends nothing on {1} now, since these events are off. With class A every write sends a message, so on a busy server name only the classes that you need. To switch them all on: {2}",
		"这类事件没有开启，Redis 现在不会往 {1} 发任何消息。A 类会让每次写入都发消息，繁忙的服务器上请只开需要的类别。全部开启的方法：{2}",
	}
	NoteExpireEvent = Message{
		"{1} tells when a key is given a TTL. The channel for a key that dies ends in expired: {2}.",
		"{1} 是在给键设置 TTL 时发消息。键过期的频道以 expired 结尾：{2}。",
	}
	NoteHexpireEvent = Message{
		"{1} tells when a field is given a TTL. The channel for a field that dies ends in hexpired: {2}.",
		"{1} 是在给字段设置 TTL 时发消息。字段过期的频道以 hexpired 结尾：{2}。",
	}
	ThatEventIsOff = Message{
		"That event is off. To switch it on: {1}",
		"这个事件还没有开启，开启方法：{1}",
	}
	NoteEventLate = Message{
		"The expired event for {1} came {2} after its deadline. Redis sends it when it deletes the key, not when the key dies.",
		"{1} 的 expired 事件比过期时间晚了 {2}。Redis 是在删除键时发出事件，而不是在键过期时。"}
)
