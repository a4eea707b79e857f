// This file holds what is common to the colon commands, and those that have no subject of their own.

package text

// A colon command that cannot be run.
var (
	UnknownColon = Message{
		"There is no command {1}. Type :help for the list.",
		"没有 {1} 这个命令。输入 :help 查看列表。",
	}
	Usage     = Message{"Usage: {1}    For example: {2}", "用法：{1}    例如：{2}"}
	TypedOnly = Message{"{1} cannot be run from a loaded file.", "{1} 不能在载入的文件里执行。"}
)

// The words of :help, :lang, :clear and :quit.
var (
	AboutHelp = Message{
		"Explains a command, a setting or a concept.",
		"解释命令、配置项或概念。"}
	AboutLang  = Message{"Chooses English or Chinese (中文).", "选择英文（English）或中文。"}
	LangSet    = Message{"keyfall now speaks English.", "已切换为中文。"}
	AboutClear = Message{"Clears the console.", "清空控制台。"}
	AboutQuit  = Message{"Leaves keyfall.", "退出 keyfall。"}
)

// The groups of `help colon`.
var (
	ColonTime    = Message{"Time", "时间"}
	ColonLook    = Message{"Looking", "查看"}
	ColonLoad    = Message{"Load", "负载"}
	ColonServers = Message{"Servers", "服务器"}
	ColonUndo    = Message{"Going back", "回退"}
	ColonFiles   = Message{"Files", "文件"}
	ColonLearn   = Message{"Learning", "学习"}
	ColonLesson  = Message{"In a lesson", "课程中"}
	ColonOther   = Message{"Other", "其他"}
)
