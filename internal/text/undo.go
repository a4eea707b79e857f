// This file holds the words of going back: :undo, :redo and :reset.

package text

// The words of :undo.
var (
	AboutUndo     = Message{"Takes back the last line, clock included.", "撤销上一行，时钟也一并回退。"}
	Undone        = Message{"Took back {1}. It is {2} again.", "已撤销 {1}，时钟回到 {2}。"}
	NothingToUndo = Message{"There is nothing to undo.", "没有可撤销的操作。"}
	CannotUndo    = Message{"Cannot undo any further: {1}", "无法继续撤销：{1}"}
)

// Why :undo can go back no further.
var (
	HistoryTooLong = Message{
		"the history was too long to keep, and has been trimmed.",
		"历史记录太长，已被截断。",
	}
	OldDumpsGone    = Message{"only the last two dumps of :open are kept.", "只保留最近两次 :open 打开的 RDB 文件。"}
	UndoStopsAtFile = Message{"a loaded file can take back only its own lines.", "载入的文件只能撤销它自己的命令。"}
)

// The words of :redo.
var (
	AboutRedo = Message{"Takes back an :undo.", "恢复刚被 :undo 撤销的一行。"}
	HelpRedo  = Message{
		"It works once for each :undo, until a line or a real client changes something. The running clock does not count.",
		"每次 :undo 都可以恢复一次，但新的命令或真实客户端改动数据后就不行了。时间自然流逝不影响。"}
	Redone        = Message{"Brought back {1}. It is {2} again.", "已恢复 {1}，时钟回到 {2}。"}
	NothingToRedo = Message{
		"There is nothing to redo. :redo works after :undo, until a line or a client changes something.",
		"没有可恢复的操作。:redo 只能在 :undo 之后、数据再次改变之前使用。"}
)

// The words of :reset.
var (
	AboutReset  = Message{"Starts afresh.", "清空一切，重新开始。"}
	WasReset    = Message{"Started afresh, with seed {1}, at {2}.", "已重新开始：种子 {1}，时间 {2}。"}
	ConfigAgain = Message{"The settings from --config still apply. A saved script may replay differently with them.", "--config 中的配置仍然生效，重放保存的脚本时结果可能因此不同。"}
)
