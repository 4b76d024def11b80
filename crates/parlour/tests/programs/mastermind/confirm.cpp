// Mastermind with colour words that are never announced. Each guess is confirmed, and each peg of
// the answer has a line.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const string COLOURS[] = {"red", "green", "blue", "yellow", "pink"};

int main() {
    srand(time(nullptr));
    string code[4], guess[4], sure;
    for (string &peg : code) {
        peg = COLOURS[rand() % 5];
    }
    for (int turn = 1; turn <= 8;) {
        cout << "Turn " << turn << ", four pegs: ";
        cin >> guess[0] >> guess[1] >> guess[2] >> guess[3];
        cout << "Lock that in (y/n)? ";
        if (!(cin >> sure)) return 0;
        if (sure != "y") continue;
        int black = 0, shared = 0;
        for (int i = 0; i < 4; i++) {
            black += guess[i] == code[i];
        }
        for (const string &colour : COLOURS) {
            shared += min(count(code, code + 4, colour), count(guess, guess + 4, colour));
        }
        for (int i = 0; i < shared; i++) {
            cout << (i < black ? "A black peg\n" : "A white peg\n");
        }
        if (black == 4) {
            cout << "Cracked it!\n";
            return 0;
        }
        turn++;
    }
    cout << "The lock stays shut.\n";
}
