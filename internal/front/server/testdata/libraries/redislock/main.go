package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/bsm/redislock"
	"github.com/redis/go-redis/v9"
)

func main() {
	ctx, client := context.Background(), redis.NewClient(&redis.Options{Addr: "127.0.0.1:" + os.Args[1]})
	locks := redislock.New(client)
	ann, err := locks.Obtain(ctx, "job", time.Second, nil)
	if err != nil {
		log.Fatal(err)
	}
	_, second := locks.Obtain(ctx, "job", time.Second, nil)
	if err := ann.Refresh(ctx, time.Minute, nil); err != nil {
		log.Fatal(err)
	}
	ttl, _ := ann.TTL(ctx)
	client.Do(ctx, "KEYFALL.SKIP", ttl.String())
	_, later := locks.Obtain(ctx, "job", time.Second, nil)
	fmt.Printf("second %v, ttl %v, after expiry %v, late release %v\n",
		!errors.Is(second, redislock.ErrNotObtained), ttl, later == nil, !errors.Is(ann.Release(ctx), redislock.ErrLockNotHeld))
}
