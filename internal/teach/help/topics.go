package help

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A helpTopic is a concept, or a list of other pages.
type helpTopic struct {
	name, title text.Message
	aliases     string // with commas between them
	body        text.Text
	table       text.Block
	example     []string
	see, lesson string
}

func (h helpTopic) names() []string {
	return strings.Split(h.name.In(text.English)+","+h.name.In(text.Chinese)+","+h.aliases, ",")
}

// hasName ignores spaces and hyphens, since articles write 大key, 大 key, bigkey and big-key.
func (h helpTopic) hasName(name string) bool {
	joined := strings.NewReplacer(" ", "", "-", "").Replace
	return slices.ContainsFunc(h.names(), func(own string) bool { return joined(own) == joined(name) })
}

func (h helpTopic) page() []text.Block {
	page := []text.Block{text.Paragraph(styled.Strong, text.Flush, h.title)}
	if h.body != nil {
		page = append(page, helpProse(h.body), blankRow)
	}
	if h.table != nil {
		page = append(page, h.table, blankRow)
	}
	return append(page, helpFooter(h.example, h.see, h.lesson))
}

func helpTopics() []helpTopic { return append(mainTopics(), productionTopics()...) }

// mainTopics are those that "help topics" lists.
func mainTopics() []helpTopic {
	const fill = ":repeat 30 every 1s SET k:{i} v"
	limit := func(policy string) []string {
		return []string{"CONFIG SET maxmemory 1kb", "CONFIG SET maxmemory-policy " + policy, fill}
	}
	return []helpTopic{{
		name: text.TopicExpiry, title: text.TitleExpiry, body: text.HelpExpiry,
		aliases: "expiration,deadline,timer,timed deletion,过期时间,过期策略,过期删除,过期删除策略,过期键删除策略,删除策略,过期机制,定时删除,定时过期,立即删除",
		example: []string{"SET user:1 Tom EX 60", ":skip 61s", ":why user:1"}, see: "lazy periodic @expiry", lesson: "ttl",
	}, {
		name: text.TopicLazy, title: text.TitleLazy, aliases: "passive,dead,lazy deletion,惰性,被动删除,惰性过期,懒惰删除", body: text.HelpLazy,
		example: []string{"DEBUG SET-ACTIVE-EXPIRE 0", "SET code 42 EX 5", ":skip 6s", "DBSIZE", "GET code"}, see: "periodic", lesson: "lazy",
	}, {
		name: text.TopicPeriodic, title: text.TitlePeriodic, aliases: "active,cycle,periodic deletion,定期,主动删除,定期过期", body: text.HelpPeriodic,
		example: []string{":repeat 200 SET k:{i} v EX {1..9}", ":skip 3s", ":tick"}, see: "hz active-expire-effort", lesson: "periodic",
	}, {
		name: text.TopicEviction, title: text.TitleEviction, aliases: "evict,evicted,内存淘汰,内存淘汰机制,缓存淘汰,驱逐", body: text.HelpEviction,
		example: limit("allkeys-lru"), see: "policies lru lfu oom", lesson: "maxmemory",
	}, {
		name: text.TopicPolicies, title: text.TitlePolicies, aliases: "policy,volatile,allkeys,策略,内存淘汰策略,缓存淘汰策略", body: text.HelpPolicies,
		table: helpTable(policyRows()), see: "eviction", lesson: "choosing-a-policy",
	}, {
		name: text.TopicLRU, title: text.TitleLRU, aliases: "idle,sample,sampling,采样", body: text.HelpLRU,
		example: limit("allkeys-lru"), see: "pool lfu", lesson: "lru",
	}, {
		name: text.TopicLFU, title: text.TitleLFU, aliases: "counter,frequency,计数器", body: text.HelpLFU,
		example: []string{"CONFIG SET maxmemory-policy allkeys-lfu", "SET hot v", ":repeat 100 GET hot", "OBJECT FREQ hot"},
		see:     "lfu-log-factor lfu-decay-time", lesson: "lfu",
	}, {
		name: text.TopicLRM, title: text.TitleLRM, aliases: "modified", body: text.HelpLRM,
		example: limit("allkeys-lrm"), see: "lru", lesson: "lfu",
	}, {
		name: text.TopicPool, title: text.TitlePool, aliases: "淘汰池", body: text.HelpPool, see: "lru maxmemory-samples", lesson: "lru",
	}, {
		name: text.TopicOOM, title: text.TitleOOM, aliases: "out of memory", body: text.HelpOOM, see: "policies buffers", lesson: "case-oom",
	}, {
		name: text.TopicMemory, title: text.TitleMemory, aliases: "used_memory,size", body: text.HelpMemory,
		example: []string{"SET user:1 Tom", "INFO memory"}, see: "maxmemory eviction buffers fragmentation", lesson: "maxmemory",
	}, {
		name: text.TopicSort, title: text.TitleSort, aliases: "sorting,by,weight,权重", body: text.HelpSort,
		example: []string{"RPUSH list b c e d a", "MSET s:a 3 s:b 5 s:c -2", "SORT list BY s:*"}, lesson: "sort-by",
	}, {
		name: text.TopicProduction, title: text.TitleProduction, aliases: "生产,缓存问题", table: topicIndex(productionTopics), see: "topics",
	}, {
		name: text.TopicClock, title: text.TitleClock, aliases: "时间", body: text.HelpClock,
		table: helpTable(colonRows("skip", "pause", "resume", "speed", "tick", "undo")), lesson: "ttl",
	}, {
		name: text.TopicDifferences, title: text.TitleDifferences, aliases: "redis,real redis,differences from real redis,keyfall,区别",
		body: text.HelpDifferences, see: "memory commands",
	}, {
		name: text.TopicPrompt, title: text.TitlePrompt, aliases: "keyboard,shortcuts,history,快捷键", body: text.HelpPrompt,
		table: helpTable([]helpRow{
			{"Tab", text.HelpKeyTab}, {"↑ ↓", text.HelpKeyArrows}, {"Ctrl-R", text.HelpKeySearch},
			{"Ctrl-A Ctrl-E", text.HelpKeyEnds}, {"Ctrl-W Ctrl-U", text.HelpKeyErase},
			{"Ctrl-C", text.HelpKeyStop}, {"Ctrl-L", text.HelpKeyClear}, {"Ctrl-D", text.HelpKeyLeave},
		}), see: "colon",
	}, {
		name: text.TopicSettings, title: text.TitleSettings, aliases: "setting,配置项",
		table: helpTable(settingRows()), example: []string{"CONFIG GET maxmemory*"}, lesson: "maxmemory",
	}, {
		name: text.TopicCommands, title: text.TitleCommands, aliases: "all",
		table: helpTable(groupRows()), see: "EXPIRE @expiry colon",
	}, {
		name: text.TopicColon, title: text.TitleColon, aliases: ":", table: colonIndex, see: ":repeat",
	}, {
		name: text.TopicTopics, title: text.TitleTopics, aliases: "topic,concepts,概念", table: topicIndex(mainTopics), example: []string{"help lazy"},
	}}
}

func topicIndex(topics func() []helpTopic) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		var rows []helpRow
		for _, topic := range topics() {
			if topic.name != text.TopicTopics {
				rows = append(rows, helpRow{topic.name.In(lang), topic.title})
			}
		}
		return helpTable(rows)(width, lang)
	}
}
