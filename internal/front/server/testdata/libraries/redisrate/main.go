package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/go-redis/redis_rate/v10"
	"github.com/redis/go-redis/v9"
)

func main() {
	ctx, client := context.Background(), redis.NewClient(&redis.Options{Addr: "127.0.0.1:" + os.Args[1]})
	limiter := redis_rate.NewLimiter(client)
	burst := func() (allowed int, retry time.Duration) {
		for range 8 {
			result, err := limiter.Allow(ctx, "ann", redis_rate.PerMinute(5))
			if err != nil {
				log.Fatal(err)
			}
			allowed, retry = allowed+result.Allowed, result.RetryAfter
		}
		return allowed, retry.Round(time.Second)
	}
	first, retry := burst()
	client.Do(ctx, "KEYFALL.SKIP", "61s")
	later, _ := burst()
	fmt.Printf("allowed %d of 8, retry after %v, a minute later %d of 8\n", first, retry, later)
}
