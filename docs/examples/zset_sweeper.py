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


def sweep_batch(pipe):
    # A batch is small, so that a long backlog does not block other clients.
    due = pipe.zrangebyscore("deadlines", "-inf", time.time(), start=0, num=100)
    pipe.multi()
    if due:
        pipe.delete(*due).zrem("deadlines", *due)
    return due


def sweep():
    """Takes batch after batch until nothing is due. One batch a run could fall behind."""
    swept = []
    # WATCH makes the EXEC fail, and the batch run again, if a writer renews a key after it was read.
    while due := r.transaction(sweep_batch, "deadlines", value_from_callable=True):
        swept += due
    return swept


put("order:1", "unpaid", 0.2)
put("order:2", "unpaid", 0.2)
put("order:2", "paid", 3600)

time.sleep(0.25)
print("swept:", sweep())
print("left:", r.zrange("deadlines", 0, -1))
