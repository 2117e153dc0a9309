"""The system calls left to confined code: enough to compute, use files and run threads."""

import errno
import fcntl
import os
import tempfile
import termios
from contextlib import suppress

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync fdatasync
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat
    renameat2 ftruncate flock umask
    brk mmap munmap mremap mprotect madvise mbind get_mempolicy membarrier
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer getitimer
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu exit exit_group
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage pause
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait
    getpid getppid gettid getuid geteuid getgid getegid getrlimit getrandom uname sysinfo
"""
_CLONE_THREAD = 0x10000
_AS_A_TREE = 2


def compile_filter() -> bytes:
    """The filter as BPF. Building it takes milliseconds, so children share one copy."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    # As a tree, since the kernel tries every call on the filter each time that a child enters it.
    with suppress(OSError):  # libseccomp before 2.5
        rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, _AS_A_TREE)

    def allow(name: str, *conditions: object) -> None:
        rules.add_rule(seccomp.ALLOW, name, *conditions)

    for name in _ALLOWED.split():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            allow(name)
    # Older Landlock does not stop a read-only open from truncating.
    for name, flags in (("open", 1), ("openat", 2)):
        for mask, value in (
            (os.O_TRUNC, 0),
            (os.O_ACCMODE, os.O_WRONLY),
            (os.O_ACCMODE, os.O_RDWR),
        ):
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, mask, value))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # makes libc fall back to clone
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    # Not F_SETOWN, which can aim a signal at another process.
    for command in (
        fcntl.F_GETFD,
        fcntl.F_SETFD,
        fcntl.F_GETFL,
        fcntl.F_SETFL,
        fcntl.F_DUPFD_CLOEXEC,
    ):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow("ioctl", seccomp.Arg(1, seccomp.EQ, request))
    with tempfile.TemporaryFile() as file:  # conda's Python has no os.memfd_create
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
