"""A right solution in a beginner's style: lists of [row, column, food left], and timers that count down."""

turns, rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
wolves = [[r, c, 10] for r in range(rows) for c in range(cols) if grid[r][c] == "W"]
flock = [[r, c, 5] for r in range(rows) for c in range(cols) if grid[r][c] == "S"]
field = [["."] * cols for _ in range(rows)]
wait = [[3] * cols for _ in range(rows)]

for turn in range(turns):
    for w in wolves:
        w[1] = (w[1] + 1) % cols
        w[2] -= 1
    for s in flock:
        s[0] = (s[0] + 1) % rows
        s[2] -= 1
    for w in wolves:
        for s in flock:
            if s[0] == w[0] and s[1] == w[1]:
                flock.remove(s)
                w[2] = 10
                field[w[0]][w[1]] = "*"
                break
    for s in flock:
        if field[s[0]][s[1]] == "#":
            field[s[0]][s[1]] = "."
            wait[s[0]][s[1]] = 4
            s[2] = 5
    for animals in (wolves, flock):
        for a in animals[:]:
            if a[2] <= 0:
                animals.remove(a)
                field[a[0]][a[1]] = "*"
    for r in range(rows):
        for c in range(cols):
            wait[r][c] -= 1
            if field[r][c] == "." and wait[r][c] <= 0:
                field[r][c] = "#"

for s in flock:
    field[s[0]][s[1]] = "S"
for w in wolves:
    field[w[0]][w[1]] = "W"
for row in field:
    print("".join(row))
