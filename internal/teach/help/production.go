package help

import "keyfall/internal/text"

// productionTopics are the troubles of a busy server. They share one row of "help topics".
func productionTopics() []topic {
	return append([]topic{{
		name:    text.TopicAvalanche,
		title:   text.TitleAvalanche,
		aliases: "cache avalanche,mass expiry,雪崩,集中过期",
		body:    text.HelpAvalanche,
		example: []string{":traffic start --preload --db-limit 100", ":skip 90s", ":traffic"},
		seeAlso: "jitter stampede penetration",
		lesson:  "avalanche",
	}, {
		name:    text.TopicJitter,
		title:   text.TitleJitter,
		aliases: "ttl jitter,random ttl,抖动,随机抖动,随机过期,随机ttl,打散",
		body:    text.HelpJitter,
		example: []string{":repeat 200 SET k:{i} v EX {300..360}", ":skip 301s", "DBSIZE"},
		seeAlso: "avalanche periodic",
		lesson:  "avalanche",
	}, {
		name:    text.TopicStampede,
		title:   text.TitleStampede,
		body:    text.HelpStampede,
		aliases: "cache stampede,thundering herd,dogpile,breakdown,cache breakdown,hot key,hot keys,击穿,热key,热点key,热键,逻辑过期",
		example: []string{":traffic start --keys 1 --db-time 200ms", ":skip 90s", ":traffic"},
		seeAlso: "lock avalanche penetration",
		lesson:  "stampede",
	}, {
		name:    text.TopicPenetration,
		title:   text.TitlePenetration,
		body:    text.HelpPenetration,
		aliases: "cache penetration,negative caching,bloom filter,穿透,缓存空值,缓存空对象,布隆过滤器",
		example: []string{":traffic start --missing 30%", ":skip 90s", ":traffic"},
		seeAlso: "eviction avalanche stampede",
		lesson:  "penetration",
	}, {
		name:    text.TopicLock,
		title:   text.TitleLock,
		aliases: "locks,distributed lock,mutex,watchdog,锁,互斥锁,看门狗",
		body:    text.HelpLock,
		example: []string{"SET lock A NX EX 10", ":skip 11s", "SET lock B NX EX 10", "GET lock"},
		seeAlso: "SET DELEX scripts",
		lesson:  "locks",
	}, {
		name:    text.TopicScripts,
		title:   text.TitleScripts,
		aliases: "lua,lua script,lua脚本",
		body:    text.HelpScripts,
		example: []string{`EVAL "return redis.call('INCR', KEYS[1])" 1 hits`},
		seeAlso: "EVAL lock",
		lesson:  "locks",
	}, {
		name:    text.TopicEvents,
		title:   text.TitleEvents,
		body:    text.HelpEvents,
		aliases: "notifications,keyspace notifications,expired event,delay queue,过期事件,过期监听,键空间通知,延迟队列,延时队列",
		example: []string{"CONFIG SET notify-keyspace-events Ex", "SUBSCRIBE __keyevent@0__:expired", "SET k v EX 1", ":skip 2s"},
		seeAlso: "periodic SUBSCRIBE",
		lesson:  "expiry-events",
	}, {
		name:    text.TopicReplicas,
		title:   text.TitleReplicas,
		aliases: "replication,slave,master,primary,主从复制,从节点,从库,主从切换",
		body:    text.HelpReplicas,
		example: []string{":replica on lag 2s", "SET k v EX 60", ":on replica GET k"},
		seeAlso: "ROLE lock",
		lesson:  "replicas",
	}, {
		name:    text.TopicRestart,
		title:   text.TitleRestart,
		aliases: "rdb,aof,snapshot,重启,快照",
		body:    text.HelpRestart,
		example: []string{"SET k v EX 60", "SAVE", ":restart after 20s", "TTL k"},
		seeAlso: "appendonly BGSAVE",
		lesson:  "restart",
	}, {
		name:    text.TopicBigKey,
		title:   text.TitleBigKey,
		aliases: "big keys,large key,lazyfree,lazy free,lazy freeing,惰性释放,异步删除,大键,大value,大key问题",
		body:    text.HelpBigKey,
		example: []string{":repeat 20000 SADD big m:{i}", "MEMORY USAGE big", "UNLINK big", ":latency"},
		seeAlso: ":latency lazyfree-lazy-expire eviction",
		lesson:  "big-keys",
	}}, memoryTopics()...)
}
