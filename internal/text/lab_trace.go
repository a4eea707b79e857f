// This file holds what the lab says about a trace, the requests that a user brings in a file.

package text

// A list of keys, or a MONITOR log.
var (
	LabUsedKeys   = Message{"Used {1} {1|line|lines}, as one key each.", "使用了 {1} 行，每行一个键。"}
	LabUsedLog    = Message{"Used {1} of the log's {2} {2|line|lines}.", "日志共 {2} 行，使用了 {1} 行。"}
	LabPassedOver = Message{"Passed over: {1}.", "跳过的命令：{1}。"}
	LabTimes      = Message{"{1} ({2})", "{1}（{2}）"}
	LabCutOff     = Message{"The last line is cut off, and was left out.", "最后一行不完整，已忽略。"}
	LabUnwritten  = Message{
		"{1} {1|key is|keys are} read but never written, and {1|gets|get} a value of the median size.",
		"有 {1} 个键在日志里只有读、没有写，值的大小按中位数估算。"}
	LabLogLike = Message{
		"Line {1} looks like MONITOR's, but the many lines above it do not. If this is a log, delete them.",
		"第 {1} 行像是 MONITOR 的输出，但它前面的许多行都不是。如果这是日志，请删掉那些行。"}
	LabTraceEmpty = Message{
		"{1} is empty: it holds no keys and no commands.",
		"{1} 是空的：里面没有键，也没有命令。"}
	LabTraceNoReads = Message{
		"{1} has no reads, such as GET, so there is no hit ratio to measure.",
		"{1} 里没有 GET 之类的读请求，无法计算命中率。"}
	LabTraceAllWarmup = Message{
		"{1} has only {2} {2|request|requests}, so none is left after --warmup.",
		"{1} 只有 {2} 次请求，--warmup 之后一次都不剩。"}
	LabTraceBinary = Message{
		"This is a binary file, not text (it has the byte {1}). Unpack it, or save it as UTF-8.",
		"这是二进制文件，不是文本（含有字节 {1}）。请先解压，或另存为 UTF-8。"}
	LabTraceTooLong = Message{
		"The trace is past the limit of {1} reads and writes, or of {2} keys.",
		"流量文件超过了上限：最多 {1} 次读写、{2} 个键。"}
	LabLineTooLong = Message{
		"The line is longer than the limit of {1}. Is this a binary file?",
		"这一行超过了 {1} 的长度上限。它是不是二进制文件？"}
	LabNameTooLong = Message{"The key is longer than the limit of {1}.", "键名超过了 {1} 的长度上限。"}
	LabNotLogLine  = Message{
		"This is not a line of MONITOR, which has a time, [database client] and words in quotes.",
		"这不是 MONITOR 的输出（应依次为时间、[数据库 客户端] 和带引号的参数）。"}
	LabBadQuotes = Message{
		"A quote is not closed, or a word is outside the quotes.",
		"引号没有闭合，或有参数不在引号内。"}
	LabBadDatabase = Message{
		"The log uses database {1}, and keyfall has only 0 to {2}.",
		"日志用到了 {1} 号数据库，而 keyfall 只有 0 到 {2} 号。"}
	LabLogHasItsOwn = Message{
		"--{1} does not go with a MONITOR log, which has its own timing, sizes and TTLs.",
		"MONITOR 日志自带时间、值大小和 TTL，不能再用 --{1}。"}
)

// A trace with columns, and files that are no trace.
var (
	LabUsedColumn = Message{
		"Used {1} {1|row|rows}, with the key in column {2}. The first key is {3}.",
		"使用了 {1} 行，键取自第 {2} 列，第一个键是 {3}。"}
	LabRowsWithoutKey = Message{"{1} {1|row has|rows have} no key there.", "另有 {1} 行在这一列没有键。"}
	LabOtherLines     = Message{
		"Left out {1} other {1|line|lines}, such as a title, a header or a prompt.",
		"略过了 {1} 行其他内容（如标题、表头、提示符）。"}
	LabMayHaveColumns = Message{
		"If the lines have columns, choose the keys with --key-column.",
		"如果每行其实有多列，请用 --key-column 指定键所在的列。"}
	LabWhichColumn = Message{
		"{1} has columns, and hardly any line repeats. Say which column holds the keys with --key-column, by heading or by number: {2}",
		"{1} 有多列，而且几乎没有重复的行。请用 --key-column 指定键所在的列（列名或序号）：{2}"}
	LabColumn       = Message{"{1} = {2}", "{1} = {2}"}
	LabInFile       = Message{"{1}: {2}", "{1}：{2}"}
	LabNoSuchColumn = Message{
		"--key-column finds no column {1}. The columns are: {2}",
		"--key-column 找不到 {1} 这一列。现有的列：{2}"}
	LabColumnEmpty = Message{"{1} has no key in column {2}.", "{1} 的第 {2} 列没有任何键。"}
	LabRowWidth    = Message{
		"This row has {1} columns, not {2}, so its key is in doubt. Put a cell in double quotes if it is empty or holds the separator.",
		"这一行有 {1} 列而不是 {2} 列，无法确定哪个是键。为空或含有分隔符的单元格请加上双引号。"}
	LabRowQuotes = Message{
		"The quotes in this row do not pair up. A cell must be on one line.",
		"这一行的引号不配对。单元格不能跨行。"}
	LabLogHasNoColumns = Message{
		"{1} is a MONITOR log, which needs no --key-column.",
		"{1} 是 MONITOR 日志，不需要 --key-column。"}
	LabLogWithPrefix = Message{
		"This is a line of MONITOR with something in front of its time. Remove that from every line.",
		"这是 MONITOR 的输出，但时间戳前面多了内容。请把每行的这段前缀去掉。"}
	LabWrongKind = Message{
		"{1} is {2}, not a trace of requests. --trace takes a MONITOR log (redis-cli MONITOR > monitor.log), a CSV, or one key a line.",
		"{1} 是{2}，不是请求记录。--trace 需要 MONITOR 日志（redis-cli MONITOR > monitor.log）、CSV，或每行一个键的文件。"}
)

// What a trace does not show.
var (
	LabNoWrites = Message{
		"The log shows no write of a value, so it says nothing of the keys that the server already held, their sizes or their TTLs. The figures are for an empty cache and made-up values: do not choose a policy or a size by them.",
		"日志里没有写入值的命令，因此看不出服务器上原有哪些键、它们多大、有没有 TTL。这些数字是按空缓存和假设的值算出来的，不能据此选择淘汰策略或容量。"}
	LabOlderKeys = Message{
		"{1} {1|key|keys} may be older than the log, but the replay starts empty.",
		"有 {1} 个键可能在日志开始前就已存在，而回放是从空缓存开始的。"}
	LabWarmNothingEvicted = Message{
		"The replay evicted nothing. But the server seems to have held keys before the log began, so the log cannot tell how much memory it needs.",
		"回放中没有发生淘汰。但日志开始前服务器上似乎已有数据，所以无法据此判断它需要多少内存。"}
	LabUnsized = Message{
		"{1} {1|command|commands} may change a value by an amount that the lab cannot tell, so sizes may be off.",
		"有 {1} 条命令可能改变值的大小，但实验室算不出改变了多少，所以大小可能不准。"}
	LabUnsizedNothingEvicted = Message{
		"The replay evicted nothing. But it could not size every write, so the data may not fit.",
		"回放中没有发生淘汰。但有些写入的大小算不出来，数据未必放得下。"}
	LabLogFits = Message{
		"The keys in the log all fit, so nothing is evicted. A log does not show keys that nobody used meanwhile.",
		"日志里出现的键都放得下，没有发生淘汰。这段时间没人访问的键不会出现在日志里。"}
	LabVolatileUnknown = Message{
		"volatile-* ran out of keys to evict in the replay, but keys older than the log may have TTLs that it does not show.",
		"回放中 volatile-* 无键可淘汰，但日志开始前就存在的键可能带有 TTL，只是日志里看不到。"}
	LabListHasNoTTL = Message{
		"The replay gave these keys no TTL, so volatile-* refuses writes, as noeviction does. --ttl gives them one.",
		"回放时这些键都没有设 TTL，volatile-* 只能像 noeviction 一样拒绝写入。可以用 --ttl 加上。"}
)
