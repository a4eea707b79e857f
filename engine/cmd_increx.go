package engine

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
)

// INCREX is a rate limiter in one command: it counts, keeps to a bound, and sets the TTL.

type increxOptions struct {
	integer  int64
	decimal  *big.Float        // the increment of BYFLOAT, or nil
	bounds   map[string]string // the texts of LBOUND and UBOUND, which are read by the increment's type
	saturate bool
	persist  bool
	enx      bool
	lifetime lifetime
}

func (c *call) parseIncrex() increxOptions {
	o := increxOptions{integer: 1, bounds: map[string]string{}}
	// Each kind of option may come only once.
	seen := map[string]bool{}
	once := func(kind string) {
		if seen[kind] {
			refuse(errSyntax)
		}
		seen[kind] = true
	}
	args := c.args[2:]
	next := func() string {
		if len(args) == 0 {
			refuse(errSyntax)
		}
		arg := args[0]
		args = args[1:]
		return arg
	}
	var form timeForm
	var time string
	timed := false
	for len(args) > 0 {
		switch option := upper(next()); option {
		case "SATURATE":
			once(option)
			o.saturate = true
		case "ENX":
			once("ENX or PERSIST")
			o.enx = true
		case "PERSIST":
			once("ENX or PERSIST")
			once("TTL")
			o.persist = true
		case "BYINT":
			once("increment")
			o.integer = atLeast(math.MinInt64, next(), "ERR Increment is not an integer or out of range")
		case "BYFLOAT":
			once("increment")
			o.decimal = namedDecimal("Increment", next())
			if o.decimal.IsInf() {
				refuse("ERR BYFLOAT increment cannot be Infinity")
			}
		case "LBOUND", "UBOUND":
			once(option)
			o.bounds[option] = next()
		case "EX", "PX", "EXAT", "PXAT":
			once("TTL")
			form, timed = timeOption(option)
			time = next()
		default:
			refuse(errSyntax)
		}
	}
	o.limits() // Redis refuses a bad bound before a bad time.
	if timed {
		o.lifetime = c.positiveLifetime(form, time)
	} else if o.enx {
		refuse("ERR ENX flag requires an expiration")
	}
	return o
}

func namedDecimal(name, text string) *big.Float {
	n, ok := parseDecimal(text)
	if !ok {
		refuse("ERR " + name + " is not a valid float")
	}
	return n
}

// limits are the bounds or, where none is given, those of the type.
func (o increxOptions) limits() (low, high *big.Float) {
	low = new(big.Float).SetInt64(math.MinInt64)
	high = new(big.Float).SetInt64(math.MaxInt64)
	if o.decimal != nil {
		high.SetMantExp(new(big.Float).SetUint64(math.MaxUint64), decimalMaxExp-decimalBits)
		low.Neg(high)
	}
	read := func(name string, bound *big.Float) {
		if text, given := o.bounds[name]; given && o.decimal != nil {
			bound.Set(namedDecimal(name, text))
		} else if given {
			bound.SetInt64(atLeast(math.MinInt64, text, "ERR "+name+" is not an integer or out of range"))
		}
	}
	read("LBOUND", low)
	read("UBOUND", high)
	if low.Cmp(high) > 0 {
		refuse("ERR LBOUND can't be greater than UBOUND")
	}
	return low, high
}

// number replies with a result. A long double holds every 64-bit integer, so both kinds use one.
func (o increxOptions) number(n *big.Float) (Reply, string) {
	if o.decimal != nil {
		return Reply{Type: DoubleReply, Text: decimalText(n)}, decimalText(n)
	}
	whole, accuracy := n.Int64()
	if accuracy != big.Exact {
		refuse("ERR applied increment would overflow")
	}
	return Integer(whole), strconv.FormatInt(whole, 10)
}

func increx(c *call) Reply {
	o := c.parseIncrex()
	k := c.write(c.args[1])
	old := new(big.Float).SetInt64(0)
	if k != nil && o.decimal == nil {
		old.SetInt64(mustInt(asString(k)))
	} else if k != nil {
		old = mustDecimal(asString(k))
		if old.IsInf() {
			refuse("ERR value cannot be Infinity")
		}
	}
	sum := new(big.Float).SetPrec(decimalBits).Add(old, cmp.Or(o.decimal, new(big.Float).SetInt64(o.integer)))
	low, high := o.limits()
	inside := sum.Cmp(low) >= 0 && sum.Cmp(high) <= 0
	switch {
	case inside:
	case !o.saturate:
		sum = old
	case sum.Cmp(low) < 0:
		sum = low
	default:
		sum = high
	}
	added, _ := o.number(new(big.Float).SetPrec(decimalBits).Sub(sum, old))
	result, text := o.number(sum)
	if inside || o.saturate {
		c.storeCount(k, text, o)
	}
	return Array(result, added)
}

func (c *call) storeCount(k *key, text string, o increxOptions) {
	if o.decimal != nil {
		c.notifications.event = stringEvent("incrbyfloat")
	}
	timed := o.lifetime.deadline != 0 && (!o.enx || k == nil || k.deadline == 0)
	c.replicateAs(func() []string {
		set := []string{"SET", c.args[1], text}
		switch {
		case timed:
			return append(set, "PXAT", o.lifetime.deadlineText())
		case o.persist:
			return set
		}
		return append(set, "KEEPTTL")
	})
	if timed && c.isOver(o.lifetime) {
		c.putFor(k, c.args[1], value{text: text}, o.lifetime)
		return
	}
	c.edit(k, text)
	k = c.db.find(c.args[1])
	if timed {
		c.setLifetime(k, o.lifetime)
	} else if o.persist && k.deadline != 0 {
		c.expireAt(k, 0)
	}
}
