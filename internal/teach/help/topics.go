package help

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A topic is the page of a concept, or a list of other pages.
type topic struct {
	name, title text.Message
	aliases     string // Other names of the topic, with commas between them.
	body        text.Text
	table       text.Block
	example     []string // The example's lines run in order on an empty keyspace.
	seeAlso     string   // The names of other pages, with spaces between them.
	lesson      string   // The id of a lesson.
}

func (t topic) names() []string {
	return strings.Split(t.name.In(text.English)+","+t.name.In(text.Chinese)+","+t.aliases, ",")
}

// hasName ignores spaces and hyphens, since articles write 大key, 大 key, bigkey and big-key.
func (t topic) hasName(name string) bool {
	joined := strings.NewReplacer(" ", "", "-", "").Replace
	return slices.ContainsFunc(t.names(), func(own string) bool { return joined(own) == joined(name) })
}

func (t topic) page() []text.Block {
	page := []text.Block{text.Paragraph(styled.Strong, text.Flush, t.title)}
	if t.body != nil {
		page = append(page, prose(t.body), text.BlankRow)
	}
	if t.table != nil {
		page = append(page, t.table, text.BlankRow)
	}
	return append(page, footer(t.example, t.seeAlso, t.lesson))
}

func allTopics() []topic { return append(mainTopics(), productionTopics()...) }

// mainTopics are the topics that "help topics" lists.
func mainTopics() []topic {
	const fill = ":repeat 30 every 1s SET k:{i} v"
	limit := func(policy string) []string {
		return []string{"CONFIG SET maxmemory 1kb", "CONFIG SET maxmemory-policy " + policy, fill}
	}
	return []topic{{
		name:    text.TopicExpiry,
		title:   text.TitleExpiry,
		body:    text.HelpExpiry,
		aliases: "expiration,deadline,timer,timed deletion,过期时间,过期策略,过期删除,过期删除策略,过期键删除策略,删除策略,过期机制,定时删除,定时过期,立即删除",
		example: []string{"SET user:1 Tom EX 60", ":skip 61s", ":why user:1"},
		seeAlso: "lazy periodic @expiry",
		lesson:  "ttl",
	}, {
		name:    text.TopicLazy,
		title:   text.TitleLazy,
		aliases: "passive,dead,lazy deletion,惰性,被动删除,惰性过期,懒惰删除",
		body:    text.HelpLazy,
		example: []string{"DEBUG SET-ACTIVE-EXPIRE 0", "SET code 42 EX 5", ":skip 6s", "DBSIZE", "GET code"},
		seeAlso: "periodic",
		lesson:  "lazy",
	}, {
		name:    text.TopicPeriodic,
		title:   text.TitlePeriodic,
		aliases: "active,cycle,periodic deletion,定期,主动删除,定期过期",
		body:    text.HelpPeriodic,
		example: []string{":repeat 200 SET k:{i} v EX {1..9}", ":skip 3s", ":tick"},
		seeAlso: "hz active-expire-effort",
		lesson:  "periodic",
	}, {
		name:    text.TopicEviction,
		title:   text.TitleEviction,
		aliases: "evict,evicted,内存淘汰,内存淘汰机制,缓存淘汰,驱逐",
		body:    text.HelpEviction,
		example: limit("allkeys-lru"),
		seeAlso: "policies lru lfu oom",
		lesson:  "maxmemory",
	}, {
		name:    text.TopicPolicies,
		title:   text.TitlePolicies,
		aliases: "policy,volatile,allkeys,策略,内存淘汰策略,缓存淘汰策略",
		body:    text.HelpPolicies,
		table:   table(policyRows()),
		seeAlso: "eviction",
		lesson:  "choosing-a-policy",
	}, {
		name:    text.TopicLRU,
		title:   text.TitleLRU,
		aliases: "idle,sample,sampling,采样",
		body:    text.HelpLRU,
		example: limit("allkeys-lru"),
		seeAlso: "pool lfu",
		lesson:  "lru",
	}, {
		name:    text.TopicLFU,
		title:   text.TitleLFU,
		aliases: "counter,frequency,计数器",
		body:    text.HelpLFU,
		example: []string{"CONFIG SET maxmemory-policy allkeys-lfu", "SET hot v", ":repeat 100 GET hot", "OBJECT FREQ hot"},
		seeAlso: "lfu-log-factor lfu-decay-time",
		lesson:  "lfu",
	}, {
		name:    text.TopicLRM,
		title:   text.TitleLRM,
		aliases: "modified",
		body:    text.HelpLRM,
		example: limit("allkeys-lrm"),
		seeAlso: "lru",
		lesson:  "lfu",
	}, {
		name:    text.TopicPool,
		title:   text.TitlePool,
		aliases: "淘汰池",
		body:    text.HelpPool,
		seeAlso: "lru maxmemory-samples",
		lesson:  "lru",
	}, {
		name:    text.TopicOOM,
		title:   text.TitleOOM,
		aliases: "out of memory",
		body:    text.HelpOOM,
		seeAlso: "policies buffers oomkilled",
		lesson:  "case-oom",
	}, {
		name:    text.TopicMemory,
		title:   text.TitleMemory,
		aliases: "used_memory,size",
		body:    text.HelpMemory,
		example: []string{"SET user:1 Tom", "INFO memory"},
		seeAlso: "maxmemory eviction buffers backlog fragmentation container",
		lesson:  "where-memory-goes",
	}, {
		name:    text.TopicSort,
		title:   text.TitleSort,
		aliases: "sorting,by,weight,权重",
		body:    text.HelpSort,
		example: []string{"RPUSH list b c e d a", "MSET s:a 3 s:b 5 s:c -2", "SORT list BY s:*"},
		lesson:  "sort-by",
	}, {
		name:    text.TopicProduction,
		title:   text.TitleProduction,
		aliases: "生产,缓存问题",
		table:   topicIndex(productionTopics),
		seeAlso: "topics",
	}, {
		name:    text.TopicClock,
		title:   text.TitleClock,
		aliases: "时间",
		body:    text.HelpClock,
		table:   table(colonRows("skip", "pause", "resume", "speed", "tick", "undo")),
		lesson:  "ttl",
	}, {
		name:    text.TopicDifferences,
		title:   text.TitleDifferences,
		aliases: "redis,real redis,differences from real redis,keyfall,区别",
		body:    text.HelpDifferences,
		seeAlso: "memory fork rehash commands versions",
	}, {
		name:    text.TopicVersions,
		title:   text.TitleVersions,
		aliases: "version,valkey,版本差异",
		body:    text.HelpVersions,
		table:   table(versionRows()),
		seeAlso: "differences",
	}, {
		name:    text.TopicPrompt,
		title:   text.TitlePrompt,
		aliases: "keyboard,shortcuts,history,快捷键",
		body:    text.HelpPrompt,
		table: table([]tableRow{
			{"Tab", text.HelpKeyTab}, {"↑ ↓", text.HelpKeyArrows}, {"Ctrl-R", text.HelpKeySearch},
			{"Ctrl-A Ctrl-E", text.HelpKeyEnds}, {text.KeysThatErase, text.HelpKeyErase},
			{"Ctrl-C", text.HelpKeyStop}, {"Ctrl-L", text.HelpKeyClear}, {text.KeyThatLeaves, text.HelpKeyLeave},
		}),
		seeAlso: "colon",
	}, {
		name:    text.TopicSettings,
		title:   text.TitleSettings,
		aliases: "setting,配置项",
		table:   table(settingRows()),
		example: []string{"CONFIG GET maxmemory*"},
		lesson:  "maxmemory",
	}, {
		name:    text.TopicCommands,
		title:   text.TitleCommands,
		aliases: "all",
		table:   table(groupRows()),
		seeAlso: "EXPIRE @expiry colon",
	}, {
		name:    text.TopicColon,
		title:   text.TitleColon,
		aliases: ":",
		table:   colonIndex,
		seeAlso: ":repeat",
	}, {
		name:    text.TopicTopics,
		title:   text.TitleTopics,
		aliases: "topic,concepts,概念",
		table:   topicIndex(mainTopics),
		example: []string{"help lazy"},
	}}
}

// topicIndex lists topics. It takes a function, since the list of the main topics is itself one of them.
func topicIndex(topics func() []topic) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		var rows []tableRow
		for _, topic := range topics() {
			if topic.name != text.TopicTopics {
				rows = append(rows, tableRow{topic.name.In(lang), topic.title})
			}
		}
		return table(rows)(width, lang)
	}
}
