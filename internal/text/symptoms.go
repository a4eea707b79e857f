// This file holds the symptoms that :why lists, and their suspects.

package text

// The list and a symptom's page.
var (
	SymptomsTitle = Message{"What do you see?", "你遇到了什么现象？"}
	SymptomsHow   = Message{
		"Or ask in your own words, or paste an INFO, an error or a log. :why KEY tells the story of a key.",
		"也可以用自己的话提问，或粘贴 INFO、报错或日志。:why 键名 可以查看一个键的经历。"}
	SymptomNoFit  = Message{"Those words fit none of the symptoms that keyfall knows.", "这些话对不上 keyfall 知道的任何一种现象。"}
	SuspectsTitle = Message{"{1}. The suspects, commonest first:", "{1}。可能的原因，常见的在前："}
	HelpWhy       = Message{
		"With a key, it tells that key's story, also after the key is gone. With a pattern such as user:*, it tells of all the keys that fit: their memory and TTLs, how the gone ones went, and whether the rest will go. Alone, it lists the symptoms that keyfall knows. With words, it finds the symptom that they describe, and its suspects. If you have an INFO, an error or a log from a real server, just paste it.",
		"带一个键名，会讲这个键的经历，键消失之后也可以。带一个 user:* 这样的匹配模式，会汇总所有匹配的键：占多少内存，TTL 如何，消失的是怎么消失的，剩下的会不会消失。不带参数，会列出 keyfall 知道的各种现象。带一句话，会找出它描述的现象和可能的原因。如果手上有真实服务器的 INFO、报错或日志，直接粘贴即可。"}
	UIOfferWhy = Message{"troubleshoot, or paste INFO", "排查问题，或直接粘贴 INFO"}

	SymptomVanished     = Message{"My key vanished before its TTL", "键没到期就消失了"}
	SymptomNeverExpires = Message{"My key never expires", "键一直不过期"}
	SymptomMemoryStays  = Message{"Keys expired and memory did not fall", "键过期了，内存却没有下降"}
	SymptomMemoryGrows  = Message{"Memory keeps growing, or the process was killed", "内存一直涨，或者进程被杀掉"}
	SymptomOOM          = Message{"Writes fail with OOM", "写入报 OOM"}
	SymptomEvents       = Message{"The expired event is late, or never comes", "过期事件来得晚，或者收不到"}
	SymptomSort         = Message{"SORT fails, or gives a strange order", "SORT 报错，或者顺序很奇怪"}
	SymptomStalls       = Message{"Redis stalls", "Redis 卡顿"}
	SymptomReplica      = Message{"The replica has other keys", "从节点的键和主节点不一样"}
)

// A Suspect is the name of a cause, and how to tell it from the others on a real server.
type Suspect struct{ Name, Tell Message }

// The suspects when a key vanishes.
var (
	SuspectEviction = Suspect{
		Message{"It was evicted", "被淘汰了"},
		Message{"evicted_keys in INFO stats is above 0, and rises.", "INFO stats 里的 evicted_keys 大于 0，而且在增加。"}}
	SuspectDel = Suspect{
		Message{"Another client deleted it", "被别的客户端删了"},
		Message{"cmdstat_del or cmdstat_unlink in INFO commandstats rises as it goes.", "键消失时，INFO commandstats 里的 cmdstat_del 或 cmdstat_unlink 增加。"}}
	SuspectFlush = Suspect{
		Message{"Somebody flushed", "有人清空了数据库"},
		Message{"All keys went at once, and INFO commandstats has flushall or flushdb.", "所有键同时消失，INFO commandstats 里有 flushall 或 flushdb。"}}
	SuspectRestart = Suspect{
		Message{"The server restarted", "服务器重启过"},
		Message{"uptime_in_seconds in INFO server is less than the age of the key.", "INFO server 里的 uptime_in_seconds 比这个键的年龄还小。"}}
	SuspectFailover = Suspect{
		Message{"A replica took over", "发生过主从切换"},
		Message{"On the primary, master_replid2 in INFO replication is not all zeros.", "主节点上，INFO replication 里的 master_replid2 不全是 0。"}}
	SuspectPastDeadline = Suspect{
		Message{"A deadline in the past, or in the wrong unit", "过期时刻在过去，或单位写错"},
		Message{"TTL right after the write gives -2, or far less than you meant.", "写入后马上执行 TTL，得到 -2，或远小于预期。"}}
	SuspectOtherDatabase = Suspect{
		Message{"It is in another database, or on another server", "键在别的数据库或服务器上"},
		Message{"INFO keyspace lists other databases, or two clients see other run_ids.", "INFO keyspace 列出了别的数据库，或两个客户端看到的 run_id 不同。"}}
)

// The suspects when a key never expires.
var (
	SuspectTTLCleared = Suspect{
		Message{"A write cleared the TTL", "某次写入清掉了 TTL"},
		Message{"TTL was above 0, and is -1 after a plain SET, GETSET or MSET.", "TTL 原本大于 0，普通的 SET、GETSET 或 MSET 之后变成 -1。"}}
	SuspectExpireEarly = Suspect{
		Message{"EXPIRE came before the write", "EXPIRE 发在了写入之前"},
		Message{"EXPIRE replied 0, and TTL is -1 from the start.", "EXPIRE 返回 0，TTL 从一开始就是 -1。"}}
	SuspectExpireNever = Suspect{
		Message{"EXPIRE never came", "EXPIRE 根本没发出"},
		Message{"Only a few keys have TTL -1, and your code sends the TTL as a second command.", "只有少数键的 TTL 是 -1，而代码是用第二条命令设置 TTL 的。"}}
	SuspectReborn = Suspect{
		Message{"It expired, and a write made it again", "键过期后又被写入重建"},
		Message{"TTL is -1, and the value has started again, such as a counter at 1.", "TTL 是 -1，而且值从头开始了，比如计数器回到 1。"}}
	SuspectRenewed = Suspect{
		Message{"Each write renews the TTL", "每次写入都续期"},
		Message{"TTL is above 0, but jumps back up when you ask again.", "TTL 大于 0，但再查时又涨回去了。"}}
)

// The suspects in memory.
var (
	SuspectDeadKeys = Suspect{
		Message{"Dead keys that the cycle has not reached", "定期删除还没轮到的过期键"},
		Message{"DBSIZE falls slowly, and expired_stale_perc in INFO stats is well above 0.", "DBSIZE 降得很慢，INFO stats 里的 expired_stale_perc 明显大于 0。"}}
	SuspectHoles = Suspect{
		Message{"Fragmentation", "内存碎片"},
		Message{"In INFO memory, used_memory has fallen and used_memory_rss has not.", "INFO memory 里，used_memory 降了，used_memory_rss 没降。"}}
	SuspectBuffers = Suspect{
		Message{"A client does not read its replies", "有客户端不读取回复"},
		Message{"mem_clients_normal in INFO memory is large, and so is an omem in CLIENT LIST.", "INFO memory 里的 mem_clients_normal 很大，CLIENT LIST 里有很大的 omem。"}}
	SuspectBacklog = Suspect{
		Message{"The replication backlog", "复制积压缓冲区"},
		Message{"mem_replication_backlog in INFO memory is large.", "INFO memory 里的 mem_replication_backlog 很大。"}}
	SuspectLeak = Suspect{
		Message{"Keys that never expire", "永不过期的键"},
		Message{"In INFO keyspace, keys rises and expires does not.", "INFO keyspace 里，keys 在涨，expires 没涨。"}}
	SuspectNoLimit = Suspect{
		Message{"There is no maxmemory", "没有设置 maxmemory"},
		Message{"maxmemory in INFO memory is 0. A container's limit is not seen by Redis.", "INFO memory 里的 maxmemory 是 0。Redis 看不到容器的限制。"}}
	SuspectLimitTooHigh = Suspect{
		Message{"maxmemory is too near the machine's limit", "maxmemory 太接近机器的上限"},
		Message{"used_memory_rss reaches that limit while used_memory is under maxmemory.", "used_memory 还没到 maxmemory，used_memory_rss 就到了那个上限。"}}
	SuspectScripts = Suspect{
		Message{"Cached scripts", "缓存的脚本"},
		Message{"number_of_cached_scripts in INFO memory is in the thousands.", "INFO memory 里的 number_of_cached_scripts 成千上万。"}}
	SuspectFork = Suspect{
		Message{"The fork of a save", "保存时的 fork"},
		Message{"It happens during a save, and rdb_last_cow_size in INFO persistence is large.", "问题出在保存期间，INFO persistence 里的 rdb_last_cow_size 很大。"}}
	SuspectNoEviction = Suspect{
		Message{"The policy is noeviction", "策略是 noeviction"},
		Message{"See maxmemory_policy in INFO memory. It is the default.", "看 INFO memory 里的 maxmemory_policy。这是默认值。"}}
	SuspectNothingToEvict = Suspect{
		Message{"A volatile policy, and no key with a TTL", "volatile 策略，却没有带 TTL 的键"},
		Message{"maxmemory_policy starts with volatile, and INFO keyspace has expires=0.", "maxmemory_policy 以 volatile 开头，而 INFO keyspace 里 expires=0。"}}
	SuspectNotData = Suspect{
		Message{"The memory is not data", "占内存的不是数据"},
		Message{"used_memory_dataset in INFO memory is a small part of used_memory.", "INFO memory 里，used_memory_dataset 只占 used_memory 的一小部分。"}}
	SuspectHugeWrite = Suspect{
		Message{"One huge write", "一次巨大的写入"},
		Message{"used_memory_peak in INFO memory is far above maxmemory.", "INFO memory 里的 used_memory_peak 远高于 maxmemory。"}}
)

// The suspects when an event does not come.
var (
	SuspectEventsOff = Suspect{
		Message{"Notifications are off", "通知没有打开"},
		Message{"CONFIG GET notify-keyspace-events must have E, and x or A.", "CONFIG GET notify-keyspace-events 里必须有 E，还要有 x 或 A。"}}
	SuspectChannel = Suspect{
		Message{"The wrong channel", "订阅错了频道"},
		Message{"PUBSUB CHANNELS must list __keyevent@0__:expired, with your database for the 0.", "PUBSUB CHANNELS 里应有 __keyevent@0__:expired，其中 0 是你的数据库编号。"}}
	SuspectCycleLag = Suspect{
		Message{"The cycle has not reached the key", "定期删除还没轮到这个键"},
		Message{"The event comes at once when you read the key. Many other keys have a TTL.", "一读这个键，事件马上就来。另有很多键带 TTL。"}}
	SuspectNobody = Suspect{
		Message{"Nobody was listening then", "当时没有人在听"},
		Message{"The subscriber's age in CLIENT LIST is short. In a cluster, each node tells only its own.", "CLIENT LIST 里订阅者的 age 很短。集群里每个节点只通知自己的键。"}}
)

// The suspects in SORT.
var (
	SuspectText = Suspect{
		Message{"The elements are text", "元素是文本"},
		Message{"The error says: can't be converted into double. With ALPHA, 10 comes before 9.", "报错里有 can't be converted into double。加上 ALPHA 后，10 排在 9 前面。"}}
	SuspectWeights = Suspect{
		Message{"Some weights are missing", "有些权重不存在"},
		Message{"Add GET with the pattern of BY. Each nil there counted as 0.", "加一个和 BY 模式相同的 GET。其中每个 nil 都被当成了 0。"}}
	SuspectTies = Suspect{
		Message{"Equal weights", "权重相同"},
		Message{"Add GET with the pattern of BY. Only elements of equal weight are out of order.", "加一个和 BY 模式相同的 GET。顺序不对的只有权重相同的元素。"}}
	SuspectNoStar = Suspect{
		Message{"The pattern of BY has no star", "BY 的模式里没有星号"},
		Message{"The result is in the stored order. A shell may have replaced the star.", "结果就是存储的顺序。星号可能被 shell 展开了。"}}
	SuspectLocale = Suspect{
		Message{"The server's locale", "服务器的区域设置"},
		Message{"With ALPHA, two servers put capitals or Chinese in different orders.", "加 ALPHA 时，两台服务器对大写字母或中文的排序不同。"}}
)

// The suspects in a stall, and on a replica.
var (
	SuspectSlowCommand = Suspect{
		Message{"A slow command, such as SORT or KEYS", "慢命令，比如 SORT 或 KEYS"},
		Message{"SLOWLOG GET has it, at the time of the stall.", "SLOWLOG GET 里有它，时间和卡顿吻合。"}}
	SuspectBigKey = Suspect{
		Message{"A big key goes", "大 key 被删除"},
		Message{"SLOWLOG GET has a DEL, or nothing if it expired. redis-cli --bigkeys finds such keys.", "SLOWLOG GET 里有 DEL；如果是过期，则什么也没有。用 redis-cli --bigkeys 找这类键。"}}
	SuspectMassExpiry = Suspect{
		Message{"Many keys expire together", "大量键同时过期"},
		Message{"expired_keys and expired_time_cap_reached_count in INFO stats jump.", "INFO stats 里的 expired_keys 和 expired_time_cap_reached_count 猛增。"}}
	SuspectBurst = Suspect{
		Message{"A burst of evictions", "集中淘汰"},
		Message{"evicted_keys in INFO stats jumps, after a large write or a lower maxmemory.", "一次大写入或调低 maxmemory 之后，INFO stats 里的 evicted_keys 猛增。"}}
	SuspectReplicaDead = Suspect{
		Message{"Dead keys are counted", "过期键也被算在内"},
		Message{"On one of the two, DBSIZE is more than SCAN finds. The extra keys give nil.", "其中一台的 DBSIZE 比 SCAN 找到的多，多出来的键读到的是 nil。"}}
	SuspectLag = Suspect{
		Message{"It is behind", "它落后了"},
		Message{"In the primary's INFO replication, its offset is below master_repl_offset.", "主节点的 INFO replication 里，它的 offset 小于 master_repl_offset。"}}
	SuspectClock = Suspect{
		Message{"Its clock differs", "它的时钟不准"},
		Message{"TIME differs on the two servers, and TTL differs by as much.", "两台服务器的 TIME 不同，TTL 也差这么多。"}}
)
