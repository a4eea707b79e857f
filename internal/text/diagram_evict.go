// This file holds the words in the picture of an eviction.

package text

// The eviction diagram: what a policy judges a key by.
var (
	PicFalseIdle    = Message{"false idle {1}", "误读空闲 {1}"}
	PicFalseCounter = Message{"false counter {1}", "误读计数 {1}"}
	PicIdle         = Message{"idle {1}", "空闲 {1}"}
	PicUnchanged    = Message{"unchanged {1}", "未改 {1}"}
	PicCounter      = Message{"counter {1}", "计数 {1}"}
	PicExpiresIn    = Message{"expires in {1}", "{1}后过期"}
	PicDeadFor      = Message{"dead for {1}", "已过期 {1}"}
	PicByChance     = Message{"by chance", "随机选中"}
)

// Titles, and the words at the edges of the line-up.
var (
	PicEviction         = Message{"Eviction before {1}: {2} over", "执行 {1} 前先淘汰：超限 {2}"}
	PicEvictionOf       = Message{"Eviction {3}/{4} before {1}: {2} over", "执行 {1} 前先淘汰（{3}/{4}）：超限 {2}"}
	PicEvictedKeys      = Message{"{1} keys evicted at {2}", "{2} 淘汰了 {1} 个键"}
	PicEvictedKeysSince = Message{"{1} keys evicted since {2}", "从 {2} 起淘汰了 {1} 个键"}
	PicRefused          = Message{"OOM: {1} refused, {2} over", "OOM：{1} 被拒绝，超限 {2}"}
	PicLineupNow        = Message{"The line-up now: {1} of {2} used", "当前排序：已用 {1}，上限 {2}"}
	PicKeysPerBar       = Message{"1 bar ≈ {1} keys", "每柱约 {1} 个键"}
	PicAxisIdle         = Message{"idle", "空闲"}
	PicAxisChange       = Message{"unchanged", "未修改"}
	PicAxisCounter      = Message{"counter", "计数"}
	PicAxisDeadline     = Message{"TTL", "TTL"}
	PicSampleRow        = Message{"sample", "采样"}
	PicPoolRow          = Message{"pool", "淘汰池"}
	PicEvictedRow       = Message{"evicted", "已淘汰"}
	PicNoSample         = Message{"none", "不采样"}
	PicChanceRow        = Message{"chance", "随机"}
	PicSpared           = Message{"{1} safe", "{1} 个不淘汰"}
	PicSparedWhy        = Message{"no TTL", "无 TTL"}
	PicMore             = Message{"+{1} more", "另有 {1} 项"}
)

// The titles for a row that has no room for those above.
var (
	PicEvictionBrief    = Message{"Eviction: {1} over", "淘汰：超限 {1}"}
	PicEvictionOfBrief  = Message{"Eviction {1}/{2}", "淘汰（{1}/{2}）"}
	PicEvictedKeysBrief = Message{"{1} keys evicted", "淘汰了 {1} 个键"}
	PicRefusedBrief     = Message{"OOM: {1} refused", "OOM：{1} 被拒绝"}
	PicLineupNowBrief   = Message{"{1} of {2} used", "已用 {1} / {2}"}
)

// The legend of the line-up.
var (
	PicOrderIdle     = Message{"← idle the longest", "← 空闲最久"}
	PicOrderChange   = Message{"← unchanged the longest", "← 最久未修改"}
	PicOrderCounter  = Message{"← the lowest counter", "← 计数最低"}
	PicOrderDeadline = Message{"← expires soonest", "← 最早过期"}
	PicOrderLeftmost = Message{"best victim at far left", "最左边的最该淘汰"}
	PicBarsAreKeys   = Message{"{1} {1|key|keys} to choose from", "{1} 个键可供淘汰"}
	PicNobodyTimed   = Message{"no key has a TTL: none may go", "没有带 TTL 的键，无键可淘汰"}
	PicNobodyEver    = Message{"noeviction: no key may go", "noeviction：不淘汰任何键"}
	PicNobodyLeft    = Message{"no key is left to evict", "已经没有键可淘汰"}
	PicFromSample    = Message{"just sampled", "来自本次采样"}
	PicFromPool      = Message{"from the pool", "来自淘汰池"}
	PicTie           = Message{"in a tie", "与其他键并列"}
	PicOldScore      = Message{"pool has {1}, now {2}", "池中记为 {1}，现为 {2}"}
	PicOldScoreBrief = Message{"pool {1}, now {2}", "池中 {1}，现 {2}"}
	PicOldRule       = Message{"old policy's score", "旧策略的分数"}
	PicMissed        = Message{"not sampled", "没被采样到"}
	PicPassedOver    = Message{"passed over", "输给了旧分数"}
	PicManyMissed    = Message{"better victims, not sampled", "更该淘汰的键没被采样到"}
	PicGhostsFirst   = Message{"{1} out of date, skipped", "跳过 {1} 个失效条目"}
	PicLastVictims   = Message{"the last {1} are shown", "只画出最后 {1} 个"}
	PicSlipped       = Message{"still here", "仍然留着"}
)

// The captions of the steps, and the notes under the last.
var (
	PicLineupStep      = Message{"The best victim is on the left, but Redis keeps no such order.", "最该淘汰的键在最左边，但 Redis 并不维护这个顺序。"}
	PicSampleStep      = Message{"Searching every key would be slow, so Redis samples {1} at random.", "遍历所有键太慢，所以 Redis 只随机采样 {1} 个。"}
	PicPoolStep        = Message{"The sample enters the pool, which keeps the 16 best candidates so far.", "采样到的键进入淘汰池，池中最多保留 16 个最该淘汰的键。"}
	PicPoolStepKept    = Message{"The pool's 16 places hold {1} new {1|key|keys}, and {2} from earlier rounds.", "淘汰池最多 16 项：现有新进的键 {1} 个，之前留下的 {2} 个。"}
	PicRefusedStep     = Message{"With nothing to evict, Redis refuses commands that add data.", "没有键可淘汰时，Redis 会拒绝增加数据的命令。"}
	PicEvictedChance   = Message{"{1} was drawn by chance, with no sample and no pool: {2} freed.", "{1} 被随机选中，不采样也不用淘汰池，释放 {2}。"}
	PicEvictedOldScore = Message{"{1} came first by the pool's old scores, so it goes: {2} freed.", "按池中的旧分数，{1} 排第一，所以被淘汰，释放 {2}。"}
	PicEvictedIdle     = Message{"{1} was idle the longest in the pool, so it is evicted: {2} freed.", "{1} 在池中空闲最久，所以被淘汰，释放 {2}。"}
	PicEvictedChange   = Message{"{1} was unchanged the longest in the pool, so it goes: {2} freed.", "{1} 在池中最久未被修改，所以被淘汰，释放 {2}。"}
	PicEvictedCounter  = Message{"{1} had the lowest use counter in the pool, so it goes: {2} freed.", "{1} 在池中访问计数最低，所以被淘汰，释放 {2}。"}
	PicEvictedDeadline = Message{"{1} had the nearest deadline in the pool, so it goes: {2} freed.", "{1} 在池中过期时间最早，所以被淘汰，释放 {2}。"}
	PicMethodIdle      = Message{"Each time: sample {1} into the pool, evict the one idle the longest.", "每次采样 {1} 个键放入淘汰池，再淘汰其中空闲最久的。"}
	PicMethodChange    = Message{"Each time: sample {1} into the pool, evict the one unchanged the longest.", "每次采样 {1} 个键放入淘汰池，再淘汰其中最久未修改的。"}
	PicMethodCounter   = Message{"Each time: sample {1} into the pool, evict the one with the lowest counter.", "每次采样 {1} 个键放入淘汰池，再淘汰其中访问计数最低的。"}
	PicMethodDeadline  = Message{"Each time: sample {1} into the pool, evict the one that expires soonest.", "每次采样 {1} 个键放入淘汰池，再淘汰其中最早过期的。"}
	PicMethodChance    = Message{"Pure chance: no sample and no pool, and using a key does not protect it.", "完全随机：不采样，也不用淘汰池，常用的键同样可能被淘汰。"}
	PicExactLRU        = Message{"Exact LRU", "精确 LRU "}
	PicExactLRM        = Message{"Exact LRM", "精确 LRM "}
	PicExactLFU        = Message{"Exact LFU", "精确 LFU "}
	PicExactTTL        = Message{"A full search", "全量查找"}
	PicExactAgrees     = Message{"{1} would have chosen no better.", "{1}也不会选得更好。"}
	PicExactTakes      = Message{"{1} would take {2} ({3}).", "{1}会淘汰 {2}（{3}），"}
	PicNotSampled      = Message{"It was not in the sample.", "但它这次没被采样到。"}
	PicOutranked       = Message{"It was sampled, but an old score won.", "它被采样到了，但输给了池中的旧分数。"}
	PicStale           = Message{"It was used after it entered the pool (now {1}), but kept its score.", "它入池后又被用过（现在{1}），但池中的分数不会更新。"}
	PicOldPolicy       = Message{"Its score dates from the previous policy: a change does not clear the pool.", "它的分数来自之前的淘汰策略：切换策略不会清空淘汰池。"}
	PicClockTies       = Message{"{1} {1|other ties|others tie} with it: the clock counts whole seconds. First in goes first.", "另有 {1} 个键与它并列：LRU 时钟只精确到秒，先入池的先淘汰。"}
	PicEqualScores     = Message{"Of equal scores, the first to enter the pool goes first.", "分数相同时，先入池的先淘汰。"}
	PicGhosts          = Message{"The pool holds only names. Those that were out of date were skipped.", "淘汰池只记键名，已失效的条目会被跳过。"}
	PicOnlyVolatile    = Message{"{1} takes only keys that have a TTL.", "{1} 只淘汰设置了 TTL 的键。"}
)

// The title of the tab, and the name of a kept picture in the list of :trace.
var (
	UIEviction   = Message{"Eviction", "淘汰"}
	KeptEviction = Message{"eviction in {1}", "淘汰：{1}"}
)
