// This file holds what inspect says of the time to come, of two dumps, and of --ttl.

package text

// Memory over time.
var (
	AheadTitle    = Message{"Memory ahead, if nothing were evicted (an estimate)", "假如不淘汰，内存会怎么走（估计值）"}
	AheadNow      = Message{"now", "现在"}
	AheadNewKeys  = Message{"new keys/h", "每小时新键"}
	AheadTheirTTL = Message{"their TTL", "新键的 TTL"}
	AheadNoTTL    = Message{"none", "没有"}
	AheadRest     = Message{"all else", "其余"}
	AheadMassMark = Message{"!{1}", "!{1}"}
	AheadMass     = Message{"{1} keys die together at {3}, in {4}. Their largest group is {2}.", "{3}（{4}后）有 {1} 个键一起过期，其中最多的是 {2}。"}

	AheadFullIn      = Message{"Memory reaches {1} in about {2}, at {3}.", "大约 {2}后（{3}）内存达到 {1}。"}
	AheadFullNow     = Message{"Memory has reached {1} already.", "内存已经达到 {1}。"}
	AheadStaysBelow  = Message{"Memory stays below {1} for the next year.", "未来一年内存都低于 {1}。"}
	AheadThenEvicts  = Message{"At that limit {1} evicts.", "到了这个上限，{1} 就会淘汰键。"}
	AheadThenFails   = Message{"At that limit writes fail, since the policy is noeviction.", "到了这个上限，写入就会失败，因为策略是 noeviction。"}
	AheadThenEither  = Message{"At that limit keys are evicted or, under noeviction, writes fail.", "到了这个上限就会淘汰键；如果是 noeviction，写入会失败。"}
	AheadNoTTLFullIn = Message{
		"Under a volatile policy writes fail in about {1}, when keys with no TTL fill it.",
		"在 volatile 策略下，大约 {1}后没有 TTL 的键会占满内存，写入随之失败。"}
	AheadNoTTLFullNow = Message{"Under a volatile policy writes fail, since keys with no TTL fill it.", "在 volatile 策略下写入会失败，因为没有 TTL 的键已经占满内存。"}
	AheadEndless      = Message{
		"It never settles: keys that never expire add {1} an hour, {3} of it in {2}.",
		"内存不会稳定下来：永不过期的键每小时增加 {1}，其中 {3} 来自 {2}。"}
	AheadOfStoredKeys     = Message{"With no new writes, it comes to about {1} in the end.", "如果没有新的写入，内存最终约为 {1}。"}
	AheadStays            = Message{"It stays at about {1}.", "内存保持在 {1} 左右。"}
	AheadSettles          = Message{"It settles at about {1}, after {2}.", "{2}后，内存稳定在 {1} 左右。"}
	AheadSettlesAfterPeak = Message{"It rises to {3}, and settles at about {1} after {2}.", "内存先升到 {3}，{2}后稳定在 {1} 左右。"}

	AheadRenewed = Message{
		"{1} grows by {2} an hour while its TTLs are renewed, and the sample does not show where that stops.",
		"{1} 的 TTL 不断被续期，每小时增加 {2}，从样本看不出会停在哪里。"}
	AheadIfNotRefilled = Message{
		"That holds only if the keys that expire are not stored again more often than in the sample.",
		"前提是过期的键不会比样本里更频繁地被重新写入。"}
	AheadTrimmed = Message{
		"{1} grows in the sample, but is trimmed too. It may stop much sooner than is drawn, at a size that the sample does not show.",
		"{1} 在样本里在增长，但也有命令在裁剪它。它可能比图上早得多就停下，从样本看不出会停在多大。"}
	AheadOfFullLog = Message{
		"If the server was full already, this is not what it needs: its refills look like new keys, and the writes that it refused are not in the log.",
		"如果服务器当时已经写满，这就不是它实际需要的内存：回填的键看起来像新键，被拒绝的写入也不在日志里。"}
	AheadOfFullDumps = Message{
		"If the server was evicting already, two dumps hide what it lost, and it needs more memory than this shows.",
		"如果服务器当时已经在淘汰，两份快照看不出它丢了什么，实际需要的内存比这里多。"}
	AheadOfLog     = Message{"The sample is a log of {1}.", "样本是一份 {1}的日志。"}
	AheadOfDumps   = Message{"The sample is two dumps, {1} apart.", "样本是相隔 {1}的两份快照。"}
	AheadStretched = Message{"It is stretched {1} times, to {2}, as if the traffic never changed.", "这里假设流量不变，把它延长了 {1} 倍，到 {2}。"}
	AheadOfStored  = Message{
		"This follows only the stored keys. Give a MONITOR log or a second dump, to count the writes to come.",
		"这里只算现有的键。再给一份 MONITOR 日志或另一份快照，才能算上之后的写入。"}
	AheadSlowing = Message{"New keys of {1} come ever more slowly, so that growth levels off.", "{1} 的新键越来越少，所以它的增长会趋于平缓。"}
	AheadNoDump  = Message{
		"With no dump it starts from an empty server, so yours may fill sooner, and an old key that is written again may count as new.",
		"没有快照，所以从空服务器算起：你的服务器可能更早写满，被重写的旧键也可能算成新键。"}
	LogTooShort = Message{
		"Nothing is projected: the log has {1} and {2} {2|command|commands}. That takes at least {3} and {4} commands.",
		"不做预测：日志只有 {1}、{2} 条命令，至少需要 {3}和 {4} 条命令。"}
	DumpsTooClose = Message{"Nothing is projected: the dumps are {1} apart. That takes at least {2}.", "不做预测：两份快照只相隔 {1}，至少需要 {2}。"}
)

// What if.
var (
	WhatIfRule   = Message{"{1} = {2}", "{1} = {2}"}
	WhatIfAsItIs = Message{"as it is", "现状"}
	WhatIfWith   = Message{"with {1}", "假设 {1}"}
	WhatIfBefore = Message{"As it is:", "现状："}
	WhatIfAfter  = Message{"With the TTL:", "加上 TTL："}
)

// Two dumps.
var (
	GrowthTitle  = Message{"What grew in the {1} between the dumps", "两份快照之间的 {1}里，谁在增长"}
	GrowthLeaks  = Message{"Keys that do not expire have grown in {1}. Unless they should stay, that is a leak.", "{1} 里一直不过期的键在增长。如果它们不该一直留着，这就是泄漏。"}
	GrowthSteady = Message{"No TTL, and no growth in that time: {1}.", "没有 TTL，但这段时间里没有增长：{1}。"}

	DumpsOfOtherServers = Message{
		"The two dumps seem to be of different servers, so they are not compared, and the report is on one of them. {1}",
		"两份快照看起来来自不同的服务器，所以没有比较，报告只针对其中一份。{1}"}
	DumpsOfVersions  = Message{"One is of {1}, and the other of {2}.", "一份来自 {1}，另一份来自 {2}。"}
	DumpsShareNoKeys = Message{
		"Of the {1} earlier keys that should still be there, the later dump has {2}. A server that has deleted or evicted them all looks the same.",
		"较早那份里应该还在的 {1} 个键，较晚那份只有 {2} 个。如果服务器把它们全删除或淘汰了，看起来也是这样。"}
	DumpHasOlderKeys  = Message{"The later dump has {1} keys that were last used before the earlier one, which lacks them.", "较晚那份里有 {1} 个键，最后一次访问早于前一份快照，前一份里却没有它们。"}
	DumpLacksGroup    = Message{"The later dump has no key of {1}, and no TTL explains that. Unless they were deleted or evicted, the dumps are of different servers.", "较晚那份快照里没有 {1} 的任何键，TTL 解释不了这一点。除非它们被删除或淘汰了，否则两份快照来自不同的服务器。"}
	DumpsShareNoGroup = Message{"They have no group of keys in common.", "它们没有任何相同的分组。"}
)
