package engine

import (
	"math"
	"slices"
	"strings"
)

// disk is what outlasts a restart. The disk is part of the simulation: no command touches a real file.
type disk struct {
	settings Config // redis.conf

	snapshot *Engine // the RDB, which never changes, so a clone can share it
	savedAt  int64
	changes  int64 // the changes since savedAt

	logBase  *Engine  // the snapshot that the AOF starts with
	log      []Effect // the rest of the AOF
	logBytes int64

	loaded, dropped int // the keys that the last start loaded, and those that it found dead
}

var diskCommands = []row{
	{
		name: "SAVE", arity: 1, flags: noScript | noMulti | admin, handler: save,
		summary: "Stores a snapshot of all keys (RDB) for :restart to load.",
		example: "SAVE",
	},
	{
		name: "BGSAVE", arity: -1, flags: noScript | admin, handler: backgroundSave,
		syntax:  "[SCHEDULE]",
		summary: "SAVE, except that real Redis goes on serving meanwhile.",
		example: "BGSAVE",
	},
	{
		name: "LASTSAVE", arity: 1, flags: reads, handler: lastSave,
		summary: "When the last snapshot was stored, in seconds since 1970.",
		example: "LASTSAVE",
	},
	{
		name: "BGREWRITEAOF", arity: 1, flags: noScript | admin, handler: rewriteAOF,
		summary: "Starts the log of writes (AOF) afresh, from the present keys.",
		example: "BGREWRITEAOF",
	},
	{
		name: "CONFIG REWRITE", arity: 2, flags: noScript | admin, handler: configRewrite,
		summary: "Stores the present settings, so that they outlast a restart.",
		example: "CONFIG REWRITE",
	},
}

// payForSave counts the keys and their elements, which the thread itself writes.
func (e *Engine) payForSave() {
	e.assignRest()
	e.work.pass(Databases + int(e.items))
	e.work.pay(int(e.items), perElementSaved)
	e.assign(SavePart, int(e.items))
}

// payForFork counts only the kernel's copying of the table of pages, since another process does the writing.
func (e *Engine) payForFork() {
	e.assignRest()
	e.work.pass(Databases + int(e.items))
	e.work.spare(int(e.items))
	e.work.add(Cost((emptyUsedMemory + e.used) / bytesForkedPerNanosecond))
	e.assign(ForkPart, 0)
}

// copyKeys returns what goes on the disk. The copy has the dead keys too.
func (e *Engine) copyKeys(log bool) *Engine {
	keysOnly := *e
	keysOnly.disk = disk{}
	keysOnly.pubSub = pubSub{}
	keysOnly.waiting = waiting{}
	keysOnly.scripts = scriptCache{}
	keysOnly.outputs = nil
	keysOnly.machine = nil
	keysOnly.history = memoryHistory{}
	keysOnly.slowlog = slowlog{}
	keysOnly.commandStats = nil
	stored := keysOnly.Clone()
	e.emit(func() Event {
		return Saved{At: e.now, Keys: e.countKeys(), Log: log, Ignored: !log && e.disk.settings.appendOnly}
	})
	return stored
}

func (e *Engine) saveSnapshot() {
	e.disk.snapshot = e.copyKeys(false)
	e.disk.savedAt = e.now
	e.disk.changes = 0
	e.stats.saves++
}

func (e *Engine) rewriteLog() {
	// The new log starts from the present keys, so only a replica still needs the pending effects.
	if e.replication.send != nil && e.call.effects != nil {
		on := e.config.appendOnly
		e.config.appendOnly = false
		e.sendEffects()
		e.config.appendOnly = on
	}
	e.call.effects = nil
	e.payForFork()
	e.disk.logBase = e.copyKeys(true)
	e.disk.log = nil
	e.disk.logBytes = 0
	e.stats.rewrites++
}

// appendToLog starts afresh, as Redis does, once the log has outgrown both 64 MB and its start.
func (e *Engine) appendToLog(batch []Effect) {
	const leastRewrite = 64 << 20
	for _, one := range batch {
		if !findCommand(one.Args).flags.has(publishes) {
			one.From = nil
			e.disk.log = append(e.disk.log, one)
		}
	}
	e.disk.logBytes += wireSize(batch)
	if e.disk.logBytes > max(leastRewrite, e.disk.logBase.used) {
		e.rewriteLog()
	}
}

// nextSave is the first tick at which a save point is met, if nothing more changes.
func (e *Engine) nextSave() int64 {
	due := int64(math.MaxInt64)
	if e.config.save == "" || e.role != primary {
		return due
	}
	for point := range slices.Chunk(strings.Fields(e.config.save), 2) {
		seconds := min(mustInt(point[0]), MaxTime)
		if e.disk.changes < mustInt(point[1]) {
			continue
		}
		at := max((e.disk.savedAt/1000+seconds+1)*1000, e.expiry.next)
		period := e.config.period()
		ticks := (at - e.expiry.next + period - 1) / period
		due = min(due, e.expiry.next+ticks*period)
	}
	return due
}

func (e *Engine) saveIfDue(due int64) {
	if e.now >= due && e.role == primary {
		e.beginBlock(SnapshotTask)
		e.payForFork()
		e.saveSnapshot()
		e.endBlock(e.now)
	}
}

func save(c *call) Reply {
	c.payForSave()
	c.saveSnapshot()
	return okReply
}

// backgroundReply is how Redis answers for work that keyfall has already finished.
func (c *call) backgroundReply(work string) Reply {
	if c.atomic {
		return Status("Background " + work + " scheduled")
	}
	return Status("Background " + work + " started")
}

func backgroundSave(c *call) Reply {
	if len(c.args) > 2 || len(c.args) == 2 && upper(c.args[1]) != "SCHEDULE" {
		refuse(errSyntax)
	}
	c.payForFork()
	c.saveSnapshot()
	return c.backgroundReply("saving")
}

func rewriteAOF(c *call) Reply {
	c.rewriteLog()
	return c.backgroundReply("append only file rewriting")
}

func lastSave(c *call) Reply { return Integer(c.disk.savedAt / 1000) }

func configRewrite(c *call) Reply {
	c.disk.settings = c.config
	c.disk.settings.ActiveExpire = true // DEBUG's switch is not a setting.
	return okReply
}

func setSave(c *Config, text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		n, ok := parseInt(word)
		isSeconds := i%2 == 0
		if !ok || n < 0 || isSeconds && n == 0 || len(words)%2 != 0 {
			return "Invalid save parameters"
		}
	}
	c.save = strings.Join(words, " ")
	return ""
}

// setAppendFsync changes nothing else: it matters when the machine loses power, not when Redis crashes.
func setAppendFsync(c *Config, text string) string {
	c.appendFsync = lower(text)
	if !slices.Contains([]string{"everysec", "always", "no"}, c.appendFsync) {
		return "argument(s) must be one of the following: everysec, always, no"
	}
	return ""
}

func persistenceInfo(c *call) []string {
	return []string{
		"loading:0",
		infoField("rdb_changes_since_last_save", c.disk.changes),
		"rdb_bgsave_in_progress:0",
		infoField("rdb_last_save_time", c.disk.savedAt/1000),
		"rdb_last_bgsave_status:ok",
		infoField("rdb_saves", c.stats.saves),
		infoField("rdb_last_load_keys_expired", c.disk.dropped),
		infoField("rdb_last_load_keys_loaded", c.disk.loaded),
		infoField("aof_enabled", boolean(c.config.appendOnly).Int),
		"aof_rewrite_in_progress:0",
		"aof_rewrite_scheduled:0",
		"aof_last_bgrewrite_status:ok",
		infoField("aof_rewrites", c.stats.rewrites),
	}
}
