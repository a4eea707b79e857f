package findings

import (
	"slices"
	"strings"

	"keyfall/internal/redis/evidence"
	"keyfall/internal/text"
)

func (r *Report) found(id string) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.ID == id })
}

// remarks explain what looks like trouble and is none, and say what the input cannot tell.
func (r *Report) remarks() (remarks []text.Text) {
	s := r.server
	say := func(holds bool, words text.Text) {
		if holds {
			remarks = append(remarks, words)
		}
	}
	const alarming = 1.5
	highRatio := s.number("mem_fragmentation_ratio") >= alarming && !r.found("fragmentation")
	ratio := text.Plain(s.now["mem_fragmentation_ratio"].Text)
	isSmall := s.rss() > s.used() && s.outside() < 16*mb
	say(highRatio && isSmall && r.Findings == nil, text.ReportRatio.With(ratio, text.Bytes(max(s.rss()-s.used(), 0))))
	say(s.has("mem_fragmentation_ratio") && !s.has("used_memory"), text.ReportRatioAlone.With(ratio))

	hits, _ := s.hitRatio()
	say(s.number("evicted_keys") > 0 && evicting(s).answer == isNothing, text.ReportCache.With(percent(100*hits, 100)))
	say(sentence(r.past) != nil, text.Sentences(text.ReportPast, sentence(r.past)))
	say(s.citeGrowth().words != nil && !r.found("no-limit"), sentence([]figure{s.citeGrowth(), s.citeTimeToLimit()}))
	say(s.recalled != nil, text.ReportRecalled)
	say(s.recalled == nil && s.before != nil && !s.has("run_id"), text.ReportPaired)
	say(s.wasReset(), text.ReportReset)
	say(s.has("os") && r.Findings != nil, text.ReportHosted)
	say(r.found("evicting") && s.has("evicted_keys") && len(s.allInfos()) == 1, text.ReportTotals)
	say(slices.ContainsFunc(r.servers, func(other *server) bool { return !sameRun(s.now, other.now) }), text.ReportServers.With(text.N(len(r.servers))))
	say(s.isReplica(), text.ReportReplica)

	peak := s.number("used_memory_peak")
	say(r.Findings == nil && peak > 3*s.used() && peak > 64*mb && s.has("used_memory"), text.ReportPeak.With(text.Bytes(peak)))
	uptime := s.number("uptime_in_seconds")
	say(r.Findings == nil && s.has("uptime_in_seconds") && uptime < hour, text.ReportYoung.With(text.Span(1000*uptime)))

	say(len(s.Settings) > 0 && !s.MoreThanSettings() && s.Dump == nil, text.ReportTry.With(s.configSet()))
	say(s.flushes != nil && s.Dump == nil, text.ReportMonitor)
	return remarks
}

// otherTroubles are real, and are of things that keyfall does not teach.
func (r *Report) otherTroubles() (troubles []text.Text) {
	s := r.server
	if s.saw(evidence.DiskFailed) && !s.saw(evidence.Intruder) {
		troubles = append(troubles, text.ReportDisk.With(text.Plain(s.Signs[evidence.DiskFailed].Phrase)))
	}
	if s.savesFail() && !s.saw(evidence.DiskFailed) && !s.saw(evidence.Intruder) && !r.found("fork") {
		troubles = append(troubles, text.ReportSavesFail)
	}
	if s.saw(evidence.ProbeFailed) {
		troubles = append(troubles, text.ReportProbe)
	}
	if s.isReplica() && s.fullness() > 1.1 {
		troubles = append(troubles, text.ReportReplicaOver.With(percent(s.fullness(), 1)))
	}
	if s.takesLargeShare(s.number("mem_cluster_links")) {
		troubles = append(troubles, text.ReportClusterLinks.With(text.Bytes(s.number("mem_cluster_links"))))
	}
	if s.tracksManyKeys() {
		troubles = append(troubles, text.ReportTracking.With(whole(s.number("tracking_total_keys"))))
	}
	if s.saw(evidence.SortInCluster) {
		troubles = append(troubles, text.ReportCluster)
	}
	if s.saw(evidence.KilledOther) && !r.found("killed-by-machine") {
		troubles = append(troubles, text.ReportOtherKill)
	}
	return troubles
}

// citeTimeToLimit stretches the growth between two INFOs, which need not go on.
func (s *server) citeTimeToLimit() figure {
	by, _ := s.rise("used_memory")
	room := s.limit() - s.used()
	seconds := min(s.seconds()*room/max(by, 1), 1e9)
	return only(room > 0 && s.seconds() >= 1, newFigure(text.FigureReaches.With(text.Span(1000*seconds))))
}

// configSet is the command that gives keyfall the user's settings.
func (s *server) configSet() text.Text {
	words := []string{"CONFIG", "SET"}
	for _, setting := range fieldsOf(s.Settings, "") {
		words = append(words, setting.Name, setting.Text)
	}
	return text.Command(words...)
}

// notKnown names the causes that the missing sections of INFO would settle. It is nil if there are none.
func (r *Report) notKnown() text.Text {
	var names, sections []text.Text
	for _, row := range r.unknown {
		section := text.Plain("INFO " + row.section)
		if r.server.hasSection(row.section) { // This server's version lacks the field.
			continue
		}
		names = append(names, row.name)
		if !slices.Contains(sections, text.Text(section)) {
			sections = append(sections, section)
		}
	}
	if names == nil {
		return nil
	}
	return text.NotKnown.With(text.List(names...), text.List(sections...))
}

// hasSection goes by fields that every version has in a section.
func (s *server) hasSection(section string) bool {
	marks := map[string]string{
		"memory": "used_memory used_memory_rss mem_allocator",
		"stats":  "evicted_keys expired_keys keyspace_hits",
	}
	return marks[section] != "" && s.has(strings.Fields(marks[section])...)
}
