package help

import (
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
)

// These are for the tests that need a session, which cannot be in this package.

const MaxOfferedKeys = maxOfferedKeys

func AllExamples() [][]string {
	var examples [][]string
	for _, c := range redisCommands {
		examples = append(examples, commandExample(c))
	}
	for _, topic := range allTopics() {
		examples = append(examples, topic.example)
	}
	for _, c := range colon.All() {
		if c.Page != nil {
			examples = append(examples, c.Page.Example)
		}
	}
	for name, s := range settingHelp {
		examples = append(examples, []string{"CONFIG SET " + name + " " + s.value})
	}
	return examples
}

func ProductionExamples() map[text.Message][]string {
	examples := map[text.Message][]string{}
	for _, topic := range productionTopics() {
		examples[topic.name] = topic.example
	}
	return examples
}
