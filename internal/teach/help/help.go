// Package help has the pages of help, and the hints and completion of the prompt.
package help

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Page is every page that goes by the words: "sort" is a command and a concept. With no words it
// is the overview, and it is nil if nothing goes by them.
func Page(words []string) []text.Block {
	if len(words) == 0 {
		return overview()
	}
	// A whole command may follow, as in "help SET k v", so the first words are tried alone too.
	for _, n := range []int{len(words), 2, 1} {
		first := words[:min(n, len(words))]
		if page := helpOn(strings.ReplaceAll(strings.ToLower(strings.Join(first, " ")), "：", ":")); page != nil {
			return page
		}
		if page := leftOut(first); page != nil {
			return page
		}
	}
	return nil
}

// helpOn takes a name in lower case.
func helpOn(name string) []text.Block {
	var blocks []text.Block
	add := func(page []text.Block) {
		if blocks != nil {
			blocks = append(blocks, blankRow)
		}
		blocks = append(blocks, page...)
	}
	var related []engine.Command
	for _, c := range redisCommands {
		if strings.EqualFold(c.Name, name) {
			add(commandPage(c))
		} else if family, _, ok := strings.Cut(c.Name, " "); ok && strings.EqualFold(family, name) || name == groupName(c) {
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
	}
	for _, policy := range engine.Policies() {
		if policy.String() == name {
			add(policyPage(policy))
		}
	}
	for _, topic := range helpTopics() {
		if topic.hasName(name) {
			add(topic.page())
		}
	}
	return blocks
}

// Names lists the first words that help takes, the concepts first.
func Names() []string {
	var names []string
	for _, topic := range helpTopics() {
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

// leftOut asks an empty engine whether the words name a part of Redis that it does not model.
func leftOut(words []string) []text.Block {
	var page []text.Block
	e := engine.New(0, 0)
	e.Listen(func(event engine.Event) {
		if missing, ok := event.(engine.NotModelled); ok && page == nil {
			message, name := text.HelpCommandLeftOut, strings.TrimSuffix(missing.Name, " HELP")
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
		helpTable([]helpRow{
			{"SET user:1 Tom EX 60", text.HelpTrySet},
			{":skip 61s", text.HelpTrySkip},
			{":why user:1", text.HelpTryWhy},
			{":lesson ttl", text.HelpTryLesson},
		}),
		text.Paragraph(styled.Strong, text.Flush, text.HelpMore),
		func(width int, lang text.Lang) []styled.Line {
			return helpTable([]helpRow{
				{"help EXPIRE", text.HelpOnCommand},
				{"help " + text.TopicCommands.In(lang), text.HelpOnCommands},
				{"help " + text.TopicColon.In(lang), text.HelpOnColon},
				{"help " + text.TopicTopics.In(lang), text.HelpOnTopics},
			})(width, lang)
		},
		text.Paragraph(styled.Dim, text.Flush, text.HelpKeysInBrief),
	}
}
