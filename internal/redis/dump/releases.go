package dump

import "keyfall/engine"

// servers has each release that changed the layout, the oldest first. Each starts from the release
// that it followed, and says what it changed.
var servers = []server{redis6(), redis70(), redis72(), redis74(), redis82(), redis86(), valkey72(),
	valkey80(), valkey81(), valkey91()}

func redis6() server {
	return server{
		name:           "Redis",
		emptyBytes:     950_000,
		shrinking:      engine.ShrinksAfterEviction,
		sparse:         10,
		sharesIntegers: true,
		tableBytes:     96,
		streamBytes:    96,
		pendingBytes:   130,
	}
}

func redis70() server {
	s := redis6()
	s.since = version{7, 0}
	s.emptyBytes = 1_250_000
	s.tableBytes = 56
	s.roundsBlocks = true
	s.streamBytes = 136
	return s
}

func redis72() server {
	s := redis70()
	s.since = version{7, 2}
	s.setTable = bare
	s.packsLists = true
	return s
}

func redis74() server {
	s := redis72()
	s.since = version{7, 4}
	s.shrinking = engine.ShrinksIfRoom
	s.sparse = 8
	return s
}

func redis82() server {
	s := redis74()
	s.since = version{8, 2}
	s.naming = nameInObject
	s.keyTable = bare
	s.sharesIntegers = false
	s.pendingBytes = 295
	return s
}

func redis86() server {
	s := redis82()
	s.since = version{8, 6}
	s.roundsBlocks = false
	s.hashTable, s.joinsFields = bare, true
	s.zsetTable = bare
	s.joinsMembers = true
	s.streamBytes = 215
	s.emptyBytes = 1_050_000
	return s
}

func valkey72() server {
	s := redis72()
	s.name, s.since = "Valkey", version{}
	return s
}

func valkey80() server {
	s := valkey72()
	s.since = version{8, 0}
	s.naming = nameInNode
	s.shrinking = engine.ShrinksIfRoom
	s.sparse = 8
	return s
}

func valkey81() server {
	s := valkey80()
	s.since = version{8, 1}
	s.naming = nameInObject
	s.keyTable = bucketed
	s.shrinking = engine.ShrinksAtOnce
	s.sharesIntegers = false
	s.tableBytes, s.setTable = 80, bucketed
	s.hashTable = bucketed
	s.joinsFields = true
	s.zsetTable = bucketed
	return s
}

func valkey91() server {
	s := valkey81()
	s.since = version{9, 1}
	s.naming = nameInSlimObject
	s.tableBytes, s.joinsMembers = 96, true
	return s
}
