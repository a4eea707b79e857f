package diagram

import "testing"

func TestLazy(t *testing.T) {
	checkExamples(t, (*recording).lazy, []example{
		{"one", true, "DEBUG SET-ACTIVE-EXPIRE 0; SET user:1 x EX 5; +9s; GET user:1"},
		{"several", false, "DEBUG SET-ACTIVE-EXPIRE 0; 3x SET k:{i} x EX 5; +9s; MGET k:1 k:2 k:3"},
	})
}
