"""One small chart for each rule of the Recommendation that the public test files leave out."""

import pytest

HEAR = '<transition event="*"><say>{_event.name}</say></transition>'


def data(**values):
    return "<datamodel>" + "".join(f'<data id="{id}" expr="{expr}"/>' for id, expr in values.items()) + "</datamodel>"


def doing(effects, rest=HEAR, **values):
    return f'{data(**values)}<state id="s"><onentry>{effects}</onentry>{rest}</state>'


def telling(*expressions, event="*"):
    words = " ".join(f"{{str({expression})}}" for expression in expressions)
    return f'<transition event="{event}"><say>{words}</say></transition>'


def invoking(body, attributes="", inside=""):
    return f"<invoke {attributes}>{inside}<content><scxml>{body}</scxml></content></invoke>"


def noisy(id, inside="", tag="state"):
    return f'<{tag} id="{id}"><onentry><say>+{id}</say></onentry><onexit><say>-{id}</say></onexit>{inside}</{tag}>'


def to_parent(event, inside=""):
    return f'<send target="#_parent" event="{event}">{inside}</send>'


CASES = {
    # Section 3: states and transitions.
    "descriptors match whole parts": (
        doing(
            "".join(f'<raise event="{name}"/>' for name in ("a.b.c", "ab", "A", "x.y", "z")),
            telling("_event.name", event="a.b x.* z."),
        ),
        "a.b.c x.y z",
    ),
    "regions leave last first, act in order, then enter in order": (
        '<parallel><state initial="a">'
        + noisy("a", '<transition target="b"><say>1</say></transition>')
        + noisy("b")
        + "</state><state>"
        + noisy("c", '<transition target="d"><say>2</say></transition>')
        + noisy("d")
        + "</state></parallel>",
        "+a +c -c -a 1 2 +b +d",
    ),
    "a state is active from its onentry to its onexit": (
        """<state id="s"><onentry><say>{In('s')} {In('t')}</say></onentry><onexit><say>{In('s')} {In('t')}</say>
        </onexit><state id="t"><transition target="u"><say>{In('s')}</say></transition></state></state><state id="u"/>""",
        "true false true false false",
    ),
    "an internal transition that leaves its source is external": (
        noisy(
            "s",
            '<transition event="e" type="internal" target="s"/>' + noisy("t"),
        ).replace("<say>+t</say>", '<raise event="e" cond="_event == None"/>'),
        "+s -t -s +s",
    ),
    "a history is never active": (
        """<state id="s" initial="h"><history id="h"><transition target="t"/></history>
        <state id="t"><onentry><say>{In('h')}</say></onentry></state></state>""",
        "false",
    ),
    "done comes between a final state's onentry and onexit": (
        '<state id="s"><transition event="done.state.s" target="t"/>'
        + noisy("f", '<onentry><raise event="first"/></onentry>', "final")
        + f'{HEAR}</state><state id="t"/>',
        "+f first -f",
    ),
    "unmatched external events are dropped one at a time": (
        doing('<send event="a"/><send event="b" delay="1s"/><raise event="c"/>', telling("_event.name", event="b c")),
        "c b",
    ),
    # Section 4: executable content.
    "else": (doing('<if cond="false"><say>a</say><elseif cond="0"/><say>b</say><else/><say>c</say></if>'), "c"),
    "foreach goes through a copy": (
        doing(
            '<foreach array="a" item="x" index="i"><assign location="a" expr="a + [9]"/><say>{i}{x}</say></foreach>',
            a="[4, 5]",
        ),
        "04 15",
    ),
    **{
        f"foreach cannot set {name}": (
            doing(f'<foreach array="[1]" item="{name}"><say>ran</say></foreach>'),
            "error.execution",
        )
        for name in ("_event", "_sessionid", "true", "")
    },
    # Section 5: data.
    "faulty data is empty, and can be set": (
        doing('<say>{x == None}</say><assign location="x" expr="1"/><say>{x}</say>', x="return"),
        "true 1 error.execution",
    ),
    "early data is bound in states never entered": (
        doing("<say>{len(x)}</say>") + '<state><datamodel><data id="x">[1, 2, 3]</data></datamodel></state>',
        "3",
    ),
    "data whose file is missing": (
        '<datamodel><data id="x" src="gone.txt"/></datamodel>' + doing("<say>{x == None}</say>"),
        "true error.execution",
    ),
    "assign reads its text as data does": (
        doing(
            '<assign location="x">{"k": [1, null]}</assign><assign location="y"> two\n words </assign>'
            "<say>{len(x.k)} {y}</say>",
            x=0,
            y=0,
        ),
        "2 two words",
    ),
    **{
        f"no place called '{place}'": (doing(f'<assign location="{place}" expr="1"/>'), "error.execution")
        for place in ("", "a.b.c ", "1", "_event.name", "_ioprocessors['scxml']", "_name", "_x")
    },
    "done data goes without only its faulty parameter": (
        """<state id="s"><final><donedata><param name="a" expr="return"/><param name="b" expr="2"/></donedata></final>
        """
        + telling("len(_event.data)", "_event.data.b", event="done")
        + f"{HEAR}</state>",
        "error.execution 1 2",
    ),
    "system variables are bound before data": (
        doing("<say>{a == _sessionid} {b == _ioprocessors}</say>", a="_sessionid", b="_ioprocessors"),
        "true true",
    ),
    "errors wait in the internal queue": (
        doing('<send event="outer"/><raise event="inner"/><assign location="x" expr="1"/>'),
        "inner error.execution outer",
    ),
    "the type and origin of each sort of event": (
        doing(
            '<send event="e"/><raise event="e"/><send event="e" target="#_internal"/><log expr="return"/>',
            telling("_event.type", "_event.origin == None", "_event.origintype == None", "_event.invokeid == None"),
        ),
        "internal true true true " * 2 + "platform true true true external false false true",
    ),
    # Section 6 and the event processor: send.
    "a send is evaluated when it runs, not when it arrives": (
        doing(
            '<send eventexpr="x" delayexpr="d" namelist="x"/><send event="early" delay="999ms"/>'
            '<assign location="x" expr="0"/><assign location="d" expr="0"/>',
            telling("_event.name", "_event.data and _event.data.x", event="late") + HEAR,
            x="'late'",
            d="'1s'",
        ),
        "early late late",
    ),
    "a name given twice keeps every value": (
        doing(
            '<send event="e" namelist="x"><param name="x" expr="2"/><param name="y" expr="3"/></send>',
            telling("_event.data.x == [1, 2]", "_event.data.y"),
            x=1,
        ),
        "true 3",
    ),
    "a session can be sent to by its id": (
        doing('<send event="e" targetexpr="\'#_scxml_\' + _sessionid" type="scxml"/>', telling("_event.origintype")),
        "http://www.w3.org/TR/scxml/#SCXMLEventProcessor",
    ),
    "an unreachable session": (doing('<send event="e" targetexpr="\'#_scxml_no\'"/>'), "error.communication"),
    "a finished child is unreachable": (
        doing(
            "",
            invoking("<final/>", 'id="c"')
            + '<transition event="done"><send event="e" target="#_c"/></transition>'
            + HEAR,
        ),
        "error.communication",
    ),
    "cancelling what is not waiting does nothing": (doing('<cancel sendid="none"/><raise event="on"/>'), "on"),
    # Section 6: invoke.
    "parent and child answer one another": (
        doing(
            "",
            invoking(
                doing(to_parent("ping"), '<transition event="pong" target="end"/>') + '<final id="end"/>', 'id="c"'
            )
            + '<transition event="ping"><send event="pong" targetexpr="_event.origin"/></transition>'
            + telling("_event.name", "_event.invokeid"),
        ),
        "done.invoke.c c",
    ),
    "a child's onexit comes before its done event": (
        doing("", invoking(f"<final><onexit>{to_parent('bye')}</onexit></final>", 'id="c"') + HEAR),
        "bye done.invoke.c",
    ),
    "parameters reach only the child's top-level data": (
        doing(
            "",
            invoking(
                doing("<say>{a} {b}</say>", data(b=0), a=0),
                inside='<param name="a" expr="1"/><param name="b" expr="1"/><param name="c" expr="1"/>',
            )
            + HEAR,
        ),
        "1 0",
    ),
    "finalize runs before conditions are tested": (
        doing(
            "",
            invoking(
                doing(to_parent("e", '<param name="p" expr="2"/>')),
                inside='<finalize><assign location="x" expr="_event.data.p"/></finalize>',
            )
            + '<transition event="e" cond="x == 2"><say>yes</say></transition>',
            x=1,
        ),
        "yes",
    ),
    "cancelling leaves a child's states, and its own children's": (
        doing(
            '<send event="e" delay="1s"/>',
            '<onexit><say>parent</say></onexit><transition event="e" target="t"/>'
            + invoking(noisy("child", invoking(noisy("grandchild")))),
        )
        + f'<state id="t">{HEAR}</state>',
        "+child +grandchild parent -child -grandchild",
    ),
    "each invocation has a new id, so finalizes only its own events": (
        doing(
            '<send event="again" cond="_event == None"/>',
            invoking(doing(to_parent("e")), inside="<finalize><say>finalized</say></finalize>")
            + '<transition event="again" target="s"/>',
        ),
        "finalized",
    ),
    "forwarded events are exact copies": (
        doing(
            '<send event="e" id="mine" delay="1s"><content>7</content></send>',
            invoking(doing("", telling("_event.sendid", "_event.data", "_event.type")), 'autoforward="true"'),
        ),
        "mine 7 external",
    ),
}


@pytest.mark.parametrize("rule", CASES)
def test_a_rule(chart_of, rule):
    body, expected = CASES[rule]
    machine = chart_of(body).start()
    machine.advance(60)
    assert machine.take_text().split() == expected.split()


def test_the_null_data_model_has_in(chart_of):
    body = """<parallel><state><transition cond="In('c')" target="c"/><transition cond="In('b')" target="pass"/></state>
        <state id="b"/></parallel><state id="c"/><final id="pass"/>"""
    assert chart_of(body, 'datamodel="null"').start().configuration == {"pass"}
