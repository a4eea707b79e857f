// This file holds what keyfall says about a line that it cannot run, or has to stop.

package text

// A line that cannot be read.
var (
	QuoteOpen   = Message{"The quote in column {1} is never closed.", "第 {1} 列的引号没有闭合。"}
	QuoteRunsOn = Message{
		"The closing quote in column {1} needs a space after it.",
		"第 {1} 列的右引号后面必须是空格。",
	}
	LineTooLong = Message{"The line is longer than the limit of {1}.", "这一行超过了 {1} 的长度上限。"}
)

// A line that is stopped before its end.
var (
	RepliesTooLarge = Message{
		"Stopped after {1}: the replies of one line are past the limit of {2}.",
		"执行 {1} 次后停止：一行的回复超过了 {2} 的上限。",
	}
	Stopped = Message{
		"Stopped before the end. The keyspace is whole.",
		"已中途停止，数据完好。",
	}
)
