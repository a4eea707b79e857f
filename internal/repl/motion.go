package repl

import (
	"strings"

	"keyfall/internal/text"
)

// Motion is how the full-screen UI starts a picture.
type Motion int

// The kinds of motion.
const (
	MotionOn     Motion = iota // The picture plays.
	MotionPaused               // The picture waits at its first step.
	MotionOff                  // The picture shows its last step.
)

// MotionNames are the words for the kinds of motion, in their order.
var MotionNames = []string{"on", "paused", "off"}

var motionRemarks = [...]text.Message{MotionOn: text.MotionOn, MotionPaused: text.MotionPaused, MotionOff: text.MotionOff}

// ParseMotion takes one of MotionNames, in any letter case.
func ParseMotion(word string) (Motion, bool) {
	for motion, name := range MotionNames {
		if strings.EqualFold(word, name) {
			return Motion(motion), true
		}
	}
	return MotionOn, false
}

func init() { handle("motion", (*turn).setMotion) }

func (t *turn) setMotion(args []string) error {
	if len(args) > 0 {
		motion, ok := ParseMotion(args[0])
		if !ok {
			return errUsage
		}
		t.motion = motion
	}
	t.say(motionRemarks[t.motion])
	t.NeedsPanels = text.MotionNeedsScreen
	return nil
}
