const Redis = require("ioredis");
const { RateLimiterRedis } = require("rate-limiter-flexible");

async function main() {
  const redis = new Redis(Number(process.argv[2]), "127.0.0.1");
  const limiter = new RateLimiterRedis({ storeClient: redis, points: 3, duration: 60 });
  const allowed = async () => {
    let count = 0;
    for (let i = 0; i < 5; i++) {
      await limiter.consume("ann").then(
        () => count++,
        (refusal) => {
          if (refusal instanceof Error) throw refusal;
        },
      );
    }
    return count;
  };
  const first = await allowed();
  await redis.call("KEYFALL.SKIP", "61s");
  console.log(`allowed ${first} of 5, a minute later ${await allowed()} of 5`);
  await redis.quit();
}

main();
