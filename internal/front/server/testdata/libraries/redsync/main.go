package main

import (
	"fmt"
	"os"

	"github.com/go-redsync/redsync/v4"
	"github.com/go-redsync/redsync/v4/redis/goredis/v9"
	"github.com/redis/go-redis/v9"
)

func main() {
	locks := redsync.New(goredis.NewPool(redis.NewClient(&redis.Options{Addr: "127.0.0.1:" + os.Args[1]})))
	ann, bob := locks.NewMutex("job"), locks.NewMutex("job")
	first, second := ann.Lock() == nil, bob.TryLock() == nil
	extended, _ := ann.Extend()
	released, _ := ann.Unlock()
	fmt.Printf("first %v, second %v, extended %v, released %v, then %v\n", first, second, extended, released, bob.Lock() == nil)
}
