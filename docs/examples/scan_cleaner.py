"""Frees the memory of dead keys sooner, by walking the keyspace with SCAN.

    keyfall --listen 6380
    python3 scan_cleaner.py [PORT]

To clean again and again, rest between calls of clean(), never between its pages. Redis's
periodic cycle cannot get past a cleaner, so one that is too slow is worse than none.
"""

import sys
import time

import redis

port = int(sys.argv[1]) if len(sys.argv) > 1 else 6380
r = redis.Redis(port=port, client_name="cleaner", decode_responses=True)


def clean(pattern):
    """Makes one whole walk, and returns how many pages it took."""
    # SCAN deletes each dead key that MATCH accepts, so the loop needs no DEL. Deleting the keys
    # whose TTL is negative would destroy session:admin.
    cursor, pages = 0, 0
    while True:
        # Other clients are served between pages. A huge COUNT would block them, as KEYS does.
        cursor, _ = r.scan(cursor, match=pattern, count=1000)
        pages += 1
        if cursor == 0:  # an empty page is not the end
            return pages


# Only for the demonstration: with the periodic cycle off, dead keys wait for the cleaner.
r.execute_command("DEBUG", "SET-ACTIVE-EXPIRE", 0)
try:
    pipe = r.pipeline(transaction=False)
    for i in range(2500):
        pipe.set(f"session:{i}", "x", px=1)
    pipe.set("session:admin", "has no TTL, and must stay").execute()
    while r.exists("session:2499"):  # this deletes it, once it has died
        time.sleep(0.01)

    print("before:", r.dbsize())
    print("pages:", clean("session:*"))
    print("after:", r.dbsize(), r.keys("session:*"))
finally:
    r.execute_command("DEBUG", "SET-ACTIVE-EXPIRE", 1)
