package explain

import (
	"keyfall/engine"
	"keyfall/internal/text"
)

// loaded says what a restart read from the disk.
func (r *Report) loaded(e engine.Restarted) text.Text {
	switch e.From {
	case "rdb":
		return text.LoadedSnapshot.With(text.N(e.Keys), r.clock(e.SavedAt))
	case "aof":
		return text.LoadedLog.With(text.N(e.Keys))
	}
	return text.LoadedNothing
}

// Replacement says what came back in a restart or a failover, what was lost, and what died meanwhile.
func (r *Report) Replacement() (remarks []text.Text) {
	say := func(when bool, remark text.Text) {
		if when {
			remarks = append(remarks, remark)
		}
	}
	var lost, reverted []string
	losses := func(done engine.Replacement) {
		say(done.Lost > 0, text.KeysLost.With(text.N(done.Lost), text.Keys(lost, done.Lost)))
		say(done.Reverted > 0, text.KeysReverted.With(text.N(done.Reverted), text.Keys(reverted, done.Reverted)))
		say(done.Lost+done.Reverted == 0, text.NothingLost)
	}
	kills := 0
	for _, event := range r.Events {
		if killed, ok := event.(engine.Killed); ok {
			kills++
			say(kills == 1 || killed.Loading, r.killedRemark(killed))
		}
		if kills > 1 { // The later restarts would be told in the same words.
			continue
		}
		switch e := event.(type) {
		case engine.Removed:
			if e.Cause == engine.LostInRestart || e.Cause == engine.LostInFailover {
				lost = append(lost, e.Key)
			}
		case engine.Reverted:
			reverted = append(reverted, e.Key)
		case engine.FailedOver:
			say(true, text.FailedOver.With(text.N(e.Keys)))
			losses(e.Replacement)
		case engine.Restarted:
			started := pick(e.AfterKill, text.StartedAgain, text.Crashed).With(r.clock(r.engine.Now()))
			say(true, text.Sentences(started, r.loaded(e)))
			say(e.Dropped > 0, text.LoadedDropped.With(text.N(e.Dropped)))
			say(e.Dead > 0, text.LoadedDead.With(text.N(e.Dead)))
			losses(e.Replacement)
			say(e.IgnoredLog, text.LogIgnored)
			say(e.Settings != nil, text.SettingsLost.With(text.Keys(e.Settings, len(e.Settings))))
			say(e.Scripts > 0, text.ScriptsLost)
		}
	}
	say(kills > 1, text.KilledAgain.With(text.N(kills-1)))
	say(kills > 0 && r.engine.Down(), text.StaysDown)
	return remarks
}
