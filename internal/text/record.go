// This file holds the words of a recording, which `keyfall play --record` and :save make.

package text

// Making a recording.
var (
	Recorded        = Message{"Recorded {1} ({2}).", "已录制 {1}（{2}）。"}
	RecordNothing   = Message{"There is nothing to record yet. Run a Redis command first. {1}", "还没有可录制的内容，请先执行一条 Redis 命令。{1}"}
	RecordLeavesOut = Message{
		":save leaves out help, :lab, :trace and reports on files.",
		":save 不会录下 help、:lab、:trace 和文件的报告。"}
	RecordTooLong = Message{
		"This has {1} steps, and a recording may have {2}. One :repeat can stand for many lines.",
		"共有 {1} 步，而录制最多 {2} 步。可以用一条 :repeat 代替多行命令。"}
	RecordTooLarge = Message{
		"At step {1} the recording is over {2}. Record fewer steps, or a smaller screen.",
		"录到第 {1} 步时文件已超过 {2}。请减少步数，或缩小屏幕尺寸。"}
	RecordBadStep = Message{"Nothing was recorded, since step {1} ({2}) cannot be played: {3}", "没有录制，因为第 {1} 步（{2}）无法播放：{3}"}
)

// The flags of keyfall play.
var (
	CLIPlayExamples = Message{
		"  keyfall play talk.txt                    an Enter for each command\n  keyfall play talk.txt --record talk.svg  a moving picture for a README\n  keyfall play --demo sort --record a.cast",
		"  keyfall play talk.txt                    每按一次回车执行一条命令\n  keyfall play talk.txt --record talk.svg  生成可放进 README 的动图\n  keyfall play --demo sort --record a.cast"}
	CLIFlagRecord = Message{"write a moving picture to `OUT`, whose name ends in .svg or .cast", "把动图写入以 .svg 或 .cast 结尾的文件 `OUT`"}
	CLIFlagSize   = Message{"the recorded screen, as `COLUMNSxROWS` (default 80x24)", "录制的屏幕尺寸，写成 `COLUMNSxROWS`（默认 80x24）"}
	CLIFlagDemo   = Message{"play the demo, or the one that is named in place of FILE", "播放演示；可以在 FILE 的位置写演示的名字"}

	CLIBadRecording = Message{"{1} must end in .svg or .cast.", "{1} 必须以 .svg 或 .cast 结尾。"}
	CLIBadSize      = Message{"{1} is not a size from {2} to {3}.", "{1} 不是 {2} 到 {3} 之间的尺寸。"}
	CLISizeAlone    = Message{"--size is for --record.", "--size 要和 --record 一起用。"}
	CLIRecordListen = Message{"A recording has no clients, so --record cannot go with --listen.", "录制时没有客户端，所以 --record 不能和 --listen 一起用。"}
	CLIRecordOnTalk = Message{"{1} is the talk itself. Record to another file.", "{1} 就是脚本本身，请录制到另一个文件。"}
)
