package engine

import "fmt"

// The sections of INFO that say where the memory goes.

func clientsInfo(c *call) []string {
	var subscribers, watchers int
	var longest int64
	clients := c.allClients()
	for _, client := range clients {
		subscribers += int(boolean(client.Subscribed()).Int)
		watchers += min(client.Watching(), 1)
	}
	for _, o := range c.outputs {
		longest = max(longest, o.length())
	}
	return []string{
		infoField("connected_clients", len(clients)),
		infoField("client_recent_max_output_buffer", max(longest, inBlocks(c.backlog.unread()))),
		infoField("blocked_clients", c.Waiting()),
		infoField("pubsub_clients", subscribers),
		infoField("watching_clients", watchers),
	}
}

func memoryInfo(c *call) []string {
	m := c.roughMemory()
	var fields []string
	withHuman := func(name string, bytes uint64) {
		fields = append(fields, infoField(name, bytes), infoField(name+"_human", humanBytes(bytes)))
	}
	withHuman("used_memory", uint64(m.Used()))
	if c.machine != nil {
		withHuman("used_memory_rss", uint64(m.Process()))
	}
	withHuman("used_memory_peak", uint64(c.stats.peakMemory))
	fields = append(fields, infoField("used_memory_overhead", m.Used()-m.Keys()), infoField("used_memory_dataset", m.Keys()))
	withHuman("maxmemory", c.config.MaxMemory)
	fields = append(fields, infoField("maxmemory_policy", c.config.Policy.String()))
	if c.machine != nil {
		fields = append(fields, c.allocatorInfo(m)...)
	}
	if c.backlogTakesMemory() {
		fields = append(fields, backlogInfo(m)...)
	}
	return append(fields, infoField("mem_clients_normal", m.UnreadBytes()), infoField("lazyfreed_objects", c.stats.lazyFreed))
}

func (e *Engine) allocatorInfo(m Memory) []string {
	holes := e.machine.heap.holes()
	// An empty server would otherwise have a ratio of infinity, and not the 17 or so of Redis.
	used := max(m.Used(), emptyUsedMemory)
	return []string{
		infoField("allocator_allocated", e.allocated()),
		infoField("allocator_active", e.allocated()+holes),
		infoField("allocator_frag_ratio", ratio(e.allocated()+holes, e.allocated())),
		infoField("allocator_frag_bytes", holes),
		infoField("mem_fragmentation_ratio", ratio(m.Process(), used)),
		infoField("mem_fragmentation_bytes", m.Process()-used),
		infoField("active_defrag_running", e.machine.defrag.effort),
	}
}

func backlogInfo(m Memory) []string {
	return []string{
		infoField("mem_not_counted_for_evict", m.ReplicaUnread),
		infoField("mem_replication_backlog", m.Backlog),
		infoField("mem_total_replication_buffers", m.Backlog+m.ReplicaUnread),
		infoField("mem_clients_slaves", m.ReplicaUnread),
	}
}

func ratio(a, b int64) string { return fmt.Sprintf("%.2f", float64(a)/float64(b)) }

func humanBytes(n uint64) string {
	for i, unit := range "KMGTP" {
		if size := uint64(1) << (10 * (i + 1)); size <= n && n < size<<10 {
			return fmt.Sprintf("%.2f%c", float64(n)/float64(size), unit)
		}
	}
	return fmt.Sprintf("%dB", n)
}
