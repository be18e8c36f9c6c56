"""A second implementation of wounds and conditions, written from their specification."""

import math

MINIMUM = -99999
# A name with "*" is a pair. The number is added to the location's maximum.
BODIES = {
    "humanoid": {"*leg": 0, "abdomen": 0, "chest": 1, "*arm": -1, "head": 0},
    "winged-humanoid": {"*leg": 0, "abdomen": 0, "chest": 1, "*wing": -1, "*arm": -1, "head": 0},
    "four-legged": {"*hind-leg": 0, "hindquarter": 1, "forequarter": 1, "*foreleg": 0, "head": 0},
    "centaur": {"*hind-leg": -1, "hindquarter": 1, "forequarter": 1, "*foreleg": -1, "chest": 1,
                "*arm": -1, "head": 0},
    "serpent": {"tail": 0, "body": 1, "head": 0},
    "dragon": {"tail": 0, "*hind-leg": 0, "hindquarter": 1, "forequarter": 1, "*wing": -1,
               "*foreleg": 0, "head": 0},
}
EFFECTS = ("damage", "heal", "condition")


def list_locations(body):
    """Returns {location id: modifier}."""
    return {name.replace("*", prefix): modifier for name, modifier in BODIES.get(body, {}).items()
            for prefix in ("right-", "left-")}


class Status:
    """The hit points and conditions of one figure."""

    def __init__(self, figure):
        self.maximum = figure.get("max-hp", figure.get("hp"))
        self.hit_points = figure.get("hp", self.maximum)
        self.armor = figure.get("armor", 0)
        self.locations = {}
        for name, modifier in list_locations(figure.get("body")).items():
            location = {"armor": self.armor,
                        "max-hp": max(1, max(2, math.ceil(self.maximum / 3)) + modifier),
                        **figure.get("locations", {}).get(name, {})}
            self.locations[name] = {"hp": location["max-hp"], **location}
        text = figure.get("conditions", "") + "," + figure.get("secret-conditions", "")
        self.last_rounds = {part.strip(): math.inf for part in text.split(",") if part.strip()}

    def apply_move(self, move):
        if move["do"] == "condition":
            self.last_rounds.pop(move["name"], None)
            if not move.get("remove"):
                self.last_rounds[move["name"]] = move.get("until", math.inf)
        elif self.maximum and move["do"] == "damage":
            self.apply_damage(move["amount"], move.get("location"), move.get("ignore-armor"))
        elif self.maximum:
            self.apply_healing(move["amount"], move.get("location"))

    def apply_damage(self, amount, name, ignore_armor):
        location = self.locations.get(name)
        armor = 0 if ignore_armor else location["armor"] if location else self.armor
        net_damage = max(0, amount - armor)
        if location and name.endswith(("leg", "arm", "wing", "tail")):
            location["hp"] = max(location["hp"] - net_damage, -location["max-hp"])
            net_damage = min(net_damage, 2 * location["max-hp"])
        elif location:
            location["hp"] = max(location["hp"] - net_damage, MINIMUM)
        self.hit_points = max(self.hit_points - net_damage, MINIMUM)

    def apply_healing(self, amount, name):
        self.hit_points = min(self.hit_points + amount, self.maximum)
        for other_name, location in self.locations.items():
            if other_name == name:
                location["hp"] = min(location["hp"] + amount, location["max-hp"])
            elif name is None and self.hit_points == self.maximum:
                location["hp"] = location["max-hp"]

    def describe_status(self, round_number):
        return {"hp": self.hit_points,
                "locations": {name: location["hp"] for name, location in self.locations.items()},
                "conditions": [name for name, last_round in self.last_rounds.items()
                               if round_number <= last_round]}
