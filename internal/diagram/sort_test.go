package diagram

import "testing"

func TestSort(t *testing.T) {
	const five = "RPUSH list b c e d a; MSET s:a 1 s:b 5 s:c -2; "
	checkExamples(t, func(s *recording) Diagram { return OfSort(*s.sorted) }, []example{
		{"by-and-get", true, five + "SORT list BY s:* GET # GET s:*"},
		{"limit-and-store", true, five + "SORT list BY s:* DESC LIMIT 1 2 GET s:* STORE out"},
		{"plain", false, "RPUSH n 10 2 33; SORT n"},
		{"alpha", false, five + "SORT list BY s:* ALPHA"},
		{"text-tie", false, "RPUSH n 2 10 1; SORT n BY w:*"},
		{"skipped", false, five + "SORT list BY nosort DESC"},
		{"forced", false, "SADD tags b c a; SORT tags BY nosort STORE out"},
		{"outcomes", false, "DEBUG SET-ACTIVE-EXPIRE 0; RPUSH ids 甲 b c d; HSET u:甲 age 30; HSET u:b name x; SET u:c 1; " +
			"HSET u:d age 9; EXPIRE u:d 1; +2s; SORT ids BY u:*->age"},
		{"fault", false, five + "SET s:e abc; SORT list BY s:*"},
		{"fault-in-element", false, five + "SORT list"},
		{"long-command", false, five + "SORT list BY s:* DESC LIMIT 0 50 GET # GET s:* GET other:* STORE out"},
		{"empty", false, "SORT ids STORE out"},
		{"big", false, "500x RPUSH ids {i}; 500x SET w:{i} -{i}; SORT ids BY w:* LIMIT 0 30 GET w:*"},
	})
}
