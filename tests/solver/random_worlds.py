"""Small seeded worlds made of the classic puzzles and traps, with bounded vars and no dice."""

import random
from dataclasses import dataclass, field

WAYS = [("north", "south"), ("east", "west"), ("up", "down"), ("northeast", "southwest"), ("southeast", "northwest")]
NAMES = ["key", "rope", "coin", "gem"]


@dataclass
class Plan:
    """`rooms` and `things` hold the XML inside each. `extra` lists commands besides the library's usual ones."""

    dice: random.Random
    rooms: list[str]
    dark: set[int] = field(default_factory=set)
    things: dict[str, dict[str, str]] = field(default_factory=dict)
    outside: str = ""
    player: str = ""
    extra: list[str] = field(default_factory=list)
    used: set[str] = field(default_factory=set)

    def room(self, up_to=None):
        return self.dice.randint(0, len(self.rooms) - 1 if up_to is None else up_to)

    def item(self, up_to):
        """A portable thing: an old one, or a new one that lies no deeper than a room."""
        old = [name for name in self.things if name in NAMES]
        if old and (len(old) >= 2 or self.dice.random() < 0.4):
            return self.dice.choice(old)
        name = NAMES[len(old)]
        self.things[name] = {"at": f"r{self.room(up_to)}", "is": "", "attributes": "", "inside": ""}
        return name

    def fixture(self, name, room, kinds="fixed", inside="", attributes=""):
        self.things[name] = {"at": f"r{room}", "is": kinds, "attributes": attributes, "inside": inside}

    def any_item(self):
        return self.item(len(self.rooms) - 1)

    def xml(self):
        def placed(holder):
            return "".join(
                f'<thing id="{name}" name="{name}" is="{thing["is"]}" {thing["attributes"]}>'
                f"{thing['inside']}{placed(name)}</thing>\n"
                for name, thing in self.things.items()
                if thing["at"] == holder
            )

        rooms = "".join(
            f'<room id="r{n}" name="Room {"ABCDE"[n]}" {"dark=" + chr(34) + "true" + chr(34) if n in self.dark else ""}>'
            f"\n{body}\n{placed(f'r{n}')}</room>\n"
            for n, body in enumerate(self.rooms)
        )
        player = f"<player {self.player}>{placed('player')}</player>"
        return f'<world format="1" title="T" start="r0">\n{self.outside}\n{placed("")}{player}\n{rooms}</world>'


# Each obstacle gives the attributes of an exit out of room `n`.


def plain(plan, n):
    return ""


def drop(plan, n):
    return 'oneway="true"'


def door(plan, n):
    name = "gate" if "gate" not in plan.things else "hatch"
    if name in plan.things:
        return ""
    locked = "true" if plan.dice.random() < 0.8 else "false"
    plan.things[name] = {"at": "", "is": "door", "attributes": f'locked="{locked}" key="{plan.item(n)}"', "inside": ""}
    return f'door="{name}"'


def toll(plan, n):
    item = plan.item(n)
    condition = plan.dice.choice(["{} in player", "{} in player", "not {} in player", "{}.held", "{}.visible"])
    return f'if="{condition.format(item)}"' + plan.dice.choice(["", "", ' oneway="true"'])


def weight(plan, n):
    return f'if="{plan.item(n)}.location == r{plan.room(n)}"'


def lever(plan, n):
    change = plan.dice.choice(["true", "not raised"])
    later = plan.dice.choice(
        ["", "", f'<later turns="{plan.dice.randint(1, 3)}"><set var="raised" to="false"/></later>']
    )
    once = 'once="true"' if plan.dice.random() < 0.4 else 'if="not raised"' if later else ""
    rule = f'<instead action="pull" {once}><set var="raised" to="{change}"/>{later}</instead>'
    plan.fixture("lever", plan.room(n), inside=rule)
    plan.outside += '<var id="raised" value="false"/>'
    plan.extra.append("pull lever")
    return 'if="raised"'


def trade(plan, n):
    choosy = f'if="noun == {plan.item(n)}"' if plan.dice.random() < 0.7 else ""
    rule = f'<instead action="give" as="second" {choosy}><remove thing="noun"/><set var="paid" to="true"/></instead>'
    plan.fixture("troll", plan.room(n), "person", rule)
    plan.outside += '<var id="paid" value="false"/>'
    return 'if="paid"'


def password(plan, n):
    wrong = '<instead action="say"><set var="tries" to="min(tries + 1, 2)"/></instead>' * (plan.dice.random() < 0.5)
    plan.rooms[plan.room(n)] += (
        f"<instead action='say' if=\"says('swordfish') and tries != 2\"><set var='known' to='true'/></instead>{wrong}"
    )
    plan.outside += '<var id="known" value="false"/><var id="tries" value="0"/>'
    plan.extra += ["say swordfish", "say haddock"]
    return 'if="known"'


def patrol(plan, n):
    chart = (
        f'<scxml><state id="post" min="{plan.dice.randint(1, 2)}s"><next target="away"/></state>'
        '<state id="away" min="1s"><next target="post"/></state></scxml>'
    )
    plan.fixture("guard", n, "person", chart)
    return "if=\"'away' in guard.state\""


def disguise(plan, n):
    item = plan.item(n)
    plan.things[item]["is"] += " wearable"
    return f'if="{item}.worn"'


def collapse(plan, n):
    plan.rooms[n + 1] += '<arrive><set var="fallen" to="true"/></arrive>'
    plan.outside += '<var id="fallen" value="false"/>'
    return 'if="not fallen"'


def errand(plan, n):
    rule = f'<instead action="push" actor="porter" if="{plan.item(n)} in player"><set var="moved" to="true"/></instead>'
    room = plan.room(n)
    plan.fixture("boulder", room, inside=rule)
    plan.fixture("porter", room, "person")
    plan.outside += '<var id="moved" value="false"/>'
    plan.extra.append("porter, push boulder")
    return 'if="moved"'


def dialogue(plan, n):
    condition = plan.dice.choice(["{} in player", "not {}.held", "{}.visible"]).format(plan.item(n))
    rude = '<choice label="Fool" ends="true" once="true"><set var="mood" to="-1"/></choice>' * (
        plan.dice.random() < 0.4
    )
    polite = f'<choice label="Please" if="mood == 0 and {condition}"><set var="mood" to="1"/></choice>'
    plan.fixture("sage", plan.room(n), "person", polite + rude)
    plan.outside += '<var id="mood" value="0"/>'
    plan.extra += ["talk to sage", "Please", "Fool"]
    return 'if="mood == 1"'


def fire(plan, n):
    plan.fixture("jug", plan.room(n), "container")
    plan.things["water"] = {"at": "jug", "is": "liquid", "attributes": "", "inside": ""}
    plan.fixture("fire", n, inside='<after action="pour" as="second"><set var="fire.on" to="true"/></after>')
    plan.extra += ["pour water on fire", "pour water", "drink water"]
    return 'if="fire.on"'


def river(plan, n):
    plan.fixture("boat", plan.room(n), "vehicle fixed")
    plan.extra += ["enter boat", "leave boat"]
    return 'if="player in boat"'


def fare(plan, n):
    plan.fixture("token", plan.room(n), plan.dice.choice(["", "edible"]), attributes='count="2"')
    rule = (
        '<var id="paid" value="0"/><instead action="give" as="second" with="token_1">'
        '<remove thing="noun"/><set var="self.paid" to="self.paid + 1"/></instead>'
    )
    plan.fixture("clerk", n, "person", rule)
    return f'if="clerk.paid >= {plan.dice.randint(1, 2)}"'


def sentry(plan, n):
    chart = f"""<scxml><state id="stern"><transition event="turn" if="self.visible and {plan.item(n)}.held" target="pleased"/>
        </state><state id="pleased" min="2s"><next target="{plan.dice.choice(["stern", "bored"])}"/></state>
        <state id="bored"/></scxml>"""
    plan.fixture("sentry", plan.room(n), "person", chart)
    return "if=\"'pleased' in sentry.state\""


# Each twist changes a finished world.


def edible(plan):
    plan.things[plan.any_item()]["is"] += " edible"


def boxed(plan):
    item = plan.things[plan.any_item()]
    kinds = plan.dice.choice(["container openable fixed", "container", "container edible", "supporter fixed"])
    lock = f'key="{plan.any_item()}"' if "openable" in kinds and plan.dice.random() < 0.5 else ""
    plan.things["box"] = {"at": item["at"], "is": kinds, "attributes": lock, "inside": ""}
    item["at"] = plan.dice.choice(["box", item["at"]])


def hidden(plan):
    item = plan.things[plan.any_item()]
    if item["at"] not in ("box", "player"):
        plan.things["rug"] = {"at": item["at"], "is": "fixed", "attributes": "", "inside": ""}
        item.update(at="rug", attributes='hidden="under"')
        plan.extra.append("look under rug")


def darkness(plan):
    plan.dark.add(plan.dice.randint(1, len(plan.rooms) - 1))
    burning = (
        '<var id="fuel" value="3"/><each-turn if="self.on"><set var="self.fuel" to="self.fuel - 1"/>'
        '<set var="self.on" to="false" if="self.fuel == 0"/></each-turn><refuse action="switch_on" if="self.fuel == 0">No.</refuse>'
    )
    kinds = plan.dice.choice(["light", "light switchable"])
    plan.fixture("lamp", 0, kinds, burning if "switchable" in kinds and plan.dice.random() < 0.4 else "")


def short_handed(plan):
    plan.player = 'capacity="1"'


def carried(plan):
    item = plan.things[plan.any_item()]
    item.update(at="player", attributes="")


def sticky(plan):
    item, room = plan.any_item(), plan.room()
    plan.things[item]["inside"] += plan.dice.choice(
        [
            '<refuse action="drop">No.</refuse>',
            f'<refuse action="take" if="here == r{room}">No.</refuse>',
            f'<after action="drop" if="here == r{room}"><remove thing="self"/></after>',
            f'<refuse action="take" if="{plan.any_item()} in player and self.location == r{room}">No.</refuse>',
        ]
    )


def chute(plan):
    start, end = plan.dice.sample(range(len(plan.rooms)), 2)
    plan.rooms[start] += f'<exit dir="northwest" to="r{end}" oneway="true"/>'


def teleport(plan):
    rule = f'<instead action="rub"><move thing="player" to="r{plan.room()}"/></instead>'
    item = plan.any_item()
    plan.things[item]["inside"] += rule
    plan.extra.append(f"rub {item}")


def thief(plan):
    item = plan.any_item()
    plan.rooms[plan.room()] += f'<arrive if="{item}.held"><move thing="{item}" to="r{plan.room()}"/></arrive>'


def deadly(plan):
    condition = plan.dice.choice(["{} in player", "not {} in player"]).format(plan.any_item())
    plan.rooms[plan.dice.randint(1, len(plan.rooms) - 1)] += f'<arrive if="{condition}"><end outcome="lost"/></arrive>'


def deadline(plan):
    plan.outside += f'<intro><later turns="{plan.dice.randint(3, 7)}"><end outcome="lost"/></later></intro>'
    plan.extra += ["take all", "drop all"]


def sulk(plan):
    plan.outside += '<var id="noise" value="0"/>'
    plan.rooms[plan.room()] += (
        "<before if=\"action != 'go'\"><set var='noise' to='min(noise + 1, 2)'/></before>"
        "<refuse action='go' if='noise == 2'>No.</refuse>"
    )


def helper(plan):
    if len(plan.rooms) == 2 and len(plan.things) <= 2:
        plan.fixture("butler", 0, "person", attributes='obeys="true"')


def flood(plan):
    room = plan.room()
    plan.rooms[room] += f'<each-turn if="{plan.any_item()}.location == self"><set var="self.on" to="true"/></each-turn>'
    plan.rooms[plan.room()] += f'<refuse action="take" if="r{room}.on">No.</refuse>'


def magpie(plan):
    item = plan.any_item()
    rule = (
        f'<each-turn><do action="take" actor="self" noun="{item}" if="{item}.location == self.location"/></each-turn>'
    )
    plan.fixture("magpie", plan.room(), "person", rule)


def summons(plan):
    rule = f'<instead action="knock"><move thing="{plan.any_item()}" to="{plan.dice.choice(["here", "player", "r0"])}"/></instead>'
    plan.fixture("bell", plan.room(), inside=rule)
    plan.extra.append("knock bell")


def junk(plan):
    plan.fixture("pebble", plan.room(), "")


OBSTACLES = [plain, drop, drop, door, door, door, toll, toll]
ONE_OFF_OBSTACLES = [weight, lever, trade, password, patrol, disguise, collapse, errand]
ONE_OFF_OBSTACLES += [dialogue, fire, river, fare, sentry]
TWISTS = [edible, boxed, hidden, darkness, short_handed, carried, sticky, chute, teleport, thief, deadly, deadline]
TWISTS += [sulk, helper, flood, magpie, summons, junk]


def random_world(seed):
    dice = random.Random(seed)
    plan = Plan(dice, [""] * dice.choice([2, 3, 3, 3, 4]))
    last, spare = len(plan.rooms) - 1, dice.sample(ONE_OFF_OBSTACLES, 1 if len(plan.rooms) == 4 else 2)
    for n in range(last):
        attributes = (spare.pop() if spare and dice.random() < 0.35 else dice.choice(OBSTACLES))(plan, n)
        plan.rooms[n] += f'<exit dir="{WAYS[n][0]}" to="r{n + 1}" {attributes}/>'
    win = '<end outcome="won"/>'
    match dice.randrange(4):
        case 0:
            plan.rooms[last] += f"<arrive>{win}</arrive>"
        case 1:
            plan.fixture(
                "altar", last, inside=f'<instead action="touch" if="{plan.any_item()} in player">{win}</instead>'
            )
            plan.extra.append("touch altar")
        case 2:
            rule = f'<after action="put_on" as="second" if="noun == {plan.item(last)}">{win}</after>'
            plan.fixture("altar", dice.choice([0, last]), "supporter fixed", rule)
        case _:
            plan.fixture("idol", last, "")
            plan.rooms[0] += f'<arrive if="idol in player">{win}</arrive>'
    for twist in dice.sample(TWISTS, dice.choice([0, 1, 1, 2, 2])):
        twist(plan)
    return plan
