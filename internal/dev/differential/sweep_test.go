package differential

import (
	"regexp"
	"slices"
	"strconv"

	"keyfall/engine"
)

// stock makes one key of each type. They are named as the generator names them.
var stock = scenarioOf("SELECT 0;FLUSHALL;SET s1 10;RPUSH l1 1 2 3 a;SADD t1 1 2 a;" +
	"HSET h1 a 1 b 2 c x;ZADD z1 1 a 2 b 3 1").steps

var keyName = regexp.MustCompile(`^([slthz])[123]$`)

func runsOnStock(command []string) bool {
	e := engine.New(1, 1_767_225_600_000)
	client := &engine.Client{}
	for _, step := range stock {
		e.Do(client, step[0])
	}
	return e.Do(client, command).Type != engine.ErrorReply
}

// sweeps returns a scenario for each place in the command, and for the place after its last word.
// It puts a key of each type there, and then each of the odd words.
func (g *generator) sweeps() []scenario {
	name := words(g.command.Name)
	var args []string
	for try := 0; try < 20 || args == nil && try < 200; try++ { // The longest form has the most options.
		other := g.arguments()
		for i, word := range other {
			other[i] = keyName.ReplaceAllString(word, "${1}1")
		}
		if len(other) > len(args) && len(other) <= 10 && runsOnStock(slices.Concat(name, other)) {
			args = other
		}
	}
	var scenarios []scenario
	for at := range len(args) + 1 {
		s := scenario{protocol: 2 + g.IntN(2), policy: "volatile-lfu"}
		for i, word := range slices.Concat(words("s1 l1 t1 h1 z1"), wildWords) {
			if i < 5 || g.command.Writes && i%16 == 5 {
				s.steps = append(s.steps, stock...)
			}
			s.steps = append(s.steps, s.settle(slices.Concat(name, args[:at], []string{word}, args[min(at+1, len(args)):])))
		}
		scenarios = append(scenarios, s)
	}
	bare := scenario{protocol: 2, policy: "noeviction"}
	bare.steps = []step{bare.settle(name)}
	return append(scenarios, bare)
}

// onDeadFields runs the command once in each database, on hashes whose fields are dead: the only
// one, all of several, or some.
func (g *generator) onDeadFields() scenario {
	s := scenarioOf("HSET h3 b 2;HSETEX h1 PX 3 FIELDS 1 a 1;HSETEX h2 PX 3 FIELDS 2 a 1 b 2;HSETEX h3 PX 3 FIELDS 1 a 1;" +
		"EXPIREAT h1 4102444800;EXPIREAT h2 4102444800;EXPIREAT h3 4102444800")
	commands := []step{nil}
	for db := 1; db < engine.Databases; db++ {
		command := append(words(g.command.Name), g.arguments()...)
		s.steps = append(s.steps, step{{"COPY", command[1], command[1], "DB", strconv.Itoa(db)}})
		commands = append(commands, step{{"SELECT", strconv.Itoa(db)}}, s.settle(command))
	}
	s.steps = append(s.steps, commands...)
	return s
}
