package engine

// The kinds are part of `run --json`, so they never change.

// Kind implements Event.
func (Created) Kind() string { return "created" }

// Kind implements Event.
func (Replaced) Kind() string { return "replaced" }

// Kind implements Event.
func (Changed) Kind() string { return "changed" }

// Kind implements Event.
func (TTLChanged) Kind() string { return "ttl-changed" }

// Kind implements Event.
func (Removed) Kind() string { return "removed" }

// Kind implements Event.
func (Flushed) Kind() string { return "flushed" }

// Kind implements Event.
func (TimeGiven) Kind() string { return "time-given" }

// Kind implements Event.
func (Declined) Kind() string { return "declined" }

// Kind implements Event.
func (Missed) Kind() string { return "missed" }

// Kind implements Event.
func (Touched) Kind() string { return "touched" }

// Kind implements Event.
func (CounterDrawn) Kind() string { return "counter-drawn" }

// Kind implements Event.
func (FieldTTLChanged) Kind() string { return "field-ttl-changed" }

// Kind implements Event.
func (FieldRemoved) Kind() string { return "field-removed" }

// Kind implements Event.
func (FieldGivenToExpire) Kind() string { return "field-given-to-expire" }

// Kind implements Event.
func (Counted) Kind() string { return "counted" }

// Kind implements Event.
func (Scanned) Kind() string { return "scanned" }

// Kind implements Event.
func (OutOfMemory) Kind() string { return "out-of-memory" }

// Kind implements Event.
func (Overshot) Kind() string { return "overshot" }

// Kind implements Event.
func (SettingChanged) Kind() string { return "setting-changed" }

// Kind implements Event.
func (Unknown) Kind() string { return "unknown" }

// Kind implements Event.
func (NotModelled) Kind() string { return "not-modelled" }

// Kind implements Event.
func (LimitReached) Kind() string { return "limit-reached" }

// Kind implements Event.
func (Cycle) Kind() string { return "cycle" }

// Kind implements Event.
func (Sorted) Kind() string { return "sorted" }

// Kind implements Event.
func (BadTime) Kind() string { return "bad-time" }

// Kind implements Event.
func (Unsortable) Kind() string { return "unsortable" }

// Kind implements Event.
func (PolicySwitched) Kind() string { return "policy-switched" }

// Kind implements Event.
func (SettingAsCommand) Kind() string { return "setting-as-command" }

// Kind implements Event.
func (ScriptCalled) Kind() string { return "script-called" }

// Kind implements Event.
func (Push) Kind() string { return "push" }

// Kind implements Event.
func (Blocked) Kind() string { return "blocked" }

// Kind implements Event.
func (EventsOff) Kind() string { return "events-off" }

// Kind implements Event.
func (Hidden) Kind() string { return "hidden" }

// Kind implements Event.
func (Reverted) Kind() string { return "reverted" }

// Kind implements Event.
func (Saved) Kind() string { return "saved" }

// Kind implements Event.
func (Restarted) Kind() string { return "restarted" }

// Kind implements Event.
func (FailedOver) Kind() string { return "failed-over" }

// Kind implements Event.
func (TimeRefused) Kind() string { return "time-refused" }

// Kind implements Event.
func (ExpireSubscribed) Kind() string { return "expire-subscribed" }

// Kind implements Event.
func (Disconnected) Kind() string { return "disconnected" }

// Kind implements Event.
func (Killed) Kind() string { return "killed" }
