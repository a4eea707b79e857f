// This file holds the words in the lab's charts, and the verdicts under them.

package text

// The lab's charts.
var (
	LabPoliciesTitle = Message{
		"{1}: {2} {2|key|keys}, room for {3}, {4} {4|request|requests}",
		"{1}：共 {2} 个键，缓存容量 {3}，{4} 次请求"}
	LabCurveTitle = Message{
		"Hit ratio by memory (log scale). {1}: {2} {2|key|keys}, {3} {3|request|requests}",
		"命中率随内存的变化（对数坐标）。{1}：{2} 个键，{3} 次请求"}
	LabYourTrace     = Message{"Your trace", "你的流量"}
	LabKeys          = Message{"{1} {1|key|keys}", "{1} 个键"}
	LabPolicy        = Message{"policy", "淘汰策略"}
	LabHitRatio      = Message{"hit ratio", "命中率"}
	LabEvicted       = Message{"evicted", "淘汰键数"}
	LabRefusedHead   = Message{"refused", "拒绝写入"}
	LabIdeal         = Message{"(theory)", "（理论值）"}
	LabWritesRefused = Message{"! {1} {1|write|writes} refused: OOM", "! {1} 次写入因 OOM 被拒绝"}
	LabZipf          = Message{
		"A few keys get most reads: the 10th favourite a tenth as many as the first.",
		"少数热键占了大部分请求：第 10 热的键，访问量是最热键的十分之一。"}
	LabUniform  = Message{"Every key is read as often as any other.", "没有冷热之分，每个键被访问的概率相同。"}
	LabScan     = Message{"A few keys get most reads, and a batch job reads many others once each.", "少数热键占了大部分请求，其间还有批量任务把大量冷键各读一次。"}
	LabLoop     = Message{"All keys are read in order, over and over.", "按顺序把所有键读一遍，如此循环。"}
	LabShifting = Message{"A few keys get most reads, but the favourites keep changing.", "少数热键占了大部分请求，但热点不断变化。"}
	LabAllFits  = Message{
		"Everything fits, so nothing is evicted and the policy makes no difference.",
		"数据全都放得下，没有发生淘汰，选哪种策略都一样。"}
	LabWins = Message{
		"{1} does best, {2} points above {3}.",
		"{1} 最好，命中率比 {3} 高 {2} 个百分点。"}
	LabSomeTie = Message{
		"{1} are level at the top, and {3} is {2} points behind.",
		"{1} 并列最好，{3} 落后 {2} 个百分点。"}
	LabAllTie = Message{
		"The policies that evict all get about {1}: only more memory would help.",
		"各淘汰策略的命中率都在 {1} 左右，想提高只能加内存。"}
	LabAlone = Message{
		"{1} serves {2} of the requests from the cache.",
		"{1} 的命中率是 {2}。"}
	LabOnlyIdeal = Message{
		"These are ideals to measure against. Redis has no such policy.",
		"这些只是用来对比的理想算法，Redis 里没有。"}
	LabNoEvictionRefuses = Message{
		"noeviction kept what came first and refused {1} {1|write|writes}.",
		"noeviction 只保留了最早写入的键，拒绝了 {1} 次写入。"}
	LabVolatileHasNothing = Message{
		"No key has a TTL, so volatile-* can evict nothing and refuses writes, as noeviction does.",
		"没有键带 TTL，volatile-* 无键可淘汰，只能像 noeviction 一样拒绝写入。"}
	LabVolatileRanOut = Message{
		"Keys with no TTL filled the cache, so volatile-* ran out of keys to evict and refused writes.",
		"不带 TTL 的键占满了缓存，volatile-* 无键可淘汰，只能拒绝写入。"}
	LabAboveByRefusing = Message{
		"{1} is above optimal because it refuses writes and keeps its old keys. optimal must store every new key, and stay within the limit.",
		"{1} 高于 optimal，是因为它拒绝写入，留下了旧键；optimal 必须存下每个新键，而且不能超出容量。"}
	LabAboveByDropping = Message{
		"{1} is above optimal because Redis may evict a new key at once. optimal always keeps the new key, and gives up another for it.",
		"{1} 高于 optimal，是因为 Redis 可能立刻淘汰刚写入的键；optimal 总是留下新键，为它淘汰别的键。"}
	LabAboveBySize = Message{
		"{1} is above optimal, which is no strict bound here. optimal always keeps a new key, and picks victims by their next read, not by their size or by the TTL that a refill would get.",
		"{1} 高于 optimal：optimal 在这里不是严格的上限。它总是留下新键，淘汰时只看下次读取的早晚，不看键的大小，也不看回填后会得到的 TTL。"}
	LabGrowth = Message{
		"From {1} to {2}, {3} goes from {4} to {5}.",
		"容量从 {1} 增加到 {2}，{3} 的命中率从 {4} 变为 {5}。"}
	LabAtRoom      = Message{"With room for {1}: {2}", "容量为 {1} 时：{2}"}
	LabRefusedMark = Message{"! refuses writes with OOM", "! 表示写入会因 OOM 被拒绝"}
	LabLRUTitle    = Message{
		"How many of {1} old keys survive when {2} new ones come",
		"写入 {2} 个新键后，{1} 个旧键的存活比例"}
	LabOldest     = Message{"read longest ago", "最久未访问"}
	LabNewest     = Message{"read last", "最近访问"}
	LabAccuracy   = Message{"accuracy", "准确率"}
	LabExactLRU   = Message{"exact LRU", "精确 LRU"}
	LabSamples    = Message{"{1} {1|sample|samples}", "采样 {1} 个"}
	LabLRUVerdict = Message{
		"With {1} {1|sample|samples}, {2} of the evictions hit the older half, which is all that exact LRU takes.",
		"精确 LRU 只淘汰较旧的一半。采样 {1} 个时，{2} 的淘汰落在这一半。"}
	LabLRUOther    = Message{"With {1} it is {2}.", "采样 {1} 个时是 {2}。"}
	LabExpiryTitle = Message{
		"Dead keys still in memory, when nobody reads them",
		"无人访问时，已过期但仍占着内存的键数"}
	LabMixTitle    = Message{"{1} die, {2} live on", "{1} 个过期，{2} 个未到期"}
	LabMassTitle   = Message{"all of {1} die", "{1} 个键全部过期"}
	LabNoJitter    = Message{"at the same moment", "同时过期"}
	LabWithJitter  = Message{"with {1} of jitter", "TTL 随机抖动 {1}"}
	LabCleared     = Message{"{1} clears them in {2}.", "{1} 全部清完用时 {2}。"}
	LabLeft        = Message{"{1} leaves {2} after {3}.", "{1} 运行 {3}，还剩 {2} 个。"}
	LabMassVerdict = Message{
		"With jitter the busiest cycle deletes {2} {2|key|keys} instead of {1}, and at most {4} {4|is|are} dead at once instead of {3}.",
		"加上抖动后，单次定期删除最多删 {2} 个键（原来 {1} 个），过期键最多积压 {4} 个（原来 {3} 个）。"}
	LabRefused = Message{"The engine refused a command: {1}", "引擎拒绝了一条命令：{1}"}
)
