// Loaded with LD_PRELOAD, this makes each of a process's syncs take 5 ms longer, as on a slow disk.
#include <sys/syscall.h>
#include <unistd.h>

static const useconds_t DELAY_MICROS = 5000;

int fsync(int file) {
    usleep(DELAY_MICROS);
    return (int) syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    usleep(DELAY_MICROS);
    return (int) syscall(SYS_fdatasync, file);
}
