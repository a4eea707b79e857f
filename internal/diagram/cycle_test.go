package diagram

import "testing"

func TestCycle(t *testing.T) {
	checkExamples(t, func(s *recording) Diagram { return OfCycle(start, *s.cycle) }, []example{
		{"rounds", true, "100x SET long:{i} x EX 600; 25x SET short:{i} x EX 1; +1s"},
		{"one-key", false, "SET code 1234 EX 5; +5s"},
		{"quiet", false, "50x SET long:{i} x EX 600; +100ms"},
		{"out-of-time", false, "CONFIG SET hz 500; 2000x SET k:{i} x PX 100; +100ms"},
	})
}
