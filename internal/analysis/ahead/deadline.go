package ahead

// Keys that are written with EXPIREAT, to end at midnight or with the hour, do not go as evenly as they come.

func (t *Trend) longestLife() int64 {
	if len(t.stored) == 0 {
		return 0
	}
	return t.stored[len(t.stored)-1].left
}

// sharedDeadline is the time left until most of what was added dies, if that is within one second, or else 0.
func (t *Trend) sharedDeadline() int64 {
	const second, most = 1000, 0.8
	all := 0.0
	for _, l := range t.added {
		all += max(l.bytes, 0)
	}
	within, from := 0.0, 0
	for _, l := range t.added {
		within += max(l.bytes, 0)
		for ; t.added[from].left < l.left-second; from++ {
			within -= max(t.added[from].bytes, 0)
		}
		if within > most*all {
			return l.left
		}
	}
	return 0
}

// dieTogether has the keys pile up until they are due. They then pile up for one whole period, and the trend
// stays at that peak, which is the memory that they need.
func (t *Trend) dieTogether(due, now int64, rate float64) {
	t.Due = t.seen + due
	t.DueKeys = int((t.end.timed() + rate*float64(due)) * t.keysPerByte)
	t.added = nil
	t.inUse = 0
	t.inflow = []inflow{{rate: rate, time: due, until: due}, {rate: rate, time: periodOf(now+due, t.Due), from: due}}
}

// periodOf guesses how often a deadline comes, given the longest that a key was seen to wait for it.
func periodOf(deadline, longest int64) int64 {
	const minute, day = Hour / 60, 24 * Hour
	if (deadline+minute/2)%day < minute {
		return max(longest, day)
	}
	for _, period := range []int64{minute, Hour, day} {
		if longest <= period {
			return period
		}
	}
	return longest
}
