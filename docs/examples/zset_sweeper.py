"""Expires keys from application code, with their deadlines in a sorted set.

    keyfall --listen 6380
    python3 zset_sweeper.py [PORT]
"""

import sys
import time

import redis

port = int(sys.argv[1]) if len(sys.argv) > 1 else 6380
r = redis.Redis(port=port, client_name="sweeper", decode_responses=True)


def put(key, value, seconds):
    # One transaction, so that no key is ever stored without its deadline.
    r.pipeline().set(key, value).zadd("deadlines", {key: time.time() + seconds}).execute()


def sweep(pipe):
    due = pipe.zrangebyscore("deadlines", "-inf", time.time(), start=0, num=100)
    pipe.multi()
    if due:
        pipe.delete(*due).zrem("deadlines", *due)
    return due


put("order:1", "unpaid", 0.2)
put("order:2", "unpaid", 0.2)
put("order:2", "paid", 3600)

swept = []
while not swept:
    time.sleep(0.25)
    # WATCH makes the EXEC fail, and sweep run again, if a writer renews a key after it was read.
    swept = r.transaction(sweep, "deadlines", value_from_callable=True)

print("swept:", swept)
print("left:", r.zrange("deadlines", 0, -1))
