// Accepts an input only if it keeps to the format and the limits to the byte.
#include <cstdio>
#include <cstdlib>

const int VALID = 42, INVALID = 43;

int line = 1, column = 0, last = 0;

int next() {
    if (last == '\n') line++, column = 0;
    column++;
    return last = std::getchar();
}

void require(bool holds, const char *expected) {
    if (holds) return;
    std::fprintf(stderr, "line %d, column %d: expected %s\n", line, column, expected);
    std::exit(INVALID);
}

// Reads a number from 1 to `most` with no sign or leading zero, and the character after it.
int number(int most, char end, const char *expected) {
    int value = 0;
    while (next() >= '0' && last <= '9') {
        value = value * 10 + (last - '0');
        require(value >= 1 && value <= most, expected);
    }
    require(value >= 1 && last == end, expected);
    return value;
}

int main() {
    number(100, ' ', "the turns, from 1 to 100, and a space");
    int rows = number(20, ' ', "the rows, from 1 to 20, and a space");
    int columns = number(20, '\n', "the columns, from 1 to 20, and a newline");
    for (int row = 0; row < rows; row++) {
        for (int tile = 0; tile < columns; tile++) {
            next();
            require(last == '.' || last == 'S' || last == 'W', "a tile: a dot, S or W");
        }
        require(next() == '\n', "a newline after the row");
    }
    require(next() == EOF, "the end of the file");
    return VALID;
}
