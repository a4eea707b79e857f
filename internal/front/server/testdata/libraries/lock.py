import sys

import redis

r = redis.Redis(port=int(sys.argv[1]))
ann, bob = r.lock("job", timeout=10), r.lock("job", timeout=10)
first, second = ann.acquire(blocking=False), bob.acquire(blocking=False)
ann.extend(30)
extended = r.ttl("job")
r.execute_command("KEYFALL.SKIP", "41s")
later = bob.acquire(blocking=False)
try:
    ann.release()
    late = "done"
except redis.exceptions.LockNotOwnedError:
    late = "refused"
bob.release()
print(f"first {first}, second {second}, extended {extended}, after expiry {later}, late release {late}, left {r.dbsize()}")
