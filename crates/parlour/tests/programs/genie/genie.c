// The genie with a wish to type first, menus that count from 0, and words of its own.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const char *SUITS[] = {"Hearts", "Diamonds", "Clubs", "Spades"};
const char *VALUES[] = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};

void skip_line(void) {
    int c = getchar();
    while (c != '\n' && c != EOF) {
        c = getchar();
    }
}

int choose(const char *items[], int count) {
    while (1) {
        for (int i = 0; i < count; i++) {
            printf("[%d] %s  ", i, items[i]);
        }
        printf("[%d] Quit\n==> ", count);
        int choice = -1;
        if (scanf("%d", &choice) == EOF) exit(0);
        skip_line();
        if (choice == count) {
            printf("Thanks for stopping by.\n");
            exit(0);
        }
        if (choice >= 0 && choice < count) return choice;
        printf("That's not a valid choice.\n");
    }
}

int main(void) {
    srand(time(NULL));
    int suit = rand() % 4;
    int value = rand() % 13;
    printf("I am the genie. Guess my card to get one wish.\nWhat would it be? ");
    skip_line();
    if (choose(SUITS, 4) != suit) {
        printf("Sorry, that is incorrect. Come back and try again!\n");
        return 0;
    }
    int guess = choose(VALUES, 13);
    printf("You say the %s of %s.\n", VALUES[guess], SUITS[suit]);
    if (guess == value) {
        printf("Congrats, it is yours!\n");
    } else {
        printf("So close, but no. Come back and try again!\n");
    }
    printf("Thanks for playing.\n");
    return 0;
}
