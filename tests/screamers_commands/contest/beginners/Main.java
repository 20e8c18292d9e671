// A right solution in a beginner's style: a class for each thing, and tiles that hold their animals.
import java.util.Scanner;

public class Main {
    static class Animal {
        int hunger = 0;
    }

    static class Tile {
        char type = '.';
        int since = 0;
        Animal wolf, sheep, nextWolf, nextSheep;

        void set(char type, int turn) {
            this.type = type;
            since = turn;
        }

        void play(int turn) {
            wolf = nextWolf;
            sheep = nextSheep;
            if (wolf != null) wolf.hunger++;
            if (sheep != null) sheep.hunger++;
            if (wolf != null && sheep != null) { sheep = null; wolf.hunger = 0; set('*', turn); }
            if (sheep != null && type == '#') { sheep.hunger = 0; set('.', turn); }
            if (wolf != null && wolf.hunger == 10) { wolf = null; set('*', turn); }
            if (sheep != null && sheep.hunger == 5) { sheep = null; set('*', turn); }
            if (type == '.' && turn - since >= 3) set('#', turn);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int turns = in.nextInt(), height = in.nextInt(), width = in.nextInt();
        Tile[][] map = new Tile[height][width];
        for (int y = 0; y < height; y++) {
            String line = in.next();
            for (int x = 0; x < width; x++) {
                map[y][x] = new Tile();
                if (line.charAt(x) == 'W') map[y][x].wolf = new Animal();
                if (line.charAt(x) == 'S') map[y][x].sheep = new Animal();
            }
        }
        for (int turn = 1; turn <= turns; turn++) {
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    map[y][(x + 1) % width].nextWolf = map[y][x].wolf;
                    map[(y + 1) % height][x].nextSheep = map[y][x].sheep;
                }
            }
            for (Tile[] row : map) for (Tile tile : row) tile.play(turn);
        }
        for (Tile[] row : map) {
            for (Tile tile : row) System.out.print(tile.wolf != null ? 'W' : tile.sheep != null ? 'S' : tile.type);
            System.out.println();
        }
    }
}
