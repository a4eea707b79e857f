package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// keysInFull is all that the keys hold, read from a copy so that the reading changes nothing.
func keysInFull(e *Engine) string {
	var out strings.Builder
	twin := e.Clone()
	for i := range twin.dbs {
		for k := range twin.dbs[i].keys.all() {
			header := *k
			header.next = [2]*key{}
			header.value = value{}
			fmt.Fprintln(&out, i, header, twin.Value(i, k.name, 100))
		}
	}
	return out.String()
}

// Each command's example runs with its first words aimed at a key of each type, so a new command is
// covered as soon as it has a row.
func TestNoCommandChangesSharedKeysUnnoticed(t *testing.T) {
	makers := []string{
		"SET k 1", "SET k 1 PX 1", "RPUSH k 3 1 2 5 4", "SADD k a b c d e", "ZADD k 1 a 2 b", "HSET k a 1 b 2",
		"HSETEX k PX 1 FIELDS 1 a 1",
	}
	for _, maker := range makers {
		full := newTrial(1)
		full.play(maker)
		full.play("DEBUG SET-ACTIVE-EXPIRE 0")
		full.play("skip 2000")
		for _, command := range Commands() {
			example := strings.Fields(command.Example)
			for at := 1; at < min(len(example), 4); at++ {
				words := slices.Clone(example)
				words[at] = "k"
				tr := full.twin()
				shared := tr.CloneSharingKeys()
				tr.Do(&tr.client, words)
				if tr.SharesKeysWith(shared) && keysInFull(tr.Engine) != keysInFull(full.Engine) {
					t.Errorf("after %s, %q changes a key and counts no edit", maker, words)
				}
			}
		}
	}
}
