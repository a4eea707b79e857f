package help

import "keyfall/internal/text"

// memoryTopics are the production topics on memory that is not keys.
func memoryTopics() []topic {
	return []topic{{
		name:    text.TopicBuffers,
		title:   text.TitleBuffers,
		body:    text.HelpBuffers,
		aliases: "buffer,client buffer,client buffers,output buffer,output buffers,slow client,客户端缓冲区,输出缓冲区,慢客户端",
		example: []string{
			"CONFIG SET maxmemory 200kb maxmemory-policy allkeys-lru", ":repeat 1000 SET k:{i} v",
			":as worker MONITOR", ":stall worker", ":repeat 4000 GET k:1", ":memory",
		},
		seeAlso: ":stall client-output-buffer-limit maxmemory-clients backlog",
		lesson:  "where-memory-goes",
	}, {
		name:    text.TopicBacklog,
		title:   text.TitleBacklog,
		body:    text.HelpBacklog,
		aliases: "replication backlog,repl backlog,repl_backlog,replication buffer,partial resync,复制积压,积压缓冲区,复制缓冲区,部分复制,增量复制",
		example: []string{":replica on", "CONFIG SET repl-backlog-size 100kb", ":repeat 5000 INCR n", ":memory"},
		seeAlso: "repl-backlog-size replicas buffers",
		lesson:  "where-memory-goes",
	}, {
		name:    text.TopicFragmentation,
		title:   text.TitleFragmentation,
		body:    text.HelpFragmentation,
		aliases: "memory fragmentation,mem_fragmentation_ratio,rss,defrag,holes,jemalloc,碎片,碎片率,内存碎片率,碎片整理,空洞",
		example: []string{":machine 16mb", ":repeat 4000 SETRANGE k:{i} 399 x", ":repeat 6000 DEL k:{1..4000}", ":memory"},
		seeAlso: "activedefrag :machine memory",
		lesson:  "fragmentation",
	}, {
		name:    text.TopicFork,
		title:   text.TitleFork,
		body:    text.HelpFork,
		aliases: "copy on write,cow,full sync,aof rewrite,current_cow_size,rdb_last_cow_size,aof_last_cow_size,写时拷贝,子进程,全量复制,全量同步,aof重写",
		seeAlso: "container persistence",
	}, {
		name:    text.TopicRehash,
		title:   text.TitleRehash,
		body:    text.HelpRehash,
		aliases: "rehashing,hash table,dict,扩容,哈希表,字典扩容,渐进式rehash,渐进式哈希",
		seeAlso: "mem_overhead_db_hashtable_rehashing memory",
	}, {
		name:    text.TopicContainer,
		title:   text.TitleContainer,
		body:    text.HelpContainer,
		aliases: "containers,docker,kubernetes,k8s,pod,cgroup,memory limit,容器内存,内存限制",
		example: []string{
			":machine 16mb", "CONFIG SET maxmemory 3mb maxmemory-policy allkeys-lru",
			":repeat 10000 SETRANGE k:{i} 399 x", ":memory",
		},
		seeAlso: "oomkilled fork fragmentation :machine",
		lesson:  "where-memory-goes",
	}, {
		name:    text.TopicOOMKilled,
		title:   text.TitleOOMKilled,
		body:    text.HelpOOMKilled,
		aliases: "oom kill,oom killer,killed,exit code 137,exit 137,137,sigkill,被杀,被杀掉,被kill,退出码137",
		example: []string{":machine 16mb", ":repeat 20000 SETRANGE k:{i} 399 x"},
		seeAlso: "container oom fork",
		lesson:  "where-memory-goes",
	}}
}
