package engine_test

import (
	"fmt"
	"strings"
	"time"

	"keyfall/engine"
)

// A key dies when the engine's own clock passes its deadline.
func Example() {
	server := engine.New(1, time.Now().UnixMilli())
	var client engine.Client

	fmt.Println(server.Do(&client, []string{"SET", "session", "ann", "EX", "60"}))
	server.Advance(45_000)
	fmt.Println(server.Do(&client, []string{"TTL", "session"}))
	server.Advance(16_000)
	fmt.Println(server.Do(&client, []string{"GET", "session"}))
	// Output:
	// OK
	// 15
	// (nil)
}

// Events say why a key is gone. Here one is read after its deadline, and the other is left to
// periodic deletion.
func ExampleEngine_Listen() {
	server := engine.New(1, time.Now().UnixMilli())
	server.Listen(func(event engine.Event) {
		if removed, ok := event.(engine.Removed); ok {
			fmt.Println(removed.Key, removed.Cause)
		}
	})
	var client engine.Client
	server.Do(&client, strings.Fields("SET read 1 PX 1"))
	server.Do(&client, strings.Fields("SET forgotten 1 EX 5"))
	server.Advance(2)
	server.Do(&client, strings.Fields("GET read"))
	server.Advance(6_000)
	// Output:
	// read lazy
	// forgotten periodic
}

// Inspect shows a dead key that is still in memory, where GET would delete it.
func ExampleEngine_Inspect() {
	server := engine.New(1, time.Now().UnixMilli())
	var client engine.Client
	server.Do(&client, strings.Fields("DEBUG SET-ACTIVE-EXPIRE 0"))
	server.Do(&client, strings.Fields("SET token abc EX 1"))
	server.Advance(5_000)

	info, stored := server.Inspect(0, "token")
	fmt.Println(stored, server.Now()-info.Deadline, "ms past its deadline")
	// Output: true 4000 ms past its deadline
}

func ExampleReply_String() {
	server := engine.New(1, time.Now().UnixMilli())
	var client engine.Client
	for _, line := range []string{"RPUSH ids 2 1", "SET name:1 ann", "SORT ids GET # GET name:*", "SCAN 0 MATCH ids", "GET"} {
		fmt.Println(server.Do(&client, strings.Fields(line)))
	}
	// Output:
	// 2
	// OK
	// ["1" "ann" "2" (nil)]
	// ["0" ["ids"]]
	// (error) ERR wrong number of arguments for 'get' command
}

func ExampleReply_Err() {
	server := engine.New(1, time.Now().UnixMilli())
	var client engine.Client
	fmt.Println(server.Do(&client, strings.Fields("SET name ann")).Err())
	fmt.Println(server.Do(&client, strings.Fields("INCR name")).Err())
	// Output:
	// <nil>
	// ERR value is not an integer or out of range
}
