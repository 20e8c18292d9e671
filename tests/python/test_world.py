import copy
import dataclasses
import io
import json

import numpy as np
import pandas as pd
import pytest
import screamers
from screamers import Carcass, Census, Death, Event, Fate, Grass, Rules, Sheep, Soil, Wolf, World

LAYERS = ("animals", "ground", "timers", "hunger")


def crowd():
    world = screamers.generate(9, 70, sheep=0.3, wolves=0.05, seed=3, rules=Rules(4, 6, 12))
    world.advance(5)
    return world


def test_the_contests_samples_get_their_answers(root):
    samples = sorted((root / "examples/grids").glob("*.in"))
    assert len(samples) == 6
    for sample in samples:
        problem = screamers.read_problem(sample)
        assert problem.world == World.read(str(sample))
        problem.world.advance(problem.turns)
        assert str(problem.world) == sample.with_suffix(".ans").read_text()


@pytest.mark.parametrize(
    ("shares", "flags"),
    [({}, ""), ({"sheep": 0.99}, "--sheep 99%"), ({"wolves": 0.9}, "--wolves 90%"), ({"grass": 0.4}, "--grass 40%")],
)
def test_a_seed_gives_the_world_of_the_command(command, shares, flags):
    expected = command(f"gen --rows 7 --columns 30 --seed {2**64 - 1} {flags}")
    assert screamers.generate(7, 30, seed=2**64 - 1, **shares) == World.parse(expected)


def test_advance_is_as_many_ticks_and_reaches_any_turn():
    ticked, advanced = crowd(), crowd()
    for _ in range(40):
        ticked.tick()
    assert ticked != advanced
    advanced.advance(np.int32(40))
    assert ticked == advanced
    advanced.advance(10**18)
    assert advanced.turn == 10**18 + 45


@pytest.mark.parametrize("kind", [np.uint64, np.int8, np.float32, float, np.array])
def test_a_whole_number_may_have_any_numeric_type(kind):
    world = screamers.generate(kind(9), kind(70), sheep=0.3, wolves=0.05, seed=kind(3), rules=Rules(kind(4), 6, 12))
    world.advance(kind(5))
    assert world == crowd()
    world.set_animal(kind(1), kind(2), Sheep(kind(3)))
    assert world.animal(1, 2) == Sheep(3)
    world.turn = kind(7)
    assert list(world.advance_with_history(kind(4), every=kind(3))["turn"]) == [7, 10, 11]


def test_the_largest_numbers_stay_exact():
    for turns in [np.uint64(2**64 - 1), 2.0**53 - 1]:
        world = World(1, 1)
        world.advance(turns)
        assert world.turn == int(turns)


def test_new_rules_for_a_fresh_world_give_the_world_that_is_made_under_them():
    world = screamers.generate(20, 20, seed=1)
    world.rules = Rules(5)
    assert world == screamers.generate(20, 20, seed=1, rules=Rules(5))


def test_edits_can_be_read_back():
    world = World(2, 3, rules=Rules(regrowth=7))
    world.set_animal(0, 1, Sheep(hunger=4))
    world.set_animal(1, 2, Wolf())
    world.set_tile(0, 0, Grass())
    world.set_tile(1, 0, Carcass())
    world.set_tile(0, 1, Soil(grass_in=2))
    assert (world.rows, world.columns, str(world)) == (2, 3, "#S.\n*.W\n")
    assert [world.tile(0, 0), world.tile(1, 0), world.tile(0, 1)] == [Grass(), Carcass(), Soil(2)]
    assert [world.animal(0, 0), world.animal(0, 1), world.animal(1, 2)] == [None, Sheep(4), Wolf(0)]
    assert world.census() == Census(sheep=1, wolves=1, soil=4, grass=1, carcass=1)
    world.set_animal(1, 2, None)
    world.turn = 9
    assert repr(world) == "<screamers.World rows=2 columns=3 turn=9 sheep=1 wolves=0>"
    world.rules = Rules(sheep_starvation=2)
    assert (world.rules, world.tile(1, 1), world.animal(0, 1)) == (Rules(3, 2, 10), Soil(3), Sheep(1))


def test_pieces_wrap_and_a_world_can_be_pasted_into_itself():
    world = World.parse("S..\n..W")
    piece = world.crop(1, 2, 2, 2)
    assert str(piece) == "W.\n.S\n"
    world.paste(0, 1, world)
    assert str(world) == ".S.\nW..\n"
    world.paste(0, 1, piece)
    assert str(world) == ".W.\nW.S\n"


@pytest.mark.parametrize("make_copy", [World.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_equal_and_shares_nothing(make_copy):
    world = crowd()
    twin = make_copy(world)
    assert twin == world
    twin.tick()
    assert twin != world == crowd()


def test_rules_are_values_and_worlds_are_not():
    assert World(1, 1).rules == Rules() == eval(repr(Rules()))
    assert len({Rules(), Rules(3), Rules(4)}) == 2
    assert World(1, 1) != ".\n"
    with pytest.raises(TypeError):
        hash(World(1, 1))


def test_layers_are_writable_copies_that_make_the_world_again():
    world = crowd()
    layers = {name: world.layer(name) for name in LAYERS}
    assert {(layer.shape, layer.dtype.name) for layer in layers.values()} == {((9, 70), "uint8")}
    for row, column in np.argwhere(layers["animals"] == ord("S")):
        assert world.animal(row, column) == Sheep(layers["hunger"][row, column])
    again = World.from_layers(**layers, rules=world.rules)
    again.turn = world.turn
    layers["hunger"][:] = 0
    assert again == world == crowd()


def test_a_layer_can_have_any_order_in_memory_and_any_type_of_integer_or_character():
    symbols = np.array([["S", "."], [".", "W"], ["S", "S"]])
    codes = np.array([[ord(symbol) for symbol in row] for row in symbols])
    spaced = np.repeat(codes, 2, axis=1)[:, ::2]
    for animals in [
        symbols,
        symbols.astype("S1"),
        symbols.tolist(),
        codes.astype(">u2"),
        spaced,
        codes.T.copy().T,
        codes / 1,
        np.ma.array(symbols, mask=False),
    ]:
        assert str(World.from_layers(animals=animals)) == "S.\n.W\nSS\n"


def test_a_layer_can_be_a_data_frame():
    animals, hunger = pd.DataFrame([["S", "."], ["W", "."]]), pd.DataFrame([[2, 0], [0, 0]], dtype="Int64")
    world = World.from_layers(animals=animals, hunger=hunger)
    assert (str(world), world.animal(0, 0)) == ("S.\nW.\n", Sheep(2))


def test_events_are_those_of_the_trace(command):
    world = crowd()
    trace = [json.loads(line) for line in command("trace --turns 15", world.snapshot()).splitlines()]
    events = [event for _ in range(15) for event in world.tick_with_events()]
    assert len({event.event for event in events}) == 5
    for event, line in zip(events, trace, strict=True):
        ground = event.ground and type(event.ground).__name__.lower()
        assert vars(event) | {"ground": ground} == {"ground": None} | line


def test_a_frame_of_events_tells_the_kinds_of_ground_apart():
    world = World(2, 6)
    for column, ground in enumerate([Soil(2), Grass(), Carcass(), Grass()]):
        world.set_animal(0, column, Wolf(9))
        world.set_tile(0, column + 1, ground)
    frame = pd.DataFrame(world.tick_with_events("deaths"))
    assert list(frame["ground"]) == [Soil(2), Grass(), Carcass(), Grass()]
    assert frame.groupby("ground").size().to_dict() == {Soil(2): 1, Grass(): 2, Carcass(): 1}
    assert frame.to_csv().splitlines()[1].endswith(",Soil(grass_in=2)")
    assert [ground["symbol"] for ground in json.loads(frame["ground"].to_json(orient="records"))] == list(".#*#")


def test_animals_and_rules_can_be_grouped_and_keep_their_kind_in_a_frame():
    animals = [Wolf(1), Sheep(1), Wolf(1), Sheep()]
    assert list(pd.DataFrame(animals)[0]) == animals
    frame = pd.DataFrame({"animal": [*animals, None], "rules": [Rules(4), Rules(), Rules(), Rules(), Rules(4)]})
    assert frame.groupby("animal").size().to_dict() == {Sheep(0): 1, Sheep(1): 1, Wolf(1): 2}
    assert frame.groupby("rules").size().to_dict() == {Rules(): 3, Rules(4): 2}
    assert [animal["symbol"] for animal in json.loads(frame["animal"][:4].to_json(orient="records"))] == list("WSWS")


def test_the_default_seed_is_0_and_none_is_a_fresh_one():
    assert screamers.generate(20, 20) == screamers.generate(20, 20, seed=0)
    assert screamers.generate(20, 20, seed=None) != screamers.generate(20, 20, seed=None)
    [run, other] = [pd.DataFrame(screamers.sweep(seed=None)).iloc[0] for _ in range(2)]
    assert run["seed"] != other["seed"]
    assert screamers.generate(20, 20, seed=run["seed"]).fate().carcass == run["carcass"]


def test_tiles_and_animals_are_frozen_values_that_patterns_match():
    assert len({Soil(1), Soil(grass_in=1), Soil(2), Grass(), Grass(), Carcass()}) == 4
    with pytest.raises(AttributeError):
        Soil(1).grass_in = 2
    with pytest.raises(AttributeError):
        Sheep().hunger = 2
    match World(1, 1).tile(0, 0), World.parse("W").animal(0, 0):
        case Soil(3), Wolf(0):
            pass
        case other:
            pytest.fail(repr(other))


def test_events_can_be_chosen_by_name():
    def names(only):
        world = crowd()
        return {event.event for _ in range(15) for event in world.tick_with_events(only)}

    assert names("deaths") == {"sheep_eaten", "sheep_starved", "wolf_starved"}
    assert names([]) == set()
    for name in names(None):
        assert names([name, "grass_grew"]) == {name, "grass_grew"}
    assert World.parse("S.\n.W").tick_with_events() == [Event(1, "sheep_eaten", 1, 0, Soil(3))]


@pytest.mark.parametrize(("turns", "every"), [(0, 1), (12, 1), (12, 5), (10**18, 10**17), (2**63 + 1, 2**63)])
def test_a_history_is_the_table_of_stats(command, turns, every):
    world = crowd()
    csv = command(f"stats --turns {turns} --every {every}", world.snapshot())
    history = world.advance_with_history(turns, every=every)
    pd.testing.assert_frame_equal(pd.DataFrame(history), pd.read_csv(io.StringIO(csv)))
    assert world.turn == 5 + turns


def test_the_fate_is_that_of_the_command_and_moves_nothing(command):
    world = crowd()
    assert dataclasses.asdict(world.fate()) == json.loads(command("fate --json", world.snapshot()))
    assert world == crowd()
    assert World(2, 2).fate() == Fate(None, None, sheep=0, carcass=0, period_laps=1)


def test_deaths_are_the_table_of_the_command_and_move_nothing(command):
    world = crowd()
    frame = pd.DataFrame(world.deaths())
    pd.testing.assert_frame_equal(frame, pd.read_csv(io.StringIO(command("deaths", world.snapshot()))))
    assert (frame["event"].nunique(), world) == (3, crowd())
    assert pd.DataFrame(World(2, 2).deaths()).shape == (0, 6)


def test_each_animal_has_its_death_or_lives_for_ever():
    world = crowd()
    ends = [world.death_of(row, column) for row, column in np.argwhere(world.mask("occupied"))]
    assert ends.count(None) == world.fate().sheep > 0
    assert set(ends) - {None} == {Death(**row) for row in pd.DataFrame(world.deaths()).to_dict("records")}
    assert World.parse("S..\n..W\n..S").death_of(0, 0) == Death(1, "sheep_eaten", 1, 0, start_row=0, start_column=0)
