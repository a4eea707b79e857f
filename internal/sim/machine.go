package sim

import (
	"fmt"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

// Machine is the step that sets the bytes that the process may hold. 0 takes the limit away.
type Machine int64

func (m Machine) check(w *World) error {
	needed := int64(engine.ProgramBytes)
	if !w.Engine.Down() {
		memory := w.Engine.Memory()
		needed += memory.Used() + memory.Holes
	}
	switch {
	case m == 0 || int64(m) > needed:
		return nil
	case m <= engine.ProgramBytes:
		return text.MachineUnderProgram.With(text.Bytes(m), text.Bytes(engine.ProgramBytes))
	}
	return text.MachineUnderProcess.With(text.Bytes(m), text.Bytes(needed))
}

func (m Machine) run(w *World, _ work.Meter) Outcome {
	w.noteOnChart(m.savedLine())
	w.MemoryInPlay = true
	w.recentKills = 0
	w.Engine.SetMachine(int64(m))
	if w.Engine.Down() {
		w.startServer()
	}
	return Outcome{steps: []Step{m}}
}

func (m Machine) savedLine() string {
	switch {
	case m == 0:
		return ":machine off"
	case m%(1<<20) == 0:
		return fmt.Sprintf(":machine %dmb", m>>20)
	}
	return fmt.Sprintf(":machine %d", m)
}

func init() { parseWith("machine", parseMachine) }

// kubernetesUnits lets a pod's limit be typed as it stands.
var kubernetesUnits = strings.NewReplacer("Ki", "kb", "Mi", "mb", "Gi", "gb")

func parseMachine(args []string, _ error) (Step, error) {
	if strings.EqualFold(args[0], "off") {
		return Machine(0), nil
	}
	bytes, ok := flagvalue.Memory(kubernetesUnits.Replace(args[0]))
	if !ok || bytes == 0 || bytes > maxMachine {
		return nil, text.BadMachine.With(text.Key(args[0]), text.Bytes(maxMachine))
	}
	return Machine(bytes), nil
}

// restartIfKilled does what Kubernetes or systemd would. They too give up on a server that is killed
// again and again, which here would load all of its keys each time.
func (w *World) restartIfKilled() {
	if !w.killed {
		return
	}
	w.killed = false
	w.recentKills++
	w.noteOnChart("OOMKilled")
	if w.recentKills < MaxKills {
		w.startServer()
	} else {
		w.reconnect()
	}
}

// Overhead is the step that sets the memory that is neither data nor modelled, in bytes.
type Overhead int64

func (o Overhead) savedLine() string { return fmt.Sprintf(":overhead %d", o) }

func (o Overhead) run(w *World, _ work.Meter) Outcome {
	w.noteOnChart(o.savedLine())
	w.Engine.SetOverhead(int64(o))
	return Outcome{steps: []Step{o}}
}

func init() { parseWith("overhead", parseOverhead) }

func parseOverhead(args []string, _ error) (Step, error) {
	word := args[0]
	bytes, ok := flagvalue.Memory(word)
	if !ok || bytes > maxOverhead {
		return nil, text.BadOverhead.With(text.Key(word), text.Bytes(maxOverhead))
	}
	return Overhead(bytes), nil
}
