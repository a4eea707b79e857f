// This file holds the notes on SORT. A note warns of a pitfall that a command has just met.

package text

// Notes on SORT.
var (
	NoteNotNumber = Message{
		"SORT compares numbers, and {1} is not one. Add ALPHA to sort as text, where 10 comes before 9.",
		"SORT 默认按数值比较，而 {1} 不是数字。按文本排序请加 ALPHA，这时 10 会排在 9 前面。",
	}
	NoteWeightNotNumber = Message{
		"The weight of {1} is not a number: {2} holds {3}. Add ALPHA to compare weights as text, where 10 comes before 9.",
		"{1} 的权重不是数字：{2} 的值是 {3}。按文本比较权重请加 ALPHA，这时 10 会排在 9 前面。",
	}
	NoteMissingWeight = Message{"{1} of {2} had no weight ({3}). {4}", "{2} 个元素中有 {1} 个没有权重（{3}）。{4}"}
	WeightAbsent      = Message{"there is no {1}", "{1} 不存在"}
	WeightExpired     = Message{"{1} has expired", "{1} 已过期"}
	WeightWrongType   = Message{"{1} is of the wrong type", "{1} 类型不对"}
	MissingIsZero     = Message{"A missing weight counts as 0.", "缺失的权重按 0 计。"}
	MissingComesFirst = Message{"With ALPHA, a missing weight is the lowest.", "使用 ALPHA 时，缺失的权重最小。"}
	NoteByNoStar      = Message{
		"BY {1} has no star, so it reads no key and turns sorting off.",
		"BY {1} 不带星号，不会读取任何键，而是直接跳过排序。",
	}
	NoteGetNoStar = Message{
		"GET {1} has no star, so it reads no key and gives nil. GET # gives the element itself.",
		"GET {1} 不带星号，不会读取任何键，结果总是 nil。要取元素本身请用 GET #。",
	}
	NoteStarInField = Message{
		"In {1}, the star after -> does not choose a field. The element can go only into the key's name, as in user:*->age.",
		"{1} 里 -> 之后的星号不能用来选字段。元素只能代入键名，例如 user:*->age。",
	}
	NoteSeveralBy = Message{
		"Only the last BY counts: {1}. SORT has no second sort key.",
		"只有最后一个 BY 生效：{1}。SORT 不支持按多个条件排序。",
	}
	NoteSeveralBySkipped = Message{
		"Several BYs do not add up, and one with no star turns sorting off, whatever the last one ({1}) says.",
		"多个 BY 不会叠加；只要有一个不带星号就跳过排序，不管最后一个（{1}）是什么。",
	}
	NoteTextTie = Message{
		"{1} comes before {2} because their weights tie, and a tie is settled by comparing the elements as text.",
		"{1} 排在 {2} 前面，是因为两者权重相同，这时会按元素本身的字典序比较。",
	}
	NoteSortString = Message{
		"{1} is a string. SORT orders the elements of one list, set or sorted set.",
		"{1} 是字符串。SORT 只能给一个列表、集合或有序集合里的元素排序。",
	}
	NoteSortHash = Message{
		"{1} is a hash, and SORT takes a list, set or sorted set. To order hashes by a field, list their ids and use SORT ids BY user:*->age.",
		"{1} 是哈希，而 SORT 只接受列表、集合或有序集合。要按字段给多个哈希排序，请把它们的 id 放进列表，再用 SORT ids BY user:*->age。",
	}
	NoteEmptyWindow = Message{
		"LIMIT takes an offset and a count, and a count of 0 keeps nothing. LIMIT {1} -1 keeps all from that offset on.",
		"LIMIT 的两个参数是偏移量和个数，个数为 0 就什么都不取。要取到末尾请用 LIMIT {1} -1。",
	}
	NoteLocale = Message{
		"keyfall compares bytes, so {1} comes before {2}. Without STORE, Redis follows its locale: on Linux under en_US.UTF-8, {2} comes first.",
		"keyfall 按字节比较，所以 {1} 排在 {2} 前面。不带 STORE 时 Redis 按服务器的 locale 排序：在 Linux 的 en_US.UTF-8 下，{2} 在前。",
	}
	NoteIgnoresScores = Message{
		"SORT looks at the members of {1}, not at their scores. For score order use ZRANGE, or BY nosort.",
		"SORT 比较的是 {1} 的成员，不是分数。要按分数排序请用 ZRANGE 或 BY nosort。",
	}
)
