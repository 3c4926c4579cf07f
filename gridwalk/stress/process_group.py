"""Ending a process together with all that it started, even when it has itself exited."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from subprocess import Popen

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    SET_QUOTA_AND_TERMINATE = 0x0101  # the rights that it takes to put a process in a job

    @contextmanager
    def process_group(process: Popen[bytes]) -> Iterator[None]:
        """Children inherit their parent's job, which is ended on leaving the block."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        member = HANDLE(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, process.pid))
        kernel.AssignProcessToJobObject(job, member)
        kernel.CloseHandle(member)
        try:
            yield
        finally:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)
            process.kill()  # in case it could not join the job
            process.wait()

else:

    @contextmanager
    def process_group(process: Popen[bytes]) -> Iterator[None]:
        """The process must lead a group, which is ended on leaving the block."""
        try:
            yield
        finally:
            # The group may be gone. macOS refuses to signal one that holds only zombies.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
