package engine

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"keyfall/internal/redis/glob"
)

func configGet(c *call) Reply {
	reply := Reply{Type: MapReply}
	var given []string
	give := func(s *setting, name string) {
		if !slices.Contains(given, s.name) {
			given = append(given, s.name)
			reply.Items = append(reply.Items, Bulk(name), Bulk(s.get(&c.config)))
		}
	}
	for _, arg := range c.args[2:] {
		if strings.ContainsAny(arg, "*?[") {
			for _, s := range c.matchSettings(lower(arg)) {
				give(s, s.name)
			}
		} else if s := c.findSetting(arg); s != nil {
			give(s, arg)
		}
	}
	return reply
}

// matchSettings refuses a pattern that fits only settings that are left out, since an empty
// reply would say that Redis has none.
func (c *call) matchSettings(pattern string) []*setting {
	c.checkPattern(pattern)
	fits := func(name string) bool { return glob.Match(pattern, name) }
	matched := slices.DeleteFunc(slices.Clone(settings), func(s *setting) bool { return !fits(s.name) })
	if len(matched) == 0 {
		if at := slices.IndexFunc(realSettings, fits); at >= 0 {
			c.notModelled(NamedSetting, realSettings[at])
		}
	}
	return matched
}

// findSetting returns nil for a name that Redis does not know either.
func (c *call) findSetting(arg string) *setting {
	name := lower(arg)
	if at := slices.IndexFunc(settings, func(s *setting) bool { return s.name == name }); at >= 0 {
		return settings[at]
	}
	if isListed(realSettings, name) {
		c.notModelled(NamedSetting, name)
	}
	c.emit(func() Event { return Unknown{NamedSetting, arg} })
	return nil
}

// configSet checks all the names, then all the values, and only then changes anything.
func configSet(c *call) Reply {
	if len(c.args)%2 != 0 {
		refuse(errSyntax)
	}
	var chosen []*setting
	for pair := range slices.Chunk(c.args[2:], 2) {
		s := c.findSetting(pair[0])
		if s == nil {
			refuse(fmt.Sprintf("ERR Unknown option or number of arguments for CONFIG SET - '%s'", quoted(pair[0], math.MaxInt)))
		}
		if slices.Contains(chosen, s) {
			refuseSetting(pair[0], "duplicate parameter")
		}
		chosen = append(chosen, s)
	}
	old, next := c.config, c.config
	for i, s := range chosen {
		text := c.args[3+2*i]
		if problem := s.set(&next, text); problem != "" {
			if s.name == policySetting {
				c.emit(func() Event { return Unknown{NamedPolicy, text} })
			}
			refuseSetting(s.name, problem)
		}
	}
	if next.notify&subkeyChannels != 0 {
		c.notModelled(NamedOption, notifySetting+" "+(next.notify&subkeyChannels).String())
	}
	c.config = next
	c.measureBacklog()
	if next.appendOnly && !old.appendOnly {
		c.rewriteLog()
	}
	for _, s := range chosen {
		c.emit(func() Event { return SettingChanged{Name: s.name, Old: s.get(&old), New: s.get(&next)} })
	}
	c.reportSwitch(old.Policy)
	return okReply
}

func refuseSetting(name, problem string) {
	refuse(fmt.Sprintf("ERR CONFIG SET failed (possibly related to argument '%s') - %s", name, problem))
}
