package text

// The first screen.
var (
	UIWelcome          = Message{"See why Redis keys come and go.", "看清 Redis 的键为何来去。"}
	UIWelcomeSafe      = Message{"Nothing here touches a real server.", "这里不会连接任何真实的服务器。"}
	UIOfferLessons     = Message{"take the course", "跟着课程一步步学"}
	UIOfferResume      = Message{"go on with {1}", "继续学习 {1}"}
	UIOfferHelp        = Message{"commands and concepts", "查命令和概念"}
	UIOtherLangCommand = Message{":lang zh", ":lang en"}
	UIOtherLang        = Message{"中文", "English"}

	PicAskExpiry   = Message{"Who deletes a dead key?", "过期的键由谁删除？"}
	PicAskEviction = Message{"Which key is evicted?", "内存满了，淘汰谁？"}
	PicAskSort     = Message{"How does SORT BY work?", "SORT BY 怎样排序？"}
)

// The player.
var (
	AboutDemo = Message{"watch expiry, eviction and SORT at work", "观看过期、淘汰和 SORT 的演示"}
	HelpDemo  = Message{
		"It plays on a keyspace of its own, so your keys, clock and :undo stay as they are. Enter goes on. :why, :keys and :trace look at the demo. Any other command ends it, and runs on your keys. In a script it plays to the end.",
		"演示使用独立的键空间，不影响你的键、时钟和 :undo。按回车继续，可以用 :why、:keys 和 :trace 查看演示里的键。输入其他命令会结束演示，并在你自己的键空间里执行。在脚本中会一次播完。"}
	DemoTitle = Message{"Demo", "演示"}
	DemoOffer = Message{
		"Press Enter for a one-minute demo, or type any Redis command.",
		"按回车看一分钟演示，或直接输入任意 Redis 命令。"}
	DemoGoOn = Message{
		"Press Enter to go on, or type any command to leave the demo.",
		"按回车继续，或输入任意命令退出演示。"}
	DemoLeft = Message{"The demo is over. This is your own keyspace.", "演示已结束，回到你自己的键空间。"}
	DemoOver = Message{"That was the demo. Now you try.", "演示结束，轮到你了。"}

	DemoThenCourse = Message{"start the course", "开始课程"}
	DemoThenAgain  = Message{"watch again", "再看一遍"}
	DemoThenType   = Message{"Or type any Redis command.", "也可以输入任意 Redis 命令。"}
)

// The demos' headings and captions.
var (
	DemoLazyHeading = Message{"A dead key stays in memory", "键过期了，却还在内存里"}
	DemoLazy        = Message{
		"Nothing happens when a TTL runs out. With the periodic cycle switched off, a dead key stays until a command reaches for it. Watch this GET.",
		"TTL 到期的那一刻，什么也不会发生。先关掉定期删除：过期的键会一直留着，直到有命令访问它，这就是惰性删除。看这条 GET。"}
	DemoCycleHeading = Message{"The periodic cycle finds the rest", "剩下的交给定期删除"}
	DemoCycle        = Message{
		"Ten times a second, Redis looks at about 20 keys and deletes the dead ones. While it finds many, it looks at the next 20.",
		"Redis 每秒做 10 次定期删除：检查约 20 个键，删掉其中过期的。只要过期的还很多，就接着检查下一批。"}
	DemoAvalancheHeading = Message{"An avalanche", "缓存雪崩"}
	DemoAvalanche        = Message{
		"5,000 keys are cached at one moment, each for 60 seconds. So they all die at one moment too. Every request then goes to the database, which takes only 400 a second.",
		"5000 个键在同一时刻写入缓存，TTL 都是 60 秒，于是也在同一时刻过期。所有请求一起涌向数据库，而它每秒只能处理 400 个。"}
	DemoJitterHeading = Message{"The cure: jitter", "解法：给 TTL 加随机抖动"}
	DemoJitter        = Message{
		"Now the same keys are cached again, with up to 60 random seconds added to each TTL. They die a few at a time, and the database stays far below its limit.",
		"再把这些键写入一次，这回每个 TTL 随机多加 0 到 60 秒。键一批一批地过期，数据库的负载远低于上限。"}
	DemoEvictionHeading = Message{"Memory is full: which key goes?", "内存满了，淘汰谁？"}
	DemoEviction        = Message{
		"Redis does not search for the key that has been idle longest. It samples five keys and evicts the oldest of those, so older keys survive.",
		"Redis 不会去找最久没用的那个键，而是采样 5 个，淘汰其中最久没用的。所以更旧的键反而可能留下来。"}
	DemoSortHeading = Message{"SORT looks up a weight for each element", "SORT 为每个元素查一个权重"}
	DemoSort        = Message{
		"Each element takes the place of the * to name a key. That key's value is its weight. A missing key weighs 0, and a tie goes by the element itself.",
		"用元素替换 * 得到键名，这个键的值就是权重。键不存在时权重为 0，权重相同时按元素本身排序。"}
)
