package inspect

import (
	"slices"

	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/redis/glob"
	"keyfall/internal/text"
)

// A patternCheck sees every name, to find the patterns of the flags that fit none. The answer for such a pattern
// would seem to say that all is well.
type patternCheck struct {
	unmet      []string
	keep, ttls snapshot.Patterns
	expiring   *string // a key that fits both --keep and --ttl, or nil
}

func newPatternCheck(o Options) *patternCheck {
	return &patternCheck{unmet: slices.Concat(o.keep, o.ttls.patterns(), o.groups), keep: o.keep, ttls: o.ttls.patterns()}
}

// isOpen says that another name may still change the warnings.
func (c *patternCheck) isOpen() bool {
	return len(c.unmet) > 0 || c.expiring == nil && c.keep != nil && c.ttls != nil
}

func (c *patternCheck) see(name string) {
	c.unmet = slices.DeleteFunc(c.unmet, func(pattern string) bool { return glob.Match(pattern, name) })
	if c.expiring == nil && c.keep.Match(name) && c.ttls.Match(name) {
		c.expiring = new(name)
	}
}

func (c *patternCheck) warnings() (warnings []text.Text) {
	for _, pattern := range c.unmet {
		warnings = append(warnings, text.PatternFitsNoKey.With(text.Key(pattern)))
	}
	if c.expiring != nil {
		warnings = append(warnings, text.KeptKeysExpire.With(text.Key(*c.expiring)))
	}
	return warnings
}
