// Package help has the pages of help, and the hints and completion of the prompt. All three are
// made from the tables of Redis commands and colon commands.
//
// For the pages, start at Page in this file; the concepts are rows in topics.go. For Hint and
// Complete, start at place.go: both cut the line into a partialLine, and follow its whole words to a
// place, which says what may come next.
package help

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Page is every page that goes by the words: "sort" is a command and a concept. With no words, the
// page is the overview. The result is nil if nothing goes by the words.
func Page(words []string) []text.Block {
	if len(words) == 0 {
		return overview()
	}
	// A whole command may follow, as in "help SET k v", so the first words are tried alone too.
	for _, n := range []int{len(words), 2, 1} {
		first := words[:min(n, len(words))]
		name := strings.ReplaceAll(strings.ToLower(strings.Join(first, " ")), "：", ":")
		if page := pagesNamed(name); page != nil {
			return page
		}
		if page := notModelledPage(first); page != nil {
			return page
		}
	}
	return nil
}

// pagesNamed joins all the pages that have a name, which is given in lower case.
func pagesNamed(name string) []text.Block {
	var blocks []text.Block
	add := func(page []text.Block) {
		if blocks != nil {
			blocks = append(blocks, text.BlankRow)
		}
		blocks = append(blocks, page...)
	}
	var related []engine.Command
	for _, c := range redisCommands {
		family, _, isSubcommand := strings.Cut(c.Name, " ")
		switch {
		case strings.EqualFold(c.Name, name):
			add(commandPage(c))
		case isSubcommand && strings.EqualFold(family, name), name == groupName(c):
			related = append(related, c)
		}
	}
	if related != nil {
		add(commandList(related))
	}
	if c, ok := colon.Find(strings.TrimPrefix(name, ":")); ok {
		add(colonPage(c))
	}
	if slices.Contains(engine.Settings(), name) {
		add(settingPage(name))
	} else if page := fieldPage(name); page != nil {
		add(page)
	}
	for _, policy := range engine.Policies() {
		if policy.String() == name {
			add(policyPage(policy))
		}
	}
	for _, topic := range allTopics() {
		if topic.hasName(name) {
			add(topic.page())
		}
	}
	return blocks
}

// Names lists the first words that help takes, the concepts first.
func Names() []string { return append(mainNames(), fieldNames()...) }

// mainNames is Names without the many fields of INFO.
func mainNames() []string {
	var names []string
	for _, topic := range allTopics() {
		names = append(names, topic.name.In(text.English), topic.name.In(text.Chinese))
	}
	names = slices.Concat(names, engine.Settings(), policyNames(), colon.Names(), commandNames)
	for _, c := range redisCommands {
		names = append(names, groupName(c))
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		name = strings.ToLower(name)
		again := seen[name]
		seen[name] = true
		return again
	})
}

// notModelledPage asks an empty engine whether the words name a part of Redis that the engine
// does not model. The page says so, and is nil for any other words.
func notModelledPage(words []string) []text.Block {
	var page []text.Block
	e := engine.New(0, 0)
	e.Listen(func(event engine.Event) {
		if missing, ok := event.(engine.NotModelled); ok && page == nil {
			name := strings.TrimSuffix(missing.Name, " HELP")
			message := text.HelpCommandLeftOut
			if missing.What == engine.NamedSetting {
				message = text.HelpSettingLeftOut
			}
			page = []text.Block{text.Paragraph(styled.Normal, text.Flush, message.With(text.Plain(name)))}
		}
	})
	if len(words) == 1 {
		e.Do(new(engine.Client), []string{words[0], "HELP"})
		e.Do(new(engine.Client), []string{"CONFIG", "SET", words[0], ""})
	} else if len(words) == 2 {
		e.Do(new(engine.Client), words)
	}
	return page
}

func overview() []text.Block {
	return []text.Block{
		text.Paragraph(styled.Normal, text.Flush, text.HelpWelcome),
		table([]tableRow{
			{"SET user:1 Tom EX 60", text.HelpTrySet},
			{":skip 61s", text.HelpTrySkip},
			{":why user:1", text.HelpTryWhy},
			{":lesson ttl", text.HelpTryLesson},
		}),
		text.Paragraph(styled.Strong, text.Flush, text.HelpMore),
		func(width int, lang text.Lang) []styled.Line {
			return table([]tableRow{
				{"help EXPIRE", text.HelpOnCommand},
				{"help " + text.TopicCommands.In(lang), text.HelpOnCommands},
				{"help " + text.TopicColon.In(lang), text.HelpOnColon},
				{"help " + text.TopicTopics.In(lang), text.HelpOnTopics},
			})(width, lang)
		},
		text.Paragraph(styled.Dim, text.Flush, text.HelpKeysInBrief),
	}
}
