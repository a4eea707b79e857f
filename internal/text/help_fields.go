// This file holds the help on the fields of INFO and CLIENT LIST.

package text

// What a page says of a field in keyfall, and how the pages are found.
var (
	FieldLeftOut      = Message{"keyfall does not print {1}.", "keyfall 不输出 {1}。"}
	FieldNeedsMachine = Message{"keyfall prints {1} only after :machine.", "执行 :machine 之后，keyfall 才输出 {1}。"}
	FieldNeedsBacklog = Message{
		"keyfall prints {1} only with a replica, once repl-backlog-size is set or the replica is stalled.",
		"要有从节点，并且设置过 repl-backlog-size 或让从节点停止读取，keyfall 才输出 {1}。"}
	FieldIsHuman    = Message{"The _human form is the same figure in K, M or G.", "_human 是同一个数，换算成了 K、M 或 G。"}
	HelpAskForField = Message{
		"Each field of the memory section has a page: help used_memory_rss",
		"memory 部分的每个字段都有说明，比如 help used_memory_rss"}
)

// FieldHelp explains one field, or a few that belong together.
type FieldHelp struct {
	Names   string // The names have spaces between them. A name also stands for its _human form.
	SeeAlso string // The names of other pages, with spaces between them.
	About   Message
}

// Fields has every field of INFO memory, and the other fields that tell where the memory goes.
var Fields = []FieldHelp{
	{"used_memory", ":memory", Message{
		"All that Redis has allocated: keys, buffers and its own tables. Less mem_not_counted_for_evict, this is what maxmemory limits.",
		"Redis 已分配的全部内存：键、缓冲区和它自己的数据结构。减去 mem_not_counted_for_evict，就是 maxmemory 限制的量。"}},
	{"used_memory_rss", "fragmentation container", Message{
		"The memory that the process really holds, with holes and the program itself. The machine limits this, and maxmemory does not.",
		"进程实际占用的物理内存，包括碎片和程序本身。它受机器的限制，不受 maxmemory 限制。"}},
	{"used_memory_peak used_memory_peak_time used_memory_peak_perc", "fragmentation", Message{
		"The highest used_memory so far. _time is when that was, and _perc is used_memory as a share of it. Far below the peak, expect holes.",
		"used_memory 的历史峰值。_time 是出现的时刻，_perc 是当前值占峰值的比例。远低于峰值时，多半有碎片。"}},
	{"used_memory_overhead", "buffers backlog", Message{
		"The part of used_memory that is not data, such as buffers, the backlog and, on real Redis, the tables of keys. The higher it is, the less room keys have.",
		"used_memory 里不是数据的部分，比如客户端缓冲区、复制积压缓冲区，真实的 Redis 还包括键的哈希表。它越大，留给键的空间越少。"}},
	{"used_memory_startup", "memory", Message{
		"What Redis had allocated as it started, before any key. It counts against maxmemory.",
		"Redis 刚启动、还没有任何键时已分配的内存。计入 maxmemory。"}},
	{"used_memory_dataset used_memory_dataset_perc", "buffers", Message{
		"The data: used_memory less used_memory_overhead. _perc is its share of all that was allocated after the start. A low share means that something else takes the room.",
		"数据本身，即 used_memory 减去 used_memory_overhead。_perc 是它在启动后新分配的内存里的占比。占比低，说明空间被别的东西占了。"}},
	{"total_system_memory", "container", Message{
		"The memory of the whole machine. It is not a container's limit, and Redis evicts nothing because of it.",
		"整台机器的内存。它不是容器的上限，Redis 也不会根据它来淘汰。"}},
	{"maxmemory maxmemory_policy", "eviction policies", Message{
		"The settings maxmemory and maxmemory-policy, as they are now. A maxmemory of 0 is no limit.",
		"配置项 maxmemory 和 maxmemory-policy 的当前值。maxmemory 为 0 表示不限制。"}},

	{"used_memory_lua used_memory_vm_eval used_memory_vm_functions used_memory_vm_total", "scripts", Message{
		"The memory of the Lua interpreters: _lua and _vm_eval for EVAL, _vm_functions for functions, and _vm_total for both. It counts against maxmemory in Redis 7.4 and 8.8, but not in 6.2 or 7.2.",
		"Lua 虚拟机的内存：_lua 和 _vm_eval 是 EVAL 的，_vm_functions 是函数的，_vm_total 是两者之和。在 Redis 7.4 和 8.8 里计入 maxmemory，6.2 和 7.2 里不计入。"}},
	{"used_memory_scripts used_memory_scripts_eval used_memory_functions", "scripts", Message{
		"The memory that keeps the code: _scripts_eval for cached scripts, _functions for functions, and _scripts for both. It counts against maxmemory.",
		"保存代码用的内存：_scripts_eval 是缓存的脚本，_functions 是函数，_scripts 是两者之和。计入 maxmemory。"}},
	{"number_of_cached_scripts", "scripts", Message{
		"How many scripts are cached. If it keeps rising, values are probably written into the script's text, and should be arguments.",
		"缓存的脚本数。如果一直在涨，多半是把值拼进了脚本里，应该改用参数传入。"}},
	{"number_of_functions number_of_libraries", "used_memory_functions", Message{
		"How many functions FUNCTION LOAD has added, and in how many libraries.",
		"通过 FUNCTION LOAD 加载的函数个数和库的个数。"}},

	{"mem_allocator", "fragmentation", Message{
		"The library that hands Redis its memory. On Linux that is usually jemalloc.",
		"Redis 使用的内存分配器，在 Linux 上通常是 jemalloc。"}},
	{"allocator_allocated allocator_active allocator_resident", "fragmentation", Message{
		"The allocator's own figures. _allocated is what it has handed out, _active adds the holes in those pages, and _resident adds empty pages and its own records. maxmemory goes by none of them.",
		"分配器自己的统计。_allocated 是已分配出去的，_active 再加上这些页里的空洞，_resident 再加上空页和它自己的元数据。maxmemory 不看这几项。"}},
	{"allocator_muzzy", "fragmentation", Message{
		"Empty pages that the kernel may take back when it needs them. It is usually 0, and does not count against maxmemory.",
		"内核需要时可以随时收回的空页。通常是 0，不计入 maxmemory。"}},
	{"allocator_frag_ratio allocator_frag_bytes", "fragmentation activedefrag", Message{
		"The holes in pages that are in use: about allocator_active against allocator_allocated. They do not count against maxmemory, and activedefrag can close them.",
		"在用的内存页里的空洞，即真正的碎片，大致是 allocator_active 与 allocator_allocated 的比值和差值。不计入 maxmemory，可以用 activedefrag 整理。"}},
	{"allocator_rss_ratio allocator_rss_bytes", "fragmentation", Message{
		"allocator_resident against allocator_active. A high value is empty pages, which go back within seconds, or at once with MEMORY PURGE.",
		"allocator_resident 与 allocator_active 的比值和差值。偏高说明有空页，它们几秒后会归还，也可以用 MEMORY PURGE 立即归还。"}},
	{"rss_overhead_ratio rss_overhead_bytes", "container", Message{
		"used_memory_rss against allocator_resident: what the process holds outside the allocator, such as its code. It does not count against maxmemory.",
		"used_memory_rss 与 allocator_resident 的比值和差值，即进程在分配器之外占用的内存，比如程序代码。不计入 maxmemory。"}},
	{"mem_fragmentation_ratio mem_fragmentation_bytes", "allocator_frag_bytes", Message{
		"used_memory_rss against used_memory. That takes in the program and empty pages as well as holes, so a high ratio matters only if the bytes are many.",
		"used_memory_rss 与 used_memory 的比值和差值。除了碎片，还包括程序本身和空页，所以差值也很大时，比值高才是问题。"}},
	{"active_defrag_running", "activedefrag", Message{
		"0 unless activedefrag is at work. Then it is the percentage of the CPU time that the work may take.",
		"没在整理碎片时是 0；整理期间是它可以占用的 CPU 时间百分比。"}},
	{"active_defrag_hits", "activedefrag", Message{
		"How many pieces of memory activedefrag has moved. If it rises and allocator_frag_bytes does not fall, the work is wasted.",
		"碎片整理已经挪动的内存块数。如果它在涨而 allocator_frag_bytes 不降，说明整理没有效果。"}},

	{"mem_not_counted_for_evict", "backlog container", Message{
		"The part of used_memory that does not count against maxmemory: the AOF's buffer, and what replicas have not read beyond the backlog.",
		"used_memory 里不计入 maxmemory 的部分：AOF 缓冲区，以及从节点没读的数据里超出复制积压缓冲区的部分。"}},
	{"mem_replication_backlog", "backlog", Message{
		"The memory of the backlog, up to about repl-backlog-size. It counts against maxmemory.",
		"复制积压缓冲区占用的内存，最多约为 repl-backlog-size。计入 maxmemory。"}},
	{"mem_total_replication_buffers", "backlog", Message{
		"The backlog and the replicas' buffers together. Far above repl-backlog-size, it means that a replica is behind.",
		"复制积压缓冲区与从节点缓冲区的总和。远大于 repl-backlog-size 时，说明有从节点跟不上。"}},
	{"mem_clients_slaves", "backlog", Message{
		"What replicas have not read yet; from Redis 7.0, only the part beyond the backlog. It takes memory, but evicts nothing.",
		"从节点还没读走的数据；从 Redis 7.0 起只算超出复制积压缓冲区的部分。它占内存，但不会引起淘汰。"}},
	{"mem_replica_full_sync_buffer mem_replicas_repl_buffer", "backlog", Message{
		"On a replica, the writes that wait while it gets a full copy. It is high when the primary is busy meanwhile. The second name is Valkey's.",
		"从节点在全量复制期间暂存的新写入。这期间主节点写入越多，它就越大。后一个是 Valkey 里的名字。"}},
	{"repl_backlog_active repl_backlog_size repl_backlog_histlen repl_backlog_first_byte_offset", "backlog", Message{
		"_active is 1 if there is a backlog, and _size is its setting. _histlen is the bytes that it holds, from _first_byte_offset on. A replica that has missed more must copy all keys.",
		"_active 为 1 表示有复制积压缓冲区，_size 是配置的大小。_histlen 是现有的字节数，从偏移量 _first_byte_offset 算起。从节点落下得比这更多，就要全量复制。"}},
	{"mem_aof_buffer", "persistence", Message{
		"Writes that wait to go into the AOF. They do not count against maxmemory.",
		"等待写入 AOF 的数据。不计入 maxmemory。"}},
	{"mem_cluster_links", "memory", Message{
		"The buffers of the connections between the nodes of a cluster. It is 0 without a cluster.",
		"集群节点之间的连接占用的缓冲区。不是集群时为 0。"}},
	{"mem_cluster_slot_migration_output_buffer mem_cluster_slot_migration_input_buffer " +
		"mem_cluster_slot_migration_input_buffer_peak mem_cluster_slot_export mem_cluster_slot_import", "memory", Message{
		"The buffers for slots that move out of a cluster's node or into it, and the most that has waited to come in. They are 0 without a cluster. _export and _import are Valkey's names.",
		"集群迁移槽位时，迁出和迁入用的缓冲区，以及迁入缓冲区的峰值。不是集群时为 0。_export 和 _import 是 Valkey 里的名字。"}},
	{"mem_overhead_db_hashtable_rehashing", "rehash", Message{
		"The old table of keys, while they move to a new one. It counts against maxmemory, and is freed when all have moved.",
		"rehash 期间旧哈希表占用的内存。计入 maxmemory，搬完就释放。"}},
	{"lazyfree_pending_objects lazyfreed_objects", "bigkey", Message{
		"How many values wait to be freed in the background, as after UNLINK, and how many have been. Those that wait are still in used_memory.",
		"等待后台释放（比如 UNLINK 之后）的对象数，以及已经释放的对象数。还在等待的仍然算在 used_memory 里。"}},

	{"mem_clients_normal", "buffers omem", Message{
		"The buffers of all clients but replicas. They count against maxmemory, so a high value evicts keys.",
		"除从节点外所有客户端的缓冲区。计入 maxmemory，所以偏高会导致键被淘汰。"}},
	{"mem_clients_normal_shared mem_clients_normal_unshared", "buffers", Message{
		"_shared is the unread replies that point at a large value and do not copy it. _unshared is the values that only such a reply still keeps, since their keys have gone. Only that part takes more memory.",
		"_shared 是未读的回复里直接引用大 value、没有拷贝的部分。_unshared 是键已经不在、只因被回复引用才留着的 value。只有后者额外占内存。"}},
	{"omem", "buffers client-output-buffer-limit", Message{
		"In CLIENT LIST, the bytes that wait for a client to read them. A high value marks the slow client whose buffer can evict keys.",
		"CLIENT LIST 里的字段：等着这个客户端读走的字节数。哪个客户端的值大，就是它读得慢，可能导致键被淘汰。"}},
	{"client_recent_max_output_buffer", "buffers omem", Message{
		"The largest output buffer of any client in the last few seconds. If it is high, look for that client in CLIENT LIST.",
		"最近几秒内最大的客户端输出缓冲区。偏高时，用 CLIENT LIST 找出是哪个客户端。"}},
	{"connected_clients", "buffers", Message{
		"How many clients are connected, without replicas. On real Redis each takes some memory, which counts against maxmemory.",
		"当前的客户端连接数，不含从节点。在真实的 Redis 上，每个连接都要占一些内存，计入 maxmemory。"}},
	{"blocked_clients", "BLPOP", Message{
		"How many clients wait in a command such as BLPOP. They do not hold up the server.",
		"阻塞在 BLPOP 等命令上的客户端数。它们不会卡住服务器。"}},
	{"pubsub_clients", "buffers", Message{
		"How many clients have subscribed. Each that reads slowly has a buffer that grows.",
		"订阅中的客户端数。哪个读得慢，它的缓冲区就会一直涨。"}},
	{"watching_clients", "WATCH", Message{
		"How many clients have a WATCH on some key.",
		"正在 WATCH 键的客户端数。"}},
	{"evicted_clients", "maxmemory-clients", Message{
		"How many clients were closed because of maxmemory-clients. Above 0, some clients have taken too much memory.",
		"因为 maxmemory-clients 而被断开的客户端数。大于 0 说明有客户端占用过太多内存。"}},
	{"client_output_buffer_limit_disconnections", "client-output-buffer-limit", Message{
		"How many clients were closed because of client-output-buffer-limit. If it rises, some client reads too slowly.",
		"因为 client-output-buffer-limit 而被断开的客户端数。一直在涨说明有客户端读得太慢。"}},
}
