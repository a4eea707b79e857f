"""A test of a 24-hour TTL that does not wait.

    keyfall serve --clock manual
    python3 test_session.py [PORT]
"""
import sys

import redis

DAY = 24 * 60 * 60


def log_in(r: redis.Redis, user: str) -> None:
    r.set(f"session:{user}", "token", ex=DAY)


def test_a_session_lasts_a_day(port: int = 6380) -> None:
    r = redis.Redis(port=port)
    log_in(r, "ann")
    r.execute_command("KEYFALL.SKIP", "23h 59m")
    assert r.exists("session:ann")
    r.execute_command("KEYFALL.SKIP", "61s")
    assert not r.exists("session:ann")


if __name__ == "__main__":
    test_a_session_lasts_a_day(*map(int, sys.argv[1:]))
    print("passed")
