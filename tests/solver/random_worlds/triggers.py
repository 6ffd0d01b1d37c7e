"""Ways for the player to set off some effects. Each takes the effects, and `if_` and `once` for its rule."""

from solver.random_worlds.plan import put, tag


def trigger(plan, effects):
    plan.depth += 1
    guard = plan.condition() if plan.depth < 3 and plan.chance(0.25) else None
    once = "true" if plan.chance(0.2) else None
    plan.states *= 1.5 if once else 1
    if guard and plan.chance(0.4):  # then a rule that works once can be wasted
        effects, guard = tag("if", effects, cond=guard), None
    plan.pick(TRIGGERS)(plan, "So. " + effects, if_=guard, once=once)
    plan.depth -= 1


def both(*conditions):
    return " and ".join(f"({x})" for x in conditions if x) or None


def verb_on_a_thing(plan, effects, **rule):
    verbs = "push pull rub kiss climb break read search smell eat open wear ring lean topple look_under count"
    plan.anything().add("instead", effects, action=plan.one(*verbs.split()), fails=plan.one(None, None, "true"), **rule)


def before_or_after(plan, effects, **rule):
    verbs = {"take": "", "drop": "", "examine": "", "eat": "edible", "wear": "wearable", "take_off": "wearable"}
    verbs |= {"switch_on": "switchable", "switch_off": "switchable", "close": "container openable"}
    verb = plan.one(*verbs)
    plan.item(verbs[verb]).add(plan.one("before", "after", "after"), effects, action=verb, **rule)


def verb_alone(plan, effects, **rule):
    verb = plan.one("jump", "sing", "wait", "look", "inventory", "listen", "sleep", "swear", "score", "xyzzy")
    plan.one(plan.room(), plan.world).add("instead", effects, action=verb, **rule)


def two_things(plan, effects, **rule):
    verb = plan.one("cut", "rub", "throw", "put_under", "use", "put_on", "unlock", "show", "point", "take", "tie")
    tool = plan.item()
    plan.fixture().add("instead", effects, action=verb, with_=tool, **rule)


def any_noun(plan, effects, if_, once):
    thing, verb = plan.anything(), plan.one("touch", "shake", "wave", "examine", "take")
    plan.world.add("after", tag("if", effects, cond=f"noun == {thing}"), action=verb, if_=if_, once=once)


def any_verb(plan, effects, **rule):
    plan.anything().add("after", effects, as_=plan.one(None, None, "second"), **rule)


def kind_rule(plan, effects, **rule):
    kind = plan.fresh("kind")
    plan.world.add("kind", tag("instead", effects, action="shake", **rule), id=kind)
    for _ in range(2):
        plan.anything().kinds.add(kind)


def something_put_in(plan, effects, **rule):
    plan.item()
    plan.fixture("container").add("after", effects, action="put_in", as_="second", **rule)


def own_verb(plan, effects, if_, once):
    action, thing = plan.fresh("frob").replace("_", ""), plan.anything()
    slot, needs = plan.one(("noun", None), ("noun", "noun:held"), ("noun", "noun:seen"), ("known", "noun:known"))
    body = [tag("grammar", f"{action} {{{slot}}}"), tag("refuse", "No.", if_=f"not ({if_})") if if_ else ""]
    plan.world.add("action", *body, tag("perform", tag("if", effects, cond=f"noun == {thing}")), id=action, needs=needs)


def own_verb_that_becomes(plan, effects, **rule):
    action, thing = plan.fresh("heave").replace("_", ""), plan.anything()
    becomes = tag("becomes", action="pull", noun="noun", number=5)
    plan.world.add("action", tag("grammar", f"{action} {{noun}}"), becomes, id=action)
    thing.add("instead", effects, action="pull", **rule | {"if_": both(rule["if_"], "number == 5")})


def echoed_verb(plan, effects, if_, once):
    plan.anything().add("instead", effects, action="meddle", if_=both(if_, "says('fold')"), once=once)


def password(plan, effects, if_, once):
    test = plan.one("text == 'plugh'", "says('plugh')", "text in ['plugh', 'plover']", "text != 'plugh'")
    plan.room().add("instead", effects, action=plan.one("say", "type"), if_=both(if_, test), once=once)


def dial(plan, effects, if_, once):
    test = plan.one("number == 7", "number in [7, 8]", "(number or 0) > 7", "number == 7")
    plan.fixture().add("instead", effects, action="turn", if_=both(if_, test), once=once)


def in_some_manner(plan, effects, if_, once):
    plan.states *= 2
    plan.anything().add("instead", effects, action="push", if_=both(if_, "manner('quietly')"), once=once)


def in_some_direction(plan, effects, if_, once):
    plan.anything().add("instead", effects, action="push", if_=both(if_, "direction == 'west'"), once=once)


def arriving(plan, effects, **rule):
    plan.room().add("arrive", effects, **rule)


def topic(plan, effects, if_, once):
    plan.person().add("topic", effects, words=plan.fresh("word").replace("_", ""), if_=if_)


def topic_about(plan, effects, if_, once):
    subject = plan.anything()
    if plan.chance(0.5):
        plan.world.add("fact", "A fact.", id=(subject := plan.fresh("fact")), words=subject.replace("_", ""))
        plan.states *= 2
        plan.trigger(tag("learn", fact=subject))
    plan.person().add("topic", effects, about=subject, if_=if_)


def choice(plan, effects, **rule):
    plan.states *= 2
    plan.person().add("choice", effects, label=plan.fresh("Say"), ends=plan.one(None, "true"), **rule)


def nested_choice(plan, effects, if_, once):
    plan.states *= 3
    outer, person = plan.fresh("list"), plan.person()
    inner = [tag("choice", effects, label="This", if_=if_), tag("choice", label="Back", back="true")]
    plan.dice.shuffle(inner)
    is_hidden = plan.chance(0.3)
    # One that says nothing only opens its list, which takes no turn.
    words = ["Well?"] if len(plan.things) % 2 else []
    person.add("choice", *words, *inner, id=outer, label=outer, once=once, if_="false" if is_hidden else None)
    if is_hidden:
        plan.trigger(tag("converse", with_=person, goto=outer))


def question(plan, effects, **rule):
    plan.states *= 2
    answers = plan.one(
        tag("yes", effects) + tag("no", "Oh."),
        tag("yes", "Oh.") + tag("no", effects),
        tag("answer", effects, words="echo") + tag("answer", "Wrong."),
        tag("choice", "Oh.", label="Left") + tag("choice", effects, label="Right"),
    )
    asks = tag("question", "Which?", answers, id=plan.fresh("question"))
    plan.anything().add("instead", asks, action="knock", **rule)


def gift(plan, effects, if_, once):
    item, person = plan.item(), plan.person()
    taken = plan.one("", tag("remove", thing="noun"), tag("move", thing="noun", to="self"))
    wanted = plan.one(None, f"noun == {item}", f"noun == {item}")
    person.add("instead", effects, taken, action="give", as_="second", if_=both(if_, wanted), once=once)


def order(plan, effects, **rule):
    person = plan.person()
    if plan.chance(0.5):
        person.attributes["obeys"] = "true"
    plan.fixture().add("instead", effects, action="push", actor=person, **rule)


def procedure(plan, effects, **rule):
    name, thing = plan.fresh("do"), plan.anything()
    plan.world.add("procedure", tag("if", effects, cond=f"what == {thing}"), id=name, params="what")
    plan.world.add("instead", tag("call", procedure=name, args="noun"), action="taste", **rule)


def timer(plan, effects, **rule):
    plan.states *= 3
    name = plan.fresh("timer")
    later = tag("later", effects, turns=plan.one(1, 2), id=name)
    plan.anything().add("instead", tag("cancel", sendid=name), later, action="blow", **rule)


def chart_hears(plan, effects, if_, once):
    plan.states *= 1.5
    heard = tag("transition", tag("say", effects), event="action.touch", cond=if_, target="spent" if once else None)
    plan.anything().add("scxml", tag("state", heard, id="ready"), tag("state", id="spent"), id=plan.fresh("chart"))


def at_some_time(plan, effects, **rule):
    plan.clock()
    plan.one(plan.world, plan.room()).add(
        "at", effects, time=plan.one("12:00", "17:00", "00:00"), id=plan.fresh("at"), **rule
    )


def roll_of_the_dice(plan, effects, if_, once):
    rolls = plan.var(0, 3, is_limit=True)
    luck = put(rolls, f"{rolls} + 1") + tag("if", effects, cond="chance(0.5)")
    plan.anything().add("instead", luck, action="play", if_=both(if_, f"2 > {rolls}"))


TRIGGERS = [
    *(verb_on_a_thing, before_or_after, verb_alone, two_things, any_noun, any_verb, kind_rule, something_put_in),
    *(own_verb, own_verb_that_becomes, echoed_verb, password, dial, in_some_manner, in_some_direction, arriving),
    *(topic, topic_about, choice, nested_choice, question, gift, order, procedure, timer, chart_hears, at_some_time),
    roll_of_the_dice,
]
