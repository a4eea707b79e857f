package flagvalue

import (
	"strconv"
	"strings"

	"keyfall/internal/text"
)

// Step reads the number of a step of a lesson, a talk or a demo, from 1. The word "end" stands for the last.
func Step(word string, steps int) (number int, isEnd bool, err error) {
	if strings.EqualFold(word, "end") {
		return steps, true, nil
	}
	number, err = strconv.Atoi(word)
	if err != nil || number < 1 || number > steps {
		return 0, false, text.NoSuchStep.With(text.Key(word), text.N(steps))
	}
	return number, false, nil
}
