package prompt

import "testing"

func TestASearchLeadsIntoTheWalk(t *testing.T) {
	var r Recall
	r.SetLines([]string{"SET 键 1", "TTL a", "GET 键", "GET 键", "PING"})
	s := r.Search("half typed")
	for _, step := range []struct {
		key    func()
		found  string
		failed bool
	}{
		{func() { s.Extend("et 键") }, "GET 键", false},
		{s.Older, "SET 键 1", false},
		{s.Older, "SET 键 1", true},
		{s.Newer, "GET 键", false},
		{func() { s.Extend("无") }, "GET 键", true},
		{s.Backspace, "GET 键", false},
		{s.Older, "SET 键 1", false},
	} {
		step.key()
		if s.Found() != step.found || s.Failed != step.failed {
			t.Fatalf("%q finds %q, failed %v; want %q, %v", s.Query, s.Found(), s.Failed, step.found, step.failed)
		}
	}
	s.Accept()
	if got := r.Walk(-1, s.Found()); got != "TTL a" {
		t.Errorf("Down gives %q", got)
	}
	if got := r.Walk(-10, "TTL a"); got != "half typed" {
		t.Errorf("the walk ends at %q", got)
	}
}
