package engine

import (
	"fmt"
	"math"
	"slices"
)

const zcombineSyntax = "destination numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX|COUNT]"

// An operand is one input of ZUNIONSTORE or ZINTERSTORE.
type operand struct {
	items  collection // a sorted set, or a set, whose members all score 1
	weight float64
}

// An aggregate is the way that a member's scores are combined.
type aggregate string

// weigh returns the member's weighted score in o, if it is there.
func (how aggregate) weigh(o operand, member string) (float64, bool) {
	z, isSorted := o.items.(*sortedSet)
	if !isSorted {
		return o.weight, o.items.(*memberSet).has(member)
	}
	score := z.find(member)
	if score == nil || how == "COUNT" {
		return o.weight, score != nil
	}
	return *score * o.weight, true
}

func (how aggregate) join(total, score float64) float64 {
	switch {
	case how == "SUM" || how == "COUNT":
		return zeroIfNaN(total + score)
	case how == "MIN" && score < total, how == "MAX" && score > total:
		return score
	}
	return total
}

// zeroIfNaN settles inf × 0 and inf - inf as Redis does.
func zeroIfNaN(score float64) float64 {
	if math.IsNaN(score) {
		return 0
	}
	return score
}

func zcombine(operation func(*call, []operand, aggregate) []scored) func(*call) Reply {
	return func(c *call) Reply {
		operands := c.readOperands()
		how := parseWeighting(c.args[3+len(operands):], operands)
		// Redis starts with the smallest, and the order shows in how sums are rounded.
		slices.SortStableFunc(operands, func(a, b operand) int { return a.items.len() - b.items.len() })
		result := sortedSetOf(operation(c, operands, how))
		c.store(c.args[1], result)
		return Integer(result.len())
	}
}

func (c *call) readOperands() []operand {
	n := mustInt(c.args[2])
	if n < 1 {
		refuse(fmt.Sprintf("ERR at least 1 input key is needed for '%s' command", c.errorName()))
	}
	if n > int64(len(c.args)-3) {
		refuse(errSyntax)
	}
	operands := make([]operand, n)
	members := 0
	for i := range operands {
		switch k := c.read(c.args[3+i]); {
		case k == nil:
			operands[i] = operand{newSet(), 1}
		case k.typeName() == "set" || k.typeName() == "zset":
			operands[i] = operand{k.collection(), 1}
		default:
			refuse(errWrongType)
		}
		members += operands[i].items.len()
	}
	c.checkCombined(members)
	return operands
}

// parseWeighting gives the operands their WEIGHTS, and returns the AGGREGATE.
func parseWeighting(args []string, operands []operand) aggregate {
	how := aggregate("SUM")
	for len(args) > 0 {
		switch option := upper(args[0]); {
		case option == "WEIGHTS" && len(args) > len(operands):
			for i := range operands {
				var ok bool
				operands[i].weight, ok = parseFloat(args[1+i])
				if !ok {
					refuse("ERR weight value is not a float")
				}
			}
			args = args[1+len(operands):]
		case option == "AGGREGATE" && len(args) > 1 && slices.Contains([]string{"SUM", "MIN", "MAX", "COUNT"}, upper(args[1])):
			how = aggregate(upper(args[1]))
			args = args[2:]
		default:
			refuse(errSyntax)
		}
	}
	return how
}

func weightedUnion(c *call, operands []operand, how aggregate) []scored {
	var entries []scored
	index := map[string]int{}
	for _, o := range operands {
		for _, member := range c.gather(o.items.elements(o.items.len())...) {
			score, _ := how.weigh(o, member)
			if i, seen := index[member]; seen {
				entries[i].score = how.join(entries[i].score, zeroIfNaN(score))
			} else {
				index[member] = len(entries)
				entries = append(entries, scored{zeroIfNaN(score), member})
			}
		}
	}
	return entries
}

func weightedIntersection(c *call, operands []operand, how aggregate) []scored {
	entries := weightedUnion(c, operands[:1], how)
	for _, o := range operands[1:] {
		kept := entries[:0]
		for _, entry := range entries {
			c.gather(entry.member)
			if score, there := how.weigh(o, entry.member); there {
				kept = append(kept, scored{how.join(entry.score, score), entry.member})
			}
		}
		entries = kept
	}
	return entries
}
