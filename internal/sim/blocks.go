package sim

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/secret"
	"keyfall/internal/sim/thread"
)

// The senders of blocks that are no client of their own. The clients of :as are all the prompt, since
// the learner types their commands one after another.
var (
	thePrompt  = thread.Sender{Name: "prompt", Typed: true}
	theServer  = thread.Sender{Name: "server"}
	theTraffic = thread.Sender{Name: "traffic", Paced: true}
)

func senderOf(c *client) thread.Sender {
	if strings.HasPrefix(c.Name, RealClient) {
		return thread.Sender{Name: c.Name}
	}
	return thePrompt
}

// hearBlock takes a block from the engine.
func (w *World) hearBlock(block engine.Block) {
	from := w.blockSender
	if block.Task == engine.CycleTask || block.Task == engine.SnapshotTask {
		from = theServer
	}
	block.Words = secret.Hide(block.Words)
	w.Thread.Add(from, block, w.Engine.Now(), w.TrafficRate())
}

// hearShortBlocks has even the shortest block reported, for as long as on is set. The learner can
// then see what the very latest command cost.
func (w *World) hearShortBlocks(on bool) {
	shortest := thread.Noticeable
	if on {
		shortest = 0
	}
	w.Engine.SetShortestBlock(shortest)
}

// TrafficRate is how many requests a second the application sends, or 0 if it is not running.
func (w *World) TrafficRate() int {
	if !w.TrafficRuns() {
		return 0
	}
	return w.Traffic.Rate
}

// Wait implements traffic.Server.
func (s *trafficServer) Wait() engine.Cost {
	w := s.world
	return w.Thread.Wait(w.Engine.Now(), w.TrafficRate())
}

// spent is the cost of all that the server has done. A world that is still to be Reset has no server.
func (w *World) spent() engine.Cost {
	if w.Engine == nil {
		return 0
	}
	return w.Engine.Spent()
}
