// The table for a code that is drawn or typed in, then a labelled tally of each column.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

void score(string code, string guess, int &right, int &wrongSpot) {
    bool used[4] = {false};
    right = 0;
    wrongSpot = 0;
    for (int i = 0; i < 4; i++) {
        if (guess[i] == code[i]) {
            right++;
            used[i] = true;
        }
    }
    for (int i = 0; i < 4; i++) {
        if (guess[i] == code[i]) continue;
        for (int j = 0; j < 4; j++) {
            if (!used[j] && guess[i] == code[j]) {
                wrongSpot++;
                used[j] = true;
                break;
            }
        }
    }
}

void showTally(string column, int tally[]) {
    cout << endl << "Tally of " << column << endl;
    for (int n = 4; n >= 0; n--) {
        cout << n << ": " << tally[n] << endl;
    }
}

int main() {
    srand(time(0));
    int choice = 0;
    while (choice != 1 && choice != 2) {
        cout << "1. Random code" << endl << "2. Type a code" << endl << "Choice: ";
        if (!(cin >> choice)) return 0;
    }
    string code;
    for (int i = 0; i < 4; i++) code += '0' + rand() % 10;
    while (choice == 2) {
        cout << "Enter the code: ";
        if (!(cin >> code)) return 0;
        if (code.size() == 4 && code.find_first_not_of("0123456789") == string::npos) break;
        cout << "The code must be four digits." << endl;
    }
    int rights[10] = {0};
    int wrongSpots[10] = {0};
    int sums[10] = {0};
    cout << endl << "Code Guess #right #right in wrong spot Sum" << endl;
    for (int number = 0; number <= 9999; number++) {
        string guess = to_string(number);
        while (guess.size() < 4) guess = "0" + guess;
        int right, wrongSpot;
        score(code, guess, right, wrongSpot);
        cout << code << " " << guess << setw(3) << right << setw(7) << wrongSpot << setw(21)
             << right + wrongSpot << "\n";
        rights[right]++;
        wrongSpots[wrongSpot]++;
        sums[right + wrongSpot]++;
    }
    showTally("#right", rights);
    showTally("#right in wrong spot", wrongSpots);
    showTally("Sum", sums);
    return 0;
}
