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
)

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
)

// Notes on SORT.
var (
	NoteNotNumber = Message{
		"SORT compares numbers, and {1} is not one. Add ALPHA to sort as text, where 10 comes before 9.",
		"SORT 默认按数值比较，而 {1} 不是数字。按文本排序请加 ALPHA，这时 10 会排在 9 前面。",
	}
	NoteWeightNotNumber = Message{
		"The weight of {1} is not a number: {2} holds {3}. Add ALPHA to compare weights as text, where 10 comes before 9.",
		"{1} 的权重不是数字：{2} 的值是 {3}。按文本比较权重请加 ALPHA，这时 10 会排在 9 前面。",
	}
	NoteMissingWeight = Message{"{1} of {2} had no weight ({3}). {4}", "{2} 个元素中有 {1} 个没有权重（{3}）。{4}"}
	WeightAbsent      = Message{"there is no {1}", "{1} 不存在"}
	WeightExpired     = Message{"{1} has expired", "{1} 已过期"}
	WeightWrongType   = Message{"{1} is of the wrong type", "{1} 类型不对"}
	MissingIsZero     = Message{"A missing weight counts as 0.", "缺失的权重按 0 计。"}
	MissingComesFirst = Message{"With ALPHA, a missing weight is the lowest.", "使用 ALPHA 时，缺失的权重最小。"}
	NoteByNoStar      = Message{
		"BY {1} has no star, so it reads no key and turns sorting off.",
		"BY {1} 不带星号，不会读取任何键，而是直接跳过排序。",
	}
	NoteGetNoStar = Message{
		"GET {1} has no star, so it reads no key and gives nil. GET # gives the element itself.",
		"GET {1} 不带星号，不会读取任何键，结果总是 nil。要取元素本身请用 GET #。",
	}
	NoteStarInField = Message{
		"In {1}, the star after -> does not choose a field. The element can go only into the key's name, as in user:*->age.",
		"{1} 里 -> 之后的星号不能用来选字段。元素只能代入键名，例如 user:*->age。",
	}
	NoteSeveralBy = Message{
		"Only the last BY counts: {1}. SORT has no second sort key.",
		"只有最后一个 BY 生效：{1}。SORT 不支持按多个条件排序。",
	}
	NoteSeveralBySkipped = Message{
		"Several BYs do not add up, and one with no star turns sorting off, whatever the last one ({1}) says.",
		"多个 BY 不会叠加；只要有一个不带星号就跳过排序，不管最后一个（{1}）是什么。",
	}
	NoteTextTie = Message{
		"{1} comes before {2} because their weights tie, and a tie is settled by comparing the elements as text.",
		"{1} 排在 {2} 前面，是因为两者权重相同，这时会按元素本身的字典序比较。",
	}
	NoteSortString = Message{
		"{1} is a string. SORT orders the elements of one list, set or sorted set.",
		"{1} 是字符串。SORT 只能给一个列表、集合或有序集合里的元素排序。",
	}
	NoteSortHash = Message{
		"{1} is a hash, and SORT takes a list, set or sorted set. To order hashes by a field, list their ids and use SORT ids BY user:*->age.",
		"{1} 是哈希，而 SORT 只接受列表、集合或有序集合。要按字段给多个哈希排序，请把它们的 id 放进列表，再用 SORT ids BY user:*->age。",
	}
	NoteEmptyWindow = Message{
		"LIMIT takes an offset and a count, and a count of 0 keeps nothing. LIMIT {1} -1 keeps all from that offset on.",
		"LIMIT 的两个参数是偏移量和个数，个数为 0 就什么都不取。要取到末尾请用 LIMIT {1} -1。",
	}
	NoteLocale = Message{
		"keyfall compares bytes, so {1} comes before {2}. Without STORE, Redis follows its locale: on Linux under en_US.UTF-8, {2} comes first.",
		"keyfall 按字节比较，所以 {1} 排在 {2} 前面。不带 STORE 时 Redis 按服务器的 locale 排序：在 Linux 的 en_US.UTF-8 下，{2} 在前。",
	}
	NoteIgnoresScores = Message{
		"SORT looks at the members of {1}, not at their scores. For score order use ZRANGE, or BY nosort.",
		"SORT 比较的是 {1} 的成员，不是分数。要按分数排序请用 ZRANGE 或 BY nosort。",
	}
)

// Notes on typing.
var (
	NoteTypographic = Message{
		"Redis takes curly quotes and wide spaces for ordinary text. You probably meant: {1}",
		"Redis 把中文引号和全角空格当作普通字符。你想输入的可能是：{1}",
	}
	NoteSetting = Message{
		"{1} is a setting, as in redis.conf, not a command. At the prompt, type: {2}",
		"{1} 是 redis.conf 里的配置项，不是命令。在命令行里请输入：{2}",
	}
	NoteCostlySetting = Message{
		"{1} is a setting, as in redis.conf, not a command. {3} At the prompt, type: {2}",
		"{1} 是 redis.conf 里的配置项，不是命令。{3}在命令行里请输入：{2}",
	}
	CostOfLimit = Message{
		"A limit below the memory in use evicts keys or refuses writes at once.",
		"上限低于已用内存时，会立即淘汰键或拒绝写入。",
	}
	CostOfPolicy = Message{
		"On a full server, a policy that evicts starts deleting data at once.",
		"内存已满时，会淘汰的策略会立即开始删数据。",
	}
	CostOfAOF = Message{
		"On a server that holds data, back up its dump first (:lesson restart).",
		"服务器上已有数据时，请先备份快照文件（:lesson restart）。",
	}
	NoteSettingLeftOut = Message{
		"{1} is a setting, as in redis.conf, not a command. keyfall leaves that setting out.",
		"{1} 是 redis.conf 里的配置项，不是命令。keyfall 没有模拟这项配置。",
	}
	DidYouMean      = Message{"Did you mean {1}?", "你是想输入 {1} 吗？"}
	NoteNotModelled = Message{
		"Real Redis has {1}, but keyfall leaves it out. Type help for what is here.",
		"真实的 Redis 有 {1}，但 keyfall 没有模拟它。输入 help 查看支持的内容。",
	}
)
