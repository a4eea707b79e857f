// This file holds the help's overview, and its words on options, versions, settings and policies.

package text

// The overview, and the labels of a help page.
var (
	HelpWelcome = Message{
		"Type Redis commands, and keyfall shows what happens inside. Try these in turn:",
		"输入 Redis 命令，keyfall 会展示内部发生了什么。依次试试："}
	HelpTrySet = Message{
		"a key that lives for a minute",
		"写入一个存活一分钟的键"}
	HelpTrySkip = Message{
		"let the minute pass",
		"快进一分钟"}
	HelpTryWhy = Message{
		"ask what became of it",
		"看看它去哪儿了"}
	HelpTryLesson = Message{
		"or take a guided lesson",
		"也可以跟着课程学"}
	HelpMore = Message{
		"More help",
		"更多帮助"}
	HelpOnCommand = Message{
		"any command or setting",
		"任一命令或配置项"}
	HelpOnCommands = Message{
		"the Redis commands",
		"Redis 命令一览"}
	HelpOnColon = Message{
		"keyfall's own commands",
		"keyfall 自己的命令"}
	HelpOnTopics = Message{
		"concepts, such as LRU",
		"过期、淘汰、排序等概念"}
	HelpKeysInBrief = Message{
		"Tab completes, Ctrl-R searches the history, :quit leaves.",
		"Tab 补全，Ctrl-R 搜索历史，:quit 退出。"}
	HelpExample = Message{
		"Example",
		"示例"}
	HelpSeeAlso = Message{
		"See also",
		"另见"}
	HelpLesson = Message{
		"Lesson",
		"课程"}
	HelpPickOne = Message{
		"For the syntax and an example: help {1}",
		"查看语法和示例：help {1}"}
	HelpNoTopic = Message{
		"There is no help on {1}. Try help topics or help commands.",
		"没有关于 {1} 的帮助。试试 help topics 或 help commands。"}
	HelpCommandLeftOut = Message{
		"{1} is a command of real Redis that keyfall leaves out. For those it has: help commands",
		"{1} 是真实 Redis 的命令，但 keyfall 没有模拟。查看支持的命令：help commands"}
	HelpSettingLeftOut = Message{
		"{1} is a setting of real Redis that keyfall leaves out. For those it has: help settings",
		"{1} 是真实 Redis 的配置项，但 keyfall 没有模拟。查看支持的配置项：help settings"}
	HelpDefault = Message{
		"The default is {1}.",
		"默认值是 {1}。"}
)

// The options of the commands that keyfall is about.
var (
	OptionSetNX = Message{
		"only if the key does not exist",
		"仅当键不存在时"}
	OptionSetXX = Message{
		"only if the key exists",
		"仅当键已存在时"}
	OptionSetGet = Message{
		"reply with the old value",
		"返回旧值"}
	OptionEX = Message{
		"a TTL in seconds",
		"TTL，单位是秒"}
	OptionPX = Message{
		"a TTL in milliseconds",
		"TTL，单位是毫秒"}
	OptionEXAT = Message{
		"a deadline in seconds since 1970",
		"过期时刻，秒级时间戳"}
	OptionPXAT = Message{
		"a deadline in milliseconds since 1970",
		"过期时刻，毫秒级时间戳"}
	OptionKeepTTL = Message{
		"keep the TTL that is there",
		"保留原有的 TTL"}
	OptionPersist = Message{
		"take the TTL away",
		"清除 TTL"}
	OptionExpireNX = Message{
		"only if it has no TTL",
		"仅当还没有 TTL 时"}
	OptionExpireXX = Message{
		"only if it has a TTL",
		"仅当已有 TTL 时"}
	OptionGT = Message{
		"only if the new deadline is later; no TTL counts as for ever",
		"仅当新的过期时间更晚时；没有 TTL 视为无限长"}
	OptionLT = Message{
		"only if the new deadline is sooner, or there is no TTL",
		"仅当新的过期时间更早，或还没有 TTL 时"}
	OptionFNX = Message{
		"only if none of the fields exists",
		"仅当这些字段都不存在时"}
	OptionFXX = Message{
		"only if all of the fields exist",
		"仅当这些字段都已存在时"}
	OptionBy = Message{
		"order by other keys: * stands for the element, and ->name reads a hash field",
		"按其他键的值排序：* 代表元素，->name 读取哈希字段"}
	OptionLimit = Message{
		"pass over offset elements, then take count",
		"跳过 offset 个元素，再取 count 个"}
	OptionSortGet = Message{
		"reply with other keys' values; # is the element itself",
		"改为返回其他键的值；# 代表元素本身"}
	OptionDesc = Message{
		"largest first",
		"从大到小"}
	OptionAlpha = Message{
		"compare as text: real Redis by its locale, but by bytes with STORE",
		"按文本比较：真实的 Redis 按 locale 比较，带 STORE 时则按字节"}
	OptionStore = Message{
		"keep the result as a list, with no TTL",
		"把结果存成列表，不带 TTL"}
	OptionMatch = Message{
		"filter each page after it is read, so a page may be empty",
		"取出一页后再过滤，所以某一页可能为空"}
	OptionCount = Message{
		"roughly how many keys to look at; 10 unless given",
		"每次大约扫描多少个键，默认 10"}
	OptionType = Message{
		"only keys of this type",
		"只返回这种类型的键"}
)

// What a command's summary leaves out.
var (
	HelpSince = Message{
		"Needs Redis {1}.",
		"需要 Redis {1}。"}
	HelpOptionSince = Message{
		"{1} needs Redis {2}.",
		"{1} 需要 Redis {2}。"}
	HelpConditionsSince = Message{
		"NX, XX, GT and LT need Redis 7.0.",
		"NX、XX、GT 和 LT 需要 Redis 7.0。"}
	HelpNXGetSince = Message{
		"NX together with GET needs Redis 7.0.",
		"同时使用 NX 和 GET 需要 Redis 7.0。"}
	HelpSeveralSince = Message{
		"More than one in a call needs Redis 7.0.",
		"一次指定多项需要 Redis 7.0。"}
	HelpDebugRefused = Message{
		"From 7.0 on, real Redis refuses DEBUG unless it was started with enable-debug-command.",
		"从 7.0 起，真实的 Redis 要在启动时配置 enable-debug-command 才允许 DEBUG。"}
	HelpFieldRevived = Message{
		"A dead field that is still stored comes back to life with the new TTL.",
		"已过期但还没删除的字段会带着新的 TTL 复活。"}
	HelpKillFilters = Message{
		"keyfall leaves out the filters USER, LADDR and MAXAGE.",
		"keyfall 没有模拟 USER、LADDR 和 MAXAGE 这几个条件。"}
	HelpNoIdleTime = Message{
		"Under an LFU policy it gives an error.",
		"在 LFU 策略下会报错。"}
)

// Settings and policies.
var (
	SettingEffort = Message{
		"How hard periodic deletion works, from 1 to 10. Each step looks at 5 more keys a round, puts up with 1% fewer dead keys, and may take more time.",
		"定期删除的力度，取值 1 到 10。每加一级，每轮多检查 5 个键，容忍的过期比例降低 1%，可用的时间也更多。"}
	SettingHz = Message{
		"Periodic deletion's cycles a second, from 1 to 500. More cycles find dead keys sooner, and use more CPU.",
		"定期删除每秒执行的次数，取值 1 到 500。越大，过期键清理得越及时，CPU 开销也越大。"}
	SettingDecay = Message{
		"How many minute boundaries since a key's last use take 1 off its LFU counter. At 1 even a busy key loses 1 a minute; above 1 only an idle key does. With 0 it never falls.",
		"LFU 计数器的衰减周期：从上次访问起，时钟每跨过这么多个整分钟就减 1。设为 1 时，一直被访问的键也每分钟减 1；大于 1 时只有闲置的键才会减。设为 0 则不衰减。"}
	SettingLogFactor = Message{
		"How slowly the LFU counter climbs: the larger the factor, the more accesses each step takes.",
		"控制 LFU 计数器的增长速度：值越大，每加 1 需要的访问次数越多。"}
	SettingMaxMemory = Message{
		"The memory limit, above which the policy acts. 0 is no limit. 1k is 1000 bytes and 1kb is 1024.",
		"内存上限，超过后由淘汰策略处理。0 表示不限制。1k 是 1000 字节，1kb 是 1024 字节。"}
	SettingPolicy = Message{
		"Which keys are evicted when memory is over maxmemory.",
		"淘汰策略：内存超过 maxmemory 时删除哪些键。"}
	SettingSamples = Message{
		"The keys sampled for each eviction, from 1 to 64. More come closer to the exact policy, and take longer. The random policies ignore it.",
		"每次淘汰采样的键数，取值 1 到 64。越大越接近精确算法，也越耗时。随机策略不使用它。"}
	HelpPolicyNever = Message{
		"Evicts nothing. Over the limit, SET, HSET and most other commands that add data get an OOM error, while reads and deletes still work.",
		"不淘汰任何键。超过上限后，SET、HSET 等大多数新增数据的命令会收到 OOM 错误，读取和删除不受影响。"}
	HelpPolicyLRU = Message{
		"Evicts the key that has gone unused for longest, of those it has sampled.",
		"在采样到的键里，淘汰最久没被访问的。"}
	HelpPolicyLRM = Message{
		"Evicts the key that has gone unchanged for longest, of those it has sampled. Reads do not count. Redis 8.6 has this policy, and 7.4 does not.",
		"在采样到的键里，淘汰最久没被修改的。读取不算修改。Redis 8.6 有这种策略，7.4 还没有。"}
	HelpPolicyLFU = Message{
		"Evicts the key with the lowest counter of use, of those it has sampled.",
		"在采样到的键里，淘汰访问计数器最小的。"}
	HelpPolicyTTL = Message{
		"Evicts the key with the nearest deadline, of those it has sampled. A long TTL is no protection: a sample may hold only long ones.",
		"在采样到的键里，淘汰最先过期的。TTL 长并不保险：采样到的可能全是长 TTL 的键。"}
	HelpPolicyRandom = Message{
		"Evicts a key at random, with no sample and no pool.",
		"随机淘汰一个键，不采样，也不用淘汰池。"}
	HelpPolicyAllKeys = Message{
		"Any key can go, with a TTL or without.",
		"不论有没有 TTL，任何键都可能被淘汰。"}
	HelpPolicyVolatile = Message{
		"Only keys with a TTL can go. When none is left, it acts as noeviction does.",
		"只淘汰带 TTL 的键；没有这样的键时，效果和 noeviction 一样。"}
	SettingNotify = Message{
		"Which keyspace notifications are sent. K or E chooses the channel, and x is expired, e evicted, A the usual ones.",
		"发送哪些键空间通知。K 或 E 选择频道；x 是过期，e 是淘汰，A 是全部常用事件。"}
	SettingSave = Message{
		"Save points: a snapshot is stored after so many seconds with so many changes. Redis's own default has some.",
		"快照规则：过了多少秒且有多少次修改，就存一次快照。Redis 自己默认是带规则的。"}
	SettingAppendOnly = Message{
		"Keeps a log of every write (AOF), which a restart replays in place of the snapshot. Before you switch it on for a real server, read :help persistence.",
		"把每次写入记进日志（AOF），重启时重放它，不再读快照。在真实的服务器上开启之前，请先看 :help persistence。"}
	SettingAppendFsync = Message{
		"How often the AOF is forced to disk. With everysec, real Redis can lose the last seconds in a power cut, or in its own crash if the disk is slow. With always, each write waits for the disk. :restart loses nothing under any.",
		"AOF 多久强制刷盘一次。用 everysec 时，真实的 Redis 在断电时可能丢掉最后几秒的写入；磁盘慢的话，进程崩溃也会丢。用 always 则每次写入都要等磁盘。:restart 在任何取值下都不丢。"}
	HelpNothing = Message{"empty", "空"}
)
