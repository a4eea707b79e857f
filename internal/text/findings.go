// This file holds the words of each finding.

package text

// A Finding is what is said of a cause.
type Finding struct {
	Cause   Message
	Confirm Plain   // A command that changes nothing.
	LookFor Message // What in its reply would confirm the cause.
	Cure    Message // What to do, and what that may cost.
}

// The findings about the limit.
var (
	FindingEvicting = Finding{
		Message{"Keys have been evicted to stay under maxmemory, before their TTL.", "为了不超过 maxmemory，有键没到期就被淘汰了。"},
		"INFO stats", Message{"twice: evicted_keys rises if it still goes on", "执行两次：如果还在淘汰，evicted_keys 会增加"},
		Message{
			"Raise maxmemory if the machine has room, or store less. The policy noeviction keeps every key, but then writes fail.",
			"机器还有余量就调高 maxmemory，否则少存一些。改用 noeviction 能保住所有键，但写入会失败。"}}
	FindingFull = Finding{
		Message{"Memory is full and noeviction frees nothing, so writes fail.", "内存已满，而 noeviction 不腾空间，所以写入失败。"},
		"INFO memory", Message{"has used_memory at maxmemory", "里 used_memory 达到了 maxmemory"},
		Message{
			"Raise maxmemory if the machine has room, or delete keys. If all of it is a cache: CONFIG SET maxmemory-policy allkeys-lru. That starts to delete keys at once, queues and sessions too.",
			"机器还有余量就调高 maxmemory，或者删掉一些键。如果全是缓存：CONFIG SET maxmemory-policy allkeys-lru。它会立刻开始删键，队列和会话也不例外。"}}
	FindingNothingToEvict = Finding{
		Message{"The policy may evict only keys with a TTL, and too few have one.", "这个策略只能淘汰带 TTL 的键，而这样的键太少。"},
		"INFO keyspace", Message{"has expires near 0", "里 expires 接近 0"},
		Message{
			"Give cache keys a TTL: EXPIRE still works, and they can then be evicted at once. Or raise maxmemory. CONFIG SET maxmemory-policy allkeys-lru ends it too, but may delete any key.",
			"给缓存键加上 TTL：EXPIRE 仍然可用，加上之后它们随时可能被淘汰。或者调高 maxmemory。CONFIG SET maxmemory-policy allkeys-lru 也能解决，但任何键都可能被删。"}}
	FindingOOMError = Finding{
		Message{"A write was refused: memory was over maxmemory, and nothing could be evicted.", "写入被拒绝：内存超过了 maxmemory，又没有键可以淘汰。"},
		"INFO ALL", Message{"pasted here tells if it is the policy, keys with no TTL, or buffers", "粘贴到这里，可以看出是策略、没有 TTL 的键，还是缓冲区的问题"},
		Message{
			"Raise maxmemory if the machine has room, or delete keys: DEL and UNLINK still work. An allkeys policy makes room by itself, but may delete any key.",
			"机器还有余量就调高 maxmemory，或者删掉一些键：DEL 和 UNLINK 仍然可用。allkeys 策略会自己腾空间，但任何键都可能被删。"}}
	FindingNoLimit = Finding{
		Message{"There is no maxmemory, so nothing stops memory from growing.", "没有设置 maxmemory，内存可以无限增长。"},
		"INFO memory", Message{"now and in an hour: used_memory rises", "现在和一小时后各执行一次：used_memory 在涨"},
		Message{
			"Set maxmemory above used_memory, and well below what the machine or container has. At that limit noeviction refuses writes, and the other policies delete keys.",
			"把 maxmemory 设得高于 used_memory，并明显低于机器或容器的内存。到了上限，noeviction 会拒绝写入，其他策略会删键。"}}
	FindingLimitTooHigh = Finding{
		Message{"maxmemory leaves the machine no room, so a kill can come before eviction.", "maxmemory 没给机器留余量，可能还没开始淘汰，进程就被杀了。"},
		"INFO memory", Message{"has used_memory_rss above used_memory, and the machine counts that", "里 used_memory_rss 高于 used_memory，机器算的是前者"},
		Message{
			"Give it more memory, or lower maxmemory to about two thirds of what it has. A limit below used_memory evicts keys or refuses writes at once.",
			"给它更多内存，或者把 maxmemory 降到可用内存的三分之二左右。上限低于 used_memory 时，会立刻淘汰键或拒绝写入。"}}
	FindingLimitTooLow = Finding{
		Message{"maxmemory is less than an empty server needs. A bare number is bytes.", "maxmemory 比空服务器自己要用的还少。不带单位的数字是字节。"},
		"INFO memory", Message{"has used_memory_startup above maxmemory", "里 used_memory_startup 大于 maxmemory"},
		Message{"Give it a unit, as in CONFIG SET maxmemory 100mb. The machine must have more than that.", "给它写上单位，比如 CONFIG SET maxmemory 100mb。机器的内存得比这更多。"}}
	FindingFewSamples = Finding{
		Message{"Eviction samples so few keys that it is nearly random.", "淘汰时采样的键太少，几乎等于随机。"},
		"CONFIG GET maxmemory-samples", Message{"gives less than 3", "的结果小于 3"},
		Message{"CONFIG SET maxmemory-samples 5, which is the default. Each eviction then takes a little longer.", "CONFIG SET maxmemory-samples 5，这是默认值。每次淘汰会稍慢一点。"}}
	FindingAtLimit = Finding{
		Message{"The data is at the limit, so each new key evicts another or is refused.", "数据已到上限，每个新键要么挤掉别的键，要么被拒绝。"},
		"INFO stats", Message{"twice: evicted_keys or total_error_replies rises", "执行两次：evicted_keys 或 total_error_replies 在增加"},
		Message{"For a cache that is normal. Otherwise raise maxmemory if the machine has room, or store less.", "对缓存来说这很正常。否则，机器还有余量就调高 maxmemory，或者少存一些。"}}
)

// The findings about memory that is not keys.
var (
	FindingClientBuffers = Finding{
		Message{"Clients' buffers take the memory: replies or requests have piled up.", "内存被客户端缓冲区占了：回复或请求堆积了起来。"},
		"CLIENT LIST", Message{"has a large omem, qbuf or tot-mem", "里有很大的 omem、qbuf 或 tot-mem"},
		Message{
			"Close that client with CLIENT KILL ID; it loses what it has not read. Then set maxmemory-clients to a size that you can spare. A limit also closes a healthy client that asks for a huge reply.",
			"用 CLIENT KILL ID 断开它；它没读的内容会丢失。再把 maxmemory-clients 设为你能让出的大小。正常的客户端如果请求了巨大的回复，也会被这个限制断开。"}}
	FindingManyClients = Finding{
		Message{"Very many connections take the memory, a little each.", "连接太多，每个占一点，加起来占了大量内存。"},
		"CLIENT LIST", Message{"has many clients with a long idle", "里有很多 idle 很长的客户端"},
		Message{
			"Have the application share a pool of connections. CONFIG SET timeout 300 closes idle ones, and a client that does not reconnect then fails.",
			"让应用共用连接池。CONFIG SET timeout 300 会断开空闲连接，不会重连的客户端将因此出错。"}}
	FindingBacklog = Finding{
		Message{"The replication backlog takes the memory, and it counts against maxmemory.", "内存被复制积压缓冲区占了，它也计入 maxmemory。"},
		"CONFIG GET repl-backlog-size", Message{"gives the size that it fills to", "给出它会涨到的大小"},
		Message{
			"Lower repl-backlog-size, or add its size to maxmemory. With a smaller one, a replica needs a full copy after a shorter break.",
			"调小 repl-backlog-size，或者把它的大小加到 maxmemory 上。调小之后，从节点断开更短的时间就得全量同步。"}}
	FindingReplicaBuffer = Finding{
		Message{"A replica is not keeping up, and its writes wait in the primary's memory.", "有从节点跟不上，发给它的写入堆在主节点的内存里。"},
		"CLIENT LIST TYPE replica", Message{"has a large omem", "里有很大的 omem"},
		Message{
			"Mend the replica or its network, or write more slowly. CLIENT KILL TYPE replica frees the memory, but every replica may then need a full copy.",
			"修好从节点或它的网络，或者放慢写入。CLIENT KILL TYPE replica 能释放这些内存，但每个从节点都可能因此需要全量同步。"}}
	FindingScriptCache = Finding{
		Message{"Cached Lua scripts take the memory. Each new source text is kept.", "内存被缓存的 Lua 脚本占了。每段不同的源码都会被保留。"},
		"INFO memory", Message{"twice: number_of_cached_scripts rises", "执行两次：number_of_cached_scripts 在增加"},
		Message{
			"Pass values in KEYS and ARGV, so that the source stays the same. Then SCRIPT FLUSH. EVALSHA gets NOSCRIPT until the client loads its script again.",
			"用 KEYS 和 ARGV 传值，让源码保持不变，然后执行 SCRIPT FLUSH。客户端重新加载脚本之前，EVALSHA 会报 NOSCRIPT。"}}
	FindingFragmentation = Finding{
		Message{"The process keeps memory that Redis no longer uses: holes between the keys.", "进程占着 Redis 已经不用的内存：键与键之间的空洞。"},
		"INFO memory", Message{"has used_memory_rss far above used_memory, also a minute later", "里 used_memory_rss 远高于 used_memory，一分钟后依然如此"},
		Message{
			"New keys of the same size reuse the holes. To give them back: CONFIG SET activedefrag yes, which takes CPU time. For holes under 100 MB, also lower active-defrag-ignore-bytes. A restart does it too, but loses what is not saved.",
			"同样大小的新键会重用这些空洞。想还给机器：CONFIG SET activedefrag yes，它会占用 CPU。空洞不到 100 MB 时，还要调小 active-defrag-ignore-bytes。重启也行，但没保存的数据会丢。"}}
	FindingEmptyPages = Finding{
		Message{"The process keeps memory that Redis has freed, and little of it is holes.", "进程还占着 Redis 已经释放的内存，其中空洞不多。"},
		FindingFragmentation.Confirm, FindingFragmentation.LookFor,
		Message{"Empty pages mostly go back by themselves within a minute. MEMORY PURGE gives them back at once, and other clients wait meanwhile.", "空的内存页通常一分钟内会自己还回去。MEMORY PURGE 能立刻归还，这期间其他客户端要等待。"}}
	FindingSwapping = Finding{
		Message{"Part of the data is not in RAM. If it is in swap, commands wait for the disk.", "有一部分数据不在物理内存里。如果是在 swap 里，命令就得等磁盘。"},
		"grep VmSwap /proc/PID/status", Message{"is large. If not, the pages are untouched or compressed, which is harmless", "的结果很大。否则只是这些页从未写过或被压缩了，没有害处"},
		Message{
			"Give the machine more RAM, or move other programs off it. A lower maxmemory helps too, but evicts keys or refuses writes.",
			"给机器加内存，或者把别的程序挪走。调低 maxmemory 也有用，但会淘汰键或拒绝写入。"}}
	FindingBufferLimit = Finding{
		Message{"Redis closed a client whose buffer passed its limit.", "有客户端的缓冲区超过限制，被 Redis 断开了。"},
		"CONFIG GET client-output-buffer-limit", Message{"gives the limit of each class", "给出每类客户端的限制"},
		Message{
			"Have it read faster, or ask for less at a time. For a short burst, or a replica's full copy, raise its class in client-output-buffer-limit. The buffer may then take that much more memory.",
			"让它读快一些，或者每次少取一些。如果只是短时的高峰，或从节点在全量同步，就调高 client-output-buffer-limit 里对应的一类。缓冲区会因此多占那么多内存。"}}
)

// The findings about the process and its replicas.
var (
	FindingKilled = Finding{
		Message{"The machine or the container ran out of memory, and the process was ended.", "机器或容器的内存耗尽，进程被终止了。"},
		"INFO memory", Message{"has maxmemory at 0, or near that limit", "里 maxmemory 是 0，或者接近那个上限"},
		Message{
			"Set maxmemory to about two thirds of that limit, since holes, replicas' buffers and a save come on top. Redis then evicts or refuses writes, in place of dying.",
			"把 maxmemory 设为那个上限的三分之二左右，因为空洞、从节点缓冲区和保存都要额外的内存。这样 Redis 会淘汰键或拒绝写入，而不是被杀掉。"}}
	FindingFork = Finding{
		Message{"A save forks the process, and the machine has no memory for that.", "保存时要 fork 进程，而机器没有足够的内存。"},
		"INFO persistence", Message{"has rdb_last_bgsave_status:err. The log says if the disk is the cause", "里 rdb_last_bgsave_status 是 err。如果原因在磁盘，日志里会写"},
		Message{
			"sysctl vm.overcommit_memory=1 lets the fork start. Each page that is written during the save is then copied, so leave room for up to as much again, or the kernel kills a process.",
			"sysctl vm.overcommit_memory=1 能让 fork 成功。保存期间写到的每一页都会被复制，所以最多要再留一倍的内存，否则内核会杀进程。"}}
	FindingRestarted = Finding{
		Message{"The server has restarted. Only what it had saved came back.", "服务器重启过。只有已经保存的数据才恢复了。"},
		"INFO server", Message{"has a short uptime_in_seconds. The log before the start tells why", "里 uptime_in_seconds 很小。启动之前的日志会说明原因"},
		Message{
			"To lose less: CONFIG SET appendonly yes, and CONFIG REWRITE once the AOF is written. It costs a fork and disk writes. Do not just edit the file and restart: the server may start empty.",
			"想少丢数据：CONFIG SET appendonly yes，等 AOF 写完再 CONFIG REWRITE。代价是一次 fork 和持续写盘。不要只改配置文件就重启：服务器可能会以空数据启动。"}}
	FindingRestartedWithAOF = Finding{
		FindingRestarted.Cause, FindingRestarted.Confirm, FindingRestarted.LookFor,
		Message{"The AOF is on, so little should be lost. See that its folder outlives the container, and find why the process ended.", "AOF 已经打开，应该丢不了多少。请确认它的目录不会随容器消失，并查明进程为什么退出。"}}
	FindingFailover = Finding{
		Message{"A replica took over. Writes that had not reached it are lost.", "从节点接替了主节点。还没到达它的写入丢失了。"},
		"INFO replication", Message{"has a master_replid2 that is not all zeros", "里 master_replid2 不全是 0"},
		Message{"Send WAIT after a write that matters, and check its reply. It costs a round trip, and makes the loss rarer, not impossible.", "重要的写入之后发送 WAIT 并检查返回值。这要多一次往返，而且只能减少丢失，不能杜绝。"}}
	FindingReplica = Finding{
		Message{"The replica differs: it gets each write and each expiry from the primary, later.", "从节点的数据不同：每次写入和过期都要等主节点传过来。"},
		"INFO replication", Message{"on both: the link is down, or the offsets differ", "在两边执行：连接断开了，或者偏移量不同"},
		Message{
			"Mend the link if it is down. If you set up no replica, a stranger did: close the port. Read from the primary what must be fresh, which adds to its load. Dead keys only count in DBSIZE, and need no cure.",
			"连接断了就先修好。如果你没配过从节点，那就是外人干的：请关闭端口。必须是最新的数据从主节点读，这会增加它的负担。过期键只是被 DBSIZE 算在内，不用处理。"}}
	FindingReadOnly = Finding{
		Message{"The client wrote to a replica. After a failover, an old primary is one.", "客户端把写入发给了从节点。主从切换后，原来的主节点也会变成从节点。"},
		"ROLE", Message{"gives slave, and the primary's address. An address that you do not know means an intruder", "返回 slave 和主节点的地址。如果地址不认识，说明有人入侵"},
		Message{
			"Connect to the primary, and reconnect on this error. SORT counts as a write, so use SORT_RO. Do not make the replica writable: its writes reach no other server.",
			"连接主节点，并在遇到这个错误时重连。SORT 算写命令，请改用 SORT_RO。不要把从节点设为可写：写进去的数据不会传到别的服务器。"}}
)

// The findings about keys and commands.
var (
	FindingDeadKeys = Finding{
		Message{"Many keys have expired and still take memory. Redis has not met them yet.", "很多键已经过期，却还占着内存。Redis 还没检查到它们。"},
		"INFO stats", Message{"has expired_stale_perc above 10, also a minute later", "里 expired_stale_perc 高于 10，一分钟后依然如此"},
		Message{
			"They are never served. To free them sooner, walk the keys with SCAN, or CONFIG SET active-expire-effort 10. Both take CPU time.",
			"它们不会被读到。想早点释放，可以用 SCAN 遍历一遍，或者 CONFIG SET active-expire-effort 10。两者都要占用 CPU。"}}
	FindingFewTTLs = Finding{
		Message{"Most keys have no TTL, so time frees almost nothing.", "大多数键没有 TTL，所以时间几乎释放不了内存。"},
		"INFO keyspace", Message{"now and in an hour: keys rises, and expires does not", "现在和一小时后各执行一次：keys 在涨，expires 没涨"},
		Message{
			"If they are a cache, write them with SET … EX, and give the old ones an EXPIRE with varied times. Data that should stay is lost that way.",
			"如果它们是缓存，就用 SET … EX 写入，并给旧键加上时间错开的 EXPIRE。本该保留的数据会因此丢失。"}}
	FindingFlushed = Finding{
		Message{"A client has flushed the keys, whatever their TTLs.", "有客户端清空过数据库，不管键的 TTL 还剩多少。"},
		"INFO commandstats", Message{"has flushall or flushdb", "里有 flushall 或 flushdb"},
		Message{
			"Look for a script or a framework that clears its cache, and see that no stranger can reach the port. ACL SETUSER default -flushall -flushdb forbids it, and whatever sends it then gets errors.",
			"查查有没有脚本或框架在清缓存，并确认外人连不上这个端口。ACL SETUSER default -flushall -flushdb 可以禁止它，之后发送它的程序会报错。"}}
	FindingSlowCommands = Finding{
		Message{"Slow commands hold Redis's one thread, and every other client waits.", "慢命令占住了 Redis 唯一的线程，其他客户端都得等。"},
		"SLOWLOG GET", Message{"has each, with its key and its time in microseconds", "列出每条慢命令、它的键和耗时（微秒）"},
		Message{
			"Do less in one command: SCAN for KEYS, UNLINK for DEL, ASYNC on a flush, BGSAVE for SAVE, a sorted set for SORT, and large collections in pages. That takes more round trips. LIMIT does not make SORT cheap.",
			"每条命令少做一些：用 SCAN 代替 KEYS，UNLINK 代替 DEL，清空时加 ASYNC，BGSAVE 代替 SAVE，有序集合代替 SORT，大集合分页读取。代价是更多次往返。LIMIT 并不能让 SORT 变快多少。"}}
	FindingSlowUnlink = Finding{
		Message{"Even UNLINK holds Redis's one thread, if it names very many keys or a huge string.", "如果一次删除的键非常多，或者删的是巨大的字符串，UNLINK 也会占住 Redis 唯一的线程。"},
		"SLOWLOG GET", Message{"shows whether it named one key or many", "可以看出它删的是一个键还是很多键"},
		Message{
			"Name about a thousand keys at a time, which takes more round trips. Split a huge string, since UNLINK frees it no sooner than DEL does.",
			"每次只删一千个左右的键，代价是更多次往返。巨大的字符串要拆开，因为 UNLINK 释放它并不比 DEL 快。"}}
	FindingBusyScript = Finding{
		Message{"A Lua script has held Redis's one thread for seconds, and others are refused.", "一个 Lua 脚本占住 Redis 唯一的线程好几秒了，其他客户端都被拒绝。"},
		"PING", Message{"gets BUSY while it runs. SLOWLOG GET has it afterwards", "在脚本运行期间会得到 BUSY。结束之后 SLOWLOG GET 里有它"},
		Message{
			"SCRIPT KILL ends a script that has not written. One that has must finish, since SHUTDOWN NOSAVE loses all that is not saved. Then have it do less in one call.",
			"SCRIPT KILL 可以终止还没写入过的脚本。写入过的只能等它结束，因为 SHUTDOWN NOSAVE 会丢掉所有没保存的数据。之后让它每次少做一些。"}}
	FindingBigKey = Finding{
		Message{"A key is very large. Everyone waits while it is read whole, or freed.", "有一个键非常大。整个读取或释放它的时候，所有人都得等。"},
		"redis-cli --bigkeys", Message{"names the largest keys. It scans them all, so use a quiet time", "会列出最大的键。它要扫描所有键，请在空闲时执行"},
		Message{"Split it or trim it, which changes your code. If it is a queue, see that something takes from it. Delete it with UNLINK.", "把它拆开或裁剪，这需要改代码。如果它是队列，确认有人在消费。删除时用 UNLINK。"}}
	FindingBigString = Finding{
		Message{"A string is very large. Everyone waits while it is read whole, or freed.", "有一个字符串非常大。整个读取或释放它的时候，所有人都得等。"},
		FindingBigKey.Confirm, FindingBigKey.LookFor,
		Message{"Split it, which changes your code. UNLINK frees a string no sooner than DEL does.", "把它拆开，这需要改代码。对字符串来说，UNLINK 并不比 DEL 快。"}}
	FindingLeak = Finding{
		Message{"A large group of keys never expires. If it is a cache, that is a leak.", "有一大组键永不过期。如果它是缓存，这就是泄漏。"},
		"INFO keyspace", Message{"now and in an hour: keys rises, and expires does not", "现在和一小时后各执行一次：keys 在涨，expires 没涨"},
		FindingFewTTLs.Cure}
	FindingLostTTLs = Finding{
		Message{"A few keys lack the TTL that their group has.", "有少数键没有同组其他键都有的 TTL。"},
		"TTL key", Message{"gives -1", "返回 -1"},
		FindingTTLLost.Cure}
	FindingMassExpiry = Finding{
		Message{"Many keys will expire together, and their misses come all at once.", "很多键会同时过期，未命中会一起涌来。"},
		"TTL key", Message{"gives nearly the same for many of them", "对其中很多键返回几乎相同的值"},
		Message{"Add a random part to each TTL. Some keys then stay, and may be stale, for that much longer.", "给每个 TTL 加一个随机量。有些键会因此多留一会儿，也可能多陈旧一会儿。"}}
	FindingKeyVanished = Finding{
		Message{"The key went before its TTL ran out: a DEL, a flush, eviction, a restart, or another server or database.", "键在 TTL 用完之前就没了：可能是 DEL、清空、淘汰、重启，或者换了服务器或数据库。"},
		"INFO ALL", Message{"pasted with this tells of a flush, eviction and a restart", "和这段记录一起粘贴，可以看出有没有清空、淘汰和重启"},
		Message{
			"If it is none of those, watch for the key with MONITOR to find who deletes it. MONITOR slows a busy server, so stop it soon.",
			"如果都不是，就用 MONITOR 盯住这个键，找出是谁删的。MONITOR 会拖慢繁忙的服务器，用完尽快停掉。"}}
	FindingPastDeadline = Finding{
		Message{"The key was given a deadline in the past, which deletes it at once.", "键的过期时刻被设在了过去，这会立刻删除它。"},
		"TIME", Message{"gives the server's clock, in seconds, to compare with yours", "给出服务器的时钟（秒），可以和你的对比"},
		Message{
			"EXPIRE takes seconds from now, EXPIREAT a Unix time in seconds, and PEXPIREAT one in milliseconds. For no TTL use PERSIST; the key then stays until it is deleted.",
			"EXPIRE 用的是从现在起的秒数，EXPIREAT 是 Unix 秒，PEXPIREAT 是 Unix 毫秒。不想要 TTL 就用 PERSIST，键会一直留到被删除。"}}
	FindingTTLLost = Finding{
		Message{"A write cleared the key's TTL, so it will never expire.", "某次写入清掉了键的 TTL，它再也不会过期。"},
		"TTL key", Message{"before and after the write: it turns to -1", "在写入前后各执行一次：它变成了 -1"},
		Message{
			"Write with SET … KEEPTTL or SET … EX, and EXPIRE the keys that have lost theirs. KEEPTTL sets no TTL on a key that has just expired.",
			"用 SET … KEEPTTL 或 SET … EX 写入，并对已经丢了 TTL 的键执行 EXPIRE。如果键刚好已经过期，KEEPTTL 不会给它任何 TTL。"}}
	FindingInvalidExpire = Finding{
		Message{"The client sent a TTL that Redis refuses: 0, negative, too large, or not a whole number.", "客户端发来的 TTL 不合法：是 0、负数、太大，或者不是整数。"},
		"INFO commandstats", Message{"has failed_calls for the command. Log the TTL that your code works out", "里这条命令有 failed_calls。把代码算出的 TTL 打到日志里看看"},
		Message{
			"Send a whole number of 1 or more. Skip the write if the time has passed. 0 and -1 do not mean for ever: for that send no TTL, and the key stays until it is deleted.",
			"发送不小于 1 的整数。时间已过就不要写入。0 和 -1 不表示永久：想永久保存就不要带 TTL，键会一直留到被删除。"}}
	FindingSortNotNumbers = Finding{
		Message{"SORT sorts numbers, and an element or a weight is not one.", "SORT 按数字排序，而有的元素或权重不是数字。"},
		"SORT key BY nosort LIMIT 0 10", Message{"shows some elements. A space or a comma is enough", "可以看到一些元素。多一个空格或逗号就会出错"},
		Message{"For text add ALPHA, which puts 10 before 9. For numbers, mend the bad value.", "文本请加 ALPHA，这时 10 会排在 9 前面。如果本该是数字，就改正那个值。"}}
	FindingEventsOff = Finding{
		Message{"The server sends no expired events with this setting.", "按这个设置，服务器不会发送过期事件。"},
		"CONFIG GET notify-keyspace-events", Message{"lacks E or K, or lacks both x and A", "里没有 E 或 K，或者 x 和 A 都没有"},
		Message{
			"CONFIG SET notify-keyspace-events Ex, with any letters that others need. It takes a little CPU time, and is lost at a restart unless it is in the config file.",
			"CONFIG SET notify-keyspace-events Ex，别的程序需要的字母也要带上。这会多用一点 CPU；不写进配置文件的话，重启后就失效。"}}
	FindingVersion = Finding{
		Message{"The server is older than the command or its option.", "服务器版本太旧，还没有这条命令或它的选项。"},
		"INFO server", Message{"has redis_version", "里有 redis_version"},
		Message{"Upgrade the server, or do the same with older commands. Put those in a script if they must be atomic.", "升级服务器，或者用旧命令实现同样的效果。如果必须是原子的，就写成脚本。"}}
)
