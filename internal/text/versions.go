package text

// The page of help on versions.
var (
	TopicVersions = Message{
		"versions",
		"版本"}
	TitleVersions = Message{
		"How older Redis and Valkey differ from Redis 8.8",
		"旧版 Redis 和 Valkey 与 Redis 8.8 的不同"}
	HelpVersions = Message{
		"keyfall behaves as Redis 8.8 does. These differences can change the cause of a problem, or its cure. Each was tested on Redis 6.2, 7.0, 7.2, 7.4 and 8.8, and on Valkey 9.1. If a command needs a Redis newer than 6.2, its own help says so.",
		"keyfall 的行为以 Redis 8.8 为准。下面这些不同会影响问题的原因或解决办法，每一条都在 Redis 6.2、7.0、7.2、7.4、8.8 和 Valkey 9.1 上实测过。如果某个命令需要比 6.2 更新的 Redis，它自己的帮助里会注明。"}
)

// How other servers differ from Redis 8.8. Each sentence is shown alone, so it names its versions.
var (
	VersionNoClientsLimit = Message{
		"Before Redis 7.0 there is no maxmemory-clients: limit each client with client-output-buffer-limit.",
		"Redis 7.0 之前没有 maxmemory-clients：请用 client-output-buffer-limit 限制单个客户端。"}
	VersionWholeBacklog = Message{
		"Before Redis 7.0 the backlog takes all of repl-backlog-size as soon as the first replica connects.",
		"Redis 7.0 之前，第一个从节点一连上，复制积压缓冲区就会占满 repl-backlog-size 的大小。"}
	VersionBufferPerReplica = Message{
		"Before Redis 7.0 each replica has its own buffer, so three slow replicas take three times the memory.",
		"Redis 7.0 之前，每个从节点各有一份缓冲区，三个慢的从节点就要占三倍内存。"}
	VersionRelativeTTLs = Message{
		"Before Redis 7.0 a replica counts a TTL from when the command arrives, so lag makes its deadline later.",
		"Redis 7.0 之前，从节点从收到命令时才开始计算 TTL，复制延迟会推迟它的过期时刻。"}
	VersionExpireOverflows = Message{
		"Before Redis 7.0 a huge EXPIRE, such as the largest 64-bit number, can delete the key and give no error.",
		"Redis 7.0 之前，EXPIRE 的秒数过大（如 64 位整数的最大值）可能直接删除键，而且不报错。"}
	VersionNoExpireNX = Message{
		"Before Redis 7.0 EXPIRE has no NX: to set only a missing TTL, check TTL and call EXPIRE in one Lua script.",
		"Redis 7.0 之前 EXPIRE 没有 NX：要只给没有 TTL 的键补上 TTL，请在一个 Lua 脚本里先查 TTL 再 EXPIRE。"}
	VersionNoSortRO = Message{
		"Before Redis 7.0 there is no SORT_RO, and a read-only replica refuses SORT: sort on the primary.",
		"Redis 7.0 之前没有 SORT_RO，而只读从节点会拒绝 SORT：请在主节点上排序。"}
	VersionMultiRefused = Message{
		"In Redis 6.2 to 7.2 a full server gives the OOM error even for a read, if the read is inside MULTI.",
		"在 Redis 6.2 到 7.2 中，内存满了以后，MULTI 里的读命令也会报 OOM 错误。"}
	VersionScriptsStay = Message{
		"Before Redis 7.4 every script sent with EVAL stays until SCRIPT FLUSH. From 7.4 only 500 are kept.",
		"Redis 7.4 之前，EVAL 发来的脚本会一直保留到 SCRIPT FLUSH；从 7.4 起只保留 500 个。"}
	VersionLuaUncounted = Message{
		"Before Redis 7.4, and in Valkey 9.1, used_memory leaves out used_memory_lua, so maxmemory does not limit it.",
		"在 Redis 7.4 之前和 Valkey 9.1 中，used_memory 不含 used_memory_lua，所以 maxmemory 限制不了这部分内存。"}
	VersionFlushHoldsAll = Message{
		"Before Redis 7.4 a flush that is not lazy (ASYNC) holds all clients. In Valkey 9.1 it does so with SYNC.",
		"Redis 7.4 之前，清空命令若不是惰性的（例如带 ASYNC），会让所有客户端等待；在 Valkey 9.1 中，带 SYNC 时也是如此。"}
	VersionRepliesCopied = Message{
		"In Redis 7.4 and older, each unread reply to GET holds a copy of a large value. Redis 8.8 makes no copy.",
		"在 Redis 7.4 及更早的版本中，每条未读取的 GET 回复都会复制一份大 value；Redis 8.8 不会复制。"}
	VersionSharedRepliesCounted = Message{
		"In Valkey 9.1 mem_clients_normal counts large GET replies that take no memory, so it can exceed used_memory.",
		"在 Valkey 9.1 中，大 value 的 GET 回复不另占内存，却计入 mem_clients_normal，所以它可能超过 used_memory。"}
	VersionLargerBacklog = Message{
		"In Valkey 9.1 repl-backlog-size is 10mb by default. In Redis it is 1mb.",
		"在 Valkey 9.1 中，repl-backlog-size 默认是 10mb，而 Redis 默认是 1mb。"}
	VersionLazyByDefault = Message{
		"In Valkey 9.1 lazy freeing is on by default: DEL, expiry and eviction free a big collection in the background.",
		"Valkey 9.1 默认开启 lazyfree：DEL、过期和淘汰都在后台释放大集合。"}
)
