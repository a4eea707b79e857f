package text

// The lab's warm start, from a dump.
var (
	LabFlagSnapshot     = Message{"start warm, from the RDB dump in `FILE` that was made as the trace began", "从日志开始时生成的 RDB 文件 `FILE` 热启动"}
	LabSnapshotAlone    = Message{"--snapshot needs --trace.", "--snapshot 需要和 --trace 一起使用。"}
	LabSnapshotNoRoom   = Message{"{1} of that server's memory was not data, so --maxmemory must be more than that.", "那台服务器有 {1}内存不是数据，所以 --maxmemory 必须比它大。"}
	LabSnapshotTooLarge = Message{"{1} is too large for the lab, which takes {2} keys and {3} in 16 databases. keyfall inspect reads any dump.", "{1} 对实验室来说太大了：上限是 {2} 个键、{3}、16 个数据库。keyfall inspect 可以读取任意大小的文件。"}
	LabWarm             = Message{"It starts warm, with the {1} {1|key|keys} of the dump.", "以 RDB 里的 {1} 个键热启动。"}
	LabWarmUnrelated    = Message{"The trace reads none of them, so the two may not belong together.", "日志没有读到其中任何一个键，两者可能不是同一台服务器的。"}
)
