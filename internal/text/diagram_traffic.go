// This file holds the words in the chart of the traffic.

package text

// The chart of the traffic.
var (
	PicTrafficTitle   = Message{"{1} {1|request|requests} a second", "每秒 {1} 个请求"}
	PicTrafficStopped = Message{"Stopped", "已停止"}
	PicTrafficHits    = Message{"hits", "命中率"}
	PicTrafficMemory  = Message{"memory", "内存"}
	PicTrafficWaiting = Message{"waiting", "等待中"}
	PicTrafficDB      = Message{"database", "数据库"}
	PicTrafficLimit   = Message{"limit", "上限"}
	PicNoLimitNow     = Message{"off", "已关闭"}
	PicTrafficOf      = Message{"{1} of {2}", "{1} / {2}"}
	PicPerSecond      = Message{"{1}/s", "{1}/秒"}
	PicPeak           = Message{"{1}, peak {2}", "{1}，峰值 {2}"}
	PicOldValues      = Message{"{1}, {2} old", "{1}，旧值 {2}"}
	PicPeakOf         = Message{"{1} peak {2}", "{1}峰值 {2}"}
	PicOldValuesAlone = Message{"{1} old", "旧值 {1}"}
	PicTrafficSpan    = Message{"{1} in all", "共 {1}"}
	PicDiedTogether   = Message{"{1} keys died together", "{1} 个键同时过期"}
	PicDiedShort      = Message{"{1} died", "{1} 个过期"}
	PicStampede       = Message{"{1} queries at once for {2}", "{1} 个查询同时在查 {2}"}
	PicStampedeShort  = Message{"{1} at once", "同时 {1} 个"}
	PicEvictionBegan  = Message{"eviction began", "开始淘汰"}
	PicWritesRefused  = Message{"Redis replied {1}", "Redis 回复 {1}"}
)

// The title of the tab, and the name of a kept picture in the list of :trace.
var (
	UITraffic   = Message{"Traffic", "流量"}
	KeptTraffic = Message{"traffic during {1}", "{1} 期间的流量"}
)
