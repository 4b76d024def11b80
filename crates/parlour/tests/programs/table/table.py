# The table for a code that is typed in, in tabs, with a line of tallies for each column.
code = input("Code: ")
while len(code) != 4 or not code.isdigit():
    code = input("Four digits, please: ")

rights = [0] * 9
wrong_spots = [0] * 9
sums = [0] * 9
lines = ["Code\tGuess\t#right\t#right in wrong spot\tSum"]
for number in range(10000):
    guess = f"{number:04}"
    right = 0
    for i in range(4):
        if guess[i] == code[i]:
            right += 1
    total = 0
    for digit in set(code):
        total += min(code.count(digit), guess.count(digit))
    lines.append(f"{code}\t{guess}\t{right}\t{total - right}\t{total}")
    rights[right] += 1
    wrong_spots[total - right] += 1
    sums[total] += 1
print("\n".join(lines))

for name, tally in [("Right", rights), ("Wrong spot", wrong_spots), ("Sum", sums)]:
    print(name + ":", *[f"{count}={tally[count]}" for count in range(4, -1, -1)])
