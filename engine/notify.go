package engine

import (
	"strconv"
	"strings"
)

// Keyspace notifications. Each is a PUBLISH by Redis itself, at the moment of the change: so
// "expired" comes when a key is deleted, however long it has been dead.

type keyEvent struct {
	name  string
	class eventClass
}

var (
	keyCreated     = keyEvent{"new", class('n')}
	keyMissed      = keyEvent{"keymiss", class('m')}
	keyOverwritten = keyEvent{"overwritten", class('o')}
	keyRetyped     = keyEvent{"type_changed", class('c')}
	keyExpired     = keyEvent{"expired", class('x')}
	keyEvicted     = keyEvent{"evicted", class('e')}
	keyDeleted     = generic("del")
	keyTimed       = generic("expire")
	keyPersisted   = generic("persist")
)

func generic(name string) keyEvent { return keyEvent{name, class('g')} }

// The events that are not named after their command.
var eventNames = map[string]string{
	"SETEX": "set", "PSETEX": "set", "GETSET": "set", "SETNX": "set", "MSET": "set", "MSETNX": "set", "MSETEX": "set",
	"INCR": "incrby", "DECR": "incrby", "DECRBY": "incrby", "INCREX": "incrby",
	"LPUSHX": "lpush", "RPUSHX": "rpush", "BLPOP": "lpop", "BRPOP": "rpop", "SORT": "sortstore", "SMOVE": "srem",
	"HMSET": "hset", "HSETNX": "hset", "HSETEX": "hset", "HGETDEL": "hdel", "BZPOPMIN": "zpopmin", "BZPOPMAX": "zpopmax",
}

func eventOf(command, group string) keyEvent {
	name, renamed := eventNames[command]
	if !renamed {
		name = lower(command)
	}
	letters := map[string]byte{"string": '$', "list": 'l', "sort": 'l', "blocking": 'l', "set": 's', "hash": 'h', "field expiry": 'h'}
	if name[0] == 'z' {
		return keyEvent{name, class('z')}
	}
	return keyEvent{name, class(letters[group])}
}

// news is what the present command has to announce.
type news struct {
	event keyEvent // for a change to a value
	quiet bool

	fields fieldNews // not yet announced, since several fields make one event
	db     *database
	key    string
}

type fieldNews uint8

const (
	fieldsExpired fieldNews = 1 << iota
	fieldsDeleted
	fieldsTimed
	fieldsPersisted
)

func (e *Engine) notify(event keyEvent, db *database, name string) {
	if e.config.notify&event.class != 0 {
		e.publishEvent(event.name, db, name, Push{})
	}
}

func (e *Engine) publishEvent(event string, db *database, name string, p Push) {
	if e.pubSub.empty() || e.call.news.quiet {
		return
	}
	number := strconv.Itoa(db.number)
	if e.config.notify&class('K') != 0 {
		e.publish("__keyspace@"+number+"__:"+name, event, p)
	}
	if e.config.notify&class('E') != 0 {
		e.publish("__keyevent@"+number+"__:"+event, name, p)
	}
}

// announce sends the command's own event.
func (c *call) announce(db *database, name string) {
	c.announceFields()
	c.notify(c.news.event, db, name)
}

func (c *call) announceMiss(name string) {
	if c.config.notify&keyMissed.class != 0 && !strings.HasPrefix(c.command.Name, "OBJECT") {
		c.notify(keyMissed, c.db, name)
	}
}

func (c *call) announceTTL(k *key) {
	if k.deadline == 0 {
		c.notify(keyPersisted, c.db, k.name)
	} else {
		c.notify(keyTimed, c.db, k.name)
	}
}

func (e *Engine) announceRemoval(db *database, k *key, cause Cause) {
	switch cause {
	case Lazy, Periodic:
		if e.config.notify&keyExpired.class != 0 {
			e.publishEvent(keyExpired.name, db, k.name, Push{Expired: true, DB: db.number, Key: k.name, Deadline: k.deadline})
		}
	case Evicted:
		e.notify(keyEvicted, db, k.name)
	case Renamed:
	default:
		e.notify(keyDeleted, db, k.name)
	}
}

// typeOf is empty for no key.
func typeOf(k *key) string {
	if k == nil {
		return ""
	}
	return k.typeName()
}

func (c *call) announceOverwrite(db *database, name, oldType, newType string) {
	if oldType == "" {
		return
	}
	c.notify(keyOverwritten, db, name)
	if oldType != newType {
		c.notify(keyRetyped, db, name)
	}
}

// announceArrival follows RENAME, MOVE and COPY, whose key is new whatever had its name.
func (c *call) announceArrival(from string, db *database, name, oldType, newType string) {
	verb := strings.TrimSuffix(c.errorName(), "nx")
	if oldType != "" {
		c.notify(keyCreated, db, name)
	}
	if verb != "copy" {
		c.notify(generic(verb+"_from"), c.db, from)
	}
	c.notify(generic(verb+"_to"), db, name)
	c.announceOverwrite(db, name, oldType, newType)
}

// quietly is for work that is announced in another order than it is done.
func (c *call) quietly(work func()) {
	c.news.quiet = true
	work()
	c.news.quiet = false
}

// announceMove follows LMOVE and its kin.
func (c *call) announceMove(from, to side, created, emptied bool) {
	ends := map[side]string{leftSide: "l", rightSide: "r"}
	if created {
		c.notify(keyCreated, c.db, c.args[2])
	}
	c.notify(keyEvent{ends[to] + "push", class('l')}, c.db, c.args[2])
	c.notify(keyEvent{ends[from] + "pop", class('l')}, c.db, c.args[1])
	if emptied {
		c.notify(keyDeleted, c.db, c.args[1])
	}
}

func (e *Engine) noteFields(db *database, k *key, what fieldNews) {
	n := &e.call.news
	n.fields = n.fields | what
	n.db = db
	n.key = k.name
}

func (e *Engine) announceFields() {
	n := &e.call.news
	if n.fields == 0 {
		return
	}
	for i, name := range [...]string{"hexpired", "hdel", "hexpire", "hpersist"} {
		if n.fields&(1<<i) != 0 {
			e.notify(keyEvent{name, class('h')}, n.db, n.key)
		}
	}
	n.fields = 0
}
