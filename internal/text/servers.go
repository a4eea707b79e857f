package text

// A replica, a restart, and memory that is not data.
var (
	AboutReplica  = Message{"Starts or ends a replica, late by a lag and with a skewed clock.", "启动或关闭一个从节点，可设置延迟和时钟偏差。"}
	AboutOn       = Message{"Runs a command on the replica.", "在从节点上执行一条命令。"}
	AboutFailover = Message{"The primary dies, and the replica takes its place.", "主节点宕机，由从节点接替。"}
	AboutRestart  = Message{"Crashes the server, which then loads what it had stored.", "让服务器崩溃，再加载它存下来的数据。"}
	AboutOverhead = Message{"Sets the memory that is not data, such as buffers.", "设置数据之外占用的内存，比如缓冲区。"}

	NoReplica       = Message{"There is no replica. To start one: :replica on", "现在没有从节点。启动请输入 :replica on"}
	NegativeLag     = Message{"A lag cannot be negative. For a clock that is behind, write skew -5s.", "延迟不能是负数。要让从节点的时钟慢一些，请写 skew -5s。"}
	SkewOffTheClock = Message{"That skew would put the replica's clock outside the years 1970 to 9999. Give a smaller one.", "这个偏差会让从节点的时钟超出 1970 到 9999 年。请设小一些。"}
	BadOverhead     = Message{"{1} is not a size from 0 to {2}. Write it as 512kb or 2mb.", "{1} 不是 0 到 {2}之间的大小。请写成 512kb 或 2mb。"}

	ReplicaStarted  = Message{"A replica has copied the {1} {1|key|keys}. To ask it: :on replica DBSIZE", "从节点已复制了 {1} 个键。向它发命令：:on replica DBSIZE"}
	ReplicaLag      = Message{"Each change now takes {1} to reach the replica.", "每次修改现在要 {1}才能到达从节点。"}
	ReplicaStopped  = Message{"The replica is gone.", "从节点已关闭。"}
	HiddenOnReplica = Message{
		"{1} has been dead for {2} by the replica's clock. The replica hides it, and keeps it until the primary's DEL.",
		"按从节点的时钟，{1} 已过期 {2}。从节点只是把它藏起来，要等主节点的 DEL 才会删除。"}
	OverheadIs    = Message{"Memory that is not data: {1}. used_memory is {2}.", "数据之外的内存：{1}。used_memory 是 {2}。"}
	OverheadOver  = Message{"That is over maxmemory, so the next command has to make room.", "已超出 maxmemory，下一条命令得先腾出空间。"}
	SavedSnapshot = Message{"The snapshot has {1} {1|key|keys}. :restart would load it.", "快照里有 {1} 个键。:restart 时会加载它。"}
	SavedIgnored  = Message{"The snapshot has {1} {1|key|keys}. :restart would read the AOF instead.", "快照里有 {1} 个键。:restart 时读的是 AOF，不是它。"}
	SavedLog      = Message{"The AOF starts from {1} {1|key|keys}.", "AOF 从现有的 {1} 个键开始记录。"}

	FailedOver         = Message{"The replica is now the primary, with {1} {1|key|keys}.", "从节点已成为主节点，有 {1} 个键。"}
	Crashed            = Message{"The server crashed, and started again at {1}.", "服务器崩溃了，在 {1} 重新启动。"}
	LoadedNothing      = Message{"It had stored nothing, so it is empty.", "它什么都没存过，所以现在是空的。"}
	LoadedSnapshot     = Message{"Came back: {1} {1|key|keys}, from the snapshot of {2}.", "恢复了 {1} 个键，来自 {2} 的快照。"}
	LoadedLog          = Message{"Came back: {1} {1|key|keys}, from the AOF.", "恢复了 {1} 个键，来自 AOF。"}
	LoadedDead         = Message{"Died meanwhile: {1}. {1|It is|They are} still in memory, until deleted as usual.", "其中 {1} 个已经过期，仍在内存里，之后照常删除。"}
	LoadedDropped      = Message{"Died meanwhile, and dropped on load: {1}.", "已经过期、加载时被丢弃的：{1} 个。"}
	LogIgnored         = Message{"The AOF was not read: appendonly yes had not been stored with CONFIG REWRITE.", "没有读取 AOF：appendonly yes 没有用 CONFIG REWRITE 保存。"}
	KeysLost           = Message{"Lost: {1} {1|key|keys} ({2}).", "丢失了 {1} 个键（{2}）。"}
	KeysReverted       = Message{"Back in an earlier state: {1} {1|key|keys} ({2}).", "{1} 个键回到了更早的状态（{2}）。"}
	NothingLost        = Message{"No write was lost.", "没有丢失任何写入。"}
	SettingsLost       = Message{"Settings that were not rewritten are back as stored: {1}.", "没有 REWRITE 的配置恢复成了原值：{1}。"}
	ScriptsLost        = Message{"The script cache is empty.", "脚本缓存已清空。"}
	ConnectionsLost    = Message{"Every client has a new connection, in database 0.", "所有客户端都重新连接了，位于 0 号数据库。"}
	ReplicaCopiedAgain = Message{"The replica has dropped its own keys, and copied these.", "从节点丢掉了自己的数据，重新复制了这些键。"}

	EndDroppedOnLoad   = Message{"dead when the server restarted, and dropped on load", "服务器重启时已过期，加载时被丢弃"}
	EndLostInRestart   = Message{"lost in a restart, since it had not been stored", "没有存盘，在重启时丢失"}
	EndLostInFailover  = Message{"lost in a failover, since it had not reached the replica", "还没到达从节点，在主从切换时丢失"}
	GoneOnLoad         = Message{"dead on load", "加载时已过期"}
	GoneInRestart      = Message{"restart", "重启"}
	GoneInFailover     = Message{"failover", "主从切换"}
	MomentRestartBack  = Message{"back as it was stored: its later changes were lost in a restart", "回到存盘时的状态：之后的修改在重启时丢失"}
	MomentFailoverBack = Message{"back as the replica had it: its later changes were lost in a failover", "回到从节点上的状态：之后的修改在主从切换时丢失"}
	WhyOnReplica       = Message{"On the replica: {1}", "在从节点上：{1}"}
	WhyNotArrived      = Message{"{1} has not arrived.", "{1} 还没有到达。"}
	WhyCopied          = Message{"It came with a copy of the keyspace, so its earlier story is not known here.", "它是随整个数据集一起加载的，更早的经历在这里无从得知。"}
	OutlookHidden      = Message{"The replica hides it and counts it, until the primary's DEL arrives.", "从节点会把它藏起来，但仍然计数，直到主节点的 DEL 到达。"}
	OutlookOnTheWay    = Message{"On its way: {1}", "正在路上：{1}"}

	NoteReplicaKeepsDead = Message{
		"{1} of these {2} keys {1|is|are} dead. A replica hides a dead key, but counts it until the primary deletes it and sends a DEL.",
		"这 {2} 个键里有 {1} 个已过期。从节点会隐藏过期键，但在主节点删除它并发来 DEL 之前，仍会把它算在内。"}
	NoteDroppedOnLoad = Message{
		"{1} stored {1|key was|keys were} past the deadline, and not loaded. A deadline is a date, so a TTL runs on while the server is down.",
		"快照里有 {1} 个键已过了过期时间，没有被加载。过期时间是一个绝对时刻，所以停机期间 TTL 照样在走。"}
	NoteNothingLeft = Message{
		"{1} has evicted every key, and memory is still over the limit: {2} of it is not data.",
		"{1} 已经淘汰了所有的键，内存仍然超限：其中有 {2}不是数据。"}

	UIReplica     = Message{"Replica", "从节点"}
	UINotData     = Message{" ({1} not data)", "（{1}不是数据）"}
	PicPrimary    = Message{"primary", "主节点"}
	PicReplica    = Message{"replica", "从节点"}
	PicServerKeys = Message{"{1} {1|key|keys}", "{1} 个键"}
	PicLag        = Message{"lag {1}", "延迟 {1}"}
	PicAhead      = Message{"its clock {1} ahead", "时钟快 {1}"}
	PicBehind     = Message{"its clock {1} behind", "时钟慢 {1}"}
	PicHidden     = Message{"hidden", "已隐藏"}
	PicDeadShort  = Message{"dead", "已过期"}
	PicMoreOnWay  = Message{"{1} on the way", "{1} 条在路上"}
	PicSentAs     = Message{"{1} goes out as {2}", "{1} 发出去时是 {2}"}
	PicSentSame   = Message{"{1} goes out as it is.", "{1} 原样发给从节点。"}
	PicSentDead   = Message{"The primary found a dead key, and sent {1}", "主节点发现了过期键，发出 {1}"}
	PicSentEvict  = Message{"The primary evicted a key, and sent {1}", "主节点淘汰了一个键，发出 {1}"}
	PicSentNone   = Message{"What changes on the primary is sent to the replica.", "主节点上的每次修改都会发给从节点。"}

	SettingSave = Message{
		"Save points: a snapshot is stored after so many seconds with so many changes. Redis's own default has some.",
		"快照规则：过了多少秒且有多少次修改，就存一次快照。Redis 自己默认是带规则的。"}
	SettingAppendOnly = Message{
		"Keeps a log of every write (AOF), which a restart replays in place of the snapshot. Before you switch it on for a real server, read :help persistence.",
		"把每次写入记进日志（AOF），重启时重放它，不再读快照。在真实的服务器上开启之前，请先看 :help persistence。"}
	SettingAppendFsync = Message{
		"How often the AOF is forced to disk. With everysec, real Redis can lose the last seconds in a power cut, or in its own crash if the disk is slow. With always, each write waits for the disk. :restart loses nothing under any.",
		"AOF 多久强制刷盘一次。用 everysec 时，真实的 Redis 在断电时可能丢掉最后几秒的写入；磁盘慢的话，进程崩溃也会丢。用 always 则每次写入都要等磁盘。:restart 在任何取值下都不丢。"}
	TopicReplicas = Message{"replicas", "主从"}
	TitleReplicas = Message{"Expiry on a replica", "从节点上的过期"}
	HelpReplicas  = Message{
		"A replica deletes no key of its own accord. It hides one that is dead by its own clock, and counts it until the primary's DEL arrives. Every TTL reaches it as a date, so a skewed clock makes keys die early or late there.\nChanges arrive late, and those still on the way are lost in a failover.",
		"从节点不会自己删除任何键。按它自己的时钟已过期的键会被隐藏，但在主节点的 DEL 到达之前仍然计数。TTL 发给它时都换成了绝对时刻，所以时钟不准会让键在它那里提前或推迟过期。\n修改的到达有延迟，主从切换时还在路上的修改会丢失。"}
	TopicRestart = Message{"persistence", "持久化"}
	TitleRestart = Message{"Expiry across a restart: RDB and AOF", "重启与过期：RDB 和 AOF"}
	HelpRestart  = Message{
		"A deadline is stored as a date, so downtime counts. A snapshot (RDB) has the dead keys too, and loading it drops them. The log (AOF) is replayed with nothing expiring, and its dead keys then go as usual.\nA CONFIG SET is lost in a restart unless CONFIG REWRITE follows, which needs a config file. keyfall's disk is simulated, and no file is touched.\nTo switch the AOF on for a real server, let a BGSAVE finish and copy the dump elsewhere. Send CONFIG SET appendonly yes. Wait until INFO persistence has aof_rewrite_in_progress and aof_rewrite_scheduled at 0, and aof_last_bgrewrite_status ok. Only then store the setting: a server that starts with it and has no finished AOF starts empty.",
		"过期时间按绝对时刻保存，所以停机的时间也算。快照（RDB）里也有过期键，加载时才丢弃。重放日志（AOF）期间不做过期处理，之后过期键照常删除。\nCONFIG SET 之后不执行 CONFIG REWRITE，重启就会丢失；CONFIG REWRITE 需要有配置文件。keyfall 的磁盘是模拟的，不会碰任何文件。\n在真实的服务器上开启 AOF：先等 BGSAVE 完成，把快照复制到别处；再执行 CONFIG SET appendonly yes；等到 INFO persistence 里 aof_rewrite_in_progress 和 aof_rewrite_scheduled 都是 0、aof_last_bgrewrite_status 是 ok，才保存这项配置。带着这项配置启动却没有完整的 AOF，服务器就是空的。"}
	LabFlagOverhead       = Message{"memory that is not data, which --maxmemory must also hold", "数据之外的内存，也计入 --maxmemory"}
	LabOverheadNeedsLimit = Message{"--overhead needs --maxmemory, and must be less than it.", "--overhead 需要和 --maxmemory 一起使用，而且要比它小。"}
)
