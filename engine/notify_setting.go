package engine

import (
	"slices"
	"strings"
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
	usualClasses   = classes("g$lshzxetda") // A
	subkeyChannels = classes("STIV")
)

func (c eventClass) String() string {
	text := ""
	if c&usualClasses == usualClasses {
		text, c = "A", c&^(usualClasses|classes("noc")) // Redis sends those three, and does not show them
	}
	for _, letter := range []byte(classLetters) {
		if c&class(letter) != 0 {
			text += string(letter)
		}
	}
	return text
}

func setNotify(c *Config, text string) string {
	if strings.Trim(text, "A"+classLetters) != "" {
		return "Invalid event class character. Use 'Ag$lshzxeKEtmdnocaSTIV'."
	}
	if c.notify = classes(text); strings.Contains(text, "A") {
		c.notify |= usualClasses
	}
	return ""
}

// spotEventsOff reports a subscription to notifications that the setting does not send.
func (c *call) spotEventsOff(channel string) {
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
		c.emit(func() Event { return EventsOff{channel, (on | channels | wanted).String()} })
	}
}

// classOfEvent is the usual classes for a name that it does not know, such as a pattern.
func classOfEvent(name string) eventClass {
	events := []keyEvent{
		keyCreated, keyMissed, keyOverwritten, keyRetyped, keyExpired, keyEvicted, keyDeleted,
		keyTimed, keyPersisted, {"hexpired", class('h')},
	}
	for _, c := range commands {
		events = append(events, c.event)
	}
	if at := slices.IndexFunc(events, func(e keyEvent) bool { return e.name == name && e.class != 0 }); at >= 0 {
		return events[at].class
	}
	return usualClasses
}
