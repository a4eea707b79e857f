// This file holds the words of :overhead, which sets the memory that is not data.

package text

// The words of :overhead.
var (
	AboutOverhead = Message{"Adds memory that is not data, such as cached scripts.", "设置数据之外的其他开销，比如缓存的脚本。"}
	BadOverhead   = Message{"{1} is not a size from 0 to {2}. Write it as 512kb or 2mb.", "{1} 不是 0 到 {2}之间的大小。请写成 512kb 或 2mb。"}
	OverheadIs    = Message{"Memory that is not data: {1}. used_memory is {2}.", "数据之外的内存：{1}。used_memory 是 {2}。"}
	OverheadOver  = Message{"That is over maxmemory, so the next command has to make room.", "已超出 maxmemory，下一条命令得先腾出空间。"}
)
