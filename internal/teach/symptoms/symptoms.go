// Package symptoms is for a learner who has nothing in hand but a complaint. Each Symptom lists its
// suspects, and says how to tell them apart on a real server.
//
// The table is in this file. match.go finds a symptom by the learner's words, and page.go draws.
package symptoms

import (
	"slices"
	"strings"

	"keyfall/internal/text"
)

// A Symptom is a trouble as a learner would put it.
type Symptom struct {
	Word     string // :why and this word show the symptom.
	Title    text.Message
	Suspects []Suspect // The commonest comes first.

	related string // The ids of further findings that can lie behind the symptom.
	clues   []clue
}

// A Suspect is one cause of a symptom.
type Suspect struct {
	ID string // The id of its scene, and of its finding if it has one.
	text.Suspect
}

// Suggests says whether a finding could be the cause of the symptom.
func (s *Symptom) Suggests(id string) bool {
	isIt := func(suspect Suspect) bool { return suspect.ID == id }
	return slices.ContainsFunc(s.Suspects, isIt) || slices.Contains(strings.Fields(s.related), id)
}

// All lists the symptoms.
var All = []*Symptom{Vanished, NeverExpires, MemoryStays, MemoryGrows, OOM, Events, Sorting, Stalls, Replica}

// The words that several clues share.
const (
	aKey      = "key|data|session|value|entr|item|cache|token|record|everything|键|数据|缓存|会话|值"
	expiry    = "expir|ttl|timeout|过期|失效|到期|超时|有效期"
	memory    = "memory|mem |ram |rss |usage|内存"
	not       = "not |no |never|dont|doesnt|didnt|wont|isnt|arent|cant|cannot|fail|不|没|未|无法"
	eventWord = "event|notif|subscrib|listen|keyevent|事件|通知|监听|订阅|回调"
	replica   = "replica|slave|secondary|从库|从节点|从机|从服务器|主从|副本"
)

// The symptoms.
var (
	Vanished = &Symptom{
		Word: "vanished", Title: text.SymptomVanished,
		Suspects: []Suspect{
			{"evicting", text.SuspectEviction}, {"key-vanished", text.SuspectDel}, {"flushed", text.SuspectFlush},
			{"restarted", text.SuspectRestart}, {"failover", text.SuspectFailover},
			{"past-deadline", text.SuspectPastDeadline}, {"other-database", text.SuspectOtherDatabase},
		},
		related: "client-buffers backlog script-cache few-samples killed-by-machine at-limit",
		clues: []clue{
			{3, []string{
				expiry,
				"early|earlier|soon|premature|before|too fast|too quick|immediately|at once|提前|过早|没到|未到|还没|立即|立马|马上|立刻",
			}},
			{3, []string{aKey, "vanish|disappear|gone|lost|lose|losing|loss|missing|wiped|消失|丢|不见|没了|被删|被清|清空"}},
			{2, []string{
				aKey,
				"deleted|removed|evict|cleared|flushed|dropped|淘汰|删除",
				"random|suddenly|itself|automatic|unexpected|without|why|being|get|莫名|自动|突然|为什么",
			}},
			{2, []string{"vanish|disappear|logged out|logs out|log out|logout|signed out|登出|掉线|退出登录|重新登录"}},
			{2, []string{"lock|锁", "early|too soon|提前"}},
			{1, []string{"hit rat|hits|命中", "low|drop|fall|fell|低|降"}},
		},
	}
	NeverExpires = &Symptom{
		Word: "immortal", Title: text.SymptomNeverExpires,
		Suspects: []Suspect{
			{"ttl-lost", text.SuspectTTLCleared}, {"expire-came-early", text.SuspectExpireEarly},
			{"expire-never-came", text.SuspectExpireNever}, {"reborn", text.SuspectReborn}, {"renewed", text.SuspectRenewed},
		},
		related: "few-ttls lost-ttls leak dead-keys",
		clues: []clue{
			{2, []string{expiry, not + "|non "}},
			{4, []string{
				"not disappear|not vanish|dont disappear|never disappear|not go away|not being deleted|not being removed|不消失|没有消失|没被删",
			}},
			{3, []string{expiry, "-1 |forever|for ever|still there|still exist|stays|永不|永久|还在|还能|仍然存在|依然存在"}},
			{4, []string{
				"ttl|过期时间",
				"cleared|removed|reset|lost|gone|disappear|vanish|丢|被清|消失|没了|重置",
				"!before|early|提前|没到|未到|with a ttl|with ttl|no ttl|without",
			}},
		},
	}
	MemoryStays = &Symptom{
		Word: "unfreed", Title: text.SymptomMemoryStays,
		Suspects: []Suspect{
			{"dead-keys", text.SuspectDeadKeys}, {"fragmentation", text.SuspectHoles},
			{"client-buffers", text.SuspectBuffers}, {"backlog", text.SuspectBacklog},
		},
		related: "script-cache replica-buffer many-clients few-ttls",
		clues: []clue{
			{5, []string{memory, not, "free|releas|fall|drop|down|decreas|reduc|shrink|reclaim|return|释放|降|减少|回收|变小|归还"}},
			{3, []string{"delet|flush|expired", "top |rss |free |内存", "still|还是|仍|依然"}},
			{3, []string{"dbsize|key count|keyspace", "scan|keys", "bigger|more|larger|differ|same|match|不一致|多|大"}},
			{5, []string{memory, "after|后", "delet|del |flush|expir|删|过期|清", "still|same|high|stay|remain|还是|仍|依然|不变"}},
			{5, []string{"fragment|碎片"}},
			{3, []string{memory, "stays|remains"}},
			{5, []string{"rss ", "used memory", "twice|double|times|than|倍|大于|高于"}},
		},
	}
	MemoryGrows = &Symptom{
		Word: "growing", Title: text.SymptomMemoryGrows,
		Suspects: []Suspect{
			{"leak", text.SuspectLeak}, {"no-limit", text.SuspectNoLimit}, {"limit-too-high", text.SuspectLimitTooHigh},
			{"client-buffers", text.SuspectBuffers}, {"script-cache", text.SuspectScripts}, {"fork", text.SuspectFork},
		},
		related: "killed-by-machine fragmentation few-ttls backlog replica-buffer many-clients big-key dead-keys",
		clues: []clue{
			{4, []string{
				memory,
				"grow|increas|rising|rise|climb|leak|going up|goes up|spike|balloon|high|too much|so much|more ram|more memory|above|exceed|huge|超过|涨|增|升|泄|高|飙|过大|太大|很大|越来越",
			}},
			{4, []string{"oomkill|oom kill|被杀|被 kill|杀掉|杀死"}},
			{2, []string{"pod|container|keeps|容器|一直|反复", "restart|crash|重启"}},
			{4, []string{"killed", "process|pod|container|redis|server|kernel|oom"}},
		},
	}
	OOM = &Symptom{
		Word: "oom", Title: text.SymptomOOM,
		Suspects: []Suspect{
			{"full-noeviction", text.SuspectNoEviction}, {"nothing-to-evict", text.SuspectNothingToEvict},
			{"client-buffers", text.SuspectNotData}, {"huge-write", text.SuspectHugeWrite},
		},
		related: "oom-error limit-too-low backlog script-cache many-clients few-ttls at-limit",
		clues: []clue{
			{3, []string{"oom |out of memory|内存不足|内存溢出"}},
			{3, []string{memory + "|maxmemory", "full|满"}},
			{3, []string{"evict|淘汰", not}},
			{1, []string{"write|writing|写", "fail|refus|reject|cant|cannot|失败|不进|不了|报错|拒绝"}},
		},
	}
	Events = &Symptom{
		Word: "notifications", Title: text.SymptomEvents,
		Suspects: []Suspect{
			{"events-off", text.SuspectEventsOff}, {"wrong-channel", text.SuspectChannel},
			{"event-late", text.SuspectCycleLag}, {"nobody-listening", text.SuspectNobody},
		},
		related: "dead-keys buffer-limit-reached",
		clues: []clue{
			{6, []string{eventWord, expiry + "|keyspace|keyevent|键空间", not + "|late|delay|miss|lost|slow|延|迟|慢|丢"}},
			{1, []string{"event|notif|事件|通知", expiry}},
			{2, []string{"event|notif|事件|通知", not + "|late|delay|miss|延|迟|丢"}},
		},
	}
	Sorting = &Symptom{
		Word: "sort", Title: text.SymptomSort,
		Suspects: []Suspect{
			{"sort-not-numbers", text.SuspectText}, {"missing-weights", text.SuspectWeights}, {"sort-ties", text.SuspectTies},
			{"sort-no-star", text.SuspectNoStar}, {"sort-locale", text.SuspectLocale},
		},
		related: "readonly-replica",
		clues: []clue{
			{4, []string{
				"sort |sorts|sorting|排序",
				not + "|wrong|strange|odd|weird|order|error|incorrect|unexpected|differ|issue|problem|错|乱|怪|顺序|失败",
			}},
		},
	}
	Stalls = &Symptom{
		Word: "stalls", Title: text.SymptomStalls,
		Suspects: []Suspect{
			{"slow-commands", text.SuspectSlowCommand}, {"big-key", text.SuspectBigKey},
			{"expiry-stall", text.SuspectMassExpiry}, {"eviction-burst", text.SuspectBurst},
		},
		related: "swapping fork evicting mass-expiry",
		clues: []clue{
			{2, []string{"stall|slow|latenc|hang|freez|frozen|unresponsive|degraded|response time|timeouts|timed out|times out|blocks|takes a long|takes long|takes forever|卡|慢|阻塞|延迟|无响应"}},
			{2, []string{"cpu", "high|spike|100|高|满"}},
			{5, []string{"sort |排序", "slow|慢|卡"}},
		},
	}
	Replica = &Symptom{
		Word: "replica", Title: text.SymptomReplica,
		Suspects: []Suspect{
			{"replica", text.SuspectReplicaDead}, {"replica-lag", text.SuspectLag}, {"replica-clock", text.SuspectClock},
		},
		related: "replica-buffer buffer-limit-reached readonly-replica",
		clues: []clue{
			{1, []string{"stale read|read stale|reads stale|读到旧"}},
			{5, []string{
				replica,
				"differ|other key|more key|fewer|less key|same|mismatch|inconsist|stale|behind|lag|missing|out of sync|expir|不一致|不同|不一样|过期|多|少|比|延迟|读不到",
			}},
		},
	}
)
