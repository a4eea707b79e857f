// This file holds the report on what a user has brought, around the words of its findings.

package text

// What was read.
var (
	ReadInfo        = Message{"INFO", "INFO"}
	ReadInfos       = Message{"{1} INFOs", "{1} 份 INFO"}
	ReadSettings    = Message{"settings", "配置"}
	ReadClients     = Message{"CLIENT LIST", "CLIENT LIST"}
	ReadSlowlog     = Message{"SLOWLOG", "SLOWLOG"}
	ReadLog         = Message{"the log", "日志"}
	ReadMessages    = Message{"error text", "报错信息"}
	ReadTranscript  = Message{"a transcript", "操作记录"}
	ReadMonitor     = Message{"a MONITOR log", "MONITOR 日志"}
	ReadDump        = Message{"a dump", "快照"}
	ReportRead      = Message{"Read: {1}", "已读取：{1}"}
	ServerPrimary   = Message{"a primary", "主节点"}
	ServerReplica   = Message{"a replica", "从节点"}
	ServerUp        = Message{"up for {1}", "已运行 {1}"}
	InInfoNumber    = Message{"In INFO {1} of {2}:", "第 {1} 份 INFO（共 {2} 份）："}
	PartKeysAndMore = Message{"keys and buffers", "键和缓冲区"}

	NothingToGoOn = Message{
		"{1} has nothing to go on. keyfall reads INFO, CONFIG GET, a redis.conf, CLIENT LIST, SLOWLOG GET, Redis's log, the word of a kill, Redis's errors on expiry, memory and SORT, a transcript of redis-cli, a MONITOR log and an RDB dump. {2}",
		"{1}里没有可用的线索。keyfall 能读 INFO、CONFIG GET、redis.conf、CLIENT LIST、SLOWLOG GET、Redis 日志、进程被杀的记录、有关过期、内存和 SORT 的报错、redis-cli 操作记录、MONITOR 日志和 RDB 快照。{2}"}
	TryInfo        = Message{"Try: redis-cli INFO ALL | keyfall inspect -", "可以试试：redis-cli INFO ALL | keyfall inspect -"}
	ThisText       = Message{"This text", "这段文字"}
	ThisInput      = Message{"This input", "这些输入"}
	EvidenceTooBig = Message{"{1} is over {2}, which is the most text that is read. Give the part around the trouble.", "{1}超过了 {2}，这是能读取的文本上限。请只给出问题前后的部分。"}
	NoFiguresIn    = Message{"{1} has no figure or message of Redis.", "{1} 里没有 Redis 的数字或消息。"}
	OnlyTheStart   = Message{"Only the first {1} of the text were read.", "只读取了这段文字的前 {1}。"}
	TwoDumpsOnly   = Message{"{1} is a third dump. Give one, or two of the same server.", "{1} 是第三份快照。请给一份，或者同一台服务器的两份。"}
	OneLogOnly     = Message{"Only the longest log is replayed, and {1} is not.", "只回放最长的那份日志，{1} 没有回放。"}
	NeedsDump      = Message{"--{1} needs a dump.", "--{1} 需要一份快照。"}
	EvidenceNotRun = Message{"This text tells of a server, so only commands in capitals are run. {1} other {1|line looks|lines look} like a command.", "这段文字描述的是一台服务器，所以只执行大写的命令。另有 {1} 行看起来像命令。"}
)

// The parts of a finding, and what follows the findings.
var (
	FindingSure    = Message{"Sure", "确定"}
	FindingSuspect = Message{"Suspect", "可能"}
	ToConfirm      = Message{"Confirm", "确认"}
	ToCure         = Message{"Cure", "解法"}
	ToWatch        = Message{"Watch", "观看"}
	OnYourVersion  = Message{"Version", "版本"}
	SceneOffer     = Message{"Press Enter to watch it: {1}", "按回车观看 {1}"}
	SceneThenNext  = Message{"watch the next finding", "观看下一条发现"}
	SceneIsWords   = Message{"keyfall has no model of this, so there is nothing to watch.", "keyfall 没有模拟这种情况，所以没有画面可看。"}
	NoSuchDemo     = Message{"There is no demo {1}. Try {2}. :why lists the troubles that have one.", "没有名为 {1} 的演示。可以试试 {2}。:why 会列出有演示的问题。"}

	NoFinding         = Message{"No finding: what was read shows no trouble.", "没有发现：读到的内容里看不出问题。"}
	NoFindingInLittle = Message{"No finding, and what was read rules nothing out.", "没有发现，但读到的内容也排除不了任何原因。"}
	RuledOut          = Message{"Ruled out: {1}.", "已排除：{1}。"}
	NotKnown          = Message{"Not known: {1}. To settle that, add {2}, or give INFO ALL.", "无法判断：{1}。请再加上 {2}，或直接给出 INFO ALL。"}

	CauseEviction      = Message{"eviction", "淘汰"}
	CauseFull          = Message{"full memory", "内存已满"}
	CauseBuffers       = Message{"buffers at present", "当前的缓冲区"}
	CauseBacklog       = Message{"the backlog", "复制积压"}
	CauseScripts       = Message{"scripts", "脚本"}
	CauseFragmentation = Message{"fragmentation", "内存碎片"}
	CauseSwapping      = Message{"swapping", "使用 swap"}
	CauseDeadKeys      = Message{"many dead keys", "大量过期键"}
	CauseFewTTLs       = Message{"too few TTLs", "TTL 太少"}
	CauseFlush         = Message{"a flush", "清空"}
	CauseRestart       = Message{"a restart in the last day", "一天内的重启"}
	CauseSlow          = Message{"slow commands", "慢命令"}
)

// The figures that show a finding.
var (
	FigureIs           = Message{"{1} is {2}", "{1} 是 {2}"}
	FigureShare        = Message{"{1} is {2} ({3} of {4})", "{1} 是 {2}（{4} 的 {3}）"}
	FigureTotal        = Message{"{1} is {2} since the start", "{1} 自启动以来是 {2}"}
	FigureRose         = Message{"{1} rose by {2} between the two INFOs", "{1} 在两份 INFO 之间增加了 {2}"}
	FigureRate         = Message{"{1} rose by {2} in {3} ({4} a minute)", "{1} 在 {3}内增加了 {2}（每分钟 {4}）"}
	FigureGrew         = Message{"{1} rose by {2} in {3}", "{1} 在 {3}内增加了 {2}"}
	FigureReaches      = Message{"if it goes on so, it reaches maxmemory in {1}", "照这个速度，{1}后会到达 maxmemory"}
	FigureLongest      = Message{"{1} has once taken {2}", "{1} 最长的一次耗时 {2}"}
	FigureValkeyHides  = Message{"Valkey may count a subscriber's unread messages as data, and then no limit on buffers sees them", "Valkey 可能把订阅者没读的消息算作数据，这时缓冲区的限制也管不到它们"}
	FigureOtherBuffers = Message{"it may also be the buffers of replicas, or of a cluster's links", "也可能是从节点或集群连接的缓冲区"}
	FigureBurst        = Message{"what pushed the keys out has gone, as a closed client's buffer does", "把键挤出去的东西已经没了，比如已断开的客户端的缓冲区"}
	FigureStill        = Message{"{1} is {2}, all from before the first INFO", "{1} 是 {2}，都发生在第一份 INFO 之前"}
	FigureTTLs         = Message{"{1} of the {2} keys {1|has|have} a TTL", "{2} 个键里有 {1} 个带 TTL"}
	FigureKeys         = Message{"the server has {1} {1|key|keys}", "服务器上有 {1} 个键"}
	FigureSaid         = Message{"{2} {2|line says|lines say} “{1}”", "有 {2} 行写着“{1}”"}
	FigureSaidOf       = Message{"{2} {2|line says|lines say} “{1}”, at {3}", "有 {2} 行写着“{1}”，当时是 {3}"}
	FigureClient       = Message{"client {1} ({2}) has {3} of {4}", "客户端 {1}（{2}）的 {4} 是 {3}"}
	FigureClosed       = Message{"it was a replica, which then needs a full copy", "它是从节点，断开后需要全量同步"}
	FigureCalls        = Message{"{1} took {2} on average, over {3} {3|call|calls} since the start", "{1} 自启动以来调用 {3} 次，平均耗时 {2}"}
	FigureCallsIn      = Message{"{1} took {2} on average, over {3} {3|call|calls} between the two INFOs", "{1} 在两份 INFO 之间调用 {3} 次，平均耗时 {2}"}
	FigureSlow         = Message{"SLOWLOG has {1} at up to {2}", "SLOWLOG 里 {1} 最长耗时 {2}"}
	FigureLogged       = Message{"{1} was sent {2} {2|time|times}", "{1} 被发送了 {2} 次"}
	FigureLimit        = Message{"the container's limit is {1}", "容器的上限是 {1}"}
	FigureEarlier      = Message{"memory is not full now, so that was a burst of writes or buffers, or a lower limit", "现在内存没满，所以那是一阵集中的写入或缓冲区堆积，或者当时上限更低"}
	FigureAllKeysOOM   = Message{"that policy can evict every key, so the memory is not keys, or one write was huge", "这个策略可以淘汰所有键，所以占内存的不是键，或者有一次巨大的写入"}
	FigureNotFull      = Message{"memory is not full now", "现在内存没满"}
	FigureNoJe         = Message{"activedefrag needs jemalloc", "activedefrag 需要 jemalloc"}
	FigureCrashed      = Message{"Redis's log has a start with no shutdown before it, as after a crash or a kill", "日志里有一次启动之前没有关闭记录，像是崩溃或被杀"}
	FigureEmpty        = Message{"Redis's log has a restart that loaded no data", "日志里有一次重启没有加载任何数据"}
	FigureNewRun       = Message{"run_id differs in the two INFOs", "两份 INFO 的 run_id 不同"}
	FigureIntrude      = Message{"Redis's log has a save into a folder of the system, which is what an intruder does after a flush", "日志显示有人想保存到系统目录，入侵者清空数据后常这样做"}
	FigureCounts       = Message{"{1} keys are on the primary, and {2} on the replica", "主节点有 {1} 个键，从节点有 {2} 个"}
	FigureVanish       = Message{"{1} had {2} left, and then was gone. That is no expiry, unless so much time passed between the lines", "{1} 还剩 {2}，随后就没了。除非两行之间真的隔了这么久，否则不是过期"}
	FigurePast         = Message{"{1} was followed by a reply that the key is gone", "{1} 之后，回复显示键已经没了"}
	FigureOverflow     = Message{"{1} was taken, with a time that Redis 8.8 refuses as too large", "{1} 被接受了，而 Redis 8.8 会因为时间太大而拒绝"}
	FigureNoTTL        = Message{"{1} had no TTL, and then was gone", "{1} 没有 TTL，随后却没了"}
	FigureCleared      = Message{"{1} had {2} left until {3} replaced it", "{1} 原本还剩 {2}，直到被 {3} 覆盖"}
	FigureUnseen       = Message{"{1} had {2} left, and then TTL gave -1. No line here did that, so it was another client", "{1} 原本还剩 {2}，随后 TTL 返回 -1。这里没有哪一行会这样，所以是别的客户端"}
	FigureSince        = Message{"{1} was refused, and it needs Redis {2}", "服务器拒绝了 {1}，它需要 Redis {2}"}
	FigureOptions      = Message{"{1} was refused for its arguments. NX, XX, GT and LT need Redis {2}", "服务器拒绝了 {1} 的参数。NX、XX、GT 和 LT 需要 Redis {2}"}
	FigureGroup        = Message{"{1} takes {2} of the data, and {3} of its {4} keys have no TTL", "{1} 占了数据的 {2}，它的 {4} 个键里有 {3} 个没有 TTL"}
	FigureStrays       = Message{"{2} of the {3} keys in {1} {2|has|have} no TTL, such as {4}", "{1} 的 {3} 个键里有 {2} 个没有 TTL，比如 {4}"}
	FigureMass         = Message{"{1} keys die {2} after the dump, within {3}; the largest group among them is {4}", "快照之后 {2}，{1} 个键会在 {3}之内过期，其中最多的一组是 {4}"}
	FigureBig          = Message{"{1} takes {2}, which is {3} of the data", "{1} 占 {2}，是数据的 {3}"}
	FigureDead         = Message{"{1} of the dump's {2} keys are dead", "快照的 {2} 个键里有 {1} 个已经过期"}
	FigureAtLimit      = Message{"{1} was in use at the dump, and the limit is {2}", "生成快照时已用 {1}，上限是 {2}"}
	FiguresEnd         = Message{"{1}.", "{1}。"}
)

// What looks like trouble and is none, and what the input cannot tell.
var (
	ReportRatio = Message{
		"A mem_fragmentation_ratio of {1} says little at this size: the process is {2} larger than used_memory, and the program itself needs about 10 MB.",
		"在这个规模下，{1} 的 mem_fragmentation_ratio 说明不了多少：进程比 used_memory 大 {2}，而程序本身就需要约 10 MB。"}
	ReportRatioAlone = Message{
		"A mem_fragmentation_ratio of {1} says nothing alone: a small server may have over 10, or under 1. Add used_memory.",
		"单看 {1} 的 mem_fragmentation_ratio 说明不了什么：小服务器可能大于 10，也可能小于 1。请加上 used_memory。"}
	ReportCache = Message{
		"It has evicted keys, but {1} of its reads were hits: a cache that is doing its job. If those keys had to stay, see :demo evicting",
		"它淘汰过键，但 {1} 的读取都命中了：这是缓存的正常工作。如果这些键不能丢，请看 :demo evicting"}
	ReportPast         = Message{"Earlier, with no sign that it goes on:", "之前发生过，没有迹象表明还在继续："}
	ReportRecalled     = Message{"The rates are from the INFO that you pasted before, taken to be of the same server.", "速率是和你之前粘贴的 INFO 比较得出的，假定它们来自同一台服务器。"}
	ReportPaired       = Message{"The two INFOs are taken to be of one server, the lower counters first. If it restarted between them, or they are of two servers, the rise means nothing.", "这里假定两份 INFO 来自同一台服务器，计数较小的在先。如果其间重启过，或者来自两台服务器，增量就没有意义。"}
	ReportReset        = Message{"CONFIG RESETSTAT has been run, so the totals count only from then.", "执行过 CONFIG RESETSTAT，所以累计值只从那时算起。"}
	ReportClusterLinks = Message{"mem_cluster_links is {1}: messages for other nodes have piled up, and count against maxmemory. CLUSTER LINKS shows for which.", "mem_cluster_links 是 {1}：发给其他节点的消息堆积了，它们也计入 maxmemory。CLUSTER LINKS 可以看出是发给谁的。"}
	ReportTracking     = Message{"Redis tracks {1} keys for clients' own caches, and that counts as data. tracking-table-max-keys limits it.", "Redis 为客户端缓存跟踪着 {1} 个键，这部分也被算作数据。可以用 tracking-table-max-keys 限制。"}
	ReportHosted       = Message{"This hosted service takes settings in its own console, and not by CONFIG SET.", "这个托管服务要在它自己的控制台里改配置，不能用 CONFIG SET。"}
	ReportSavesFail    = Message{
		"Saves fail, and Redis may refuse writes until one works. The cause is the disk, its folder, or no memory for a fork. Redis's log says which, just before the failure.",
		"保存失败了，在成功之前 Redis 可能拒绝写入。原因可能是磁盘、目录，或者没有内存用来 fork。Redis 日志里失败之前的几行写着是哪一种。"}
	ReportProbe       = Message{"Kubernetes restarted a container that failed its liveness probe. That is no kill for memory. See :why stalls", "Kubernetes 重启了一个没通过存活探针的容器。这不是因为内存被杀。见 :why stalls"}
	ReportReplicaOver = Message{"This replica holds {1} of its maxmemory. Once it is promoted, it will evict keys or refuse writes.", "这个从节点用到了 maxmemory 的 {1}。一旦被提升为主节点，它就会淘汰键或拒绝写入。"}
	ReportTotals      = Message{"One INFO has totals since the start. Two, a minute apart, show what happens now.", "一份 INFO 里是启动以来的累计值。相隔一分钟的两份才能看出现在的情况。"}
	ReportServers     = Message{"These INFOs are of {1} servers, or of one that restarted, so they give no rates between them.", "这些 INFO 来自 {1} 台服务器，或同一台重启前后，彼此之间算不出速率。"}
	ReportReplica     = Message{"A replica neither expires nor evicts keys by itself. Its primary's INFO tells of those.", "从节点自己既不删除过期键，也不淘汰。这些要看主节点的 INFO。"}
	ReportYoung       = Message{"It started only {1} ago. Of older keys it has only those that it loaded.", "它 {1}前才启动。更早的键只有加载进来的那些。"}
	ReportPeak        = Message{"It once used {1}, far more than now. INFO does not say what for.", "它曾经用到 {1}，远多于现在。INFO 看不出用在了哪里。"}
	ReportDisk        = Message{"A save failed with “{1}”. That is trouble with the disk or its folder, and not with memory.", "保存失败，原因是“{1}”。这是磁盘或目录的问题，不是内存的问题。"}
	ReportCluster     = Message{
		"In a cluster, SORT refuses a BY or GET pattern whose keys may be in another slot. Sort in the client, or keep the weights in a sorted set.",
		"在集群里，如果 BY 或 GET 模式对应的键可能在别的槽，SORT 会拒绝执行。请在客户端排序，或把权重放进有序集合。"}
	ReportOtherKill = Message{"What was killed is not named redis or valkey.", "被杀掉的进程或容器不叫 redis 或 valkey。"}
	ReportTry       = Message{"To try these settings here: {1}", "想在这里试试这些配置：{1}"}
	ReportMonitor   = Message{"To see who would be evicted, fetch a dump just before MONITOR, and give both.", "想知道谁会被淘汰，请在运行 MONITOR 之前先取一份快照，两个文件一起给。"}
)
