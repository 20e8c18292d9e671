// A right solution in a beginner's style: global arrays, counters that count up, and a copy for each move.
#include <cstring>
#include <iostream>
#include <string>
using namespace std;

const int MAXN = 25;
int T, n, m;
char ground[MAXN][MAXN];
int timer[MAXN][MAXN];
int wolf[MAXN][MAXN], sheep[MAXN][MAXN];  // Hunger, or -1 for no animal.
int tmp[MAXN][MAXN];

#define EACH for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)

void moveWolves() {
    memset(tmp, -1, sizeof tmp);
    EACH if (wolf[i][j] >= 0) tmp[i][(j + 1) % m] = wolf[i][j] + 1;
    memcpy(wolf, tmp, sizeof tmp);
}

void moveSheep() {
    memset(tmp, -1, sizeof tmp);
    EACH if (sheep[i][j] >= 0) tmp[(i + 1) % n][j] = sheep[i][j] + 1;
    memcpy(sheep, tmp, sizeof tmp);
}

void hunt() {
    EACH if (wolf[i][j] >= 0 && sheep[i][j] >= 0) {
        sheep[i][j] = -1;
        wolf[i][j] = 0;
        ground[i][j] = '*'; /* kill */
    }
}

void graze() {
    EACH if (sheep[i][j] >= 0 && ground[i][j] == '#') {
        sheep[i][j] = 0;
        ground[i][j] = '.';
        timer[i][j] = -1;
    }
}

void starve() {
    EACH {
        if (wolf[i][j] >= 10) { wolf[i][j] = -1; ground[i][j] = '*'; }
        if (sheep[i][j] >= 5) { sheep[i][j] = -1; ground[i][j] = '*'; }
    }
}

void grow() {
    EACH if (ground[i][j] == '.') {
        timer[i][j]++;
        if (timer[i][j] >= 3) ground[i][j] = '#';
    }
}

char look(int i, int j) {
    if (wolf[i][j] >= 0) return 'W';
    if (sheep[i][j] >= 0) return 'S';
    return ground[i][j];
}

void print() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cout << look(i, j);
        cout << endl;
    }
}

int main() {
    cin >> T >> n >> m;
    EACH {
        char c;
        cin >> c;
        ground[i][j] = '.';
        wolf[i][j] = c == 'W' ? 0 : -1;
        sheep[i][j] = c == 'S' ? 0 : -1;
    }
    for (int t = 0; t < T; t++) {
        moveWolves(); moveSheep(); hunt(); graze(); starve(); grow();
    }
    print();
    return 0;
}
