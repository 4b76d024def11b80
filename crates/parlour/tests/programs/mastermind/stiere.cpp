// Bulls and cows in German: five digits, one at each question, with no repeats and no limit on turns.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool hat(const vector<int> &zahlen, int zahl) {
    return find(zahlen.begin(), zahlen.end(), zahl) != zahlen.end();
}

int main() {
    srand(time(0));
    vector<int> geheim;
    while (geheim.size() < 5) {
        int zahl = 1 + rand() % 8;
        if (!hat(geheim, zahl)) geheim.push_back(zahl);
    }
    cout << "Weiter mit Enter";
    cin.get();
    while (true) {
        vector<int> tipp;
        while (tipp.size() < 5) {
            string wort;
            cout << "Ziffer " << tipp.size() + 1 << ": ";
            if (!(cin >> wort)) return 0;
            int zahl = atoi(wort.c_str());
            if (zahl < 1 || zahl > 8 || hat(tipp, zahl)) {
                cout << "Geht nicht.\n";
            } else {
                tipp.push_back(zahl);
            }
        }
        int stiere = 0, kuehe = 0;
        for (int i = 0; i < 5; i++) {
            if (tipp[i] == geheim[i]) {
                stiere++;
            } else if (hat(geheim, tipp[i])) {
                kuehe++;
            }
        }
        if (stiere == 5) break;
        cout << "Kuehe: " << kuehe << "\n";
        if (stiere > 0) cout << "Stiere: " << stiere << "\n";
    }
    cout << "Gewonnen!\n";
}
