"""Compares `affray replay` with the oracle, and the oracle with tests/cases.

For a longer search, set AFFRAY_ORACLE_BATTLES to the number of battles of each rule set.
"""

import json
import os
import random
import subprocess

import pytest

import testenv
import oracle
import wounds_oracle

N_BATTLES = int(os.environ.get("AFFRAY_ORACLE_BATTLES", 50))
SHARED_REFUSALS = {"not-in-these-rules", "battle-over", "not-on-board", "wrong-side",
                   "round-under-way", "too-many-opponents", "not-your-turn"}
REFUSALS = {
    "lines": {"engaged-elsewhere", "out-of-reach", "both-engaged", "line-full"},
    "open": {"already-on-board", "still-choosing", "choosing-is-over", "already-engaged",
             "would-tangle"},
}
KINDS = {"attack": 50, "shoot": 8, "switch": 5, "pass": 6, "escape": 1, "fall": 3, "place": 5,
         "initiative": 1, "resolve": 10, "aid": 5, "disengage": 3,
         "damage": 4, "heal": 1, "condition": 2}
CONDITIONS = ["prone", "Prone", "Bladesharp 2", "Befuddled"]


def sample_options(rng, probability, options):
    return {key: value for key, value in options.items() if rng.random() < probability}


def generate_status(rng):
    maximum = rng.choice([1, 5, 7, 14, 30, 99999])
    keys = sample_options(rng, 0.4, {"armor": rng.randint(0, 6), "conditions": " prone,,x, prone",
                                     "secret-conditions": "Befuddled, x"})
    if rng.random() < 0.2:
        return keys
    keys.update({"max-hp": maximum}, **sample_options(rng, 0.3, {"hp": rng.randint(-9, maximum)}))
    if rng.random() < 0.7:
        keys["body"] = rng.choice(list(wounds_oracle.BODIES))
        keys["locations"] = {
            name: sample_options(rng, 0.5, {"armor": rng.randint(0, 6), "hp": rng.randint(-1, 1),
                                            "max-hp": rng.randint(1, 9)})
            for name in wounds_oracle.list_locations(keys["body"]) if rng.random() < 0.3}
    return keys


def generate_effect(rng, battle, do):
    name = rng.choice(list(battle.figures))
    move = {"do": do, "figure": name, **sample_options(rng, 0.3, {"secret": True})}
    if do == "condition":
        until = max(1, battle.round + rng.randint(-1, 2))
        return {**move, "name": rng.choice(CONDITIONS),
                **sample_options(rng, 0.6, {"until": until, "remove": rng.random() < 0.4})}
    locations = list(battle.statuses[name].locations)
    if locations and rng.random() < 0.7:
        move["location"] = rng.choice(locations)
    options = {"ignore-armor": True, "by": rng.choice(list(battle.figures))}
    return {**move, "amount": rng.choice([0, rng.randint(1, 9), rng.randint(1, 25), 99999]),
            **sample_options(rng, 0.3, options)}


def generate_setup(rng, rule_set):
    own_rule = ({"front-width": rng.randint(1, 5)} if rule_set == "lines"
                else {"order": rng.choice(["engagement", "strike-rank", "strike-rank"])})
    lines = rng.choices(["front"] * 6 + ["back", "reserve"], k=6)
    figures = [{"id": f"f{index}", "name": f"Figure {index}", "side": rng.choice(oracle.SIDES),
                "line": rng.choice(lines), **generate_status(rng),
                **sample_options(rng, 0.5, {"strike-rank": rng.randint(1, 12)}),
                **sample_options(rng, 0.2, {"max-opponents": rng.randint(1, 5)})}
               for index in range(rng.choice([1, 2, 3, 4, 6, 8, 10, 12, 14, 16]))]
    house_rules = {"max-opponents": rng.randint(1, 5), "strict-turns": rng.random() < 0.3,
                   **own_rule}
    return {"format": 2, "rules": {"set": rule_set, **sample_options(rng, 0.5, house_rules)},
            "initiative": rng.choice(oracle.SIDES), "figures": figures}


def generate_move(rng, battle, weights, likely_actors):
    do, = rng.choices(list(KINDS), weights)
    if do in wounds_oracle.EFFECTS:
        return generate_effect(rng, battle, do)
    names = list(battle.figures)
    move = {"do": do, **sample_options(rng, 0.12, {"waive": True})}
    if do == "initiative":
        move["side"] = rng.choice(oracle.SIDES)
    elif do != "resolve":
        probability = 0.2 if do in ("fall", "place", "disengage") else 0.75
        likely = likely_actors and rng.random() < probability
        move["figure"] = rng.choice(likely_actors if likely else names)
    if do in ("attack", "shoot", "switch", "aid"):
        engaged = [name for name in names if battle.list_opponents(name)]
        move["target"] = rng.choice(engaged if engaged and rng.random() < 0.6 else names)
        ranks = sorted(rng.sample(range(1, 13), rng.randint(1, 4)))
        move.update(sample_options(rng, 0.25, {"rank": rng.choice([ranks, ranks[-1]]),
                                               "unaware": True, "split": rng.random() < 0.1}))
    if do == "place":
        move["line"] = rng.choice(["front", "back"])
    return move


def generate_battle(rule_set, seed):
    """Returns a battle file, and the oracle's output for it."""
    rng = random.Random(seed)
    setup = generate_setup(rng, rule_set)
    battle = oracle.create_battle(setup)
    weights = [weight * rng.choice([0.3, 1, 1, 3]) for weight in KINDS.values()]
    moves, expected = [], [battle.describe_state()]
    for _ in range(130):
        likely = battle.describe_position()["turn"] * 2
        likely += [move["figure"] for move in moves[-1:] if "figure" in move]
        # Retry most moves until they are legal, so that the battle progresses.
        for _ in range(rng.choice([1, 20, 20])):
            move = generate_move(rng, battle, weights, likely)
            if not battle.find_refusal(move):
                break
        moves.append(move)
        expected.append(battle.play_move(move))
    return {**setup, "moves": moves}, expected


def assert_agree(actual, expected, path):
    for number, (line, expected_line) in enumerate(zip(actual, expected, strict=True)):
        actual_line = {key: line.get(key) for key in expected_line}
        assert actual_line == expected_line, f"Move {number} of {path}"


def test_the_oracle_agrees_with_the_cases():
    paths = sorted(testenv.CASES.rglob("*.battle"))
    assert paths
    for path in paths:
        expected = map(json.loads, path.with_suffix(".jsonl").read_text().splitlines())
        assert_agree(oracle.replay_battle(json.loads(path.read_text())), expected, path)


@pytest.mark.parametrize("rule_set", REFUSALS)
def test_affray_agrees_with_the_oracle(rule_set, tmp_path):
    refusals = set()
    path = tmp_path / "random.battle"
    for seed in range(N_BATTLES):
        battle_file, expected = generate_battle(rule_set, seed)
        path.write_text(json.dumps(battle_file))
        output = subprocess.check_output([testenv.get_program_path(), "replay", "--json",
                                          "--figures", "--keep-going", path])
        assert_agree(map(json.loads, output.splitlines()), expected, f"{path}, seed {seed}")
        refusals.update(line["refused"] for line in expected if "refused" in line)

    assert refusals == SHARED_REFUSALS | REFUSALS[rule_set]
