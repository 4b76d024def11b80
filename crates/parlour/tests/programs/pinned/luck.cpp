// Prints what it draws from each source of luck, and whether time behaves as it really does.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>
#include <sys/time.h>
#include <thread>
#include <unistd.h>

using namespace std;

static void show(long long drawn) { printf("%lld,", drawn % 1000003); }

int main() {
    const int unseeded = rand();
    timeval day;
    gettimeofday(&day, nullptr);
    timespec precise;
    clock_gettime(CLOCK_REALTIME, &precise);
    unsigned entropy;
    getentropy(&entropy, sizeof entropy);
    printf("luck:");
    show(time(nullptr));
    show(clock());
    show(day.tv_usec);
    show(precise.tv_nsec);
    show(chrono::system_clock::now().time_since_epoch().count());
    show(chrono::steady_clock::now().time_since_epoch().count());
    show(getpid());
    show(random_device()());
    show(entropy);

    const time_t began = time(nullptr);
    const bool is_one_second = time(nullptr) == began && time(nullptr) == began;
    sleep(1000);
    usleep(1000000000);
    this_thread::sleep_for(chrono::seconds(1000));
    system("sleep 1000");
    system("cls");
    const time_t slept = time(nullptr) - began;
    while (time(nullptr) < began + slept + 30) {
    }
    printf("\nsame:%d\nreal:%d,%ld\n", unseeded, is_one_second, slept / 10);
}
