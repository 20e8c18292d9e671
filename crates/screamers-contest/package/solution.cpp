#include <cstdio>

const int MAX_SIDE = 20;
const int FIRST_GRASS = 3;
const int REGROWTH = 3;
const int SHEEP_STARVATION = 5;
const int WOLF_STARVATION = 10;

struct Animal {
    bool alive;
    int last_meal;
};

struct Ground {
    bool carcass = false;
    int grass_after = FIRST_GRASS;  // The turn at whose end it is grass.
};

int rows, columns;
Ground grounds[MAX_SIDE][MAX_SIDE];
// Animals of one kind move in step, so each stays stored where it started.
Animal wolves[MAX_SIDE][MAX_SIDE], flock[MAX_SIDE][MAX_SIDE];

Animal &wolf_at(int row, int column, int turn) { return wolves[row][(column + columns - turn % columns) % columns]; }
Animal &sheep_at(int row, int column, int turn) { return flock[(row + rows - turn % rows) % rows][column]; }

void kill(Animal &animal, Ground &ground) {
    animal.alive = false;
    ground.carcass = true;
}

void play(Animal &wolf, Animal &sheep, Ground &ground, int turn) {
    if (wolf.alive && sheep.alive) {
        kill(sheep, ground);
        wolf.last_meal = turn;
    }
    if (sheep.alive && !ground.carcass && ground.grass_after < turn) {
        sheep.last_meal = turn;
        ground.grass_after = turn + REGROWTH;
    }
    if (wolf.alive && turn - wolf.last_meal >= WOLF_STARVATION) kill(wolf, ground);
    if (sheep.alive && turn - sheep.last_meal >= SHEEP_STARVATION) kill(sheep, ground);
}

char symbol(int row, int column, int turn) {
    if (wolf_at(row, column, turn).alive) return 'W';
    if (sheep_at(row, column, turn).alive) return 'S';
    if (grounds[row][column].carcass) return '*';
    return grounds[row][column].grass_after <= turn ? '#' : '.';
}

int main() {
    int turns;
    if (std::scanf("%d %d %d", &turns, &rows, &columns) != 3) return 1;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            char tile;
            if (std::scanf(" %c", &tile) != 1) return 1;
            wolves[row][column].alive = tile == 'W';
            flock[row][column].alive = tile == 'S';
        }
    }
    for (int turn = 1; turn <= turns; turn++) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                play(wolf_at(row, column, turn), sheep_at(row, column, turn), grounds[row][column], turn);
            }
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) std::putchar(symbol(row, column, turns));
        std::putchar('\n');
    }
}
