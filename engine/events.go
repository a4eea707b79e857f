package engine

// Event is a fact about what the engine did, raised by the code that did it. Events hold copies,
// so they stay true after the key is gone. Later releases may add kinds and fields.
type Event interface {
	// Kind names the event's type, in lower case with hyphens.
	Kind() string
}

// Subject says which key an event is about, when it happened, and in which command.
type Subject struct {
	At  int64
	DB  int
	Key string
	By  string // the command, such as "SET"; empty for the periodic cycle

	Client string // the Name of the client that sent the command
	Script bool   // The client's Lua script sent the command.
}

func (e *Engine) subject(db *database, name string) Subject {
	s := Subject{At: e.now, DB: db.number, Key: name}
	if e.call.command != nil {
		s.By = e.call.command.Name
		s.Client = e.call.client.Name
		s.Script = e.call.script != nil
	}
	return s
}

// Created is a key that was not there before.
type Created struct {
	Subject
	Type     string
	Deadline int64
	From     string // the source of a RENAME, MOVE or COPY
	Implicit bool   // The command keeps a TTL where there is one: INCR, a push, KEEPTTL.
	IfAbsent bool   // The command was SET NX or its kin, as when a lock is taken.
}

// Replaced is a whole new value under an existing name.
type Replaced struct {
	Subject
	Type        string
	OldDeadline int64
	Deadline    int64
	From        string
}

// Changed is a change in place, which leaves the TTL as it was.
type Changed struct {
	Subject
	Deadline   int64
	HidesHoles bool // Members have left a large collection, and the machine does not follow their pages.
}

// TTLChanged is a deadline set, moved or removed by a command that does only that.
type TTLChanged struct {
	Subject
	OldDeadline int64
	Deadline    int64
}

// Cause is why a key or field is gone.
type Cause string

// The causes.
const (
	Lazy           Cause = "lazy"
	Periodic       Cause = "periodic"
	Evicted        Cause = "evicted"
	DeadlineInPast Cause = "deadline-in-past"
	Deleted        Cause = "deleted"
	Emptied        Cause = "emptied"
	Renamed        Cause = "renamed" // The key may also have moved to another database.
	Flush          Cause = "flushed" // One Flushed event stands for all of a database's keys.

	DroppedOnLoad  Cause = "dropped-on-load" // The key was dead when the server loaded its snapshot.
	LostInRestart  Cause = "lost-in-restart"
	LostInFailover Cause = "lost-in-failover"
)

// Removed is a key leaving memory, or one that SET never stored since its deadline had passed.
type Removed struct {
	Subject
	Cause    Cause
	Last     KeyInfo   // the key as it was
	To       string    // the new name, if Renamed
	ToDB     int       // the new name's database
	Eviction *Eviction // how the victim was chosen, if Evicted
}

// Flushed is a database emptied.
type Flushed struct {
	At   int64
	DB   int
	By   string
	Keys int

	Client string
}

// TimeGiven is a command's time argument as the engine understood it, raised as it takes effect.
type TimeGiven struct {
	Subject
	Amount   int64
	Millis   bool // The unit is milliseconds, not seconds.
	Absolute bool // The time counts from 1970, not from now.
	Fields   bool // The time is for hash fields, not the key.
	Deadline int64
}

// Declined is a write that did nothing because its condition did not hold.
type Declined struct {
	Subject
	Condition string // NX, XX, GT, LT, or IFEQ and its kin
	OnTTL     bool   // The condition was about the TTL, not about whether the key exists.
	Deadline  int64
}

// Missed is a read of a key that is not there.
type Missed struct{ Subject }

// Touched is a key that TOUCH found.
type Touched struct {
	Subject
	Deadline int64
}

// CounterDrawn is an access under LFU, which raises the counter one time in Odds.
type CounterDrawn struct {
	Subject
	Before, After int
	Odds          int64
}

// FieldTTLChanged is the deadline of a hash field set, moved or removed.
type FieldTTLChanged struct {
	Subject
	Field       string
	OldDeadline int64
	Deadline    int64
	Overwritten bool // The TTL went with the old value, as in HSET.
}

// FieldRemoved is a hash field that expired: Lazy, Periodic or DeadlineInPast.
type FieldRemoved struct {
	Subject
	Field    string
	Cause    Cause
	Deadline int64
}

// FieldGivenToExpire is EXPIRE refused for having a field where its time belongs.
type FieldGivenToExpire struct {
	Subject
	Field string
	Time  string
}

// BadTime is a time argument refused for not being a whole number.
type BadTime struct {
	Subject
	Text     string
	Millis   bool // The command takes milliseconds, not seconds.
	Absolute bool
}

// TimeRefused is a time argument refused for being too low or too high: "invalid expire time".
type TimeRefused struct {
	Subject
	Amount   int64
	Millis   bool // The command takes milliseconds, not seconds.
	Absolute bool
	Fields   bool // The time is for hash fields, not the key.
}

// Unsortable is a SORT refused because its key is a string or a hash.
type Unsortable struct {
	Subject
	Type string
}

// Counted is DBSIZE or INFO counting a database's keys, of which Dead have expired.
type Counted struct {
	DB         int
	Keys, Dead int
	Replica    bool
}

// Scanned is one call of SCAN, or of HSCAN, SSCAN or ZSCAN.
type Scanned struct {
	By             string
	DB             int
	Cursor, Next   uint64
	Seen, Returned int
	Done, Of       int // how far the walk has come: in buckets, for SCAN
}

// OutOfMemory is a command refused because nothing more could be evicted.
type OutOfMemory struct {
	By     string
	Policy Policy
	Used   int64
	Limit  uint64
	Keys   int
}

// Overshot is a write that left memory over the limit, for the next command to deal with.
type Overshot struct {
	By       string
	Policy   Policy
	Used     int64
	Limit    uint64
	Grew     int64
	Largest  int64 // the size of the largest key that the command wrote
	Key      string
	CanEvict bool
}

// SettingChanged is a CONFIG SET of one setting, or a DEBUG SET-ACTIVE-EXPIRE.
type SettingChanged struct {
	Name     string
	Old, New string
}

// PolicySwitched is a change of policy to or from LFU that leaves keys to be misread.
type PolicySwitched struct {
	Old, New Policy
	Keys     int // the keys whose use is recorded in a form that New does not expect
}

// SettingAsCommand is an unknown command that has the name of a setting, as in redis.conf.
type SettingAsCommand struct {
	Name     string
	Modelled bool
	Value    string // the value of a Modelled setting only, so never a password
}

// Unknown is a name that real Redis does not know either.
type Unknown struct {
	What Named
	Name string // a subcommand follows its command, as in "CONFIG GTE"
}

// NotModelled is something of real Redis that keyfall leaves out.
type NotModelled struct {
	What Named
	Name string
}

// Named is a sort of thing that a user refers to by name.
type Named string

// The sorts of named thing.
const (
	NamedCommand Named = "command"
	NamedOption  Named = "option"
	NamedSetting Named = "setting"
	NamedPolicy  Named = "policy"
	NamedLibrary Named = "library"
)

// LimitReached is a command refused for passing one of keyfall's own limits.
type LimitReached struct {
	Limit string // the limit, as the error reply names it
	Max   int64
}

// ScriptCalled is a command that a script sent, raised after the events that it caused.
type ScriptCalled struct {
	Args  []string
	Reply Reply
}

// Push is a reply that comes out of turn: a message, or the end of a wait.
type Push struct {
	At     int64
	Client string // the Name of the client that gets the reply
	Reply  Reply

	// A caller that keeps what a stalled client has not read may say more of it here.
	Answers  string // the command whose ordinary reply this is
	Protocol int    // the client's version of RESP at the time

	Ends     string // the command that was waiting for the reply, if any
	Expired  bool   // The push is a keyspace notification that a key has expired.
	DB       int
	Key      string // the key that has expired
	Deadline int64  // the expired key's deadline
}

// Blocked is a client that begins to wait.
type Blocked struct {
	Subject       // Key is the first of the keys that the client waits for.
	Until   int64 // 0 is for ever
}

// EventsOff is a subscription to keyspace notifications that are not being sent.
type EventsOff struct {
	Channel string
	Needs   string // a value of notify-keyspace-events that would send them
}

// ExpireSubscribed is a subscription to the event of a TTL being set, expire or hexpire, by a client
// that does not hear the event of its running out.
type ExpireSubscribed struct {
	Channel string
	Expired string // the channel of the event of running out
	Needs   string // a value of notify-keyspace-events that would send it; empty if it is being sent
}

// Hidden is a dead key that a replica has kept from a command, and has not deleted.
type Hidden struct {
	Subject
	Deadline int64
}

// Reverted is a key that is back in an earlier state, since its later changes were lost.
type Reverted struct {
	Subject
	Cause    Cause // LostInRestart or LostInFailover
	Deadline int64
}

// Saved is the keyspace written to the simulated disk: as a snapshot, or to start the log afresh.
type Saved struct {
	At   int64
	Keys int
	Log  bool
	// Ignored says that a restart would pass over this snapshot, since the stored settings have the AOF on.
	Ignored bool
}

// Replacement sums up the Removed and Reverted events of a restart or a failover.
type Replacement struct {
	Keys     int // the keys that there are now
	Lost     int
	Reverted int
}

// Restarted is a server that has loaded what it had stored.
type Restarted struct {
	Replacement
	From       string   // "rdb", "aof", or "" for nothing
	SavedAt    int64    // when the RDB was stored
	Dropped    int      // dead keys in the RDB
	Dead       int      // keys that the AOF has brought back dead
	IgnoredLog bool     // There is an AOF, but the stored settings have appendonly off.
	Settings   []string // the settings that are back at their stored values
	Scripts    int      // the Lua scripts that were forgotten
	AfterKill  bool     // The machine had killed the old process.
}

// FailedOver is a replica that has taken the primary's place.
type FailedOver struct{ Replacement }
