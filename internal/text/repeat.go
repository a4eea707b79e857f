// This file holds the words of :repeat, and of a number before a command.

package text

// What :repeat does, and what it did.
var (
	AboutRepeat = Message{
		"Makes data or traffic. {i} counts from 1, and {a..b} is a random integer.",
		"批量生成数据或流量。{i} 从 1 计数，{a..b} 是随机整数。",
	}
	Repeated       = Message{"Ran {1} {1|command|commands}.", "执行了 {1} 条命令。"}
	RepeatedOver   = Message{"Ran {1} {1|command|commands} over {2}.", "在 {2}内执行了 {1} 条命令。"}
	RepeatErrors   = Message{"{1} failed, the first with: {2}", "其中 {1} 条出错，第一条是：{2}"}
	RepeatMetLimit = Message{
		"Stopped at command {1}: {2}",
		"在第 {1} 条命令处停止：{2}",
	}
)

// A count or a template that is refused.
var (
	BadTimes = Message{
		"A number before a command repeats it, and must be from 1 to the limit of {2}, not {1}.",
		"命令前的数字表示重复次数，最小是 1，上限是 {2}，不能是 {1}。",
	}
	BadCount = Message{
		"The count must be from 1 to the limit of {2}, not {1}.",
		"次数最小是 1，上限是 {2}，不能是 {1}。",
	}
	TooManyBlanks = Message{
		"The command has more than the limit of {1} blanks to fill in.",
		"命令中的占位符超过了 {1} 个的上限。",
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
