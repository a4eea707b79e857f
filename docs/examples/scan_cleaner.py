"""Frees the memory of dead keys sooner, by walking the keyspace with SCAN.

    keyfall --listen 6380
    python3 scan_cleaner.py [PORT]
"""

import sys

import redis

port = int(sys.argv[1]) if len(sys.argv) > 1 else 6380
r = redis.Redis(port=port, client_name="cleaner")

# With the periodic cycle off, dead keys wait for the cleaner.
r.execute_command("DEBUG", "SET-ACTIVE-EXPIRE", 0)
for i in range(12):
    r.set(f"session:{i}", "x", px=1)
r.set("session:admin", "has no TTL, and must stay")
while r.exists("session:11"):  # this deletes it, once it has died
    pass
print("before:", r.dbsize())

# SCAN deletes each dead key that MATCH accepts, so the loop needs no DEL. Deleting the keys
# whose TTL is negative would destroy session:admin.
cursor, alive = 0, set()
while True:
    cursor, page = r.scan(cursor, match="session:*", count=4)
    alive.update(key.decode() for key in page)
    if cursor == 0:  # an empty page is not the end
        break

print("after:", r.dbsize(), sorted(alive))
r.execute_command("DEBUG", "SET-ACTIVE-EXPIRE", 1)
