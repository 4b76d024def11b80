"""Prints what it draws from each source of luck, and whether time behaves as it really does."""

import os
import random
import secrets
import sys
import time
from datetime import datetime

first = random.getrandbits(30)
random.seed()
draws = [
    first,
    random.getrandbits(30),
    random.Random().getrandbits(30),
    secrets.randbits(30),
    int(time.time()),
    time.perf_counter_ns(),
    datetime.now().astimezone().microsecond,
    os.getpid(),
    hash("card"),
]
print("luck:" + ",".join(str(draw % 1000003) for draw in draws))

began = int(time.time())
is_one_second = int(time.time()) == began
time.sleep(3000)
os.system("sleep 1000")
os.system("cls")
slept = int(time.time()) - began
while time.time() < began + slept + 5:
    pass
is_run_directly = __name__ == "__main__" and sys.argv == ["luck.py"]
print(f"same:{random.Random(5).getrandbits(30)}")
print(f"real:{int(is_one_second and is_run_directly)},{slept // 10}")
