package explain_test

// sortNoteCases are the notes on SORT.
var sortNoteCases = []noteCase{
	{
		id:      "sort-needs-alpha",
		says:    "b is not one",
		traps:   []string{letters + "SORT l", letters + "SET w:a heavy; SORT_RO l BY w:*"},
		correct: []string{letters + "SORT l ALPHA", letters + "SORT l BY w:*"},
	},
	{
		id:   "sort-missing-weight",
		says: "1 of 2 had no weight (there is no w:a)",
		traps: []string{
			letters + "DEL w:a; SORT l BY w:*",
			letters + "SORT l BY w:*->f ALPHA",
			cycleOff + letters + "EXPIRE w:a 1; :skip 2; SORT l BY w:*",
		},
		correct: []string{letters + "SORT l BY w:* GET none:*", letters + "SORT l BY nosort"},
	},
	{
		id:      "sort-no-star",
		says:    "GET w:a has no star",
		traps:   []string{letters + "SORT l ALPHA GET w:a", letters + "SORT l BY weight"},
		correct: []string{letters + "SORT l BY NOSORT GET # GET w:*"},
	},
	{
		id:      "sort-star-in-field",
		says:    "In h->*",
		traps:   []string{letters + "SORT l ALPHA GET h->*", letters + "SORT l BY h:*->*"},
		correct: []string{letters + "SORT l ALPHA GET h:*->name"},
	},
	{
		id:      "sort-several-by",
		says:    "Only the last BY counts: w:*",
		traps:   []string{letters + "SORT l BY x:* BY w:*", letters + "SORT l BY nosort BY w:*"},
		correct: []string{letters + "SORT l BY w:* GET w:* GET #"},
	},
	{
		id:   "sort-text-tie",
		says: "10 comes before 2",
		traps: []string{
			"RPUSH n 2 10; MSET w:2 1 w:10 1; SORT n BY w:*",
			"RPUSH n 2 10; MSET w:2 1 w:10 1; SORT n BY w:* DESC",
		},
		correct: []string{
			"RPUSH n 2 1; MSET w:2 1 w:1 1; SORT n BY w:*",
			"RPUSH n 2 10; MSET w:2 2 w:10 1; SORT n BY w:*",
			"RPUSH n 2 10 2; SORT n",
		},
	},
	{
		id:      "sort-ignores-scores",
		says:    "members of z",
		traps:   []string{"ZADD z 1 20 2 10; SORT z"},
		correct: []string{"ZADD z 1 20 2 10; SORT z BY nosort", "SADD z 1; SORT z"},
	},
	{
		id:      "sort-wrong-type",
		says:    "h is a hash",
		traps:   []string{"HSET h a 1; SORT h", "SET k v; SORT_RO k ALPHA"},
		correct: []string{"SORT none", "SET k v; LLEN k"},
	},
	{
		id:   "sort-empty-window",
		says: "LIMIT 1 -1",
		traps: []string{
			letters + "SORT l ALPHA LIMIT 1 0",
			letters + "SORT l ALPHA LIMIT 0 0 STORE out",
		},
		correct: []string{
			letters + "SORT l ALPHA LIMIT 0 -1",
			letters + "SORT l ALPHA LIMIT 10 10",
		},
	},
	{
		id:   "sort-locale",
		says: "so Bob comes before alice",
		traps: []string{
			"RPUSH l alice Bob; SORT l ALPHA",
			"RPUSH l a A; SORT l ALPHA DESC",
			"RPUSH l école zoo; SORT l ALPHA",
			"RPUSH l a-c ab; SORT l ALPHA",
			letters + "MSET w:a alice w:b Bob; SORT l BY w:* ALPHA",
		},
		correct: []string{
			"RPUSH l alice Bob; SORT l ALPHA STORE out",
			"RPUSH l Bob Alice Alice; SORT l ALPHA DESC",
			"RPUSH l user:1 user:10 user:2; SORT l ALPHA",
			"RPUSH l 张三 李四 tom; SORT l ALPHA",
			"RPUSH l alice Bob; SORT l BY nosort ALPHA",
			"RPUSH l a B; MSET w:a x w:B y; SORT l BY w:* ALPHA",
		},
	},
}
