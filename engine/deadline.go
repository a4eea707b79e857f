package engine

import (
	"fmt"
	"math"
	"strconv"

	"keyfall/internal/redis/syntax"
)

// A timeForm is one of the four ways to say when a key should die.
type timeForm struct {
	millis   bool
	absolute bool
	fields   bool // The time is for hash fields, not for the key.
}

var (
	inSeconds = timeForm{}
	inMillis  = timeForm{millis: true}
	atSeconds = timeForm{absolute: true}
	atMillis  = timeForm{millis: true, absolute: true}
)

func timeOption(option string) (form timeForm, isTime bool) {
	isTime = option == "EX" || option == "PX" || option == "EXAT" || option == "PXAT"
	return timeForm{millis: isTime && option[0] == 'P', absolute: len(option) == len("EXAT")}, isTime
}

// A lifetime is a time argument and the deadline that it comes to. Redis stores only the
// deadline: a TTL is worked out from it when someone asks.
type lifetime struct {
	timeForm
	amount   int64
	deadline int64
}

// deadlineText is the deadline as an argument of PXAT or PEXPIREAT.
func (t lifetime) deadlineText() string { return strconv.FormatInt(t.deadline, 10) }

// mustTime is mustInt for a time argument.
func (c *call) mustTime(form timeForm, arg string) int64 {
	amount, ok := parseInt(arg)
	if !ok {
		c.emit(func() Event {
			return BadTime{
				Subject:  c.subject(c.db, c.timedName()),
				Text:     clip(arg),
				Millis:   form.millis,
				Absolute: form.absolute,
			}
		})
		refuse(errNotInteger)
	}
	return amount
}

func (c *call) lifetime(form timeForm, amount int64) lifetime {
	deadline := amount
	if !form.millis {
		if amount > math.MaxInt64/1000 || amount < math.MinInt64/1000 {
			c.refuseTime(form, amount)
		}
		deadline *= 1000
	}
	if !form.absolute {
		if deadline > math.MaxInt64-c.now {
			c.refuseTime(form, amount)
		}
		deadline += c.now
	}
	return lifetime{timeForm: form, amount: amount, deadline: deadline}
}

// positiveLifetime is for SET and its kin, which take no zero or negative time.
func (c *call) positiveLifetime(form timeForm, arg string) lifetime {
	amount := c.mustTime(form, arg)
	if amount <= 0 {
		c.refuseTime(form, amount)
	}
	return c.lifetime(form, amount)
}

func (c *call) refuseTime(form timeForm, amount int64) {
	c.reportRefusedTime(form, amount)
	refuse(fmt.Sprintf("ERR invalid expire time in '%s' command", c.errorName()))
}

func (c *call) reportRefusedTime(form timeForm, amount int64) {
	c.emit(func() Event {
		return TimeRefused{
			Subject:  c.subject(c.db, c.timedName()),
			Amount:   amount,
			Millis:   form.millis,
			Absolute: form.absolute,
			Fields:   form.fields,
		}
	})
}

// timedName is the first key of a command that takes a time.
func (c *call) timedName() string { return syntax.KeysOf(c.command.Syntax).In(c.args[1:])[0] }

func (c *call) reportTime(name string, t lifetime) {
	c.emit(func() Event {
		return TimeGiven{
			Subject:  c.subject(c.db, name),
			Amount:   t.amount,
			Millis:   t.millis,
			Absolute: t.absolute,
			Fields:   t.fields,
			Deadline: t.deadline,
		}
	})
}

// isOver says whether a deadline is not in the future. That is never true in an effect, which must
// leave what it left on the primary.
func (c *call) isOver(t lifetime) bool { return t.deadline <= c.now && !c.applying }

// setLifetime gives k its deadline. A deadline that is not in the future is a plain delete.
func (c *call) setLifetime(k *key, t lifetime) {
	c.reportTime(k.name, t)
	if c.isOver(t) {
		c.freesLazily = c.config.lazyFree.expire
		c.remove(c.db, k, Removed{Cause: DeadlineInPast})
	} else {
		c.expireAt(k, t.deadline)
	}
}

// unmetCondition returns the first of the conditions that stops a deadline from replacing the old
// deadline. Having no TTL counts as living for ever.
func unmetCondition(conditions []string, old, deadline int64) string {
	for _, condition := range conditions {
		switch {
		case condition == "NX" && old != 0,
			condition == "XX" && old == 0,
			condition == "GT" && (old == 0 || deadline <= old),
			condition == "LT" && old != 0 && deadline >= old:
			return condition
		}
	}
	return ""
}
