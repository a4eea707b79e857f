// This file holds the words of a talk, which is a script that :play steps through.

package text

// Playing a saved script.
var (
	AboutPlay        = Message{"Steps through a script, with its comments as captions.", "逐行播放脚本，把注释当作字幕。"}
	TalkHeading      = Message{"Playing", "播放"}
	TalkEmpty        = Message{"{1} has no line to play.", "{1} 里没有可播放的命令。"}
	TalkNoText       = Message{"{1} is not a script, since it is not text.", "{1} 不是文本，所以不是脚本。"}
	TalkInScript     = Message{"A script cannot play another. Use :load, or keyfall play.", "脚本里不能播放别的脚本。请用 :load 或 keyfall play。"}
	TalkBare         = Message{"The next line waits at the prompt. You can type your own at any time.", "下一行已放在提示符后。你随时可以输入自己的命令。"}
	TalkOver         = Message{"That was the last line. The keys are yours to try.", "脚本播完了，这些键可以随便试。"}
	TalkDoSkipAndRun = Message{"Enter lets time pass, then runs it", "回车先快进，再执行"}
	TalkBackAt       = Message{"Back at step {1}. What came after it is taken back.", "已回到第 {1} 步，之后的操作都已撤回。"}
	TalkDoType       = Message{"Type any command", "可以输入任何命令"}
	TalkAtStart      = Message{"This is the start of the script.", "已经在脚本开头了。"}
	TalkLeft         = Message{"You have left the script. Your own keys are back.", "已退出脚本，回到你自己的键空间。"}
	TalkShared       = Message{"Shared script", "分享的脚本"}
	TalkListing      = Message{"This link holds a script. Nothing runs until you say so.", "这个链接带有一段脚本。在你确认之前，什么都不会执行。"}
	TalkMore         = Message{"and {1} more {1|line|lines}", "还有 {1} 行"}
)
