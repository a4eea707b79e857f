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
	PicOneOf        = Message{"chance, 1 of {1}", "随机，{1} 选 1"}
)

// Titles, headings and the remarks beside an entry of the pool.
var (
	PicEviction         = Message{"Eviction before {1}: {2} over the limit", "{1} 之前的淘汰：超出上限 {2}"}
	PicEvictionOf       = Message{"Eviction {3} of {4} before {1}: {2} over the limit", "{1} 之前的淘汰（{3}/{4}）：超出上限 {2}"}
	PicEvictedKeys      = Message{"{1} {1|key|keys} evicted at {2}: memory was {3} over the limit", "{2} 淘汰了 {1} 个键：内存超出上限 {3}"}
	PicEvictedKeysSince = Message{"{1} keys evicted, from {2} on", "从 {2} 起淘汰了 {1} 个键"}
	PicSampleOf         = Message{"sample: {1} of {2} {2|key|keys}", "采样：{2} 个键中取 {1} 个"}
	PicPoolHeading      = Message{"pool, next victim first", "淘汰池（靠前的先淘汰）"}
	PicEvicted          = Message{"evicted", "被淘汰的键"}
	PicChosenFor        = Message{"chosen for", "依据"}
	PicFreed            = Message{"freed", "释放"}
	PicBefore           = Message{"just before", "触发命令"}
	PicExactChoice      = Message{"full search picks", "精确算法会选"}
	PicSame             = Message{"the same", "相同"}
	PicVictim           = Message{"← evicted", "← 被淘汰"}
	PicKept             = Message{"kept from before", "之前留下的"}
	PicRepeated         = Message{"same key again", "同一个键"}
	PicGhost            = Message{"already gone", "已不存在"}
	PicGhostVolatile    = Message{"gone or no TTL", "已删或无 TTL"}
	PicTie              = Message{"tie", "并列"}
	PicMore             = Message{"+{1} more", "另有 {1} 项"}
)

// The captions of the steps, and the notes under the last.
var (
	PicSampleStep   = Message{"Searching every key would be slow, so Redis samples {1} at random.", "遍历所有键太慢，所以 Redis 只随机采样 {1} 个。"}
	PicPoolStep     = Message{"The sample enters the pool, which keeps the 16 best candidates so far.", "样本进入淘汰池，池中保留至今最该淘汰的 16 个候选。"}
	PicPoolStepKept = Message{"The pool keeps the 16 best candidates: {1} new, {2} from earlier rounds.", "淘汰池保留最该淘汰的 16 个候选：新进 {1} 个，之前留下 {2} 个。"}

	PicEvictedIdle     = Message{"{1} was idle the longest in the pool, so it is evicted: {2} freed.", "{1} 在池中空闲最久，所以被淘汰，释放 {2}。"}
	PicEvictedChange   = Message{"{1} was unchanged the longest in the pool, so it goes: {2} freed.", "{1} 在池中最久未被修改，所以被淘汰，释放 {2}。"}
	PicEvictedCounter  = Message{"{1} had the lowest use counter in the pool, so it goes: {2} freed.", "{1} 在池中访问计数最低，所以被淘汰，释放 {2}。"}
	PicEvictedDeadline = Message{"{1} had the nearest deadline in the pool, so it goes: {2} freed.", "{1} 在池中过期时间最早，所以被淘汰，释放 {2}。"}

	PicMethodIdle     = Message{"Each time: sample {1} into the pool, evict the one idle the longest.", "每次采样 {1} 个键放入淘汰池，再淘汰其中空闲最久的。"}
	PicMethodChange   = Message{"Each time: sample {1} into the pool, evict the one unchanged the longest.", "每次采样 {1} 个键放入淘汰池，再淘汰其中最久未修改的。"}
	PicMethodCounter  = Message{"Each time: sample {1} into the pool, evict the one with the lowest counter.", "每次采样 {1} 个键放入淘汰池，再淘汰其中访问计数最低的。"}
	PicMethodDeadline = Message{"Each time: sample {1} into the pool, evict the one that expires soonest.", "每次采样 {1} 个键放入淘汰池，再淘汰其中最早过期的。"}
	PicMethodChance   = Message{"Pure chance: no sample and no pool, and using a key does not protect it.", "完全随机：不采样，也不用淘汰池，常用的键同样可能被淘汰。"}

	PicExactLRU    = Message{"Exact LRU", "精确 LRU "}
	PicExactLRM    = Message{"Exact LRM", "精确 LRM "}
	PicExactLFU    = Message{"Exact LFU", "精确 LFU "}
	PicExactTTL    = Message{"A full search", "全量查找"}
	PicExactAgrees = Message{"{1} would have chosen no better.", "{1}也不会选得更好。"}
	PicExactTakes  = Message{"{1} would take {2} ({3}).", "{1}会淘汰 {2}（{3}），"}
	PicNotSampled  = Message{"It was not in the sample.", "但它这次没被采样到。"}
	PicOutranked   = Message{"It was sampled, but an old score won.", "它被采样到了，但输给了池中的旧分数。"}

	PicStale        = Message{"It was used after it entered the pool (now {1}), but kept its score.", "它入池后又被用过（现在{1}），但池中的分数不会更新。"}
	PicOldPolicy    = Message{"Its score dates from the previous policy: a change does not clear the pool.", "它的分数来自之前的淘汰策略：切换策略不会清空淘汰池。"}
	PicClockTies    = Message{"{1} {1|other ties|others tie} with it: the clock counts whole seconds. First in goes first.", "另有 {1} 个键与它并列：LRU 时钟只精确到秒，先入池的先淘汰。"}
	PicEqualScores  = Message{"Of equal scores, the first to enter the pool goes first.", "分数相同时，先入池的先淘汰。"}
	PicGhosts       = Message{"The pool holds only names: those above the victim were out of date.", "淘汰池只记键名：排在它前面的条目已失效，被跳过。"}
	PicOnlyVolatile = Message{"{1} takes only keys that have a TTL.", "{1} 只淘汰设置了 TTL 的键。"}
)
