package engine

// The most that a Cycle keeps of its rounds, and of the keys beyond the cursor.
const (
	maxReportedRounds = 16
	maxReportedAhead  = 100
)

// Cycle tells what one tick of the periodic cycle did in one database. It is reported if it
// deleted a key, or was the last tick of an Advance.
type Cycle struct {
	At        int64
	DB        int
	Hz        int
	Tolerated int // the percentage of dead keys at which a round is the last
	Keys      int // the keys that had a TTL beforehand
	DeadKeys  int // the dead keys among Keys
	Buckets   int
	From, To  int     // the buckets behind the cursor, before and after
	Rounds    []Round // the first few rounds, and the last
	Ahead     []bool  // whether each of the next keys beyond the cursor is dead
	Stop      Stop
	Left      int // the Left of a TTLTable, afterwards

	TotalRounds, TotalSeen, TotalDeleted int
}

// Round is one round of a cycle.
type Round struct {
	Number  int // The first round is 1.
	Keys    []SeenKey
	Deleted int

	From, To float64 // the places that the round walked, as in a TTLTable
}

// SeenKey is a key that a round looked at.
type SeenKey struct {
	Key  string
	Dead bool

	Deadline, TTLSetAt int64
}

// Stop is why a cycle ran no further round.
type Stop string

// The reasons to stop.
const (
	notStopped Stop = ""
	FewDead    Stop = "few-dead"
	EndOfTable Stop = "end-of-table"
	OutOfTime  Stop = "out-of-time"
)

// beginCycle returns nil if the cycle will not be reported, and the other functions here then
// do nothing.
func (e *Engine) beginCycle(db *database, always bool) *Cycle {
	if e.listener == nil || !always && !e.willDelete(db) {
		return nil
	}
	return &Cycle{
		At:        e.now,
		DB:        db.number,
		Hz:        e.config.Hz,
		Tolerated: e.config.toleratedDead(),
		Keys:      db.volatile.len,
		DeadKeys:  db.countDead(e.now + 1),
		Buckets:   len(db.volatile.buckets),
		From:      db.volatile.position(db.cursor),
	}
}

// willDelete looks at the keys that the next cycle will meet first. A skip may run many
// cycles that find nothing, and reporting those would be most of its cost.
func (e *Engine) willDelete(db *database) bool {
	if db.firstDeadline(e.now+1) > e.now {
		return false
	}
	if db.lap != nil {
		e.readRoundAhead(db)
	}
	for cursor := db.cursor; ; { // The walk ends with the first round that sees any key.
		e.expiry.seen, cursor = e.walk(db, cursor, e.expiry.seen)
		if cursor == 0 || len(e.expiry.seen) > 0 {
			break
		}
	}
	for _, k := range e.expiry.seen {
		if e.now >= k.deadline {
			return true
		}
	}
	return false
}

func (e *Engine) reportRound(db *database, report *Cycle, seen []*key, dead int) {
	if report == nil {
		return
	}
	from := float64(report.From) / float64(report.Buckets)
	to := db.volatile.place(db.cursor)
	if report.TotalRounds > 0 {
		from = report.Rounds[len(report.Rounds)-1].To
	}
	if db.cursor == 0 {
		to = 1
	}
	report.TotalRounds++
	report.TotalSeen += len(seen)
	report.TotalDeleted += dead
	if len(report.Rounds) < maxReportedRounds {
		report.Rounds = append(report.Rounds, Round{Keys: make([]SeenKey, 0, len(seen))})
	}
	round := &report.Rounds[len(report.Rounds)-1]
	*round = Round{Number: report.TotalRounds, Keys: round.Keys[:0], Deleted: dead, From: from, To: to}
	for _, k := range seen {
		round.Keys = append(round.Keys, SeenKey{
			Key:      k.name,
			Dead:     e.now >= k.deadline,
			Deadline: k.deadline,
			TTLSetAt: k.ttlSetAt,
		})
	}
}

func (e *Engine) endCycle(db *database, report *Cycle, stop Stop) {
	if report == nil {
		return
	}
	report.Stop = stop
	report.To = report.Buckets
	report.Left = db.holes.left
	if stop != EndOfTable {
		// Deleting may have shrunk the table since From was taken.
		report.To = db.volatile.position(db.cursor) * (report.Buckets / len(db.volatile.buckets))
		report.Ahead = e.deadAhead(db)
	}
	e.listener(*report)
}

// deadAhead says of each key in the next few rounds whether it is dead.
func (e *Engine) deadAhead(db *database) []bool {
	dead := make([]bool, 0, maxReportedAhead+2*e.config.roundKeys())
	for cursor := db.cursor; cursor != 0 && len(dead) < maxReportedAhead; {
		if living, after, known := db.lap.livingRound(cursor, e.now); known {
			dead = append(dead, make([]bool, living)...)
			cursor = after
			continue
		}
		e.expiry.seen, cursor = e.walk(db, cursor, e.expiry.seen)
		for _, k := range e.expiry.seen {
			dead = append(dead, e.now >= k.deadline)
		}
	}
	return dead
}
