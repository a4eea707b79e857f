// This file holds what keyfall says about a Lua script.

package text

// What a Lua script ran.
var (
	ScriptRan  = Message{"The script ran {1} {1|command|commands}:", "脚本执行了 {1} 条命令："}
	ScriptStep = Message{"│ {1} → {2}", "│ {1} → {2}"}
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
