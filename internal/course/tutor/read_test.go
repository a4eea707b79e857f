package tutor

import "testing"

func TestALessonsLabLineIsVettedAndReadsNoFile(t *testing.T) {
	for rest, good := range map[string]bool{
		"policies --requests 9000000": true, "expiry --hz 1,500": true,
		"policies --trace keys.txt": false, "policies --trace=keys.txt": false, "lru --keys 0": false, `lru "`: false,
	} {
		if err := vetLab(":lab "+rest, rest); (err == nil) != good {
			t.Errorf("%s: %v", rest, err)
		}
	}
}
