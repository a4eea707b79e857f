// This file holds the words of the command line as a whole: its help, its global flags and bad usage.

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
	CLIFlagListen = Message{
		"let Redis clients in on this `PORT` of loopback, such as 6380",
		"监听本机回环地址的 `PORT` 端口（例如 6380），供 Redis 客户端连接"}
	CLIFlagOpen       = Message{"start from the RDB dump in `FILE`", "从 RDB 文件 `FILE` 开始"}
	CLIFlagMotion     = Message{"whether pictures play, `on|paused|off` (default on)", "图示的播放方式，`on|paused|off`（默认 on）"}
	CLIFlagAllowWrite = Message{
		"let a script or a paste replace any file, read or write hidden ones, and :share",
		"允许脚本或粘贴的内容覆盖任意文件、读写隐藏文件，以及执行 :share",
	}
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
	CLIBadMotion = Message{"The motion must be on, paused or off, not {1}.", "播放方式只能是 on、paused 或 off，不能是 {1}。"}
	BadSeed      = Message{"A seed is a whole number from 0 up, not {1}.", "种子必须是非负整数，不能是 {1}。"}
)

// A flag's value that cannot be read.
var (
	FlagBadCount = Message{
		"{1} is not a whole number from {2} to the limit of {3}.",
		"{1} 不是 {2} 到 {3}（上限）之间的整数。"}
	FlagBadDuration = Message{
		"{1} is not a time from {2} to the limit of {3}.",
		"{1} 不是有效的时长，最短 {2}，上限 {3}。"}
	FlagBadSize = Message{
		"{1} is not a size, such as 100 or 200kb, from {2} to the limit of {3}.",
		"{1} 不是 {2} 到 {3}（上限）之间的大小，写法如 100 或 200kb。"}
	FlagBadShare  = Message{"{1} is not a share from 0 to 1, or from 0% to 100%.", "{1} 不是 0 到 1 或 0% 到 100% 之间的比例。"}
	FlagBadChoice = Message{"{1} is not one of {2}.", "不支持 {1}，可选值：{2}。"}
)
