package text

// The diagram of the periodic cycle.
var (
	PicCycle          = Message{"Periodic cycle at {1}", "定期删除 {1}"}
	PicCycleInDB      = Message{"Periodic cycle at {1}, db {2}", "定期删除 {1}，db {2}"}
	PicCycleKeys      = Message{"{1} {1|key|keys} with a TTL, {2} dead", "{1} 个键有 TTL，{2} 个已过期"}
	PicCycleKeysShort = Message{"{2} of {1} dead", "过期 {2}/{1}"}
	PicAlive          = Message{"alive", "存活"}
	PicDeleted        = Message{"deleted", "已删除"}
	PicWaiting        = Message{"dead, unreached", "过期未扫到"}
	PicCursorFrom     = Message{"cursor: bucket {1}→… of {2}", "游标：桶 {1}→…，共 {2}"}
	PicCursorMoved    = Message{"cursor: bucket {1}→{2} of {3}", "游标：桶 {1}→{2}，共 {3}"}
	PicRound          = Message{"round {1}", "第 {1} 轮"}
	PicRoundShare     = Message{"{1} of {2} dead ({3}%)", "{2} 个中 {1} 个过期（{3}%）"}
	PicGoesOn         = Message{"again", "继续"}
	PicStops          = Message{"stop", "停止"}
	PicDeletedKeys    = Message{"deleted {1}", "删除 {1}"}
	PicSawKeys        = Message{"saw {1}", "检查了 {1}"}

	PicCycleBegins   = Message{"{1} {1|time|times} a second, a cursor walks on through the keys that have a TTL.", "每秒 {1} 次，游标从上次停下的位置继续扫描有 TTL 的键。"}
	PicAgain         = Message{"More than {1}% of this round were dead, so it goes again.", "本轮过期比例超过 {1}%，所以再来一轮。"}
	PicAgainEmpty    = Message{"This round met only empty buckets, so it goes again.", "本轮只遇到空桶，所以再来一轮。"}
	PicStopFewDead   = Message{"No more than {1}% of this round were dead, so it stops until the next tick.", "本轮过期比例不超过 {1}%，所以停下，等下一个周期。"}
	PicStopOutOfTime = Message{"The cycle has used up its time, so it stops to let commands run.", "本周期的时间预算已用完，所以停下，先处理命令。"}
	PicStopEnd       = Message{"The cursor reached the end of the table. The next tick starts from the top.", "游标已走到表尾，下一个周期从头开始。"}
	PicNotReached    = Message{"{1} dead {1|key was|keys were} not reached: still in memory, and counted by DBSIZE.", "还有 {1} 个过期键没扫到：仍占内存，DBSIZE 也会算上。"}
	PicCycleTotals   = Message{"In all it looked at {1} and deleted {2}. It runs {3} {3|time|times} a second.", "共检查 {1} 个键，删除 {2} 个。每秒运行 {3} 次。"}
)

// The diagram of lazy deletion.
var (
	PicLazy         = Message{"Lazy deletion of {1}, by {2}", "惰性删除：{2} 删除了 {1}"}
	PicLazyFirstOf  = Message{"first of {1}", "共 {1} 个"}
	PicLazyLookUp   = Message{"1 look up", "1 查找"}
	PicLazyCheck    = Message{"2 check", "2 检查"}
	PicLazyDelete   = Message{"3 delete", "3 删除"}
	PicLazyGoOn     = Message{"4 go on", "4 继续"}
	PicLazyFinds    = Message{"{1} finds {2} still in memory", "{1} 发现 {2} 还在内存里"}
	PicLazyCompares = Message{"deadline {1} < now {2}: dead for {3}", "过期时间 {1} < 现在 {2}：已过期 {3}"}
	PicLazyDeletes  = Message{"{1} is deleted, {2} freed", "删除 {1}，释放 {2}"}
	PicLazyMisses   = Message{"{1} treats {2} as missing", "{1} 把 {2} 当作不存在"}

	PicLazyLookUpStep = Message{"No timer fires at a deadline: a dead key stays until something meets it.", "到期时并没有定时器触发：过期键会一直留着，直到被碰到。"}
	PicLazyCheckStep  = Message{"Before a command uses a key, it checks the deadline against the clock.", "命令使用一个键之前，先拿过期时间和当前时间比较。"}
	PicLazyDeleteStep = Message{"The deadline has passed, so the command itself deletes the key.", "已经过期，于是由这条命令顺手删除。"}
	PicLazyGoOnStep   = Message{"For {1} it was dead but still in memory, and DBSIZE counted it.", "它过期后又在内存里留了 {1}，这期间 DBSIZE 一直算着它。"}
	PicLazyOthers     = Message{"Deleted in the same way: {1}.", "同样被删除的还有：{1}。"}
)
