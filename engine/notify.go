package engine

import (
	"strconv"
)

// Each keyspace notification is a PUBLISH by Redis itself, at the moment of the change: so
// "expired" comes when a key is deleted, however long it has been dead.

// A keyEvent is a notification's name, with the class that notify-keyspace-events must have for it.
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
	keyDeleted     = genericEvent("del")
	keyTimed       = genericEvent("expire")
	keyPersisted   = genericEvent("persist")
)

func genericEvent(name string) keyEvent   { return keyEvent{name, class('g')} }
func stringEvent(name string) keyEvent    { return keyEvent{name, class('$')} }
func listEvent(name string) keyEvent      { return keyEvent{name, class('l')} }
func setEvent(name string) keyEvent       { return keyEvent{name, class('s')} }
func hashEvent(name string) keyEvent      { return keyEvent{name, class('h')} }
func sortedSetEvent(name string) keyEvent { return keyEvent{name, class('z')} }

// notifications are what the present command has to announce.
type notifications struct {
	event keyEvent // the event for a change to a value: the row's, unless the handler has chosen another
	quiet bool     // Nothing is sent for now.

	// What happens to the fields of one hash waits here, since several fields make one event.
	fields fieldEvents
	db     *database
	key    string
}

type fieldEvents uint8

const (
	fieldsExpired fieldEvents = 1 << iota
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
	if e.pubSub.empty() || e.call.notifications.quiet {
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
	c.notify(c.notifications.event, db, name)
}

func (c *call) announceMiss(name string) {
	if c.config.notify&keyMissed.class != 0 && !c.command.flags.has(quietMiss) {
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
			e.publishEvent(keyExpired.name, db, k.name, Push{
				Expired:  true,
				DB:       db.number,
				Key:      k.name,
				Deadline: k.deadline,
			})
		}
	case Evicted:
		e.notify(keyEvicted, db, k.name)
	case Renamed:
	default:
		e.notify(keyDeleted, db, k.name)
	}
}

// typeOf is the type of k, or empty if k is nil.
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

// quietly does work that is announced in another order than it is done.
func (c *call) quietly(work func()) {
	c.notifications.quiet = true
	work()
	c.notifications.quiet = false
}

func (e *Engine) noteFields(db *database, k *key, what fieldEvents) {
	n := &e.call.notifications
	n.fields |= what
	n.db = db
	n.key = k.name
}

func (e *Engine) announceFields() {
	n := &e.call.notifications
	if n.fields == 0 {
		return
	}
	for i, name := range [...]string{"hexpired", "hdel", "hexpire", "hpersist"} {
		if n.fields&(1<<i) != 0 {
			e.notify(hashEvent(name), n.db, n.key)
		}
	}
	n.fields = 0
}
