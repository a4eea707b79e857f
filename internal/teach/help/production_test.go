package help

import (
	"strings"
	"testing"

	"keyfall/internal/text"
)

func TestHelpKnowsTheWordsOfArticles(t *testing.T) {
	for body, words := range map[text.Message]string{
		text.HelpJitter:        "jitter,TTL jitter,抖动,随机过期时间",
		text.HelpLock:          "lock,locks,distributed lock,锁,分布式锁,互斥锁",
		text.HelpBuffers:       "buffers,buffer,output buffer,缓冲区,输出缓冲区",
		text.HelpFragmentation: "fragmentation,memory fragmentation,mem_fragmentation_ratio,碎片,内存碎片",
		text.HelpBacklog:       "backlog,replication backlog,repl-backlog,复制积压缓冲区",
		text.HelpFork:          "fork,copy-on-write,COW,写时复制",
		text.HelpRehash:        "rehash,rehashing,渐进式 rehash,扩容",
		text.HelpContainer:     "container,Docker,k8s,容器",
		text.HelpOOMKilled:     "OOMKilled,OOM killed,oom killer,oom-killer,exit code 137,137,退出码 137",
		text.HelpAvalanche:     "avalanche,cache avalanche,雪崩,缓存雪崩,缓存 雪崩",
		text.HelpStampede:      "stampede,thundering herd,hotkey,击穿,缓存击穿,热点 Key",
		text.HelpPenetration:   "penetration,穿透,缓存穿透,布隆过滤器",
		text.HelpBigKey:        "bigkey,BigKeys,big key,big-key,大key,大Key,大 key,大键",
		text.HelpExpiry:        "过期删除策略,过期键删除策略,定时删除,timer",
		text.HelpPeriodic:      "定期删除",
	} {
		for word := range strings.SplitSeq(words, ",") {
			page := Page(strings.Fields(word))
			for _, lang := range []text.Lang{text.English, text.Chinese} {
				start, _, _ := strings.Cut(body.In(lang), "\n")
				if !strings.Contains(laidOut(page, 1000, lang), start) {
					t.Errorf(":help %s does not say %q", word, start)
				}
			}
		}
	}
}

func TestTimedDeletionIsNotTakenForPeriodic(t *testing.T) {
	page := laidOut(pagesNamed("定时删除"), 1000, text.Chinese)
	if !strings.Contains(page, "定时删除，即每个键一个定时器。Redis 没有采用") {
		t.Errorf("the page does not say that Redis has no timers:\n%s", page)
	}
}

func TestNoTwoTopicsShareAName(t *testing.T) {
	for _, topic := range allTopics() {
		for _, other := range allTopics() {
			for _, name := range topic.names() {
				if other.name != topic.name && other.hasName(name) {
					t.Errorf("%q names two topics", name)
				}
			}
		}
	}
}

func TestProductionTopicsWaitUntilAskedFor(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, topic := range productionTopics() {
			for name, want := range map[string]bool{"topics": false, "production": true} {
				if strings.Contains(laidOut(pagesNamed(name), 1000, lang), topic.title.In(lang)) != want {
					t.Errorf("help %s lists %s: want %v", name, topic.name.In(lang), want)
				}
			}
		}
	}
}
