package engine

import (
	"slices"
	"strings"

	"keyfall/internal/redis/glob"
)

const notifySetting = "notify-keyspace-events"

// An eventClass has a bit for each letter of the setting.
type eventClass uint32

// classLetters are in the order in which CONFIG GET gives them.
const classLetters = "g$lshzxetdanocKEmSTIV"

func class(letter byte) eventClass {
	return eventClass(1<<(strings.IndexByte(classLetters, letter)+1)) >> 1
}

func classes(letters string) (all eventClass) {
	for i := range len(letters) {
		all |= class(letters[i])
	}
	return all
}

var (
	usualClasses   = classes("g$lshzxetda") // what the letter A stands for
	subkeyChannels = classes("STIV")
)

func (c eventClass) String() string {
	text := ""
	if c&usualClasses == usualClasses {
		text = "A"
		c = c &^ (usualClasses | classes("noc")) // Redis sends n, o and c, but does not show them beside A.
	}
	for _, letter := range []byte(classLetters) {
		if c&class(letter) != 0 {
			text += string(letter)
		}
	}
	return text
}

// typed is a value for CONFIG SET. Unlike String, it has the classes that CONFIG GET leaves out.
func (c eventClass) typed() string {
	if c&usualClasses == usualClasses {
		return "A" + (c &^ usualClasses).String()
	}
	return c.String()
}

func setNotify(c *Config, text string) string {
	if strings.Trim(text, "A"+classLetters) != "" {
		return "Invalid event class character. Use 'Ag$lshzxeKEtmdnocaSTIV'."
	}
	c.notify = classes(text)
	if strings.Contains(text, "A") {
		c.notify |= usualClasses
	}
	return ""
}

// spotEventsOff reports a subscription to notifications that the setting does not send.
func (c *call) spotEventsOff(channel string) {
	if needs := c.settingFor(channel); needs != "" {
		c.emit(func() Event { return EventsOff{channel, needs} })
	}
}

// longestPattern keeps the search for a note cheap. No channel of an event is nearly so long.
const longestPattern = 64

// spotExpireChannel reports the first name that asks for expire, unless the client hears expired too.
func (c *call) spotExpireChannel(names []string) {
	at := slices.IndexFunc(names, isExpireChannel)
	if at < 0 {
		return
	}
	expired := names[at] + "d"
	covers := func(name string) bool {
		return name == expired || len(name) <= longestPattern && glob.Match(name, expired)
	}
	if !slices.ContainsFunc(slices.Concat(names, c.client.channels, c.client.patterns), covers) {
		c.emit(func() Event {
			return ExpireSubscribed{
				Channel: names[at],
				Expired: expired,
				Needs:   c.settingFor(expired),
			}
		})
	}
}

func isExpireChannel(name string) bool {
	_, event, _ := strings.Cut(name, ":")
	return len(name) <= longestPattern && strings.HasPrefix(name, "__keyevent@") && (event == "expire" || event == "hexpire")
}

// settingFor is the present setting with what a channel lacks added, or empty if it lacks nothing.
func (c *call) settingFor(channel string) string {
	kind, rest, _ := strings.Cut(channel, "@")
	_, event, _ := strings.Cut(rest, ":")
	channels := map[string]eventClass{"__keyspace": class('K'), "__keyevent": class('E')}[kind]
	if strings.HasPrefix(kind, "__key*") {
		channels = classes("KE")
	}
	wanted := usualClasses
	if kind == "__keyevent" {
		wanted = classOfEvent(event)
	}
	if on := c.config.notify; channels != 0 && (on&channels == 0 || on&wanted == 0) {
		return (on | channels | wanted).typed()
	}
	return ""
}

// classOfEvent is the usual classes for a name that it does not know, such as a pattern.
func classOfEvent(name string) eventClass {
	events := []keyEvent{
		keyCreated, keyMissed, keyOverwritten, keyRetyped, keyExpired, keyEvicted, keyDeleted,
		keyTimed, keyPersisted, hashEvent("hexpired"),
	}
	for _, c := range commands {
		events = append(events, c.event)
	}
	if at := slices.IndexFunc(events, func(e keyEvent) bool { return e.name == name && e.class != 0 }); at >= 0 {
		return events[at].class
	}
	return usualClasses
}
