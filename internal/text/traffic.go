// This file holds the words of :traffic. Its chart is in diagram_traffic.go.

package text

// The words of :traffic and its flags.
var (
	AboutTraffic = Message{
		"Runs an application with a database behind the cache.",
		"运行一个应用：先查缓存，未命中再查数据库。"}
	HelpTraffic = Message{
		"- Each request is a GET of item:N. A miss queries the database, and then a SET stores the key.\n" +
			"- set changes flags while it runs, and off ends one. :traffic alone shows the figures.",
		"- 每个请求是一次 GET item:N。未命中就查数据库，查完再用 SET 写回。\n" +
			"- set 可在运行中修改选项，取值 off 表示关闭。单独输入 :traffic 查看统计。"}
	TrafficFlagWorkload    = Message{"or uniform, scan, loop, shifting: which keys are wanted", "访问模式：zipf、uniform、scan、loop 或 shifting"}
	TrafficFlagKeys        = Message{"rows in the database", "数据库里有多少行"}
	TrafficFlagRate        = Message{"requests a second", "每秒请求数"}
	TrafficFlagTTL         = Message{"how long a key is cached", "每个键缓存多久"}
	TrafficFlagValueSize   = Message{"bytes in a value, or a size such as 4kb", "每个值的字节数，也可以写成 4kb"}
	TrafficFlagDBTime      = Message{"how long a query takes", "一次查询的耗时"}
	TrafficFlagDBLimit     = Message{"queries that it takes in a second; the rest fail", "数据库每秒能处理的查询数，超出的会失败"}
	TrafficFlagPreload     = Message{"stores every key now, with no queries", "预热：立即写入全部键，不查数据库"}
	TrafficFlagJitter      = Message{"a random extra on each TTL, up to this", "给每个 TTL 加上随机时长，最多这么长"}
	TrafficFlagRefill      = Message{"or lock: one miss queries; or stale: old value meanwhile", "direct 都去查库；lock 抢到锁的查；stale 先返回旧值"}
	TrafficFlagMissing     = Message{"the share of requests for ids that the database lacks", "请求不存在的 id 所占的比例"}
	TrafficFlagCacheMisses = Message{`caches "not found" for this long`, "把“不存在”也缓存这么久"}
	TrafficFlagFilter      = Message{"a Bloom filter with this false-positive rate", "启用布隆过滤器，误判率为此值"}
	TrafficFlagDefaults    = Message{"Unless given: {1}", "默认值：{1}"}
)

// Traffic that is refused.
var (
	TrafficOrOff     = Message{"{1} To switch it off, write off.", "{1}要关闭它，请写 off。"}
	TrafficBadFilter = Message{"{1} is not a false-positive rate from 0.0001% to 50%.", "{1} 不是 0.0001% 到 50% 之间的误判率。"}
	TrafficStrayWord = Message{
		"{1} belongs to no flag. A flag starts with two dashes, as in --rate 1000",
		"{1} 不属于任何选项。选项以两个短横线开头，例如 --rate 1000"}
	TrafficNeedsTTL        = Message{"{1} needs a TTL, and --ttl is off.", "{1} 需要 TTL，但 --ttl 是 off。"}
	TrafficTooManyUnderWay = Message{
		"--rate times --db-time could have {1} queries under way, and the limit is {2}. Lower one of them.",
		"--rate 乘以 --db-time 会有 {1} 个查询同时进行，上限是 {2} 个。请调低其中一个。"}
	TrafficPreloadTooLarge = Message{
		"--preload stores at most {1} keys and {2} of values. Lower --keys or --value-size.",
		"--preload 最多写入 {1} 个键、{2} 的值。请调低 --keys 或 --value-size。"}
	TrafficNotRunning = Message{"No traffic is running. To start it: :traffic start", "现在没有流量。启动请输入 :traffic start"}
	TooMuchTraffic    = Message{
		"That would bring {1} requests, and the limit for one line is {2}. Let less time pass, or type :traffic stop",
		"这会产生 {1} 个请求，而一行的上限是 {2} 个。请缩短时间，或输入 :traffic stop"}
)

// What the application does.
var (
	TrafficStarted = Message{
		"An application now sends {1} {1|request|requests} a second for {2} {2|key|keys}. To end it: :traffic stop",
		"应用已启动：每秒 {1} 个请求，共 {2} 个键。结束请输入 :traffic stop"}
	TrafficRestarted      = Message{"It takes the place of the one before, and its figures start afresh.", "它取代了之前的应用，统计从头开始。"}
	TrafficNeedsTime      = Message{"Requests come as time passes: :skip 30s", "时间流逝才会有请求：:skip 30s"}
	TrafficChanged        = Message{"The application goes on with {1}.", "应用继续运行，已改为 {1}。"}
	TrafficKeepsTTLs      = Message{"Keys that are already stored keep their TTLs.", "已经写入的键仍是原来的 TTL。"}
	TrafficMissesKeepTTLs = Message{`Each "not found" that is already stored keeps its TTL.`, "已经缓存的空值仍是原来的 TTL。"}
	TrafficStoreAgain     = Message{"To store them again now: :traffic set --preload", "要立即重新写入，请输入 :traffic set --preload"}
	TrafficStopped        = Message{"The application has stopped. Its keys stay.", "应用已停止，它写入的键还在。"}
	TrafficInAll          = Message{"In {1}: {2}", "{1}内：{2}"}
	TrafficMeanwhile      = Message{"Traffic: {1}", "流量：{1}"}
	TrafficRequests       = Message{"{1} {1|request|requests}", "{1} 个请求"}
	TrafficHits           = Message{"{1} hits", "命中 {1}"}
	TrafficQueries        = Message{"{1} {1|query|queries}", "查库 {1} 次"}
	TrafficQueriesPeak    = Message{"{1} {1|query|queries} (peak {2}/s)", "查库 {1} 次（峰值 {2}/秒）"}
	TrafficStale          = Message{"{1} got an old value", "{1} 个拿到旧值"}
	TrafficFailed         = Message{"{1} failed", "{1} 个失败"}
	FullStop              = Message{"{1}.", "{1}。"}
)
