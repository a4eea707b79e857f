// This file holds the help topics on Redis in production.

package text

// The names and titles of the help topics on a busy server.
var (
	TopicProduction = Message{
		"production",
		"生产环境"}
	TitleProduction = Message{
		"Avalanches, locks, big keys and other troubles",
		"雪崩、分布式锁、大 key 等常见问题"}
	TopicAvalanche = Message{
		"avalanche",
		"缓存雪崩"}
	TitleAvalanche = Message{
		"Avalanche: many keys die at once",
		"缓存雪崩：大量的键同时失效"}
	TopicJitter = Message{
		"jitter",
		"随机过期时间"}
	TitleJitter = Message{
		"Jitter: a random part in each TTL",
		"给每个 TTL 加一个随机值"}
	TopicStampede = Message{
		"stampede",
		"缓存击穿"}
	TitleStampede = Message{
		"Stampede: one hot key dies",
		"缓存击穿：一个热点 key 失效"}
	TopicPenetration = Message{
		"penetration",
		"缓存穿透"}
	TitlePenetration = Message{
		"Penetration: asking for what exists nowhere",
		"缓存穿透：查询根本不存在的数据"}
	TopicLock = Message{
		"lock",
		"分布式锁"}
	TitleLock = Message{
		"A lock that frees itself",
		"会自动释放的锁"}
	TopicBigKey = Message{
		"bigkey",
		"大key"}
	TitleBigKey = Message{
		"One key that holds too much",
		"一个键里存了太多数据"}
)

// The topics. A line break starts a paragraph.
var (
	HelpAvalanche = Message{
		"Keys that are stored together with the same TTL die together. Then every request misses, and the database behind the cache gets them all at once.\nJitter spreads the deadlines. It does not help when Redis is down or starts empty: for that, limit how many requests may reach the database at a time.",
		"同一时间写入、TTL 又相同的键会同时过期。这时请求全部未命中，一起压到后面的数据库上。\n给 TTL 加随机值可以把过期时间打散。但 Redis 宕机或冷启动时它不起作用，这时要靠限流，控制同时访问数据库的请求数。"}
	HelpJitter = Message{
		"Add a random number to each TTL, so that keys stored together do not die together. Redis does not do it for you. 20,000 keys with a TTL of 300 s die at once; with 300 to 360 s, about 330 die each second.\nMake the range wide enough for the database to reload that many. The price is that some values are served for longer. Jitter does nothing for one hot key.",
		"给每个 TTL 加一个随机数，同时写入的键就不会同时过期。Redis 不会替你加。20,000 个键的 TTL 都是 300 秒，就会一起过期；改成 300 到 360 秒，每秒只过期约 330 个。\n随机范围要足够大，让数据库来得及重新加载。代价是有些旧值会多留一会儿。它解决不了单个热点 key 的问题。"}
	HelpStampede = Message{
		"When a hot key expires or is evicted, every request misses until one has stored it again, and each of them runs the same query on the database.\nLet only the request that wins a lock rebuild it, after it has looked in the cache once more. The others wait and read again. Or keep the deadline inside the value, with a longer TTL on the key, and serve the old value during the rebuild.",
		"热点 key 过期或被淘汰后，在重新写入之前，所有请求都会未命中，各自去数据库执行同一条查询。\n可以用互斥锁：抢到锁的请求再查一次缓存，仍然没有才重建，其余请求稍等后重读。也可以用逻辑过期：把过期时间存在值里，键本身的 TTL 设得更长，重建期间先返回旧值。"}
	HelpPenetration = Message{
		"An id that is not in the database never gets into the cache, so each request for it reaches the database.\nStoring \"not found\" with a short TTL helps when the same ids come again. When every id is new it saves nothing, and these keys fill memory and can evict the real ones. Then refuse such ids first, with a check of their form or a Bloom filter of the ids that exist.",
		"数据库里没有的 id 永远进不了缓存，所以每次查询都会打到数据库。\n如果是同一批 id 反复出现，可以缓存空值并设一个较短的 TTL。如果每次的 id 都不同，缓存空值不但没用，还会占满内存，把真正的数据淘汰掉。这时要提前拦截：校验 id 的格式，或用布隆过滤器记录存在的 id。"}
	HelpLock = Message{
		"SET with NX and EX takes a lock in one step, and the TTL frees it if the holder crashes. If the work outlasts the TTL, a second client gets the lock while the first still works, and a plain DEL by the first then removes the second's lock.\nSo store a token of your own, and delete only if it is still there: in a Lua script or, from Redis 8.4, with DELEX key IFEQ token. That makes the release safe, but two clients can still work at once.\nA lock is a key with a TTL, so every policy but noeviction can evict it. Keep locks on a server that does not evict.",
		"SET 带上 NX 和 EX 可以一步加锁；持有者崩溃后，TTL 会让锁自动释放。如果业务执行得比 TTL 还久，第二个客户端就会在第一个还没做完时拿到锁，第一个再直接 DEL，删掉的就是别人的锁。\n所以值里要存自己的唯一标识，确认没变才删除：可以用 Lua 脚本，Redis 8.4 起还可以用 DELEX key IFEQ token。这只能防止误删，两个客户端仍可能同时在执行。\n锁就是一个带 TTL 的键，除 noeviction 外的任何策略都可能淘汰它。请把锁放在不做淘汰的实例上。"}
	HelpBigKey = Message{
		"Redis runs one command at a time, so all clients wait while it frees a collection of a million members. DEL does that at once, and by default so do expiry and eviction. UNLINK frees it in the background; lazyfree-lazy-expire and lazyfree-lazy-eviction do the same for the other two. A list or a string is cheap to free.\nNear maxmemory, one large write can evict thousands of small keys. Find big keys with MEMORY USAGE or redis-cli --memkeys, and split them.",
		"Redis 一次只执行一条命令，释放一个百万成员的集合时，所有客户端都得等。DEL 会当场释放，默认配置下过期和淘汰也是如此。UNLINK 改在后台释放；开启 lazyfree-lazy-expire 和 lazyfree-lazy-eviction 后，过期和淘汰也一样。列表和字符串释放起来很快。\n内存接近 maxmemory 时，写入一个大 key 可能淘汰掉几千个小键。可以用 MEMORY USAGE 或 redis-cli --memkeys 找出大 key，再把它拆小。"}
)

// Scripts and events.
var (
	TopicScripts = Message{"scripts", "脚本"}
	TitleScripts = Message{"Lua scripts: several commands as one step", "Lua 脚本：把多条命令合成一步"}
	HelpScripts  = Message{
		"EVAL runs a Lua script, which sends commands with redis.call. Nothing else runs meanwhile and time stands still, so no key dies halfway. An error does not take back what the script has already written.\nThe console lists the commands that it ran. A script that runs too long or takes too much memory is stopped, with an error that names the limit.",
		"EVAL 执行一段 Lua 脚本，脚本用 redis.call 发命令。执行期间不会插入别的命令，时间也不走，所以不会有键中途过期。脚本出错时，已经写入的内容不会回滚。\n控制台会列出脚本执行过的命令。运行太久或占用内存太多的脚本会被终止，报错里会写明是哪个上限。"}
	TopicEvents = Message{"events", "事件"}
	TitleEvents = Message{"Keyspace notifications: a message for each change", "键空间通知：每次变化都发一条消息"}
	HelpEvents  = Message{
		"With notify-keyspace-events set, Redis publishes what happens to keys. The expired event comes when a key is deleted, which can be long after its deadline. It has no value, and is lost if nobody listens.\nFor work that must be done on time, keep the due times in a sorted set.",
		"设置了 notify-keyspace-events 之后，Redis 会把键的变化发布出来。expired 事件在键被删除时才发出，可能比过期时间晚很多。事件不带值，没人监听就丢了。\n必须按时完成的任务，请把到期时间放进有序集合。"}
)

// Replicas and persistence.
var (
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
)
