"""Pools of processes become pools of threads, since confined code may start no process."""

import threading
from functools import cache
from typing import Any

MODULES = ("multiprocessing", "concurrent")


@cache
def use_threads() -> None:
    import concurrent.futures
    import multiprocessing
    from multiprocessing.context import BaseContext
    from multiprocessing.pool import ThreadPool

    def pool(processes: Any = 2, initializer: Any = None, initargs: Any = (), **_: Any) -> Any:
        return ThreadPool(processes, initializer, initargs)

    def executor(max_workers: Any = None, mp_context: Any = None, **options: Any) -> Any:
        return concurrent.futures.ThreadPoolExecutor(max_workers, **options)

    # Even a pool of threads takes a lock, and the usual one is a file that all processes share.
    stand_ins: dict[str, Any] = {"Pool": pool, "Lock": threading.Lock, "RLock": threading.RLock}
    for name, stand_in in stand_ins.items():
        setattr(BaseContext, name, staticmethod(stand_in))
        setattr(multiprocessing, name, stand_in)
    vars(concurrent.futures)["ProcessPoolExecutor"] = executor
