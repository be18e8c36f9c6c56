"""A second implementation of the rules, written from their specification and not from src/rules.

It prefers simplicity to speed. Its input and output use the keys of the battle file.
"""

from wounds_oracle import EFFECTS, Status

SIDES = ("party", "foes")
WAIVABLE = ("too-many-opponents", "line-full", "not-your-turn")


def get_opposite_side(side):
    return SIDES[side == "party"]


def is_engaging(move):
    return move["do"] == "attack" or (move["do"] == "shoot" and not move.get("unaware"))


class Battle:
    """The state and logic common to both rule sets."""

    def __init__(self, setup):
        self.rules = {**self.DEFAULTS, "strict-turns": True, **setup["rules"]}
        self.initiative = setup.get("initiative", "party")
        self.figures = {figure["id"]: figure for figure in setup["figures"]}
        self.links = []  # pairs of opponents, oldest first
        self.fallen = set()
        self.statuses = {name: Status(figure) for name, figure in self.figures.items()}
        self.round = 1

    def list_opponents(self, name):
        return [a if b == name else b for a, b in self.links if name in (a, b)]

    def get_side(self, name):
        return self.figures[name]["side"]

    def list_sides(self):
        return self.initiative, get_opposite_side(self.initiative)

    def is_over(self):
        return len({self.get_side(name) for name in self.list_on_board()}) < 2

    def get_max_opponents(self, name):
        return self.figures[name].get("max-opponents", self.rules["max-opponents"])

    def is_in_gang(self, name):
        return any(len(self.list_opponents(enemy)) > 1 for enemy in self.list_opponents(name))

    def is_center(self, name):
        return bool(self.list_opponents(name)) and not self.is_in_gang(name)

    def remove_links(self, name):
        self.links = [link for link in self.links if name not in link]

    def add_link(self, actor, target, split=True):
        if split and self.is_in_gang(target):
            self.remove_links(target)
        self.links.append((actor, target))

    def get_engagement(self, name):
        connected = [name]
        for member in connected:
            connected += [enemy for enemy in self.list_opponents(member) if enemy not in connected]
        linked = [member for link in self.links for member in link if member in connected]
        members = dict.fromkeys(linked or [name])
        return {side: [m for m in members if self.get_side(m) == side] for side in SIDES}

    def is_tangled(self, name):
        return all(len(members) > 1 for members in self.get_engagement(name).values())

    def can_waive(self, move, reason):
        return reason in WAIVABLE

    def is_absent(self, do, actor, target):
        """Whether `actor` or `target` is off the board, for the refusal not-on-board."""
        present = set(self.list_on_board())
        targets = present | self.fallen if do == "aid" else present
        return do != "place" and bool(actor and actor not in present
                                      or target and target not in targets)

    def list_engagements(self, names):
        found = []
        for name in names:
            if self.get_engagement(name) not in found:
                found.append(self.get_engagement(name))
        return found

    def find_refusal(self, move):
        if move["do"] in EFFECTS:
            return None
        if move["do"] == self.UNSUPPORTED_MOVE:
            return "not-in-these-rules"
        do, actor, target = move["do"], move.get("figure"), move.get("target")
        for reason in self.iterate_refusals(move, do, actor, target):
            waived = move.get("waive") and self.can_waive(move, reason)
            if not waived and (reason != "not-your-turn" or self.rules["strict-turns"]):
                return reason
        return None

    def play_move(self, move):
        """Returns what `affray replay --json --figures --keep-going` prints for the move."""
        if reason := self.find_refusal(move):
            return {"refused": reason}
        if move["do"] in EFFECTS:
            self.statuses[move["figure"]].apply_move(move)
            return self.describe_state()
        if move["do"] == "fall":
            self.fallen.add(move["figure"])
        elif move["do"] == "place":
            self.fallen.discard(move["figure"])
        self.apply_move(move, move["do"], move.get("figure"), move.get("target"))
        return self.describe_state()

    def describe_state(self):
        return {**self.describe_position(),
                "figures": {name: status.describe_status(self.round)
                            for name, status in self.statuses.items()}}


class Lines(Battle):
    DEFAULTS = {"max-opponents": 3, "front-width": 6}
    UNSUPPORTED_MOVE = "resolve"
    USES_TURN = ("attack", "shoot", "switch", "escape", "pass", "aid")

    def __init__(self, setup):
        super().__init__(setup)

        def list_figures(side, line):
            return [f["id"] for f in setup["figures"] if (f["side"], f["line"]) == (side, line)]

        self.columns = []  # from the board's left, each {side: figure}
        self.back = {side: list_figures(side, "back") for side in SIDES}
        for side in self.list_sides():
            self.form_up(side, list_figures(side, "front"))
        self.move_up()
        self.start_round()

    def start_round(self):
        self.acted, self.stages_begun, self.order = set(), 0, []

    def list_columns(self, side):
        """The columns from a side's own left."""
        return self.columns[::1 if side == "party" else -1]

    def set_columns(self, side, columns):
        self.columns = [column for column in columns if column][::1 if side == "party" else -1]

    def list_front_line(self, side):
        return [column[side] for column in self.list_columns(side) if side in column]

    def list_on_board(self):
        return [name for side in SIDES for name in self.list_front_line(side) + self.back[side]]

    def form_up(self, side, names):
        columns = self.list_columns(side) + [{} for _ in names]
        for column, name in zip(columns, names):
            column[side] = name
        self.set_columns(side, columns)

    def move_up(self):
        width = self.rules["front-width"]
        for side in self.list_sides():
            if not self.list_front_line(side):
                self.form_up(side, self.back[side][:width])
                del self.back[side][:width]

    def get_stage(self, index):
        return self.list_sides()[index % 2], ("front", "back")[index // 2]

    def find_turn(self):
        """The stage that has the turn and those left to act in it, or None."""
        def filter_pending(names):
            return [name for name in names if name in on_board and name not in self.acted]

        on_board = self.list_on_board()
        if filter_pending(self.order):
            return self.stages_begun - 1, filter_pending(self.order)
        for index in range(self.stages_begun, 4):
            side, line = self.get_stage(index)
            back_line = self.back[side] if line == "back" else []
            if names := filter_pending(self.list_front_line(side) + back_line):
                return index, names
        return None

    def iterate_refusals(self, move, do, actor, target):
        if do in self.USES_TURN and self.is_over():
            yield "battle-over"
        if self.is_absent(do, actor, target):
            yield "not-on-board"
        if target and ((actor == target and do != "aid")
                       or (self.get_side(actor) == self.get_side(target))
                       != (do in ("switch", "aid"))):
            yield "wrong-side"
        engaged = actor and self.list_opponents(actor)
        if do in ("attack", "shoot") and engaged and target not in engaged:
            yield "engaged-elsewhere"
        if do == "aid" and engaged and target != actor:
            yield "engaged-elsewhere"
        if do == "attack" and any(name in self.back[self.get_side(name)]
                                  for name in (actor, target)):
            yield "out-of-reach"
        if do == "switch" and engaged and self.list_opponents(target):
            yield "both-engaged"
        if do == "initiative" and self.acted:
            yield "round-under-way"
        if (do == "attack" and not engaged and self.is_center(target)
                and len(self.list_opponents(target)) >= self.get_max_opponents(target)):
            yield "too-many-opponents"
        if (do == "place" and move["line"] == "front"
                and len(set(self.list_front_line(self.get_side(actor))) - {actor})
                >= self.rules["front-width"]):
            yield "line-full"
        if do in self.USES_TURN and actor != self.find_turn()[1][0]:
            yield "not-your-turn"

    def use_turn(self, actor):
        index, names = self.find_turn()
        if actor == names[0]:
            if index >= self.stages_begun:
                self.stages_begun, self.order = index + 1, names
            self.order = self.order[self.order.index(actor):]
        self.acted.add(actor)

    def find_column(self, name):
        return next((column for column in self.columns if name in column.values()), None)

    def remove_figure(self, name):
        side = self.get_side(name)
        if self.is_in_gang(name):
            # The earlier members each step into the next one's column.
            gang = self.list_opponents(self.list_opponents(name)[0])
            earlier = gang[:gang.index(name)]
            first, *rest = [self.find_column(member) for member in earlier + [name]]
            del first[side]
            for column, member in zip(rest, earlier):
                column[side] = member
        elif column := self.find_column(name):
            del column[side]
        elif name in self.back[side]:
            self.back[side].remove(name)
        self.remove_links(name)
        self.columns = [column for column in self.columns if column]

    def apply_attack(self, actor, target):
        side, enemy = self.get_side(actor), self.get_side(target)
        self.remove_figure(actor)
        if self.is_in_gang(target):
            center = self.list_opponents(target)[0]
            self.remove_figure(target)
            columns = self.list_columns(side)
            end = columns.index(self.find_column(self.list_opponents(center)[0]))
            columns.insert(end + 1, {side: actor, enemy: target})
        else:
            columns, column = self.list_columns(side), self.find_column(target)
            if side in column:
                columns.insert(columns.index(column), {side: column[side]})
            column[side] = actor
        self.set_columns(side, columns)
        self.add_link(actor, target)

    def apply_switch(self, a, b):
        def swap_name(name):
            return {a: b, b: a}.get(name, name)

        self.columns = [{side: swap_name(name) for side, name in c.items()} for c in self.columns]
        self.back = {side: list(map(swap_name, names)) for side, names in self.back.items()}
        self.links = [tuple(map(swap_name, link)) for link in self.links]

    def apply_disengage(self, name):
        if not self.is_in_gang(name):
            return self.remove_links(name)
        side, center = self.get_side(name), self.list_opponents(name)[0]
        self.remove_figure(name)
        columns = self.list_columns(side)
        leftmost = self.list_opponents(center)[0]
        columns.insert(columns.index(self.find_column(leftmost)), {side: name})
        self.set_columns(side, columns)

    def apply_move(self, move, do, actor, target):
        if do in self.USES_TURN:
            self.use_turn(actor)

        if do == "attack" and not self.list_opponents(actor):
            self.apply_attack(actor, target)
        elif do == "switch":
            self.apply_switch(actor, target)
        elif do == "disengage":
            self.apply_disengage(actor)
        elif do in ("escape", "fall", "place"):
            self.remove_figure(actor)
        elif do == "initiative":
            self.initiative = move["side"]

        if do == "place":
            side = self.get_side(actor)
            if move["line"] == "front":
                self.set_columns(side, self.list_columns(side) + [{side: actor}])
            else:
                self.back[side].append(actor)

        self.move_up()
        if not self.is_over() and not self.find_turn():
            self.round += 1
            self.start_round()

    def describe_position(self):
        index, names = (None, []) if self.is_over() else self.find_turn()
        engaged = [name for c in self.columns for name in c.values() if self.list_opponents(name)]
        return {"round": self.round, "stage": "-".join(self.get_stage(index)) if names else "over",
                "turn": names[:1], "engagements": self.list_engagements(engaged),
                "front": [[column.get(side) for side in SIDES] for column in self.columns],
                "back": {side: list(self.back[side]) for side in SIDES}}


class Open(Battle):
    DEFAULTS = {"max-opponents": 4, "order": "engagement"}
    UNSUPPORTED_MOVE = "switch"
    CHOICES = ("attack", "shoot", "pass", "aid")

    def __init__(self, setup):
        super().__init__(setup)
        self.present = {f["id"] for f in setup["figures"] if f["line"] != "reserve"}
        self.start_round()

    def start_round(self):
        self.links = []
        self.chosen, self.shot_unaware, self.ranks = set(), set(), {}
        self.last_chooser = self.fixed = None

    def list_on_board(self, sides=SIDES):
        return [name for side in sides for name in self.figures
                if self.get_side(name) == side and name in self.present]

    def find_chooser(self):
        waiting = [name for name in self.list_on_board(self.list_sides())
                   if name not in self.chosen and not self.list_opponents(name)]
        return waiting[0] if waiting and self.fixed is None else None

    def list_ranks(self, name):
        return self.ranks.get(name, [self.figures[name].get("strike-rank", 13)])

    def sort_by_rank(self, names):
        return sorted((name for name in self.list_on_board() if name in names),
                      key=lambda name: min(self.list_ranks(name)))

    def get_agenda(self):
        if self.fixed is not None:
            return self.fixed
        names = self.list_on_board()
        if self.rules["order"] == "engagement":
            return [self.sort_by_rank(e["party"] + e["foes"]) for e in self.list_engagements(names)]
        moving = [name for name in names if not self.list_opponents(name)]
        striking = [name for name in names
                    if self.list_opponents(name) or name in self.shot_unaware]
        strikes = [name for rank in range(1, 14) for name in striking
                   if rank in self.list_ranks(name)]
        return [[name] for name in moving + strikes]

    def can_waive(self, move, reason):
        return reason in WAIVABLE or (reason == "choosing-is-over" and is_engaging(move)
                                      and not move.get("split", True))

    def can_split(self, move, actor, target):
        return move.get("split", True) and not any(map(self.is_tangled, (actor, target)))

    def is_under_way(self):
        return bool(self.chosen) or self.fixed is not None

    def iterate_refusals(self, move, do, actor, target):
        if do in (*self.CHOICES, "resolve") and self.is_over():
            yield "battle-over"
        if self.is_absent(do, actor, target):
            yield "not-on-board"
        if do == "place" and actor in self.present:
            yield "already-on-board"
        if target and (self.get_side(actor) == self.get_side(target)) != (do == "aid"):
            yield "wrong-side"
        if do == "initiative" and self.is_under_way():
            yield "round-under-way"
        if do == "resolve" and self.find_chooser():
            yield "still-choosing"
        if do not in self.CHOICES:
            return
        if self.fixed is not None:
            yield "choosing-is-over"
        engaged = self.list_opponents(actor)
        engages = is_engaging(move)
        if target in engaged or (engaged and not engages):
            yield "already-engaged"
        if engages:
            split = self.can_split(move, actor, target)
            if split and (self.is_in_gang(actor) or (engaged and self.is_center(target))):
                yield "would-tangle"
            target_limit = self.figures[target].get("max-opponents", len(self.figures))
            kept = [] if split and self.is_in_gang(target) else self.list_opponents(target)
            if len(engaged) >= self.get_max_opponents(actor) or len(kept) >= target_limit:
                yield "too-many-opponents"
        if actor != self.find_chooser() and not (engaged and actor == self.last_chooser):
            yield "not-your-turn"

    def apply_choice(self, move, do, actor, target):
        self.chosen.add(actor)
        self.last_chooser = actor
        if target and "rank" in move:
            self.ranks[actor] = move["rank"] if isinstance(move["rank"], list) else [move["rank"]]
        if is_engaging(move):
            self.add_link(actor, target, self.can_split(move, actor, target))
        elif target:
            self.shot_unaware.add(actor)
        if self.fixed is not None:
            self.add_late_attack(actor, target)

    def add_late_attack(self, actor, target):
        if self.rules["order"] == "strike-rank":
            return self.fixed.append([actor])
        items = [item for item in self.fixed if actor in item or target in item]
        index = self.fixed.index(items[0]) if items else len(self.fixed)
        self.fixed = [item for item in self.fixed if item not in items]
        self.fixed.insert(index, self.sort_by_rank(sum(items, [actor, target])))

    def apply_disengage(self, name):
        self.remove_links(name)
        if self.fixed is None:
            self.chosen.discard(name)
            self.shot_unaware.discard(name)
            self.ranks.pop(name, None)

    def apply_move(self, move, do, actor, target):
        if do in self.CHOICES:
            return self.apply_choice(move, do, actor, target)
        if do == "disengage":
            return self.apply_disengage(actor)
        if do == "initiative":
            self.initiative = move["side"]
            return

        was_over = self.is_over()
        if not was_over and not self.find_chooser():
            self.fixed = self.get_agenda()

        if do == "resolve":
            del self.fixed[0]
        elif do == "place":
            self.present.add(actor)
            if self.fixed is not None:
                self.fixed.append([actor])
        else:
            self.present.remove(actor)
            self.remove_links(actor)
            if self.fixed is not None:
                first, *rest = [[name for name in item if name != actor] for item in self.fixed]
                self.fixed = [first, *filter(None, rest)]

        if not self.is_over() and (self.fixed == [] or (was_over and self.is_under_way())):
            self.round += 1
            self.start_round()

    def describe_position(self):
        if self.is_over():
            stage, turn = "over", []
        elif chooser := self.find_chooser():
            stage, turn = f"{self.get_side(chooser)}-choose", [chooser]
        else:
            stage, turn = "resolve", list(self.get_agenda()[0])
        return {"round": self.round, "stage": stage, "turn": turn,
                "engagements": self.list_engagements(self.list_on_board()),
                "links": [sorted(link, key=lambda name: self.get_side(name) != "party")
                          for link in self.links]}


def create_battle(setup):
    return {"lines": Lines, "open": Open}[setup["rules"]["set"]](setup)


def replay_battle(battle_file):
    battle = create_battle(battle_file)
    return [battle.describe_state(), *map(battle.play_move, battle_file.get("moves", []))]
