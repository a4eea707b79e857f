// This file holds what a panel says before it has a picture.

package text

// A tab of the mechanism panel that has nothing to show yet.
var (
	PicTry           = Message{"Try:", "试试："}
	PicAboutExpiry   = Message{"When an expired key is deleted, this shows what found it, and how.", "过期键被删除时，这里会显示它是怎样被发现的。"}
	PicCycleOn       = Message{"Periodic expiry is on: it looks for dead keys {1} {1|time|times} a second.", "定期删除已开启：每秒查找过期键 {1} 次。"}
	PicCycleOff      = Message{"Periodic expiry is off: a dead key stays in memory until a command meets it. DEBUG SET-ACTIVE-EXPIRE 1 turns it back on.", "定期删除已关闭：过期键会留在内存里，直到有命令碰到它。用 DEBUG SET-ACTIVE-EXPIRE 1 重新开启。"}
	PicAboutEviction = Message{"When memory is over the limit, this shows how Redis picks a key to evict.", "内存超过上限时，这里会显示 Redis 怎样挑出要淘汰的键。"}
	PicUnlimited     = Message{"There is no memory limit now, and the policy is {1}.", "当前没有内存上限，淘汰策略是 {1}。"}
	PicLimited       = Message{"{1} of {2} is in use, and the policy is {3}.", "已用 {1}，上限 {2}，淘汰策略是 {3}。"}
	PicAboutSort     = Message{"When you run SORT, this shows each lookup and the reason for the order.", "执行 SORT 时，这里会显示每一次查找，以及顺序的由来。"}
	PicSortOrder     = Message{"Its steps are always: load > BY > order > LIMIT > GET > reply or STORE.", "步骤总是：读取 > BY > 排序 > LIMIT > GET > 返回或 STORE。"}
	PicAboutTraffic  = Message{
		"Traffic is an application that asks the cache first, and its database on a miss.",
		"流量来自一个应用：先查缓存，未命中再查数据库。"}
	PicTrafficNone = Message{"None is running.", "现在没有运行。"}
)
