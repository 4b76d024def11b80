// Mastermind behind a menu and a name. Letters for colours, a redrawn board, and a pause each turn.
#include <chrono>
#include <iostream>
#include <random>
#include <string>
#include <thread>
#include <vector>
using namespace std;

const string COLOURS = "RGBYOP";

string marks(string code, string guess) {
    string result;
    for (int i = 0; i < 4; i++) {
        if (guess[i] == code[i]) {
            result += '#';
            code[i] = guess[i] = '-';
        }
    }
    for (char colour : guess) {
        size_t at = code.find(colour);
        if (colour != '-' && at != string::npos) {
            result += '+';
            code[at] = '-';
        }
    }
    return result;
}

void play() {
    mt19937 generator(random_device{}());
    string name, code;
    cout << "What is your name? ";
    cin >> name;
    for (int i = 0; i < 4; i++) {
        code += COLOURS[generator() % 6];
    }
    cout << "Good luck, " << name << ". You get 10 tries. The colours are R, G, B, Y, O, P.\n";
    vector<string> board;
    while (board.size() < 10) {
        string guess;
        cout << "Your colours: ";
        if (!(cin >> guess)) return;
        if (guess.size() != 4 || guess.find_first_not_of(COLOURS) != string::npos) {
            cout << "That will not do.\n";
            continue;
        }
        cout << "Thinking..." << endl;
        this_thread::sleep_for(chrono::seconds(3));
        board.push_back("| " + guess + " | " + marks(code, guess));
        for (const string &row : board) {
            cout << row << "\n";
        }
        if (guess == code) {
            cout << "Well done, " << name << "!\n";
            return;
        }
    }
    cout << "Bad luck. It was " << code << ".\n";
}

int main() {
    string choice;
    while (cout << "\n1. Rules\n2. Play\n3. Quit\nChoice: " && cin >> choice && choice != "3") {
        if (choice == "1") cout << "# is a right spot, and + is a wrong spot.\n";
        if (choice == "2") play();
    }
}
