package engine

import (
	"maps"
	"slices"
	"strings"

	"keyfall/engine/internal/lua"
)

const scriptKeys = " numkeys [key [key ...]] [arg [arg ...]]"

var scriptCommands = []row{
	{
		name: "EVAL", arity: -3, flags: writes | noScript | runsScript, handler: eval,
		syntax:  "script" + scriptKeys,
		summary: "Runs a Lua script. Nothing else runs meanwhile, and time stands still.",
		example: `EVAL "return redis.call('GET', KEYS[1])" 1 user:1`,
	},
	{
		name: "EVALSHA", arity: -3, flags: writes | noScript | runsScript, handler: evalSHA,
		syntax:  "sha1" + scriptKeys,
		summary: "Runs a script that the server has seen before, by its SHA-1.",
		example: "EVALSHA e0e1f9fabfc9d4800c877a703b823ac0578ff8db 0",
	},
	{
		name: "EVAL_RO", arity: -3, flags: noScript | runsScript, handler: eval,
		syntax:  "script" + scriptKeys,
		summary: "EVAL for a script that may not write.",
		example: `EVAL_RO "return redis.call('TTL', KEYS[1])" 1 user:1`,
	},
	{
		name: "EVALSHA_RO", arity: -3, flags: noScript | runsScript, handler: evalSHA,
		syntax:  "sha1" + scriptKeys,
		summary: "EVALSHA for a script that may not write.",
		example: "EVALSHA_RO e0e1f9fabfc9d4800c877a703b823ac0578ff8db 0",
	},
	{
		name: "SCRIPT LOAD", arity: 3, flags: noScript, handler: scriptLoad,
		syntax:  "script",
		summary: "Keeps a script for EVALSHA, and gives its SHA-1.",
		example: `SCRIPT LOAD "return 1"`,
	},
	{
		name: "SCRIPT EXISTS", arity: -3, flags: noScript, handler: scriptExists,
		syntax:  "sha1 [sha1 ...]",
		summary: "Says which of these scripts the server has.",
		example: "SCRIPT EXISTS e0e1f9fabfc9d4800c877a703b823ac0578ff8db",
	},
	{
		name: "SCRIPT FLUSH", arity: -2, flags: noScript, handler: scriptFlush,
		syntax:  "[ASYNC|SYNC]",
		summary: "Forgets all scripts.",
		example: "SCRIPT FLUSH",
	},
}

// evalScripts is how many Redis keeps of the scripts that only EVAL has brought.
const evalScripts = 500

// scriptCache holds the Lua scripts that the server has compiled.
type scriptCache struct {
	bySHA       map[string]*luaScript
	fromEval    []string // the SHA-1 of each script that only EVAL has brought, the longest unused first
	bytes       int
	randomState uint64 // the state of math.random
}

// A luaScript is a compiled script with its flags. It never changes, so a clone of the engine can
// share it.
type luaScript struct {
	*lua.Script
	bytes int

	declared           bool // The first line starts with #!, and may give the two flags below.
	noWrites, allowOOM bool
}

func (s scriptCache) clone() scriptCache {
	s.bySHA = maps.Clone(s.bySHA)
	s.fromEval = slices.Clone(s.fromEval)
	return s
}

func (s *scriptCache) find(sha string) *luaScript {
	if n := len(s.fromEval); n > 0 && s.fromEval[n-1] != sha && s.unlist(sha) {
		s.fromEval = append(s.fromEval, sha)
	}
	return s.bySHA[sha]
}

func (s *scriptCache) unlist(sha string) (listed bool) {
	at := slices.Index(s.fromEval, sha)
	if at >= 0 {
		s.fromEval = slices.Delete(s.fromEval, at, at+1)
	}
	return at >= 0
}

func (c *call) loadScript(source string, byEval bool) *luaScript {
	cache := &c.scripts
	sha := lua.SHA(source)
	if known := cache.find(sha); known != nil {
		return known
	}
	c.checkLimit("bytes in a script", int64(len(source)), lua.MaxSource)
	c.checkLimit("scripts", int64(len(cache.bySHA)+1), maxScripts)
	c.checkLimit("bytes of scripts", int64(cache.bytes+len(source)), maxScriptBytes)
	c.work.Steps += lua.CompileSteps(source)
	s := readShebang(source)
	var err error
	s.Script, err = lua.Compile(source)
	if err != nil {
		refuse("ERR Error compiling script (new function): " + quoted(err.Error(), 1000))
	}
	if cache.bySHA == nil {
		cache.bySHA = map[string]*luaScript{}
	}
	cache.bySHA[sha] = s
	cache.bytes += s.bytes
	if byEval {
		cache.fromEval = append(cache.fromEval, sha)
	}
	if len(cache.fromEval) > evalScripts {
		oldest := cache.fromEval[0]
		cache.unlist(oldest)
		cache.bytes -= cache.bySHA[oldest].bytes
		delete(cache.bySHA, oldest)
	}
	return s
}

var shebangFlags = []string{"no-writes", "allow-oom", "allow-stale", "no-cluster", "allow-cross-slot-keys"}

func readShebang(source string) *luaScript {
	s := &luaScript{bytes: len(source), declared: strings.HasPrefix(source, "#!")}
	if !s.declared {
		return s
	}
	line, _, ended := strings.Cut(source, "\n")
	words := strings.Fields(line)
	if !ended {
		refuse("ERR Invalid script shebang")
	}
	if words[0] != "#!lua" {
		refuse("ERR Unexpected engine in script shebang: " + words[0])
	}
	for _, option := range words[1:] {
		flags, ok := strings.CutPrefix(option, "flags=")
		if !ok {
			refuse("ERR Unknown lua shebang option: " + option)
		}
		for flag := range strings.SplitSeq(flags, ",") {
			if flags != "" && !slices.Contains(shebangFlags, flag) {
				refuse("ERR Unexpected flag in script shebang: " + flag)
			}
			s.noWrites = s.noWrites || flag == "no-writes"
			s.allowOOM = s.allowOOM || flag == "allow-oom"
		}
	}
	return s
}

// scriptArguments splits the words after numkeys into KEYS and ARGV.
func (c *call) scriptArguments() (keys, args []string) {
	count := mustInt(c.args[2])
	rest := c.args[3:]
	if count > int64(len(rest)) {
		refuse("ERR Number of keys can't be greater than number of args")
	}
	if count < 0 {
		refuse("ERR Number of keys can't be negative")
	}
	return rest[:count], rest[count:]
}

func eval(c *call) Reply {
	keys, args := c.scriptArguments()
	return c.runScript(c.loadScript(c.args[1], true), keys, args)
}

func evalSHA(c *call) Reply {
	const errNoScript, shaDigits = "NOSCRIPT No matching script. Please use EVAL.", 40
	if len(c.args[1]) != shaDigits {
		refuse(errNoScript)
	}
	keys, args := c.scriptArguments()
	s := c.scripts.find(lower(c.args[1]))
	if s == nil {
		refuse(errNoScript)
	}
	return c.runScript(s, keys, args)
}

func scriptLoad(c *call) Reply { return Bulk(c.loadScript(c.args[2], false).SHA) }

func scriptExists(c *call) Reply {
	return answers(c.args[2:], func(sha string) Reply { return boolean(c.scripts.bySHA[lower(sha)] != nil) })
}

func scriptFlush(c *call) Reply {
	if mode := c.args[2:]; len(mode) > 1 || len(mode) == 1 && upper(mode[0]) != "SYNC" && upper(mode[0]) != "ASYNC" {
		refuse("ERR SCRIPT FLUSH only support SYNC|ASYNC option")
	}
	c.scripts = scriptCache{randomState: c.scripts.randomState}
	return okReply
}
