package text

// Lines that cannot be run.
var (
	QuoteOpen   = Message{"The quote in column {1} is never closed.", "第 {1} 列的引号没有闭合。"}
	QuoteRunsOn = Message{
		"The closing quote in column {1} needs a space after it.",
		"第 {1} 列的右引号后面必须是空格。",
	}
	LineTooLong = Message{"The line is longer than the limit of {1}.", "这一行超过了 {1} 的长度上限。"}
	BadTimes    = Message{
		"A number before a command repeats it, and must be from 1 to the limit of {2}, not {1}.",
		"命令前的数字表示重复次数，最小是 1，上限是 {2}，不能是 {1}。",
	}
	RepliesTooLarge = Message{
		"Stopped after {1}: the replies of one line are past the limit of {2}.",
		"执行 {1} 次后停止：一行的回复超过了 {2} 的上限。",
	}
	UnknownColon = Message{
		"There is no command {1}. Type :help for the list.",
		"没有 {1} 这个命令。输入 :help 查看列表。",
	}
	Usage     = Message{"Usage: {1}    For example: {2}", "用法：{1}    例如：{2}"}
	TypedOnly = Message{"{1} cannot be run from a loaded file.", "{1} 不能在载入的文件里执行。"}
	AtLine    = Message{"{1}, line {2}: {3}", "{1} 第 {2} 行：{3}"}
	BadSpan   = Message{
		"{1} is not a length of time. Try 250ms, 90s, 5m, 2h or 30d.",
		"{1} 不是有效的时长。可以写成 250ms、90s、5m、2h 或 30d。",
	}
	SkipTooLong = Message{"That is past the limit of {1} in one line.", "超过上限：一行最多快进 {1}。"}
	EndOfTime   = Message{"That is past the limit of the clock, {1}.", "超过了时钟的上限 {1}。"}
	BadDate     = Message{
		"{1} is not a date from 1970 on. Try now, 2026-03-01 or 2026-03-01T12:00:00Z.",
		"{1} 不是 1970 年以后的有效日期。可以写成 now、2026-03-01 或 2026-03-01T12:00:00Z。",
	}
	BadSeed  = Message{"A seed is a whole number from 0 up, not {1}.", "种子必须是非负整数，不能是 {1}。"}
	BadSpeed = Message{
		"The speed must be from {2} to {3}, not {1}. To stop the clock, type :pause",
		"速度必须在 {2} 到 {3} 之间，不能是 {1}。要停住时钟请输入 :pause",
	}
	BadCount = Message{
		"The count must be from 1 to the limit of {2}, not {1}.",
		"次数最小是 1，上限是 {2}，不能是 {1}。",
	}
	PatternTooLong = Message{
		"The pattern is longer than the limit of {1}.",
		"匹配模式超过了 {1} 的长度上限。",
	}
	TooManyBlanks = Message{
		"The command has more than the limit of {1} blanks to fill in.",
		"命令中的占位符超过了 {1} 个的上限。",
	}
	RepeatMetLimit = Message{
		"Stopped at command {1}: {2}",
		"在第 {1} 条命令处停止：{2}",
	}
	BadRange = Message{
		"{1} is not a range. Give the smaller number first, and at most 18 digits.",
		"{1} 不是有效的范围。请把较小的数写在前面，且不超过 18 位。",
	}
	RepeatColon = Message{
		":repeat repeats only Redis commands. To let time pass between them, use every 1s.",
		":repeat 只能重复 Redis 命令。想让命令之间有间隔，请加上 every 1s。",
	}
)

// The clock, and commands in bulk.
var (
	Skipped = Message{"{1} passed. It is now {2}.", "时间过去了 {1}，现在是 {2}。"}
	Paused  = Message{
		"The clock is paused at {1}. :skip moves it, and :resume lets it run.",
		"时钟暂停在 {1}。:skip 快进，:resume 继续。",
	}
	Running     = Message{"The clock runs at {1}x.", "时钟以 {1} 倍速运行。"}
	ScriptClock = Message{
		"In a script the clock moves only when told to, as by :skip.",
		"脚本里的时钟只随 :skip 等命令前进。",
	}
	TickWhileOff = Message{
		"No cycle ran, because it is off. DEBUG SET-ACTIVE-EXPIRE 1 turns it on.",
		"定期删除已关闭，没有运行。用 DEBUG SET-ACTIVE-EXPIRE 1 开启。",
	}
	TickWithNoTTLs = Message{
		"No key has a TTL, so the cycle had nothing to look at.",
		"没有带 TTL 的键，定期删除没有可检查的键。",
	}
	Repeated     = Message{"Ran {1} {1|command|commands}.", "执行了 {1} 条命令。"}
	RepeatedOver = Message{"Ran {1} {1|command|commands} over {2}.", "在 {2}内执行了 {1} 条命令。"}
	RepeatErrors = Message{"{1} failed, the first with: {2}", "其中 {1} 条出错，第一条是：{2}"}
	Stopped      = Message{
		"Stopped before the end. The keyspace is whole.",
		"已中途停止，数据完好。",
	}
)

// Time travel and files.
var (
	WasReset      = Message{"Started afresh, with seed {1}, at {2}.", "已重新开始：种子 {1}，时间 {2}。"}
	ConfigAgain   = Message{"The settings from --config still apply. A saved script may replay differently with them.", "--config 中的配置仍然生效，重放保存的脚本时结果可能因此不同。"}
	Undone        = Message{"Took back {1}. It is {2} again.", "已撤销 {1}，时钟回到 {2}。"}
	NothingToUndo = Message{"There is nothing to undo.", "没有可撤销的操作。"}
	CannotUndo    = Message{"Cannot undo any further: {1}", "无法继续撤销：{1}"}
	CannotSave    = Message{
		"Cannot save a script that replays exactly: {1} After :reset it works again.",
		"无法保存能精确重放的脚本：{1}执行 :reset 后才能再保存。",
	}
	HistoryTooLong = Message{
		"the history was too long to keep, and has been trimmed.",
		"历史记录太长，已被截断。",
	}
	Saved = Message{
		"Saved {1} {1|line|lines}. To replay them: :load {2}",
		"已保存 {1} 行。重放请用 :load {2}",
	}
	Loaded          = Message{"Ran {1} {1|line|lines} of {2}.", "已执行 {2} 中的 {1} 行。"}
	FileExists      = Message{"{1} already exists. To replace it: :save! {2}", "{1} 已存在。要覆盖请用 :save! {2}"}
	ReadOnlyFile    = Message{"it is read-only", "它是只读文件"}
	HiddenNotByHand = Message{
		"it is hidden or in a hidden folder, and this line was not typed by hand. Type it yourself, or start keyfall with --allow-write.",
		"它是隐藏文件或位于隐藏目录中，而这一行不是手动输入的。请手动输入，或在启动 keyfall 时加上 --allow-write。",
	}
	ReplaceNotByHand = Message{
		"it holds text that this run did not save, and this line was not typed by hand. Type it yourself, or start keyfall with --allow-write.",
		"它的内容不是本次运行保存的，而这一行不是手动输入的。请手动输入，或在启动 keyfall 时加上 --allow-write。",
	}
	OldDumpsGone    = Message{"only the last two dumps of :open are kept.", "只保留最近两次 :open 打开的 RDB 文件。"}
	UndoStopsAtFile = Message{"a loaded file can take back only its own lines.", "载入的文件只能撤销它自己的命令。"}
	NoSuchDatabase  = Message{
		"The prompt shows database {1}, but they go from 0 to {2}. The line was not run.",
		"提示符里是 {1} 号数据库，但编号只有 0 到 {2}。这一行没有执行。",
	}
	CLIFlagAllowWrite = Message{
		"let a script or a paste replace any file, read or write hidden ones, and :share",
		"允许脚本或粘贴的内容覆盖任意文件、读写隐藏文件，以及执行 :share",
	}
	CannotWrite  = Message{"Cannot write {1}: {2}", "无法写入 {1}：{2}"}
	CannotRead   = Message{"Cannot read {1}: {2}", "无法读取 {1}：{2}"}
	IsAFolder    = Message{"it is a folder, so name a file that is in it", "它是一个目录，请指定其中的文件"}
	NotAFile     = Message{"it is not an ordinary file", "它不是普通文件"}
	FileTooLarge = Message{"{1} is larger than the limit of {2}.", "{1} 超过了 {2} 的大小上限。"}
	LoadsItself  = Message{
		"{1} is already being loaded, and cannot load itself.",
		"{1} 正在载入中，不能再载入它自己。",
	}
	LoadsTooMany = Message{
		"One :load has reached the limit of {1} files.",
		"一次 :load 载入的文件已达到 {1} 个的上限。",
	}
	LoadTooDeep = Message{
		"Files that load files are past the limit of {1} deep.",
		"文件嵌套载入超过了 {1} 层的上限。",
	}
)

// Looking at keys and traces.
var (
	PanelShowsAll = Message{"The panel shows all keys.", "面板显示全部键。"}
	PanelFiltered = Message{
		"The panel shows only {1}. Type :keys alone to show all.",
		"面板只显示 {1}。单独输入 :keys 可显示全部。",
	}
	NoKeys   = Message{"(no keys)", "（没有键）"}
	MoreKeys = Message{
		"These are the first {1}. A pattern narrows the list.",
		"这里只列出前 {1} 个。可以用模式缩小范围。",
	}
	ValueOfKey = Message{"{1}, {2}: {3}", "{1}，{2}：{3}"}
	Pair       = Message{"{1}={2}", "{1}={2}"}
	FieldLeft  = Message{"{1} ({2} left)", "{1}（还剩 {2}）"}
	FieldDead  = Message{"{1} (dead)", "{1}（已过期）"}
	NoTraces   = Message{
		"No traces yet. An expiry, an eviction or a SORT leaves one.",
		"还没有过程记录。过期、淘汰或 SORT 都会留下记录。",
	}
	NoSuchTrace = Message{
		"There is no trace {1}. Type :trace alone to list them.",
		"没有编号为 {1} 的记录。单独输入 :trace 可列出全部。",
	}
	OpenTrace       = Message{"To open one: :trace {1}", "打开其中一条：:trace {1}"}
	TraceOfExpiry   = Message{"expiry in {1}", "过期：{1}"}
	TraceOfEviction = Message{"eviction in {1}", "淘汰：{1}"}
	TraceOfSort     = Message{"{1}", "{1}"}
	LangSet         = Message{"keyfall now speaks English.", "已切换为中文。"}
)

// What each colon command does.
var (
	AboutSkip   = Message{"Lets time pass: 250ms, 90s, 5m, 2h, 30d.", "快进时间：250ms、90s、5m、2h、30d。"}
	AboutPause  = Message{"Stops the clock.", "暂停时钟。"}
	AboutResume = Message{"Lets the clock run again.", "让时钟继续走。"}
	AboutSpeed  = Message{"Runs the clock faster or slower.", "调快或调慢时钟。"}
	AboutTick   = Message{
		"Goes to the next periodic expiry cycle, and shows it.",
		"快进到下一次定期删除，并展示过程。",
	}
	AboutRepeat = Message{
		"Makes data or traffic. {i} counts from 1, and {a..b} is a random integer.",
		"批量生成数据或流量。{i} 从 1 计数，{a..b} 是随机整数。",
	}
	AboutWhy  = Message{"Tells a key's story, also after it is gone.", "查看一个键的来龙去脉，已删除的也能查。"}
	AboutKeys = Message{
		"Shows the keys, or only those that match, without touching them.",
		"查看全部或匹配的键，不算作访问。",
	}
	AboutTrace = Message{
		"Lists earlier expiries, evictions and SORTs, or opens one.",
		"列出或重新打开先前的过期、淘汰和 SORT 过程。",
	}
	AboutUndo  = Message{"Takes back the last line, clock included.", "撤销上一行，时钟也一并回退。"}
	AboutReset = Message{"Starts afresh.", "清空一切，重新开始。"}
	AboutSave  = Message{
		"Writes all that happened as a script that replays exactly.",
		"把全部操作存成可精确重放的脚本。",
	}
	AboutSaveOver = Message{"Saves, replacing the file if it exists.", "保存，文件已存在则覆盖。"}
	AboutLoad     = Message{"Runs a script.", "执行脚本。"}
	AboutLang     = Message{"Chooses English or Chinese (中文).", "选择英文（English）或中文。"}
	AboutClear    = Message{"Clears the console.", "清空控制台。"}
	AboutQuit     = Message{"Leaves keyfall.", "退出 keyfall。"}
)

// A Lua script that Ctrl-C or the backstop has stopped.
var (
	ScriptInterrupted = Message{"The script was interrupted.", "脚本被中断了。"}
	ScriptTookMemory  = Message{"The script was stopped, since it took over {1} of real memory.", "脚本实际占用的内存超过了 {1}，已被停止。"}
	ScriptTookTime    = Message{"The script was stopped, since it ran for over {1}.", "脚本运行超过了 {1}，已被停止。"}
	ScriptTakenBack   = Message{"{1} All that this line did was taken back.", "{1}这一行做过的改动已全部撤销。"}
	ScriptWritesStay  = Message{"{1} What it wrote stays, since :undo cannot reach here.", "{1}这里无法撤销，所以它写入的数据还在。"}
	ScriptLeftWrites  = Message{"a script was stopped halfway, and its writes stayed.", "有脚本中途被停止，它写入的数据留了下来。"}
	JobScriptTooSlow  = Message{
		"A job's script is too slow for the running clock, so the clock is paused. :every stop ends the jobs, and :skip runs them.",
		"后台任务的脚本太慢，跟不上走动的时钟，所以时钟已暂停。:every stop 可以结束任务，:skip 可以继续执行它们。"}
)
