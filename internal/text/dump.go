// This file holds what keyfall says about an RDB dump, and the words of :open.

package text

// A dump that cannot be read, or only in part.
var (
	DumpBroken      = Message{"{1}: {2}, at byte {3}.", "{1}：{2}（位于第 {3} 字节）。"}
	DumpCutOff      = Message{"the dump is cut off", "文件不完整"}
	DumpDamaged     = Message{"the dump is damaged (bad {1})", "文件已损坏（{1} 有误）"}
	DumpAltered     = Message{"the dump has been altered, since its checksum does not match", "校验和不符，文件被改动过"}
	DumpRunsOn      = Message{"the dump has been altered, since more follows its end", "结束标记之后还有内容，文件被改动过"}
	DumpIsNone      = Message{"this is not an RDB dump, which starts with REDIS or VALKEY", "这不是 RDB 文件，RDB 应以 REDIS 或 VALKEY 开头"}
	DumpZipped      = Message{"this is not an RDB dump but a gzip file, to be unpacked first", "这不是 RDB 而是 gzip 文件，请先解压"}
	DumpIsAOF       = Message{"this is not an RDB dump but an AOF of commands alone", "这不是 RDB，而是只有命令的 AOF"}
	DumpVersion     = Message{"the version {1} is unknown: keyfall reads up to Redis 8.8 and Valkey 9.1", "未知的版本 {1}：keyfall 支持到 Redis 8.8 和 Valkey 9.1"}
	DumpUnknownType = Message{"the dump is damaged, or has an unknown type of value ({1})", "文件已损坏，或含有未知的值类型（{1}）"}
	DumpTooLarge    = Message{
		"{1} cannot be opened: {2}. Your keys are as they were. To see what is in it: keyfall inspect {1}",
		"无法打开 {1}：{2}。现有的键没有变化。要查看它的内容：keyfall inspect {1}"}
	DumpIsAnother = Message{"{1} is not the dump that this script was saved with: its hash differs.", "{1} 不是保存这个脚本时用的那个文件：哈希值不同。"}
	DumpAOFRest   = Message{"This is the RDB part of an AOF. The commands after it were left out.", "这是 AOF 开头的 RDB 部分，之后的命令没有读取。"}
	DumpAOFBase   = Message{
		"This is only the base of an AOF, as of its last rewrite. Every later write is in the .incr.aof files beside it, and was left out. For all the data: redis-cli --rdb dump.rdb",
		"这只是 AOF 的基础文件，停留在上次重写的时刻。之后的写入都在旁边的 .incr.aof 文件里，没有读取。要得到全部数据：redis-cli --rdb dump.rdb"}
	DumpIsFolder    = Message{"{1} is a folder. Give the dump that is in it, which is usually dump.rdb.", "{1} 是一个目录。请指定其中的快照文件，通常是 dump.rdb。"}
	DumpIsAOFFolder = Message{
		"{1} is the folder of an AOF, and keyfall does not read an AOF's commands. {2} opens, but has the keys only as of the last rewrite. For all the data: redis-cli --rdb dump.rdb",
		"{1} 是 AOF 的目录，而 keyfall 不读取 AOF 里的命令。{2} 可以打开，但只有上次重写时的键。要得到全部数据：redis-cli --rdb dump.rdb"}
	DumpIsOther = Message{"{1} is {2}, not an RDB dump. This makes one: redis-cli --rdb dump.rdb", "{1} 是{2}，不是 RDB 快照。可以这样生成：redis-cli --rdb dump.rdb"}
	DumpNoTime  = Message{"The dump does not say when it was made, so the file's own date stands in.", "文件里没有记录生成时间，所以用文件的修改时间代替。"}
)

// The words of :open.
var (
	AboutOpen         = Message{"Starts afresh from an RDB dump, or from a built-in one.", "从一个 RDB 文件（或内置的示例）重新开始。"}
	Opened            = Message{"Opened {1} {1|key|keys} from {2}, as of {3}. The clock is paused. Try :inspect", "已从 {2} 打开 {1} 个键，时间是 {3}。时钟已暂停。试试 :inspect"}
	OpenedLFU         = Message{"It has LFU counters, so the policy is allkeys-lfu, with no limit.", "文件里有 LFU 计数器，所以策略设为 allkeys-lfu，不限内存。"}
	OpenedNoUse       = Message{"It has no idle times or counters, so every key looks as if it had just been used.", "文件里没有空闲时间和计数器，所以每个键看起来都像刚被访问过。"}
	OpenedOverhead    = Message{"{1} of that server's memory was not data, and is the :overhead here.", "那台服务器有 {1}内存不是数据，在这里作为 :overhead。"}
	OpenedUnexplained = Message{
		"{1} of it may be buffers that maxmemory does not count. :overhead {2} leaves that out.",
		"其中 {1} 可能是 maxmemory 不计入的缓冲区。:overhead {2} 可以去掉这部分。"}
	KeysElsewhere = Message{
		"Database {1} is empty. There are keys in {2}. Type SELECT {3} to see them.",
		"{1} 号数据库是空的，键在这些数据库里：{2}。输入 SELECT {3} 查看。"}
)
