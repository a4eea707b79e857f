package repl

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// help shows every page that goes by the name: "sort" is a command and a concept.
func (t *turn) help(args []string) error {
	if len(args) == 0 {
		t.Answer = overview()
		return nil
	}
	// A whole command may follow, as in "help SET k v", so the first words are tried alone too.
	for _, n := range []int{len(args), 2, 1} {
		name := strings.Join(args[:min(n, len(args))], " ")
		if t.Answer = helpOn(strings.ReplaceAll(strings.ToLower(name), "：", ":")); t.Answer != nil {
			return nil
		}
		if t.Answer = leftOut(args[:min(n, len(args))]); t.Answer != nil {
			return nil
		}
	}
	name := strings.Join(args, " ")
	if note, near := explain.Misspelt(name, helpNames()); near {
		t.Notes = append(t.Notes, note)
	}
	return text.HelpNoTopic.With(text.Key(name))
}

// helpOn takes a name in lower case.
func helpOn(name string) []Block {
	var blocks []Block
	add := func(page []Block) {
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
	if c, ok := findColon(strings.TrimPrefix(name, ":")); ok {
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
		if topic.goesBy(name) {
			add(topic.page())
		}
	}
	return blocks
}

// helpNames lists the first words that help takes, the concepts first.
func helpNames() []string {
	var names []string
	for _, topic := range helpTopics() {
		names = append(names, topic.name.In(text.English), topic.name.In(text.Chinese))
	}
	names = slices.Concat(names, engine.Settings(), policyNames(), colonNames(), commandNames)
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
func leftOut(words []string) []Block {
	var page []Block
	e := engine.New(0, 0)
	e.Listen(func(event engine.Event) {
		if missing, ok := event.(engine.NotModelled); ok && page == nil {
			message, name := text.HelpCommandLeftOut, strings.TrimSuffix(missing.Name, " HELP")
			if missing.What == engine.NamedSetting {
				message = text.HelpSettingLeftOut
			}
			page = []Block{paragraph(styled.Normal, flush, message.With(text.Plain(name)))}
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

func overview() []Block {
	return []Block{
		paragraph(styled.Normal, flush, text.HelpWelcome),
		helpTable([]helpRow{
			{"SET user:1 Tom EX 60", text.HelpTrySet},
			{":skip 61s", text.HelpTrySkip},
			{":why user:1", text.HelpTryWhy},
			{":lesson ttl", text.HelpTryLesson},
		}),
		paragraph(styled.Strong, flush, text.HelpMore),
		func(width int, lang text.Lang) []styled.Line {
			return helpTable([]helpRow{
				{"help EXPIRE", text.HelpOnCommand},
				{"help " + text.TopicCommands.In(lang), text.HelpOnCommands},
				{"help " + text.TopicColon.In(lang), text.HelpOnColon},
				{"help " + text.TopicTopics.In(lang), text.HelpOnTopics},
			})(width, lang)
		},
		paragraph(styled.Dim, flush, text.HelpKeysInBrief),
	}
}
