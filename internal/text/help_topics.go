// This file holds the help topics on expiry, eviction, SORT and keyfall itself.

package text

// The names of the help topics: in each language, a word that help takes.
var (
	TopicExpiry = Message{
		"expiry",
		"过期"}
	TopicLazy = Message{
		"lazy",
		"惰性删除"}
	TopicPeriodic = Message{
		"periodic",
		"定期删除"}
	TopicEviction = Message{
		"eviction",
		"淘汰"}
	TopicPolicies = Message{
		"policies",
		"淘汰策略"}
	TopicLRU = Message{
		"lru",
		"最近最少使用"}
	TopicLFU = Message{
		"lfu",
		"最不经常使用"}
	TopicLRM = Message{
		"lrm",
		"最久未修改"}
	TopicPool = Message{
		"pool",
		"淘汰池"}
	TopicOOM = Message{
		"oom",
		"内存不足"}
	TopicMemory = Message{
		"memory",
		"内存"}
	TopicSort = Message{
		"sort",
		"排序"}
	TopicClock = Message{
		"clock",
		"时钟"}
	TopicDifferences = Message{
		"differences",
		"差异"}
	TopicPrompt = Message{
		"prompt",
		"按键"}
	TopicSettings = Message{
		"settings",
		"配置"}
	TopicCommands = Message{
		"commands",
		"命令"}
	TopicColon = Message{
		"colon",
		"冒号命令"}
	TopicTopics = Message{
		"topics",
		"主题"}
)

// The title of each topic.
var (
	TitleExpiry = Message{
		"How a key with a TTL ends",
		"带 TTL 的键如何消失"}
	TitleLazy = Message{
		"Deletion by the command that meets a dead key",
		"命令碰到过期键时顺手删除"}
	TitlePeriodic = Message{
		"The cycle that hunts for dead keys",
		"周期性地查找并清理过期键"}
	TitleEviction = Message{
		"Making room when memory is full",
		"内存满了如何腾出空间"}
	TitlePolicies = Message{
		"The ten ways to choose what is evicted",
		"选择淘汰对象的十种方式"}
	TitleLRU = Message{
		"Least recently used",
		"LRU：看多久没被访问"}
	TitleLFU = Message{
		"Least frequently used",
		"LFU：看访问有多频繁"}
	TitleLRM = Message{
		"Least recently modified",
		"LRM：看多久没被修改"}
	TitlePool = Message{
		"The candidates kept between evictions",
		"多次淘汰之间保留的候选键"}
	TitleOOM = Message{
		"Why a write is refused",
		"写入为什么被拒绝"}
	TitleMemory = Message{
		"What counts towards maxmemory",
		"哪些计入 maxmemory"}
	TitleSort = Message{
		"How SORT comes to its order",
		"SORT 的顺序是怎么来的"}
	TitleClock = Message{
		"Time that you control",
		"由你控制的时间"}
	TitleDifferences = Message{
		"Where keyfall is not real Redis",
		"keyfall 与真实 Redis 的不同"}
	TitlePrompt = Message{
		"Keys for typing and editing",
		"输入和编辑用的按键"}
	TitleSettings = Message{
		"What CONFIG SET can change",
		"CONFIG SET 能改的配置项"}
	TitleCommands = Message{
		"The Redis commands in keyfall",
		"keyfall 支持的 Redis 命令"}
	TitleColon = Message{
		"keyfall's own commands",
		"keyfall 自己的命令"}
	TitleTopics = Message{
		"What help can explain",
		"help 能解释的概念"}
)

// The topics. A line break starts a paragraph.
var (
	HelpExpiry = Message{
		"A TTL is kept as a deadline. Past it the key is dead, and its value is never served again. But the key stays in memory, where DBSIZE and MEMORY USAGE still see it, until a command meets it (lazy deletion) or a background cycle finds it (periodic deletion).\nArticles list a third way, a timer for each key (timed deletion). Redis has no such timers.\nReplacing a value, as SET does, clears the TTL. Changing it in place, as INCR, HSET and LPUSH do, keeps it. Reading does not extend it.",
		"TTL 在内部存成一个过期时刻。过了这个时刻，键的值就再也读不到了。但键仍留在内存里，DBSIZE 和 MEMORY USAGE 都还看得到，直到被某条命令碰到（惰性删除），或被后台任务找到（定期删除）。\n文章里讲过期删除策略，常会列出第三种：定时删除，即每个键一个定时器。Redis 没有采用这种做法。\nSET 这类整体覆盖会清除 TTL；INCR、HSET、LPUSH 这类原地修改会保留 TTL。读取不会续期。"}
	HelpLazy = Message{
		"A command that reads or writes a key checks its deadline first. If it has passed, Redis deletes the key and goes on as if there were none. Until then DBSIZE still counts it, though KEYS hides it.\nWith few keys, periodic deletion nearly always gets there first, so switch that off to watch.",
		"命令在读写一个键之前会先检查过期时间。如果已经过期，Redis 就删掉它，再当作键不存在继续执行。在此之前，DBSIZE 仍会把它算进去，KEYS 则不会列出它。\n键很少时，定期删除几乎总会抢先一步，所以要先关掉它才看得到。"}
	HelpPeriodic = Message{
		"Ten times a second (hz), a cursor moves on through the keys that have a TTL. A round looks at about 20 and deletes the dead ones. If more than 10% were dead, another round follows, as long as the cycle has time.\nSo when most of these keys die together they are cleared fast, but dead keys among many live ones can linger for minutes. Articles often say \"20 random keys, again above 25%\". That is not what Redis 8.8 does.",
		"定期删除每秒执行 10 次（hz），用游标遍历带 TTL 的键，每次从上次停下的位置继续。每轮检查约 20 个，删除其中过期的。如果过期的超过 10%，且时间预算没用完，就再来一轮。\n所以，如果这些键大部分同时过期，清理得就很快，而混在大量存活键里的过期键可能滞留好几分钟。文章里常说“随机抽 20 个，超过 25% 就重复”，Redis 8.8 并不是这样做的。"}
	HelpEviction = Message{
		"Before each command, while memory is over maxmemory, Redis removes keys chosen by maxmemory-policy. So one write can overshoot the limit, and the next command pays for it. Real Redis finishes a long eviction between later commands.\nEviction is not expiry: it takes keys that are alive, however much TTL they have left.",
		"每条命令执行前，只要内存超过 maxmemory，Redis 就按 maxmemory-policy 删除键。所以一次写入可能让内存超出上限，到下一条命令执行前才触发淘汰。要淘汰的键很多时，真实的 Redis 会穿插在后续命令之间分批完成。\n淘汰不是过期：它会删掉仍然有效的键，不管 TTL 还剩多久。"}
	HelpPolicies = Message{
		"An allkeys- policy may evict any key, and a volatile- policy only keys with a TTL. The rest of the name says which goes first.",
		"allkeys- 开头的策略可以淘汰任何键，volatile- 开头的只淘汰带 TTL 的键。名字的后半部分决定先淘汰谁。"}
	HelpLRU = Message{
		"Redis keeps no list of keys in order of use. For each eviction it samples a few (maxmemory-samples), adds them to a pool of candidates, and evicts the one that has been idle longest. The oldest key of all survives if it is never sampled.\nIdle time is in whole seconds, so keys used in the same second tie. TTL, EXISTS and TYPE do not count as use.",
		"Redis 并不维护按访问顺序排列的链表。每次淘汰时，它采样几个键（maxmemory-samples）放进淘汰池，再把池里空闲最久的那个淘汰掉。真正最旧的键只要没被采样到，就能留下来。\n空闲时间精确到秒，同一秒内访问的键不分先后。TTL、EXISTS 和 TYPE 不算访问。"}
	HelpLFU = Message{
		"Each key has a counter from 0 to 255, which starts at 5. An access raises it only by chance, and the chance shrinks as it grows: by default 100 accesses bring it to about 10, and 1000 to about 19. By default it also falls by 1 whenever the clock starts a new minute, whether the key is in use or not.\nOf the keys sampled, the lowest counter goes. So one pass over cold keys does not push out the popular ones, as it does under LRU.",
		"每个键有一个 0 到 255 的计数器，初始值是 5。访问只会按概率让它加 1，值越大概率越小：默认配置下，访问 100 次约为 10，1000 次约为 19。默认情况下，时钟每跨过一个整分钟就减 1，不管这个键有没有被访问。\n采样到的键里，计数器最小的被淘汰。所以把冷数据扫一遍，不会像 LRU 那样把热点键挤出去。"}
	HelpLRM = Message{
		"It samples as LRU does, but only a change resets a key's idle time. A key that is read all day and never written counts as old. Redis 8.6 has this policy, and 7.4 does not.",
		"采样方式和 LRU 一样，但只有修改才会重置空闲时间。一个整天被读、却从不被写的键会被当作旧键。Redis 8.6 有这种策略，7.4 还没有。"}
	HelpPool = Message{
		"The 16 best candidates from earlier samples are remembered, and the victim is the best of them. That brings a small sample much closer to the exact policy.\nA score in the pool is never refreshed, so a key that was read after it entered can still be evicted.",
		"Redis 会记住历次采样中最该淘汰的 16 个候选键，每次从中取最靠前的。这样即使采样数很小，效果也更接近精确算法。\n池里的分数不会刷新，所以进池之后又被读过的键，仍然可能被淘汰。"}
	HelpOOM = Message{
		"When memory is over maxmemory and nothing can be evicted, SET, HSET and most other commands that add data get an OOM error. The policy is noeviction, or it is a volatile- one and no key has a TTL, or every key is gone and memory is still over the limit. So even an allkeys- policy can give OOM.\nReads and deletes still work. So do EXPIRE, HEXPIRE, RENAME and SMOVE, though they may take memory. SORT is refused even without STORE, but SORT_RO is not.",
		"内存超过 maxmemory 又无键可淘汰时，SET、HSET 等大多数新增数据的命令会收到 OOM 错误。原因有三种：策略是 noeviction；用了 volatile- 策略却没有带 TTL 的键；键已经淘汰光了，内存仍然超限。所以 allkeys- 策略也可能报 OOM。\n读取和删除不受影响。EXPIRE、HEXPIRE、RENAME 和 SMOVE 虽然可能多占内存，也照常执行。SORT 即使不带 STORE 也会被拒绝，SORT_RO 则不会。"}
	HelpMemory = Message{
		"keyfall works out each key's size from its name, value and TTL, on a model of Redis's own. Dead keys count until they are deleted.\nWhat clients have not read and the backlog count too, and can evict keys. Holes and the program itself do not count, though the machine must hold them. :memory draws all of these.\nused_memory here starts at 0, while an empty Redis already uses about 750 kB. That is why maxmemory 1kb is of use here: it holds about 12 to 20 small keys.",
		"keyfall 仿照 Redis 的内存布局，根据键名、值和 TTL 算出每个键的大小。过期键在被删除之前照样占内存。\n客户端没读走的数据和复制积压缓冲区也计入，会导致键被淘汰。内存碎片和程序本身不计入，但同样要占机器的内存。:memory 会把这些都画出来。\n这里的 used_memory 从 0 算起，而空的 Redis 就要占约 750 kB。所以 maxmemory 1kb 在这里才有意义：大约能放下 12 到 20 个小键。"}
	HelpSort = Message{
		"SORT loads the elements, looks up a weight for each (BY), orders them, cuts out a page (LIMIT), looks up what to return (GET), and replies or stores. That is so in whatever order you write the options.\nA missing weight counts as 0, and equal numbers fall in the elements' text order. BY without a * turns sorting off, except that a set is still put in text order for STORE. LIMIT does not spare a single BY lookup.",
		"SORT 的步骤依次是：取出元素，查出各自的权重（BY），排序，截取一页（LIMIT），查出要返回的值（GET），最后回复或保存。选项怎么排列都不影响这个顺序。\n缺失的权重按 0 算；数值相同时按元素的文本顺序排。BY 里没有 * 就不排序，但集合带 STORE 时仍会按文本排序。LIMIT 省不掉任何一次 BY 查找。"}
	HelpClock = Message{
		"keyfall has a clock of its own, so you never have to wait for a TTL. At the prompt it starts at the real date and runs; in a script it moves only when told to. Skipped time is not lost: periodic deletion does all that it would have done.",
		"keyfall 有自己的时钟，不必真的等 TTL 走完。交互使用时，它从真实时间开始走；在脚本里，只有你让它走它才走。快进期间，定期删除照常执行，效果和真的等了这么久一样。"}
	HelpDifferences = Message{
		"keyfall is a model of Redis 8.8, and keeps its data only while it runs. It leaves out clusters and streams, and its disk is simulated. In what it has, these are the main differences (docs/fidelity.md has all):\n- used_memory starts at 0. Beside the data it has only stalled clients' buffers, the backlog and :overhead.\n- Holes and the size of the process are followed only after :machine.\n- A fork and the growth of the tables take no memory.\n- The periodic cycle's budget is counted in keys, not in CPU time.\n- Eviction always finishes before the command runs.\n- SORT ALPHA always compares bytes. Redis follows its locale, unless there is a STORE.\n- DEBUG is allowed.\n- INCRBYFLOAT may differ in its last digits.",
		"keyfall 是 Redis 8.8 的模型，数据只在运行期间存在。它没有集群和 Stream，磁盘也是模拟的。已模拟的部分主要有这些不同（完整列表见 docs/fidelity.md）：\n- used_memory 从 0 算起；除数据外，只统计停止读取的客户端的缓冲区、复制积压缓冲区和 :overhead。\n- 执行 :machine 之后才跟踪内存碎片和进程大小。\n- fork 和哈希表扩容不占内存。\n- 定期删除的预算按键数计，而不是 CPU 时间。\n- 淘汰总是在命令执行前全部完成。\n- SORT ALPHA 总是按字节比较；Redis 不带 STORE 时按 locale 比较。\n- 允许使用 DEBUG。\n- INCRBYFLOAT 的最后几位可能不同。"}
	HelpPrompt = Message{
		"A line is read as redis-cli reads it: quote a value that has spaces, and put a number first to repeat a command. A pasted block runs line by line. If it has redis-cli prompts, only the prompted lines and colon commands run.",
		"每一行的解析规则和 redis-cli 相同：带空格的值要加引号，命令前加数字表示重复执行。粘贴的多行内容会逐行执行；如果带有 redis-cli 提示符，则只执行提示符后的命令和冒号命令。"}
)

// The keys of the prompt.
var (
	HelpKeyTab = Message{
		"complete a command, option or key",
		"补全命令、选项或键名"}
	HelpKeyArrows = Message{
		"earlier and later lines",
		"上一条、下一条历史"}
	HelpKeySearch = Message{
		"search the history",
		"搜索历史"}
	HelpKeyEnds = Message{
		"to the start or end of the line",
		"移到行首、行尾"}
	KeysThatErase = "Ctrl-W Ctrl-U"
	KeyThatLeaves = "Ctrl-D"
	HelpKeyErase  = Message{
		"erase a word, or back to the start",
		"删除一个词、删到行首"}
	HelpKeyStop = Message{
		"clear the line, or stop long work",
		"清空当前行，或中止耗时操作"}
	HelpKeyClear = Message{
		"clear the screen",
		"清屏"}
	HelpKeyLeave = Message{
		"leave, on an empty line",
		"在空行上按下则退出"}
)
