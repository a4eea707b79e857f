package engine

import (
	"slices"
	"strconv"
)

const (
	fieldsSyntax    = "FIELDS numfields field [field ...]"
	fieldConditions = " [NX|XX|GT|LT] " + fieldsSyntax
	fieldTimes      = "EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds"
)

var fieldExpiryCommands = []row{
	{
		name: "HEXPIRE", arity: -6, flags: writes, handler: hexpire(inSeconds),
		syntax:  "key seconds" + fieldConditions,
		summary: "Lets fields of a hash live for so many seconds from now.",
		example: "HEXPIRE user:2 60 FIELDS 1 code",
	},
	{
		name: "HPEXPIRE", arity: -6, flags: writes, handler: hexpire(inMillis),
		syntax:  "key milliseconds" + fieldConditions,
		summary: "Lets fields of a hash live for so many milliseconds from now.",
		example: "HPEXPIRE user:2 1500 FIELDS 1 code",
	},
	{
		name: "HEXPIREAT", arity: -6, flags: writes, handler: hexpire(atSeconds),
		syntax:  "key unix-seconds" + fieldConditions,
		summary: "Sets the deadline of fields, in seconds since 1970.",
		example: "HEXPIREAT user:2 4102444800 FIELDS 1 code",
	},
	{
		name: "HPEXPIREAT", arity: -6, flags: writes, handler: hexpire(atMillis),
		syntax:  "key unix-milliseconds" + fieldConditions,
		summary: "Sets the deadline of fields, in milliseconds since 1970.",
		example: "HPEXPIREAT user:2 4102444800000 FIELDS 1 code",
	},
	{
		name: "HTTL", arity: -5, flags: reads, handler: httl(inSeconds),
		syntax:  "key " + fieldsSyntax,
		summary: "Seconds left to each field: -1 if it has no TTL, -2 if there is no such field.",
		example: "HTTL user:2 FIELDS 1 code",
	},
	{
		name: "HPTTL", arity: -5, flags: reads, handler: httl(inMillis),
		syntax:  "key " + fieldsSyntax,
		summary: "Milliseconds left to each field, or -1 or -2 as for HTTL.",
		example: "HPTTL user:2 FIELDS 1 code",
	},
	{
		name: "HEXPIRETIME", arity: -5, flags: reads, handler: httl(atSeconds),
		syntax:  "key " + fieldsSyntax,
		summary: "Each field's deadline in seconds since 1970, or -1 or -2 as for HTTL.",
		example: "HEXPIRETIME user:2 FIELDS 1 code",
	},
	{
		name: "HPEXPIRETIME", arity: -5, flags: reads, handler: httl(atMillis),
		syntax:  "key " + fieldsSyntax,
		summary: "Each field's deadline in milliseconds since 1970, or -1 or -2 as for HTTL.",
		example: "HPEXPIRETIME user:2 FIELDS 1 code",
	},
	{
		name: "HPERSIST", arity: -5, flags: writes, handler: hpersist,
		syntax:  "key " + fieldsSyntax,
		summary: "Takes away the TTLs of fields, so that they stay.",
		example: "HPERSIST user:2 FIELDS 1 code",
	},
	{
		name: "HGETEX", arity: -5, flags: writes, handler: hgetex,
		syntax:  "key [" + fieldTimes + "|PERSIST] " + fieldsSyntax,
		summary: "Reads fields and sets or removes their TTLs in one step.",
		example: "HGETEX user:2 EX 60 FIELDS 1 code",
	},
	{
		name: "HSETEX", arity: -6, flags: grows, handler: hsetex,
		event:   hashEvent("hset"),
		syntax:  "key [FNX|FXX] [" + fieldTimes + "|KEEPTTL] FIELDS numfields field value [field value ...]",
		summary: "Sets fields and their TTLs in one step.",
		example: "HSETEX user:2 EX 60 FIELDS 1 code 4711",
	},
}

// What these commands reply for each field.
const (
	noSuchField   = -2
	noFieldTTL    = -1
	fieldDeclined = 0
	fieldUpdated  = 1
	fieldDeleted  = 2
)

// stored returns a field, dead or alive, of a hash that may be nil.
func (h *hash) stored(name string) *hashField {
	if h == nil {
		return nil
	}
	return h.find(name)
}

// setFieldDeadline gives a stored field a deadline, or none for 0.
func (c *call) setFieldDeadline(k *key, name string, deadline int64, overwritten bool) {
	h := as[*hash](k)
	old := h.setDeadline(name, deadline)
	if old == 0 && deadline == 0 {
		return
	}
	if h.large {
		c.work.add(perFieldTimed)
	}
	if deadline != 0 {
		c.noteFields(c.db, k, fieldsTimed)
	} else if !overwritten {
		c.noteFields(c.db, k, fieldsPersisted)
	}
	c.modified(c.db, k)
	c.effect.changes++
	c.emit(func() Event {
		return FieldTTLChanged{
			Subject:     c.subject(c.db, k.name),
			Field:       name,
			OldDeadline: old,
			Deadline:    deadline,
			Overwritten: overwritten,
		}
	})
}

// fieldTimer returns the function that gives t to one stored field of k after another. A deadline
// that is not in the future deletes the field, which, unlike a key, then counts as expired.
func (c *call) fieldTimer(k *key, t lifetime) func(name string) int {
	reported := false
	return func(name string) int {
		if !reported {
			c.reportTime(k.name, t)
			reported = true
		}
		if c.isOver(t) {
			c.expireField(c.db, k, timedField{t.deadline, name}, DeadlineInPast)
			c.recordDeletedField(k, name)
			return fieldDeleted
		}
		c.setFieldDeadline(k, name, t.deadline, false)
		return fieldUpdated
	}
}

func hexpire(form timeForm) func(*call) Reply {
	return func(c *call) Reply {
		k := c.write(c.args[1])
		h := as[*hash](k)
		t := c.fieldLifetime(form, c.args[2])
		options := c.args[3:]
		conditions, names := parseFieldConditions(options)
		give := c.fieldTimer(k, t)
		var updated []string
		reply := answers(names, func(name string) Reply {
			f := h.stored(name)
			if f == nil {
				return Integer(noSuchField)
			}
			if unmetCondition(conditions, f.deadline, t.deadline) != "" {
				return Integer(fieldDeclined)
			}
			updated = append(updated, name)
			return Integer(give(name))
		})
		c.dropIfEmpty(c.db, k)
		c.replicateAs(func() []string {
			at := slices.IndexFunc(options, isWord("FIELDS"))
			before, after := options[:at], options[at+2+len(names):]
			return slices.Concat([]string{"HPEXPIREAT", c.args[1], t.deadlineText()}, before, fieldsArgument(updated), after)
		})
		return reply
	}
}

// fieldsArgument is "FIELDS numfields field ...".
func fieldsArgument(names []string) []string {
	return append([]string{"FIELDS", strconv.Itoa(len(names))}, names...)
}

func httl(form timeForm) func(*call) Reply {
	return func(c *call) Reply {
		h := as[*hash](c.read(c.args[1]))
		return answers(c.fieldList(), func(name string) Reply {
			f := h.stored(name)
			if f != nil && f.deadline == 0 {
				return Integer(noFieldTTL)
			}
			// In the deadline's own millisecond, only a large hash still reports the field.
			if f == nil || f.dead(c.now) || f.deadline == c.now && !h.large {
				return Integer(noSuchField)
			}
			ms := f.deadline
			if !form.absolute {
				ms -= c.now
			}
			if form.millis {
				return Integer(ms)
			}
			return Integer((ms + 999) / 1000) // HTTL rounds up, where TTL rounds to the nearest second.
		})
	}
}

func hpersist(c *call) Reply {
	k := c.write(c.args[1])
	h := as[*hash](k)
	return answers(c.fieldList(), func(name string) Reply {
		f := h.stored(name)
		if f == nil || f.dead(c.now) && !c.applying {
			return Integer(noSuchField)
		}
		if f.deadline == 0 {
			return Integer(noFieldTTL)
		}
		c.setFieldDeadline(k, name, 0, false)
		return Integer(fieldUpdated)
	})
}

func hgetex(c *call) Reply {
	k := c.write(c.args[1])
	as[*hash](k)
	o := c.parseFieldOptions(hgetexGrammar)
	c.checkFieldReply(k, o.fields)
	c.replicateAs(func() []string {
		if o.ttl == "PERSIST" {
			return append([]string{"HPERSIST", c.args[1]}, fieldsArgument(o.fields)...)
		}
		return append([]string{"HPEXPIREAT", c.args[1], o.lifetime.deadlineText()}, fieldsArgument(o.fields)...)
	})
	give := c.fieldTimer(k, o.lifetime)
	defer c.dropIfEmpty(c.db, k)
	return answers(o.fields, func(name string) Reply {
		text := fieldReply(c.field(k, name))
		switch {
		case text.Type == NilReply:
		case o.ttl == "PERSIST":
			c.setFieldDeadline(k, name, 0, false)
		case o.ttl != "":
			give(name)
		}
		return text
	})
}

func hsetex(c *call) Reply {
	o := c.parseFieldOptions(hsetexGrammar)
	k, h := open(c, c.args[1], newHash)
	for i := 0; o.condition != "" && i < len(o.fields); i += 2 {
		if there := c.field(k, o.fields[i]) != nil; there != (o.condition == "FXX") {
			c.dropIfEmpty(c.db, k)
			return Integer(0)
		}
	}
	k = c.putFields(k, h, o.fields, o.ttl == "")
	c.replicateAs(func() []string { return slices.Concat(c.args[:2], withDeadline(c.args[2:], o.lifetime)) })
	if _, timed := timeOption(o.ttl); timed {
		give := c.fieldTimer(k, o.lifetime)
		for pair := range slices.Chunk(o.fields, 2) {
			h.put(pair[0], pair[1]) // A name that is given twice may have expired once already.
			give(pair[0])
		}
		c.dropIfEmpty(c.db, k)
	}
	return Integer(1)
}
