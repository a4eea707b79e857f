package findings

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"keyfall/internal/redis/evidence"
	"keyfall/internal/redis/info"
	"keyfall/internal/text"
)

// The tests of the process on its machine.

// worthCuring says that so much memory outside used_memory is worth a cure. The ratio alone says nothing.
func (s *server) worthCuring(bytes float64) bool {
	return bytes >= 16*mb && bytes >= s.used()/2 || bytes >= 256*mb && bytes >= s.used()*2/5 || bytes >= 2*gb && bytes >= s.used()/4
}

func fragmentation(s *server) verdict {
	const muchUnreturned = 64 * mb
	holes := s.holes()
	measured := s.has("allocator_frag_bytes")
	figures := []figure{s.citeSize("used_memory_rss"), s.citeSize("used_memory"), s.citeSize("allocator_frag_bytes")}
	if !s.has("used_memory_rss") {
		figures[0] = s.cite("mem_fragmentation_ratio")
	}
	if s.number("used_memory_peak") > 1.3*s.used() {
		figures = append(figures, s.citeSize("used_memory_peak"))
	}
	if s.has("mem_allocator") && !strings.HasPrefix(s.now["mem_allocator"].Text, "jemalloc") {
		figures = append(figures, s.cite("mem_allocator"), newFigure(text.FigureNoJe))
	}
	switch {
	case s.rss() == 0:
		return unknown
	case s.worthCuring(holes):
		return sureIf(measured, specific, figures...).withShare(holes, holes+s.used())
	case s.outside() >= muchUnreturned && s.worthCuring(s.outside()):
		return suspect(general, figures...).withWords(text.FindingEmptyPages)
	}
	return ruledOut
}

// swapping allows for a backlog that has been allocated, and not yet written.
func swapping(s *server) verdict {
	const mostlyIn, least = 0.9, 32 * mb
	touched := s.used() - max(s.number(s.backlogField())-s.number("repl_backlog_histlen"), 0)
	switch {
	case s.rss() == 0:
		return unknown
	case s.rss() >= mostlyIn*touched || touched-s.rss() < least:
		return ruledOut
	}
	return suspect(effect, s.citeShare("used_memory_rss", "used_memory"), s.cite("mem_fragmentation_ratio"))
}

func killedByMachine(s *server) verdict {
	limits := []figure{s.citeContainer(), s.citeSize("maxmemory")}
	for _, sign := range []evidence.Sign{evidence.KilledForMemory, evidence.AllocationFailed, evidence.KilledUnnamed} {
		if s.saw(sign) {
			return sureIf(sign != evidence.KilledUnnamed, worstEffect, append([]figure{s.citeSign(sign)}, limits...)...)
		}
	}
	if s.saw(evidence.KilledBySignal) && !s.saw(evidence.ProbeFailed) {
		return suspect(effect, append([]figure{s.citeSign(evidence.KilledBySignal)}, limits...)...)
	}
	return nothing
}

func (s *server) savesFail() bool {
	return s.saw(evidence.SavesFail) || s.now["rdb_last_bgsave_status"].Text == "err"
}

// fork blames a failed save on memory only if the server is large for its machine.
func fork(s *server) verdict {
	copied := max(s.number("rdb_last_cow_size"), s.number("aof_last_cow_size"), float64(s.Signs[evidence.CopiedPages].Bytes))
	noRoom := s.machine() > 0 && s.rss()+copied > s.machine()*0.9
	switch {
	case s.saw(evidence.ForkFailed):
		return sure(cause, s.citeSign(evidence.ForkFailed), s.citeShare("used_memory", "total_system_memory"))
	case s.saw(evidence.DiskFailed), s.saw(evidence.Intruder):
		return nothing
	case s.savesFail() && s.used() > cmp.Or(s.machine(), 2*gb)/3:
		return suspect(effect, s.citeSign(evidence.SavesFail), s.cite("rdb_last_bgsave_status"), s.citeShare("used_memory", "total_system_memory"))
	case copied >= 64*mb && copied >= s.used()/4 && (killedByMachine(s).isFinding() || noRoom):
		return suspect(effect, s.citeSign(evidence.CopiedPages), s.citeShare("rdb_last_cow_size", "used_memory"), s.citeSize("total_system_memory"))
	}
	return nothing
}

func restarted(s *server) verdict {
	v := signsOfRestart(s)
	if s.number("aof_enabled") == 1 {
		return v.withWords(text.FindingRestartedWithAOF)
	}
	return v
}

// signsOfRestart does not go by a short uptime alone, since every server has once been started.
func signsOfRestart(s *server) verdict {
	young := s.has("uptime_in_seconds") && s.number("uptime_in_seconds") < day
	switch {
	case s.saw(evidence.Crashed), s.saw(evidence.StartedEmpty):
		return sure(effect,
			only(s.saw(evidence.Crashed), newFigure(text.FigureCrashed, numberField("starts without a shutdown", s.Signs[evidence.Crashed].Lines))),
			only(s.saw(evidence.StartedEmpty), newFigure(text.FigureEmpty, numberField("starts without data", s.Signs[evidence.StartedEmpty].Lines))))
	case s.saw(evidence.Loading) && !s.isReplica(): // A replica loads at each full copy.
		return suspect(general, s.citeSign(evidence.Loading))
	case slices.ContainsFunc(s.Infos(), s.isEarlierLife):
		return suspect(effect, newFigure(text.FigureNewRun, s.now["run_id"]), s.cite("uptime_in_seconds"))
	case young && s.complainsOf("restarted"):
		return suspect(background, s.cite("uptime_in_seconds"))
	case !s.has("uptime_in_seconds"):
		return unknown
	case young:
		return nothing
	}
	return ruledOut
}

// isEarlierLife says that another INFO has this server's port and role, and was taken before this run began.
func (s *server) isEarlierLife(other info.Info) bool {
	same := func(name string) bool { return other[name].Text == s.now[name].Text }
	if !other.Has("run_id", "uptime_in_seconds") || !s.has("run_id", "uptime_in_seconds") || same("run_id") {
		return false
	}
	return same("tcp_port") && same("role") && endedFirst(s.lastOfRun(other), s.now)
}

// lastOfRun is the latest INFO with the same run_id as one that was brought.
func (s *server) lastOfRun(one info.Info) info.Info {
	isOfOtherRun := func(i info.Info) bool { return i["run_id"].Text != one["run_id"].Text }
	run := slices.DeleteFunc(slices.Clone(s.Infos()), isOfOtherRun)
	return slices.MaxFunc(run, compareMoments)
}

// endedFirst says that one INFO's run began before another's, and was not seen running beside it.
// Before Redis 6.2 an INFO has no date, and only a fall of the uptime can tell.
func endedFirst(earlier, later info.Info) bool {
	const doubt = 1.1 // Redis dates its start in whole seconds, by a clock that lags a little.
	if !earlier.Has("server_time_usec") || !later.Has("server_time_usec") {
		return earlier["uptime_in_seconds"].Number > later["uptime_in_seconds"].Number
	}
	return began(earlier) < began(later) && clock(earlier) < began(later)+doubt
}

// began is the second in which the run of a dated INFO began.
func began(i info.Info) float64 { return math.Floor(clock(i)) - i["uptime_in_seconds"].Number }
