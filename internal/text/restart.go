// This file holds the words of :restart, and of the snapshot and the AOF that a restart loads.

package text

// Storing a snapshot or an AOF.
var (
	SavedSnapshot = Message{"The snapshot has {1} {1|key|keys}. :restart would load it.", "快照里有 {1} 个键。:restart 时会加载它。"}
	SavedIgnored  = Message{"The snapshot has {1} {1|key|keys}. :restart would read the AOF instead.", "快照里有 {1} 个键。:restart 时读的是 AOF，不是它。"}
	SavedLog      = Message{"The AOF starts from {1} {1|key|keys}.", "AOF 从现有的 {1} 个键开始记录。"}
)

// What a restart brings back.
var (
	AboutRestart      = Message{"Crashes the server, which then loads what it had stored.", "让服务器崩溃，再加载它存下来的数据。"}
	Crashed           = Message{"The server crashed, and started again at {1}.", "服务器崩溃了，在 {1} 重新启动。"}
	LoadedNothing     = Message{"It had stored nothing, so it is empty.", "它什么都没存过，所以现在是空的。"}
	LoadedSnapshot    = Message{"Came back: {1} {1|key|keys}, from the snapshot of {2}.", "恢复了 {1} 个键，来自 {2} 的快照。"}
	LoadedLog         = Message{"Came back: {1} {1|key|keys}, from the AOF.", "恢复了 {1} 个键，来自 AOF。"}
	LoadedDead        = Message{"Died meanwhile: {1}. {1|It is|They are} still in memory, until deleted as usual.", "其中 {1} 个已经过期，仍在内存里，之后照常删除。"}
	LoadedDropped     = Message{"Died meanwhile, and dropped on load: {1}.", "已经过期、加载时被丢弃的：{1} 个。"}
	LogIgnored        = Message{"The AOF was not read: appendonly yes had not been stored with CONFIG REWRITE.", "没有读取 AOF：appendonly yes 没有用 CONFIG REWRITE 保存。"}
	NoteDroppedOnLoad = Message{
		"{1} stored {1|key was|keys were} past the deadline, and not loaded. A deadline is a date, so a TTL runs on while the server is down.",
		"快照里有 {1} 个键已过了过期时间，没有被加载。过期时间是一个绝对时刻，所以停机期间 TTL 照样在走。"}
)

// What a restart or a failover loses.
var (
	KeysLost        = Message{"Lost: {1} {1|key|keys} ({2}).", "丢失了 {1} 个键（{2}）。"}
	KeysReverted    = Message{"Back in an earlier state: {1} {1|key|keys} ({2}).", "{1} 个键回到了更早的状态（{2}）。"}
	NothingLost     = Message{"No write was lost.", "没有丢失任何写入。"}
	SettingsLost    = Message{"Settings that were not rewritten are back as stored: {1}.", "没有 REWRITE 的配置恢复成了原值：{1}。"}
	ScriptsLost     = Message{"The script cache is empty.", "脚本缓存已清空。"}
	ConnectionsLost = Message{"Every client has a new connection, in database 0.", "所有客户端都重新连接了，位于 0 号数据库。"}
)
