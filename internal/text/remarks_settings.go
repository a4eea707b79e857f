// This file holds the remarks that say what a changed setting will do.

package text

// Remarks on settings.
var (
	CycleOff = Message{
		"The periodic cycle is off. A dead key now stays in memory until a command touches it or it is evicted.",
		"定期删除已关闭。过期键会一直留在内存里，直到被命令访问或被淘汰。",
	}
	CycleOn   = Message{"The periodic cycle is on.", "定期删除已开启。"}
	CycleRate = Message{
		"The periodic cycle now runs {1} {1|time|times} a second.",
		"定期删除现在每秒运行 {1} 次。",
	}
	NoLimit = Message{
		"There is no memory limit, so nothing is evicted.",
		"内存不设上限，不会淘汰任何键。",
	}
	LimitSet = Message{
		"{1} of {2} is in use. keyfall counts only the data; a real Redis starts near 750 kB.",
		"已用 {1}，上限 {2}。keyfall 只统计数据；真实的 Redis 启动时就约占 750 kB。",
	}
	LimitSetWithOverhead = Message{
		"{1} of {2} is in use, and {3} of it is not data.",
		"已用 {1}，上限 {2}。已用的内存里有 {3} 不是数据。",
	}
	PercentOfNoLimit = Message{
		"That is a share of maxmemory, which is not set. So it limits nothing yet.",
		"这是 maxmemory 的百分比，而 maxmemory 还没有设置，所以它暂时不起作用。",
	}
	DefragNeedsMachine = Message{
		"keyfall has no holes to close until it follows the pages. :machine 64mb starts that.",
		"keyfall 跟踪内存页之后才有空洞可以整理。用 :machine 64mb 开始跟踪。",
	}
	BacklogNeedsReplica = Message{
		"There is no backlog until a replica connects. :replica on adds one.",
		"有从节点连上来之后才有复制积压缓冲区。用 :replica on 添加一个从节点。",
	}
	PolicyNever = Message{
		"Over the limit, noeviction removes nothing and refuses most writes that may take memory.",
		"内存超限时，noeviction 不删除任何键，只拒绝大多数可能占用内存的写入。",
	}
	PolicyTakes   = Message{"Over the limit, {1} evicts {2}, {3}.", "内存超限时，{1} 会淘汰{2}，{3}。"}
	AmongAll      = Message{"with or without a TTL", "不管有没有 TTL"}
	AmongVolatile = Message{"among keys with a TTL", "但只从带 TTL 的键里选"}
	RuleIdleTime  = Message{"the least recently used key that it samples", "采样中最久没被访问的键"}
	RuleChange    = Message{
		"the least recently changed key that it samples",
		"采样中最久没被修改的键",
	}
	RuleCounter  = Message{"the least often used key that it samples", "采样中访问频率最低的键"}
	RuleDeadline = Message{"the soonest to expire that it samples", "采样中最先过期的键"}
	RuleChance   = Message{"a key drawn by chance", "随机抽中的键"}
)
