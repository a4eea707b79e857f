// This file holds the words of `keyfall run` and `keyfall play`, which take a saved script.

package text

// Running a script.
var (
	CLIRunShort = Message{
		"Run a script of Redis commands and colon commands",
		"运行由 Redis 命令和冒号命令组成的脚本"}
	CLIRunLong = Message{
		"Run a script, or standard input for -, and print the replies as redis-cli does.\nThe clock moves only when the script says so (:skip 90s), so a script always\nprints the same. Blank lines and lines that start with # are skipped.\n\nThe exit code is 0 if every line ran, even with an error reply; 1 if a line\ncould not be run; and 2 for bad usage or a file that cannot be read.",
		"运行脚本（- 表示标准输入），按 redis-cli 的格式输出回复。\n时钟只在脚本要求时才走（:skip 90s），所以同一个脚本的输出总是相同。\n空行和以 # 开头的行会被跳过。\n\n退出码：0 表示每一行都执行了（返回错误也算）；1 表示某一行无法执行；\n2 表示用法错误或文件无法读取。"}
	CLIRunExamples = Message{
		"  keyfall run demo.txt\n  keyfall run --explain --config redis.conf demo.txt\n  keyfall run --json demo.txt | jq '.notes[].id'\n  printf 'SET k v EX 5\\n:skip 6s\\n:why k\\n' | keyfall run -",
		"  keyfall run 演示.txt\n  keyfall run --explain --config redis.conf 演示.txt\n  keyfall run --json 演示.txt | jq '.notes[].id'\n  printf 'SET k v EX 5\\n:skip 6s\\n:why k\\n' | keyfall run -"}
	CLIFlagExplain = Message{
		"show each line, and explain what happened inside",
		"回显每一行，并讲解内部发生了什么"}
	CLIFlagJSON = Message{
		"print one JSON object for each line",
		"每一行输出一个 JSON 对象"}
	CLIFlagRaw = Message{
		"print replies bare, as redis-cli --raw does",
		"像 redis-cli --raw 那样原样输出回复"}
	CLIFlagStrict = Message{
		"stop at the first error, with exit code 1",
		"遇到第一个错误就停止，退出码为 1"}
	CLIFlagStart = Message{
		"start the clock at `DATE`, or now (default 2026-01-01)",
		"时钟从 `DATE` 开始，也可以写 now（默认 2026-01-01）"}
	CLIStdin = Message{
		"standard input",
		"标准输入"}
	CLIStrictStop = Message{
		"{1} got an error reply, so --strict stops here.",
		"{1} 收到了错误回复，--strict 在此停止。"}
	CLICannotWriteOutput = Message{
		"Cannot write the output: {1}",
		"无法输出结果：{1}"}
)

// Playing a script.
var (
	CLIPlayShort = Message{"Step through a script, with its comments as captions", "逐行播放脚本，把注释当作字幕"}
)
