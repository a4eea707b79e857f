// This file holds the words of the full screen: its status line, its panels and its prompt.

package text

// A window that is too small.
var (
	UITooSmall = Message{
		"This window is {1}×{2}, and keyfall needs {3}×{4}. Please make it larger, or leave with Ctrl-D and run keyfall --plain.",
		"窗口只有 {1}×{2}，keyfall 至少需要 {3}×{4}。请调大窗口，或按 Ctrl-D 退出后运行 keyfall --plain。"}
)

// The status line.
var (
	UIRunning       = Message{"running", "运行中"}
	UIClockRuns     = Message{"clock running", "时钟运行中"}
	UIPaused        = Message{"paused", "已暂停"}
	UIReplay        = Message{"replay", "回放"}
	UIAhead         = Message{"{1} ahead of real time", "比真实时间快 {1}"}
	UIAheadShort    = Message{"real +{1}", "快 {1}"}
	UIBehind        = Message{"{1} behind real time", "比真实时间慢 {1}"}
	UIBehindShort   = Message{"real -{1}", "慢 {1}"}
	UIKeyCount      = Message{"{1} {1|key|keys}", "{1} 个键"}
	UIDeadCount     = Message{" ({1} dead)", "（{1} 个已过期）"}
	UIMemory        = Message{"{1} of {2}", "{1} / {2}"}
	UIMemoryOver    = Message{"{1}, over {2}", "{1} > 上限 {2}"}
	UINoLimit       = Message{", no limit", "，无上限"}
	UICycleOff      = Message{"periodic expiry off", "定期删除已关闭"}
	UICycleOffShort = Message{"cycle off", "无定期删除"}
	UIJobs          = Message{"{1} {1|job|jobs}", "{1} 个任务"}
	UIPort          = Message{"port {1}, {2} {2|client|clients}", "端口 {1}，{2} 个客户端"}
	UIPortShort     = Message{":{1} ({2})", ":{1}（{2}）"}
	UIWaiting       = Message{"{1} waiting", "{1} 个在等待"}
	UINotData       = Message{" ({1} not data)", "（{1}不是数据）"}
	UITrafficRate   = Message{"traffic {1}/s", "流量 {1}/秒"}
	UIClockSlowed   = Message{"slowed to {1}x", "已降速至 {1}x"}
)

// The panels' borders, and what an empty panel says.
var (
	UIConsole     = Message{"Console", "控制台"}
	UIKeys        = Message{"Keys", "键"}
	UIKeyRange    = Message{"{1}–{2} of {3}", "{1}–{2}，共 {3}"}
	UIDBSize      = Message{"DBSIZE {1} = {2} alive + {3} dead", "DBSIZE {1} = 存活 {2} + 过期 {3}"}
	UINoKeys      = Message{"No keys yet. Each one that you set appears here, with its countdown.", "还没有键。写入的键会出现在这里，并显示倒计时。"}
	UINoMatch     = Message{"No key matches. :keys alone shows them all again.", "没有匹配的键。单独输入 :keys 可重新显示全部。"}
	UIStoryOf     = Message{"The story of {1}", "{1} 的来龙去脉"}
	UIStep        = Message{"step {1} of {2}", "第 {1}/{2} 步"}
	UIStepAlone   = Message{"step {1}", "第 {1} 步"}
	UINow         = Message{"now", "当前"}
	UIPast        = Message{"earlier, at {1}", "此前 {1}"}
	UIKeptPicture = Message{"trace {1}: {2}", "记录 {1}：{2}"}
	UIMoreBelow   = Message{"↓ {1} more", "↓ 还有 {1} 行"}
	UIMoreAbove   = Message{"↑ {1} more", "↑ 还有 {1} 行"}
	UILessons     = Message{"Lessons", "课程"}
	UILessonsDone = Message{"{1} of {2} done", "已完成 {1}/{2}"}
	UIDone        = Message{"done", "完成"}
)

// The prompt, and the answers to keys.
var (
	UIEnterRuns      = Message{"← Enter runs this", "← 按回车执行"}
	UISearch         = Message{"search history: ", "搜索历史："}
	UISearchFailed   = Message{"no match: ", "无匹配："}
	UIBadSize        = Message{"The size cannot be {1}×{2}. Each side is from 0 to {3}.", "尺寸 {1}×{2} 无效，宽和高都必须在 0 到 {3} 之间。"}
	UIRunningLines   = Message{"Running {1} lines", "正在执行 {1} 行"}
	UIStopHint       = Message{"ctrl+c stops", "ctrl+c 停止"}
	UIStopping       = Message{"stopping…", "正在停止…"}
	UIHowToQuit      = Message{"To leave, press Ctrl-D or type :quit.", "要退出，请按 Ctrl-D 或输入 :quit。"}
	UINoMorePictures = Message{"There is no further trace that way. :trace lists them all.", "没有更多记录了。输入 :trace 可列出全部记录。"}
	UICopied         = Message{"Copied. If your terminal does not allow that, hold Shift as you drag.", "已复制。如果终端不支持，请按住 Shift 再拖动。"}
	UIPromptInUse    = Message{"Run or clear your own line first.", "请先执行或清除正在输入的命令。"}
	UIPasteTooLong   = Message{"A line over {1} cannot be edited. Paste it with its line break to run it.", "超过 {1} 的行无法编辑。连同换行符一起粘贴即可直接执行。"}
	UIReplyCut       = Message{"The console keeps no more of this reply. keyfall run prints all of it.", "回复太长，控制台只保留到这里。keyfall run 可输出完整内容。"}
)
