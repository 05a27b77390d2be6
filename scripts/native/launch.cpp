// launch CPU_MS MEMORY_KB STACK_KB OUTPUT_BYTES IN OUT ERR PROGRAM
// Runs PROGRAM under limits and prints "ENDING CODE CPU_MICROSECONDS PEAK_KB", where ENDING is
// exit, signal, time, wall, memory or output. It is native and tiny because a child starts with its
// parent's peak memory. Memory is watched, not capped: RLIMIT_AS breaks the sanitizers.
#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

namespace {

constexpr long kTickMs = 10;
volatile std::sig_atomic_t ticks = 0, interrupted = 0;

void on_signal(int signal) {
  if (signal == SIGALRM) ticks = ticks + 1;
  if (signal != SIGALRM) interrupted = 1;
}

timeval milliseconds(long count) { return {count / 1000, suseconds_t(count % 1000 * 1000)}; }
long microseconds(timeval time) { return time.tv_sec * 1000000 + time.tv_usec; }

// The resident memory of a whole process group, so that a wrapper script hides nothing.
#ifdef __APPLE__
constexpr long kRusagePerKb = 1024;
long group_kb(pid_t group) {
  pid_t members[1024];
  long total = 0;
  for (int i = 0, count = proc_listpgrppids(group, members, sizeof members); i < count; ++i) {
    proc_taskinfo task{};
    if (proc_pidinfo(members[i], PROC_PIDTASKINFO, 0, &task, sizeof task) > 0)
      total += long(task.pti_resident_size / 1024);
  }
  return total;
}
#else
constexpr long kRusagePerKb = 1;
long group_kb(pid_t group) {
  DIR* processes = opendir("/proc");
  if (!processes) return 0;
  long total = 0;
  while (const dirent* entry = readdir(processes)) {
    const pid_t pid = std::atoi(entry->d_name);
    if (pid <= 0 || getpgid(pid) != group) continue;
    char path[64];
    std::snprintf(path, sizeof path, "/proc/%d/statm", pid);
    if (std::FILE* statm = std::fopen(path, "r")) {
      if (long pages = 0; std::fscanf(statm, "%*d %ld", &pages) == 1)
        total += pages * (sysconf(_SC_PAGESIZE) / 1024);
      std::fclose(statm);
    }
  }
  closedir(processes);
  return total;
}
#endif

void cap(decltype(RLIMIT_STACK) resource, long value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = rlim_t(value) < limit.rlim_max ? rlim_t(value) : limit.rlim_max;
  setrlimit(resource, &limit);
}

bool redirect(int descriptor, const char* path, int flags) {
  const int file = open(path, flags | O_CLOEXEC, 0600);
  return file >= 0 && dup2(file, descriptor) >= 0;
}

[[noreturn]] void become_program(char** argv, long cpu_ms) {
  setpgid(0, 0);
  cap(RLIMIT_CORE, 0);
  cap(RLIMIT_STACK, std::atol(argv[3]) * 1024);
  cap(RLIMIT_FSIZE, std::atol(argv[4]));
  const itimerval cpu{{}, milliseconds(cpu_ms + kTickMs)};  // survives exec, then sends SIGPROF
  setitimer(ITIMER_PROF, &cpu, nullptr);
  const int writing = O_WRONLY | O_CREAT | O_TRUNC;
  if (redirect(2, argv[7], writing) && redirect(1, argv[6], writing) &&
      redirect(0, argv[5], O_RDONLY))
    execv(argv[8], argv + 8);
  std::fprintf(stderr, "cannot run %s: %s\n", argv[8], std::strerror(errno));
  _exit(127);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 9) return 2;
  const long cpu_ms = std::atol(argv[1]), memory_kb = std::atol(argv[2]);
  const long wall_ms = 3 * cpu_ms + 200;  // for a program that waits instead of working
  struct sigaction action{};
  action.sa_handler = on_signal;  // no SA_RESTART: each tick interrupts wait4
  for (const int signal : {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGQUIT})
    sigaction(signal, &action, nullptr);

  const pid_t parent = getppid(), child = fork();
  if (child < 0) return 2;
  if (child == 0) become_program(argv, cpu_ms);
  setpgid(child, child);
  const itimerval tick{milliseconds(kTickMs), milliseconds(kTickMs)};
  setitimer(ITIMER_REAL, &tick, nullptr);

  const char* ending = nullptr;
  int status = 0;
  long peak_kb = 0;
  rusage usage{};
  while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) {
    if (const long now_kb = group_kb(child); now_kb > peak_kb) peak_kb = now_kb;
    if (getppid() != parent) interrupted = 1;
    if (!ending && peak_kb > memory_kb) ending = "memory";
    if (!ending && ticks * kTickMs > wall_ms) ending = "wall";
    if (ending || interrupted) kill(-child, SIGKILL), kill(child, SIGKILL);
  }
  kill(-child, SIGKILL);  // whatever it started and left
  std::signal(SIGALRM, SIG_IGN);
  if (interrupted) return 130;

  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  const long cpu_us = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
  if (usage.ru_maxrss / kRusagePerKb > peak_kb) peak_kb = usage.ru_maxrss / kRusagePerKb;
  if (!ending && signal == SIGXFSZ) ending = "output";
  if (!ending && peak_kb > memory_kb) ending = "memory";
  if (!ending && (signal == SIGPROF || cpu_us > cpu_ms * 1000)) ending = "time";
  if (!ending) ending = signal ? "signal" : "exit";
  std::printf("%s %d %ld %ld\n", ending, signal ? signal : WEXITSTATUS(status), cpu_us, peak_kb);
  return 0;
}
