// This file holds the remarks on SORT. A remark says what a command has just done.

package text

// Remarks on SORT.
var (
	SortedAsNumbers = Message{"Ordered {1} {1|element|elements} as numbers.", "{1} 个元素已按数值排序。"}
	SortedAsText    = Message{
		"Ordered {1} {1|element|elements} as text, byte by byte.",
		"{1} 个元素已按文本逐字节排序。",
	}
	SortedByWeight = Message{
		"Ordered {1} {1|element|elements} by the numbers in {2}.",
		"{1} 个元素已按 {2} 里的数值排序。",
	}
	SortedByText = Message{
		"Ordered {1} {1|element|elements} by the text in {2}.",
		"{1} 个元素已按 {2} 里的文本排序。",
	}
	SortedInPart = Message{
		"Read {2} for {1} {1|element|elements}, but had to order only the {3} that LIMIT keeps.",
		"{1} 个元素都查了 {2}，但只需排好 LIMIT 保留的 {3} 个。",
	}
	SortUnpacked = Message{
		"It unpacked the sorted set, which now takes more memory.",
		"有序集合因此不再用紧凑编码，占用的内存变多了。",
	}
	SortSkipped = Message{
		"A BY with no star skips the sort, so this is the order of {1} itself.",
		"BY 不带星号就跳过排序，所以这是 {1} 自身的顺序。",
	}
	SortReversed = Message{
		"A BY with no star skips the sort, so this is the order of {1} itself, which DESC reversed.",
		"BY 不带星号就跳过排序，所以这是 {1} 自身的顺序，再被 DESC 反转。",
	}
	SortedForced = Message{
		"The set {1} has no order of its own, so STORE put it in ALPHA order.",
		"集合 {1} 本身无序，所以 STORE 强制按 ALPHA 排序。",
	}
	SortedForScript = Message{
		"The set {1} has no order of its own, so a script gets it in ALPHA order.",
		"集合 {1} 本身无序，所以在脚本里会强制按 ALPHA 排序。",
	}
	SortStored     = Message{"The result is now the list {1}.", "结果已存为列表 {1}。"}
	SortLeftSource = Message{"{1} itself is unchanged.", "{1} 本身没有变。"}
)
