package text

// The help of the program as a whole.
var (
	CLIAbout = Message{
		"keyfall shows how Redis expires, evicts and sorts keys, while it happens.\nType Redis commands and watch. It needs no Redis server.",
		"keyfall 把 Redis 的过期、淘汰和排序过程实时展示出来。\n输入 Redis 命令即可观察，不需要安装 Redis。"}
	CLIExamples = Message{
		"  keyfall                         open the full-screen interface\n  keyfall learn                   take the course\n  keyfall --config redis.conf     try your own server's settings\n  keyfall run --explain demo.txt  run a script and explain each line\n  echo 'SET k v EX 60' | keyfall  run piped input as a script",
		"  keyfall                         打开全屏界面\n  keyfall learn                   学习课程\n  keyfall --config redis.conf     试用自己服务器的配置\n  keyfall run --explain demo.txt  运行脚本并逐行讲解\n  echo 'SET k v EX 60' | keyfall  把管道输入当作脚本运行"}
	CLIFlagPlain = Message{
		"use line mode, not the full screen",
		"使用行模式，不进入全屏界面"}
	CLIFlagSeed = Message{
		"seed all random choices with `N` (default {1})",
		"用 `N` 作为随机种子（默认 {1}）"}
	CLIFlagLang = Message{
		"the language, `en|zh` (default from the locale)",
		"界面语言，`en|zh`（默认跟随 locale）"}
	CLIFlagConfig = Message{
		"take the settings from `FILE`, a redis.conf",
		"从 redis.conf 格式的 `FILE` 读取配置"}
	CLIFlagVersion = Message{
		"print the version",
		"显示版本"}
	CLIFlagHelp = Message{
		"print this help",
		"显示帮助"}
	CLIHelpShort = Message{
		"Print the help of a command",
		"显示某个命令的帮助"}
	CLICompletionShort = Message{
		"Print a script that adds Tab completion to your shell",
		"输出 shell 的 Tab 补全脚本"}
	CLICompletionLong = Message{
		"Print a script that adds Tab completion to your shell.\nTo keep it, put your shell's line below in its start-up file.",
		"输出 shell 的 Tab 补全脚本。\n把下面对应的一行写进 shell 的启动文件，即可长期生效。"}
)

// The parts of a help page.
var (
	CLIUsage = Message{
		"Usage:",
		"用法："}
	CLIExamplesTitle = Message{
		"Examples:",
		"示例："}
	CLICommands = Message{
		"Commands:",
		"命令："}
	CLIFlags = Message{
		"Flags:",
		"选项："}
	CLIGlobalFlags = Message{
		"Global flags:",
		"全局选项："}
	CLIAnyFlags = Message{
		"[flags]",
		"[选项]"}
	CLIDefault = Message{
		"(default ",
		"(默认 "}
)

// Bad usage.
var (
	CLISeeHelp = Message{
		"See '{1} --help'.",
		"用法见 '{1} --help'。"}
	CLIConcerning = Message{
		"{1}: {2}",
		"{1}：{2}"}
	CLIBadFlagValue = Message{
		"{2} is not a valid value for {1}.",
		"{2} 不是 {1} 的有效取值。"}
	CLIFlagNeedsValue = Message{
		"{1} needs a value.",
		"{1} 后面缺少取值。"}
	CLIUnknownFlag = Message{
		"There is no flag {1}.",
		"没有 {1} 这个选项。"}
	CLITooFewArgs = Message{
		"An argument is missing. Usage: {1}",
		"缺少参数。用法：{1}"}
	CLITooManyArgs = Message{
		"{1} is one argument too many. Usage: {2}",
		"多了参数 {1}。用法：{2}"}
	CLIUnknownCommand = Message{
		"There is no command {1}.",
		"没有 {1} 这个命令。"}
	CLIMisspeltCommand = Message{
		"There is no command {1}. Did you mean {2}?",
		"没有 {1} 这个命令。是不是想输入 {2}？"}
	CLIFileAsCommand = Message{
		"There is no command {1}. To run a script: keyfall run {1}",
		"没有 {1} 这个命令。运行脚本请用：keyfall run {1}"}
	CLIBadLang = Message{
		"The language is en or zh, not {1}.",
		"语言只能是 en 或 zh，不能是 {1}。"}
	CLIUnknownShell = Message{
		"The shell is bash, zsh, fish or powershell, not {1}.",
		"shell 只能是 bash、zsh、fish 或 powershell，不能是 {1}。"}
	CLIJSONOrRaw = Message{
		"--json and --raw cannot be used together.",
		"--json 和 --raw 不能同时使用。"}
)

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

// Reading a redis.conf.
var (
	ConfIgnored = Message{
		"{1}: not modelled, so ignored: {2}",
		"{1}：以下配置项未模拟，已忽略：{2}"}
	ConfAndMore = Message{
		"{1} and {2} more",
		"{1} 等 {3} 项"}
	ConfBadValue = Message{
		"{1} cannot be {2}: {3}",
		"{1} 不能设为 {2}：{3}"}
	ConfOneValue = Message{
		"{1} takes one value, not {2}.",
		"{1} 需要一个值，这里有 {2} 个。"}
	ConfLateComment = Message{
		"{1} takes one value. In redis.conf a comment needs a line of its own.",
		"{1} 只接受一个值。redis.conf 的注释必须单独占一行。"}
	ConfBadQuotes = Message{
		"The quotes in {1} do not pair up.",
		"{1} 的引号不配对。"}
	ConfMisspelt = Message{
		"Redis has no setting {1}. Did you mean {2}, then a space and the value?",
		"Redis 没有 {1} 这个配置项。是不是想写 {2}（后接空格和取值）？"}
	ConfNotText = Message{
		"This is not text: it has a zero byte. Save the file as UTF-8.",
		"内容含有零字节，不是文本。请把文件保存为 UTF-8。"}
	ConfNoInclude = Message{
		"include {1} finds no file, so it is ignored.",
		"include {1} 没有找到文件，已忽略。"}
	ConfIncludesItself = Message{
		"{1} includes itself.",
		"{1} 包含了它自己。"}
	ConfTooLarge = Message{
		"{1} takes the config past the limit of {2}.",
		"读到 {1} 时，配置超过了 {2} 的大小上限。"}
	ConfTooManyFiles = Message{
		"The config includes more than the limit of {1} files.",
		"配置包含的文件超过了 {1} 个的上限。"}
)
