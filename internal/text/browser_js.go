// This file rewords, for a page, the advice that names a shell's command or a key that browsers keep.

package text

func init() {
	KeysThatErase = "Alt-Backspace Ctrl-U"
	KeyThatLeaves = ":quit"
	HelpKeyLeave = Message{"leave", "退出"}
	UITooSmall = Message{
		"This page has room for {1}×{2} characters, and keyfall needs {3}×{4}. Please make the window larger, zoom out, or turn the phone.",
		"页面只能容纳 {1}×{2} 个字符，keyfall 至少需要 {3}×{4}。请调大窗口、缩小页面，或者转动手机。"}
	UIReplyCut = Message{"The console keeps no more of this reply. Ask for a part of it.", "回复太长，控制台只保留到这里。可以只查询其中一部分。"}
	DumpTooLarge = Message{
		"{1} cannot be opened: {2}. Your keys are as they were. To see what is in it: :inspect {1}",
		"无法打开 {1}：{2}。现有的键没有变化。要查看它的内容：:inspect {1}"}
	TryInfo = Message{"Try this: run INFO ALL on your server, and paste the reply here.", "可以试试：在你的服务器上执行 INFO ALL，把结果粘贴到这里。"}
	LessonMoreMistakes = Message{"{1} (The lesson has {2} {2|mistake|mistakes} in all.)", "{1}（这一课共有 {2} 处错误。）"}
	NoteSourceCode = Message{
		"This looks like a program, and the prompt takes only Redis commands. Only keyfall in a terminal can watch a program.",
		"这看起来是程序代码，而这里只接受 Redis 命令。只有在终端里运行的 keyfall 才能观察程序。"}
}
