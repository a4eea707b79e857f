// This file holds the help topics and the settings on memory that is not keys.

package text

// The names and titles of the topics.
var (
	TopicBuffers       = Message{"buffers", "缓冲区"}
	TitleBuffers       = Message{"Memory that clients take", "客户端占用的内存"}
	TopicBacklog       = Message{"backlog", "复制积压缓冲区"}
	TitleBacklog       = Message{"Recent writes, kept for replicas", "为从节点保留的最近写入"}
	TopicFragmentation = Message{"fragmentation", "内存碎片"}
	TitleFragmentation = Message{"Memory that is free but not given back", "已经释放却没有归还的内存"}
	TopicFork          = Message{"fork", "写时复制"}
	TitleFork          = Message{"Pages that are copied during a save", "持久化期间被复制的内存页"}
	TopicRehash        = Message{"rehash", "哈希表扩容"}
	TitleRehash        = Message{"The jump when the table of keys grows", "哈希表扩容时内存突增"}
	TopicContainer     = Message{"container", "容器"}
	TitleContainer     = Message{"maxmemory under a container's limit", "容器的内存上限与 maxmemory"}
	TopicOOMKilled     = Message{"oomkilled", "进程被杀"}
	TitleOOMKilled     = Message{"OOMKilled: the kernel ends the process", "OOMKilled：进程被内核杀掉"}
)

// The topics. A line break starts a paragraph.
var (
	HelpBuffers = Message{
		"Replies that a client has not read yet wait in its output buffer, which counts against maxmemory. So one slow client can get keys evicted, though no data was added. :stall makes such a client.\nLook at mem_clients_normal in INFO memory, and at omem in CLIENT LIST. By default the buffer of an ordinary client or a MONITOR has no limit. Give it one with client-output-buffer-limit, or set maxmemory-clients (Redis 7.0) to less than the room that the data leaves free. Redis then closes the client instead.\nRedis 8.8 does not copy a string of 16 kB or more into the reply of a GET. That reply is in omem, but adds next to nothing to used_memory. Redis 7.4 does copy it. keyfall follows 8.8.",
		"客户端还没读走的回复会留在它的输出缓冲区里，这部分内存也计入 maxmemory。所以即使没有写入新数据，一个读得慢的客户端也能导致键被淘汰。用 :stall 可以模拟这样的客户端。\n排查时看 INFO memory 里的 mem_clients_normal 和 CLIENT LIST 里的 omem。普通客户端和 MONITOR 的输出缓冲区默认没有上限。用 client-output-buffer-limit 给它设上限，或者把 maxmemory-clients（Redis 7.0）设得比数据之外的剩余内存小，Redis 就会改为断开这个客户端。\nGET 一个 16 kB 及以上的字符串时，Redis 8.8 不会把它拷贝到回复里：这条回复计入 omem，却几乎不增加 used_memory。Redis 7.4 则会拷贝。keyfall 以 8.8 为准。"}
	HelpBacklog = Message{
		"Once a replica has connected, the primary keeps its latest writes, up to repl-backlog-size. A replica that was cut off catches up from there. If it has missed more than that, it must copy all keys again.\nThe backlog counts against maxmemory, so a larger one leaves less room for keys. It fills as writes come in, where Redis 6.2 takes it all at once. It stays for an hour after the last replica has gone (repl-backlog-ttl). What a slow replica has not read, beyond the backlog, takes memory but evicts nothing.\nIn keyfall the backlog takes memory only once you set its size or stall the replica.",
		"有从节点连上来之后，主节点会保留最近的写入，最多 repl-backlog-size 这么多。从节点断线重连时，从这里补上缺的部分（部分复制）；落下得更多，就只能全量复制。\n复制积压缓冲区计入 maxmemory，所以它越大，留给键的空间越少。它随着写入逐渐填满，Redis 6.2 则是一次性分配。最后一个从节点断开后，它还会保留一小时（repl-backlog-ttl）。从节点读得慢时，超出它的那部分数据也占内存，但不会引起淘汰。\n在 keyfall 里，设置过它的大小或让从节点停止读取之后，它才占内存。"}
	HelpFragmentation = Message{
		"Deleted keys leave holes in pages that other keys still use, and only an empty page can go back to the machine. So used_memory falls, while the memory that the process holds, used_memory_rss, may not. maxmemory limits only the first. New values of about the same size fill the holes, and others do not.\nmem_fragmentation_ratio is about the second divided by the first. It means little with little data: an empty Redis can show more than 10. allocator_frag_bytes is the holes themselves. With activedefrag yes, Redis moves values together, but by default only once 100 MB is wasted (active-defrag-ignore-bytes).\nkeyfall follows pages and holes only after :machine, and only between keys. In Redis, members that leave a large hash or set make holes too.",
		"键被删除后，会在其他键仍在使用的内存页里留下空洞，而只有全空的页才能还给机器。于是 used_memory 降了，进程实际占用的 used_memory_rss 却未必会降。maxmemory 只限制前者。大小相近的新值能填上这些空洞，其他大小的不能。\n碎片率 mem_fragmentation_ratio 约等于后者除以前者。数据很少时它没有参考价值：空的 Redis 也可能超过 10。allocator_frag_bytes 才是空洞本身的大小。设置 activedefrag yes 后 Redis 会整理碎片，但默认要浪费到 100 MB 才开始（active-defrag-ignore-bytes）。\n执行 :machine 之后，keyfall 才会跟踪内存页和空洞，而且只跟踪键与键之间的。在 Redis 里，从大的哈希或集合中删除成员也会留下空洞。"}
	HelpFork = Message{
		"For BGSAVE, an AOF rewrite or a replica's full copy, Redis forks a second process that writes the data out. The two share their pages, and the kernel copies each page that changes meanwhile (copy-on-write). So with writes all over the keys, the memory can nearly double. With 96 MB of small keys, rewriting one key in ten copied 93 MB.\nThe copies are in neither used_memory nor used_memory_rss, so nothing is evicted for them. But they take the machine's memory. INFO persistence has them as current_cow_size, and afterwards as rdb_last_cow_size or aof_last_cow_size.\nkeyfall does not simulate this: its saves take no time and no memory.",
		"执行 BGSAVE、AOF 重写或全量复制时，Redis 会 fork 一个子进程来写出数据。父子进程共享内存页，这期间哪一页被修改，内核就复制哪一页（写时复制）。所以写入很分散时，内存可能接近翻倍：96 MB 的小键，每十个改写一个，就复制了 93 MB。\n复制出来的页不在 used_memory 里，也不在 used_memory_rss 里，所以不会引起淘汰，却要占机器的内存。可以看 INFO persistence 里的 current_cow_size，结束后看 rdb_last_cow_size 或 aof_last_cow_size。\nkeyfall 没有模拟这一点：这里的持久化不耗时，也不占内存。"}
	HelpRehash = Message{
		"Redis finds keys through a hash table. When the table is full, Redis makes one twice as large, and moves the keys over a few at a time. Until that is done, both count against maxmemory. So used_memory jumps as the number of keys passes a power of 2: by 4 MB at 262,144 keys, of which 2 MB come back.\nIf the new table would not fit under maxmemory, Redis 6.2 and later put off the growth. Valkey has another kind of table, which grows at other counts.\nkeyfall does not simulate this: memory here grows key by key.",
		"Redis 用哈希表查找键。表满了就新建一张两倍大的，再把键分批搬过去（渐进式 rehash）。搬完之前，两张表都计入 maxmemory。所以键数越过 2 的整数次幂时，used_memory 会突增：到 262,144 个键时增加 4 MB，搬完后回落 2 MB。\n如果新表会让内存超过 maxmemory，Redis 6.2 及以后的版本会推迟扩容。Valkey 用的是另一种哈希表，扩容的时机不同。\nkeyfall 没有模拟这一点：这里的内存是随着键一个个增长的。"}
	HelpContainer = Message{
		"A container limits all that the process holds. Redis does not know that limit, and by default has no maxmemory. So it grows until it is killed, and evicts nothing.\nSet maxmemory well below the limit. Leave room for what it does not count:\n- the program itself, about 12 MB\n- holes that deleted keys leave\n- what slow replicas have not read\n- pages that are copied during a save, which can be nearly as much as the data\n:machine gives keyfall such a limit.",
		"容器限制的是进程占用的全部内存。Redis 并不知道这个上限，默认也没有设置 maxmemory，所以它不会淘汰，只会一直涨到被杀掉。\nmaxmemory 要明显低于容器的上限，给这些不计入的部分留出空间：\n- 程序本身，约 12 MB\n- 删除键留下的内存碎片\n- 从节点还没读走的数据\n- 持久化期间写时复制的内存页，最多接近数据本身的大小\n在 keyfall 里可以用 :machine 设置这样的上限。"}
	HelpOOMKilled = Message{
		"When a container or a machine runs out of memory, the kernel's OOM killer ends a process with signal 9. Kubernetes shows that as OOMKilled, with exit code 137. Redis gets no warning and logs nothing, and what it had not saved is lost. Any kill -9 gives 137 too, so look for the reason in kubectl describe pod or dmesg.\nRedis's own OOM error is another thing. There Redis has reached maxmemory and refuses a write, but it lives and keeps its data. A kill means that maxmemory was not set, or left too little room for what it does not count.",
		"容器或机器的内存耗尽时，内核的 OOM killer 会用信号 9 杀掉进程。Kubernetes 里显示为 OOMKilled，退出码 137。Redis 事先收不到通知，也不会留下日志，没持久化的数据全部丢失。任何 kill -9 的退出码都是 137，所以要用 kubectl describe pod 或 dmesg 确认原因。\n这和 Redis 自己的 OOM 错误是两回事。那是内存达到 maxmemory 后拒绝写入，进程还活着，数据也还在。进程被杀，说明没有设置 maxmemory，或者给不计入它的部分留的空间太少。"}
)

// The settings.
var (
	SettingActiveDefrag = Message{
		"Moves values together in the background, so that pages with holes become empty and go back. It starts once the holes pass both active-defrag-ignore-bytes and active-defrag-threshold-lower. In keyfall it acts only after :machine.",
		"在后台整理碎片：把值挪到一起，腾空有空洞的内存页并归还。碎片同时超过 active-defrag-ignore-bytes 和 active-defrag-threshold-lower 才会开始。在 keyfall 里，执行 :machine 之后才起作用。"}
	SettingDefragBytes = Message{
		"activedefrag does not start while the holes (allocator_frag_bytes) are smaller than this.",
		"碎片（allocator_frag_bytes）小于这个大小时，activedefrag 不会开始整理。"}
	SettingDefragPercent = Message{
		"activedefrag does not start while the holes are less than this percentage of the allocated memory. 10 is an allocator_frag_ratio of 1.1.",
		"碎片与已分配内存之比低于这个百分比时，activedefrag 不会开始整理。10 相当于 allocator_frag_ratio 为 1.1。"}
	SettingOutputLimit = Message{
		"Closes a client that has too much unread. Give a class (normal, pubsub, or replica, also called slave), a hard limit, a soft limit, and the seconds that a buffer may stay over the soft one. 0 is no limit. A MONITOR is a normal client.",
		"断开积压太多的客户端。依次写：类别（normal、pubsub 或 replica，后者也叫 slave）、硬限制、软限制、允许持续超过软限制的秒数。0 表示不限制。MONITOR 属于 normal。"}
	SettingMaxMemoryClients = Message{
		"The most memory that all clients together may take, as a size or a percentage of maxmemory. Past it, Redis closes the largest. 0 is no limit. Needs Redis 7.0.",
		"所有客户端合计最多占用多少内存，可以写大小，也可以写 maxmemory 的百分比。超过后 Redis 会断开占用最多的客户端。0 表示不限制。需要 Redis 7.0。"}
	SettingBacklogSize = Message{
		"How much of the latest writes is kept, so that a replica can catch up. It counts against maxmemory. In keyfall the backlog takes memory only with a replica, and once this is set or the replica is stalled.",
		"复制积压缓冲区的大小，即保留多少最近的写入供从节点追赶。它计入 maxmemory。在 keyfall 里，要有从节点，并且设置过这一项或让从节点停止读取，它才占内存。"}
)
